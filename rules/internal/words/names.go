package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Squash keeps only the letters and digits of a name, in lower case, so that
// "Dots & Boxes" and "dots-and-boxes" compare equal.
func Squash(name string) string {
	return strings.Map(func(r rune) rune {
		if !alphanumeric(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.ReplaceAll(name, "&", "and"))
}

// CutName reports whether cleaned text starts with name, however that is
// spaced and punctuated, and returns what follows it.
func CutName(text, name string) (rest string, ok bool) {
	rest = strings.ReplaceAll(text, "&", " and ")
	var last rune
	// This reads the name as Squash does, but most names fail at their first letter.
	for _, letter := range strings.ReplaceAll(name, "&", "and") {
		if !alphanumeric(letter) {
			continue
		}
		last = unicode.ToLower(letter)
		rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !alphanumeric(r) })
		if rest, ok = strings.CutPrefix(rest, string(last)); !ok {
			return "", false
		}
	}
	// "poison21" names poison, but "nimble" does not name nim.
	if next, _ := utf8.DecodeRuneInString(rest); alphanumeric(next) && unicode.IsDigit(next) == unicode.IsDigit(last) {
		return "", false
	}
	return rest, ok
}

func alphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Nearest returns the candidate that word is most likely a slip for.
func Nearest(word string, candidates []string) (string, bool) {
	best, least := "", min(1+utf8.RuneCountInString(word)/4, 3)+1
	for _, c := range candidates {
		if d := slips([]rune(word), []rune(c)); d < least {
			best, least = c, d
		}
	}
	return best, best != ""
}

// slips counts the letters to add, drop, change or swap to turn a into b.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], 1+d[i-2][j-2])
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
