package match

import (
	"referee/rules"
	"referee/rules/say"
)

// In returns the same match with its menus, hints, odds, offers and outcome in a
// language, at no more cost than a copy. A nil language is English. What follows
// from it keeps the language, but its record does not.
func (m *Match) In(language *say.Language) *Match {
	if language == m.setup.Language {
		return m
	}
	translated := *m
	translated.setup.Language, translated.state = language, rules.In(m.state, language)
	return &translated
}
