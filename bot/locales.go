package bot

import (
	"strings"

	"referee/commands"
	"referee/rules/say"
)

// discordLocales are those that Discord's apps can be set to, apart from English.
var discordLocales = strings.Fields("bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW")

// translateDescriptions describes our commands and their options in each of
// Discord's locales that has a language. Their names are the same in all.
func translateDescriptions(list []slashCommand) {
	described := map[*say.Language][]commands.Command{} // Spanish has two locales
	for _, locale := range discordLocales {
		language := say.Find(locale)
		if language == nil {
			continue
		}
		if described[language] == nil {
			described[language] = commands.Described(language.Briefly())
		}
		for i, translated := range described[language] {
			c := &list[i]
			c.Descriptions = withDescription(c.Descriptions, locale, translated.About, c.Description)
			for j := range c.Options {
				o := &c.Options[j]
				o.Descriptions = withDescription(o.Descriptions, locale, translated.Options[j].About, o.Description)
			}
		}
	}
}

// withDescription leaves out a translation that is too long, since Discord
// would refuse all the commands for it.
func withDescription(byLocale map[string]string, locale, translated, english string) map[string]string {
	const longest = 100
	if translated == english || len([]rune(translated)) > longest {
		return byLocale
	}
	if byLocale == nil {
		byLocale = map[string]string{}
	}
	byLocale[locale] = translated
	return byLocale
}
