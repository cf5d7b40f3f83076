// Package words reads text as people type it on phones, and writes numbers
// and lists as people say them.
//
// A game's parser starts from [Split], which takes care of letter case,
// spacing, punctuation, unusual dashes and digits, and numbers in words.
package words

import (
	"regexp"
	"strings"
	"unicode"
)

// Clean rewrites text in lower case, with ASCII digits and dashes and single
// spaces, and without quotes, invisible characters or a closing full stop.
func Clean(text string) string {
	text = strings.Join(strings.Fields(strings.Map(plain, text)), " ")
	return strings.TrimRight(text, ".! ")
}

func plain(r rune) rune {
	const fullWidthOffset = '！' - '!'
	if r >= '！' && r <= '～' {
		r -= fullWidthOffset
	}
	switch {
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '×' || r == '✕' || r == '✖':
		return 'x'
	case r == '。':
		return '.'
	case r == '、':
		return ','
	case unicode.IsSpace(r):
		return ' '
	case r == '`' || unicode.In(r, unicode.Quotation_Mark, unicode.Cf, unicode.Cc, unicode.Variation_Selector):
		return -1
	}
	return unicode.ToLower(r)
}

var (
	commaRun  = regexp.MustCompile(`\d+(,\d+)+`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
)

// Readings cleans text, and returns the one or two ways to read its commas:
// "1,500" is one number or two, while "1,000" can only be one.
func Readings(text string) []string {
	text = Clean(text)
	join := func(always bool) string {
		return commaRun.ReplaceAllStringFunc(text, func(run string) string {
			if thousands.MatchString(run) && (always || strings.Contains(run, ",0")) {
				return strings.ReplaceAll(run, ",", "")
			}
			return run
		})
	}
	parted, joined := join(false), join(true)
	if parted == joined {
		return []string{parted}
	}
	return []string{parted, joined}
}

// A Pair is a name=value word.
type Pair struct{ Name, Value string }

var pair = regexp.MustCompile(`(\pL+) ?[=:] ?([^ ,;]*)`)

// Pairs takes the name=value and name:value words out of cleaned text.
func Pairs(text string) (rest string, pairs []Pair) {
	for _, m := range pair.FindAllStringSubmatch(text, -1) {
		pairs = append(pairs, Pair{Name: m[1], Value: m[2]})
	}
	return pair.ReplaceAllString(text, " "), pairs
}

// Quote shortens text to one line inside backticks.
func Quote(text string) string {
	const limit = 40
	runes := []rune(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == '`' || !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)), " "))
	switch {
	case len(runes) == 0:
		return "nothing"
	case len(runes) > limit:
		runes = append(runes[:limit-1], '…')
	}
	return "`" + string(runes) + "`"
}
