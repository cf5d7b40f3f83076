// Package saytest has a made-up language, by which tests find English that
// would not be translated, and limits that a longer language would break.
package saytest

import (
	"regexp"
	"strings"
	"sync"

	"referee/rules/say"
)

// MadeUp returns a language in which every message is [Translate] of the English.
func MadeUp() *say.Language { return madeUp() }

var madeUp = sync.OnceValue(func() *say.Language {
	l, _ := say.NewLanguage("qaa", Translate) // a tag kept for private use
	return l
})

// letters stand in for a to z. The font of the pictures has them all.
var letters = []rune("абцдэфгхийклмнопщрстувшжыз")

// Translate writes a template in another alphabet, and about a third longer.
// It leaves the template's syntax, and notation in backticks, as they are.
func Translate(english string) string {
	var out strings.Builder
	depth, written, notation := 0, 0, false
	english, _ = say.SplitContext(english)
	for _, r := range english {
		lower := r | ('a' - 'A')
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case r == '`':
			notation = !notation
		case lower >= 'a' && lower <= 'z' && depth%2 == 0 && !notation:
			r = letters[lower-'a']
			if written++; written%5 == 1 || written%5 == 3 {
				out.WriteRune(r)
			}
		}
		out.WriteRune(r)
	}
	return out.String()
}

var (
	notation = regexp.MustCompile("(?s)```.*?```|`[^`]*`|<[@#t][^>]*>")
	word     = regexp.MustCompile(`[A-Za-z]*[a-z][A-Za-z]+|[A-Z][a-z]+`)
)

// English returns the English words in a text of the made-up language. Notation
// in backticks, mentions, single letters and runs of capitals do not count.
func English(text string) []string {
	if !hasTwoLatinLetters(text) {
		return nil
	}
	return word.FindAllString(notation.ReplaceAllString(text, " "), -1)
}

// hasTwoLatinLetters reports whether two stand together. That is far quicker to
// find out than whether they are a word, and most texts have none.
func hasTwoLatinLetters(text string) bool {
	latin := func(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }
	for i := 1; i < len(text); i++ {
		if latin(text[i]) && latin(text[i-1]) {
			return true
		}
	}
	return false
}
