package words

import (
	"slices"
	"strings"
	"unicode"
)

// separators never change what a move means, wherever they stand.
const separators = " ,;:=()"

// decoration turns emphasis, arrows and the like into spaces.
var decoration = strings.NewReplacer(
	"->", " ", "=>", " ", "→", " ", "⇒", " ", "➡", " ", "↔", " ",
	"*", " ", "#", " ", "°", " ", "∠", " ", "|", " ", "&", " ",
	")-(", ") (", ") - (", ") (",
)

// A role is the part that the signs between two tokens play.
type role int

const (
	spacing role = iota // there are none, or they only separate
	minus               // they make the next number negative
	hyphen              // they join the two tokens, as in "a1-a2"
	plus
	stray // they might mean anything
)

// readGap finds the signs in the text between two tokens, and their role. At
// either end of a line, one of the tokens is nil.
func readGap(before *Token, gap string, after *Token) (string, role) {
	gap = decoration.Replace(gap)
	signs := strings.Trim(gap, separators)
	switch {
	case signs == "":
		return "", spacing
	case after == nil:
		return signs, stray
	case signs == "+":
		return signs, plus
	case signs == "~" || strings.Trim(signs, "-") == "":
		return signs, dashRole(before, gap, signs, after)
	case !after.IsNumber && strings.Trim(signs, `.!?/\<>_`+separators) == "":
		// Only a number could be changed by these, as in "x>3" or ". 5".
		return signs, spacing
	}
	return signs, stray
}

// dashRole tells a minus sign from a hyphen. A hyphen follows a token, with no
// comma or opening bracket between, and does not lean towards what comes next.
func dashRole(before *Token, gap, dash string, after *Token) role {
	left, right, _ := strings.Cut(gap, dash)
	follows := before != nil && strings.Trim(left, " )") == ""
	leans := strings.HasSuffix(left, " ") && right == ""
	switch {
	case strings.TrimSpace(right) != "": // as in "-(3,4)"
		return stray
	case dash == "-" && after.IsNumber && (leans || !follows):
		return minus
	case follows && (!leans || before.IsNumber):
		return hyphen
	}
	return stray
}

// WithoutLooseSigns drops the signs that touch no word or number, as in "3 / 4". It
// suits a setup, where no number is negative and a sign can only separate.
func WithoutLooseSigns(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '@' })
	}), " ")
}

// Stray returns the first sign in tokens that has no clear meaning.
func (ts Tokens) Stray() (Token, bool) {
	for _, t := range ts {
		if t.stray {
			return t, true
		}
	}
	return Token{}, false
}

// Legible returns the tokens without stray signs. It suits text that is still
// being typed, such as "1-", and never a move.
func (ts Tokens) Legible() Tokens {
	return slices.DeleteFunc(slices.Clone(ts), func(t Token) bool { return t.stray })
}

// Signed rereads tokens for a game that has negative numbers. A hyphen between
// a word and a number, as in "x-3", becomes a minus sign. One between two
// numbers, as in "3-4", could be either, and those two are returned as unclear.
func (ts Tokens) Signed() (signed, unclear Tokens) {
	signed = slices.Clone(ts)
	for i, t := range ts {
		switch {
		case !t.IsNumber || !t.AfterHyphen:
		case ts[i-1].IsNumber:
			return nil, ts[i-1 : i+1]
		default:
			signed[i] = t.negated()
		}
	}
	return signed, nil
}
