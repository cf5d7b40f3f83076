package say

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// names holds what each built-in language calls itself, and then its other names.
// They are not in the catalogues, so that listing the languages reads none of those.
var names = map[string][]string{
	"en":      {"English"},
	"de":      {"Deutsch", "German"},
	"es":      {"Español", "Spanish", "Castellano"},
	"fr":      {"Français", "French"},
	"pt-BR":   {"Português (Brasil)", "Portuguese", "Português", "Brazilian Portuguese"},
	"uk":      {"Українська", "Ukrainian"},
	"zh-Hans": {"简体中文", "Chinese", "中文", "Simplified Chinese"},
}

// Name returns what a language calls itself.
func (l *Language) Name() string {
	if known := names[l.String()]; known != nil {
		return known[0]
	}
	if own := l.T("English|#Write the name of your own language here"); own != english.Name() {
		return own
	}
	return l.String()
}

// Named returns the language that somebody means by a name or a tag, or nil.
func Named(typed string) *Language {
	matches := func(name string) bool { return Fold(name) == Fold(typed) }
	for _, l := range Languages() {
		if matches(l.Name()) || slices.ContainsFunc(names[l.String()], matches) {
			return l
		}
	}
	return Find(strings.TrimSpace(typed))
}

// Fold returns text as it is compared with what is typed: in small letters,
// with no accents and no spaces around it.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(text)))
}
