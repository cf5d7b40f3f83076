package admin

import (
	"context"
	"strings"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Whom a language is chosen for.
const (
	forMe       = "me"
	forEveryone = "everyone"
)

// automatic takes a choice of language back.
const automatic = "auto"

// chooseLanguage sets a user's own language, their server's or, if a manager
// does not say which, both.
func (s *service) chooseLanguage(ctx context.Context, r chat.Request, typed, whom string) error {
	tag, err := readLanguage(typed)
	if err != nil {
		return err
	}
	if whom == forEveryone || whom == "" && s.checkManager(r) == nil {
		forServer := r
		forServer.ID += " " + keyLanguage // a cause commits only once
		if err = s.configure(ctx, forServer, map[string]string{keyLanguage: tag}); err != nil || whom == forEveryone {
			return err
		}
	}
	r.ID += " " + keyOwnLanguage
	_, err = s.UpdatePreferences(ctx, r, func(p *store.Preferences) { p.Language = tag })
	return err
}

// readLanguage returns the tag of the language that was typed, or "" for none.
func readLanguage(typed string) (tag string, err error) {
	if typed = strings.TrimSpace(typed); typed == "" || strings.EqualFold(typed, automatic) {
		return "", nil
	}
	if l := say.Named(typed); l != nil {
		return l.String(), nil
	}
	offered := say.Each(say.Languages(), func(l *say.Language) say.Text { return say.Joined(" ", say.Plain(l.Name()), say.Code(l.String())) })
	return "", rules.RefuseWith(say.T("I do not speak {typed}. Choose {languages}.", "typed", rules.Quoted(typed), "languages", say.Or(offered...)))
}

// languageItems lists the languages, each by its own name, since whoever looks
// for it may read no other.
func languageItems(value func(tag string) string) []chat.Item {
	items := chat.Each(say.Languages(), func(l *say.Language) chat.Item {
		return chat.Item{Label: say.Plain(l.Name()), Value: value(l.String())}
	})
	return append(items, chat.Item{Label: say.T("Automatic"), Value: value(automatic)})
}

func suggestLanguages(_ context.Context, _ chat.Request, typed string) (found []chat.Item) {
	typed, meant := strings.ToLower(strings.TrimSpace(typed)), say.Named(typed)
	for _, item := range languageItems(func(tag string) string { return tag }) {
		if strings.Contains(strings.ToLower(item.Label.String()), typed) || meant != nil && item.Value == meant.String() {
			found = append(found, item)
		}
	}
	return found
}

func languageRow() chat.Row {
	return chat.ListRow(say.T("🌐 My language"), languageItems(func(tag string) string {
		return chat.Control{Verb: verbSetting, Subject: keyOwnLanguage, Text: tag}.String()
	}))
}

func languageLine(language *say.Language, chosen string) say.Text {
	if chosen == "" {
		return chat.Bulleted(say.T("Language: **{language}** (automatic)", "language", language.Name()))
	}
	return chat.Bulleted(say.T("Language: **{language}**", "language", language.Name()))
}
