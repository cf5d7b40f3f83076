package words

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

// plain returns the character of our own keyboard that r stands for, or −1 if
// r is invisible.
func plain(r rune) rune {
	const fullWidthOffset = '！' - '!'
	if r >= '！' && r <= '～' {
		r -= fullWidthOffset
	}
	switch {
	case r >= 'a' && r <= 'z', r >= '0' && r <= '9': // most of what is typed
		return r
	case unicode.IsSpace(r), r == keycap:
		return ' '
	case r == '`' || unicode.Is(unicode.Quotation_Mark, r):
		return '\''
	case unicode.In(r, unicode.Cf, unicode.Cc, unicode.Variation_Selector):
		return -1
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case signs[r] != 0:
		return signs[r]
	case unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.Is(unicode.Ps, r):
		return '('
	case unicode.Is(unicode.Pe, r):
		return ')'
	}
	return r
}

// keycap turns the digit before it into an emoji.
const keycap = '\u20e3'

// digitValue relies on Unicode keeping each script's digits together, from 0 to 9.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

// signs gives our form of other keyboards' punctuation. A Japanese keyboard's
// minus key types the long vowel mark, ー.
var signs = lookalikes(map[rune]string{
	'-': "−ーｰ─━➖˗⁃", '+': "➕﹢", 'x': "×✕✖", '.': "。｡٫", ',': "、､،٬", ';': "؛", '~': "〜〰",
})

// letters gives the Latin letter that a Cyrillic or Greek one looks like.
var letters = lookalikes(map[rune]string{
	'a': "АаΑα", 'b': "ВΒβ", 'c': "СсϹϲ", 'e': "ЕеΕε", 'h': "НһΗ", 'i': "ІіΙιı", 'j': "Јј", 'k': "КкΚκ", 'm': "МΜ",
	'n': "Ν", 'o': "ОоΟο", 'p': "РрΡρ", 's': "Ѕѕ", 't': "ТΤ", 'x': "ХхΧχ", 'y': "УуΥ", 'z': "Ζ",
})

func lookalikes(byOurs map[rune]string) map[rune]rune {
	ours := map[rune]rune{}
	for r, others := range byOurs {
		for _, other := range others {
			ours[other] = r
		}
	}
	return ours
}

var letterRun = regexp.MustCompile(`\pL+`)

// latinise respells each word that looks as if it were in Latin letters. A
// word with any other letter in it is really foreign, and is left alone.
func latinise(text string) string {
	foreign := func(r rune) bool { return r > unicode.MaxASCII }
	if !strings.ContainsFunc(text, foreign) {
		return text
	}
	return letterRun.ReplaceAllStringFunc(text, func(word string) string {
		latin := strings.Map(func(r rune) rune { return cmp.Or(letters[r], r) }, word)
		if strings.ContainsFunc(latin, foreign) {
			return word
		}
		return latin
	})
}
