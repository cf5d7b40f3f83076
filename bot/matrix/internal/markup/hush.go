package markup

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Joiner cannot be seen. Inside a word, it keeps a search from finding the word.
const Joiner = "\u2060"

// Hush keeps some text from pinging the whole room, or whoever has one of some
// names. A server or client that ignores m.mentions pings by looking for those.
func Hush(text string, names ...string) string {
	text = breakUp(text, "@room", func(int, int) bool { return true })
	for _, name := range names {
		if utf8.RuneCountInString(name) < 2 || !strings.Contains(strings.ToLower(text), strings.ToLower(name)) {
			continue
		}
		inWord := func(i int) bool {
			return i >= 0 && i < len(text) && text[i] < utf8.RuneSelf && unicode.In(rune(text[i]), unicode.L, unicode.N)
		}
		isEdge := func(i int) bool { return !inWord(i-1) || !inWord(i) }
		text = breakUp(text, name, func(start, end int) bool { return isEdge(start) && isEdge(end) })
	}
	return text
}

// breakUp puts a [Joiner] after the first letter of a word, in any letter case,
// at each place where it is found and wanted.
func breakUp(text, word string, wanted func(start, end int) bool) string {
	places := regexp.MustCompile("(?i)"+regexp.QuoteMeta(strings.ToValidUTF8(word, "?"))).FindAllStringIndex(text, -1)
	for _, at := range slices.Backward(places) {
		if _, first := utf8.DecodeRuneInString(text[at[0]:]); wanted(at[0], at[1]) {
			text = text[:at[0]+first] + Joiner + text[at[0]+first:]
		}
	}
	return text
}

// Name makes a display name fit to stand within a line: short, and unable to
// break the line or to reorder the text around it.
func Name(name string) string {
	const longest = 40
	letters := []rune(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)), " "))
	if len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return string(letters)
}
