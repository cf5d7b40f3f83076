package words

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Token is a word, a whole number, or a stray sign.
type Token struct {
	Text     string
	IsNumber bool
	Number   int64 // the nearest int64, if the number is beyond them all

	// These say what joined the token to the one before, as in "3-4" and "3 + 4".
	AfterHyphen, AfterPlus bool

	stray bool
}

// Tokens is a line of text, split up.
type Tokens []Token

// Split cleans text and splits it into words and numbers. Commas, brackets and
// the like only separate, and so does a change between letters and digits:
// "1p, 2k" and "a1-a2" have four tokens each. A dash before a number is a minus
// sign, unless it joins that number to the token before. Any other sign becomes
// a token, which no parser knows. Numbers may be powers, as in 10^15, or words
// up to ninety-nine.
func Split(text string) Tokens {
	const usual = 4 // as in "take 2 from b"
	tokens := make(Tokens, 0, usual)
	for gap, piece := range pieces(Clean(text)) {
		if piece != "" {
			tokens = tokens.add(gap, read(piece))
		} else if signs, role := readGap(tokens.last(), gap, nil); role == stray {
			tokens = append(tokens, Token{Text: signs, stray: true})
		}
	}
	if len(tokens) == 0 {
		return nil
	}
	return tokens
}

// add appends a token, as changed by the gap that comes before it.
func (ts Tokens) add(gap string, t Token) Tokens {
	last := ts.last()
	if last != nil && (gap == " " || gap == "-") && slices.Contains(units[1:10], t.Text) {
		if word, negative := strings.CutPrefix(last.Text, "-"); slices.Contains(tens, word) {
			if last.Text += "-" + t.Text; negative {
				t = t.negated()
			}
			last.Number += t.Number
			return ts
		}
	}
	if gap == " " || gap == "" {
		return append(ts, t)
	}
	signs, role := readGap(last, gap, &t)
	t.AfterHyphen, t.AfterPlus = role == hyphen, role == plus
	if role == minus {
		t = t.negated()
	}
	if role == stray {
		ts = append(ts, Token{Text: signs, stray: true})
	}
	return append(ts, t)
}

func (ts Tokens) last() *Token {
	if len(ts) == 0 {
		return nil
	}
	return &ts[len(ts)-1]
}

func (t Token) negated() Token {
	t.Text, t.Number = "-"+t.Text, -t.Number
	if t.Number == -math.MaxInt64 {
		t.Number = math.MinInt64
	}
	return t
}

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten eleven
		twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

func read(text string) Token {
	number := func(n int64) Token { return Token{Text: text, IsNumber: true, Number: n} }
	if i := slices.Index(units, text); i >= 0 {
		return number(int64(i))
	}
	if i := slices.Index(tens, text); i >= 0 {
		return number(int64(i+2) * 10)
	}
	if strings.Trim(text, "0123456789^") != "" {
		return Token{Text: text}
	}
	base, exponent, isPower := strings.Cut(text, "^")
	// On overflow ParseInt gives the largest int64, which every limit refuses.
	n, _ := strconv.ParseInt(base, 10, 64)
	if isPower {
		e, _ := strconv.ParseInt(exponent, 10, 64)
		n = power(n, e)
	}
	return number(n)
}

func power(base, exponent int64) int64 {
	n := int64(1)
	for range min(exponent, 64) {
		if base > 0 && n > math.MaxInt64/base {
			return math.MaxInt64
		}
		n *= base
	}
	return n
}

// Without returns the tokens that are none of the given words.
func (ts Tokens) Without(words ...string) Tokens {
	return slices.DeleteFunc(slices.Clone(ts), func(t Token) bool { return slices.Contains(words, t.Text) })
}

// Has reports whether any token is one of the given words.
func (ts Tokens) Has(words ...string) bool {
	return slices.ContainsFunc(ts, func(t Token) bool { return slices.Contains(words, t.Text) })
}

// Numbers returns the tokens' values, if all of them are numbers.
func (ts Tokens) Numbers() ([]int64, bool) {
	numbers := make([]int64, len(ts))
	for i, t := range ts {
		if !t.IsNumber {
			return nil, false
		}
		numbers[i] = t.Number
	}
	return numbers, true
}
