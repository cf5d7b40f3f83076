// Package words reads text as people type it on phones.
//
// A game's parser starts from [Split], which takes care of letter case,
// spacing, punctuation, other keyboards, and numbers in words. It never drops a
// sign that could change a move.
package words

import (
	"regexp"
	"strings"
	"unicode"
)

// Clean rewrites text in lower case, with single spaces, and with our own
// digits, signs and letters for those of other keyboards. It leaves out quotes,
// invisible characters and closing punctuation.
func Clean(text string) string {
	text = strings.ToLower(latinise(strings.Map(plain, text)))
	if strings.ContainsAny(text, "'*") {
		text = times.ReplaceAllString(unquote(text), "${1}x$2")
	}
	return strings.TrimRight(strings.Join(strings.Fields(text), " "), ".!?… ")
}

var (
	times           = regexp.MustCompile(`(\d) ?\* ?(\d)`)
	quotes          = regexp.MustCompile(`\d+('+\d+)+|'`)
	quotedThousands = regexp.MustCompile(`^\d{1,3}('\d{3})+$`)
)

// unquote drops quotes, except where that would run two numbers together. The
// Swiss 1'000 is one number already.
func unquote(text string) string {
	return quotes.ReplaceAllStringFunc(text, func(found string) string {
		if found == "'" || quotedThousands.MatchString(found) {
			return strings.ReplaceAll(found, "'", "")
		}
		return found
	})
}

var (
	commaRun  = regexp.MustCompile(`\d+(,\d+)+`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
)

// Readings cleans text, and returns the one or two ways to read its commas:
// "1,500" is one number or two, while "1,000" can only be one.
func Readings(text string) []string {
	text = Clean(text)
	if !strings.Contains(text, ",") {
		return []string{text}
	}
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
