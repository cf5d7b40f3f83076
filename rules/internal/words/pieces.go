package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pieces yields each word, number or @ of cleaned text, with the gap before it. If
// the text ends in a gap, that comes last, with an empty piece.
func pieces(text string) iter.Seq2[string, string] {
	return func(yield func(gap, piece string) bool) {
		start := 0
		for at := 0; at < len(text); {
			n := pieceLength(text[at:])
			if n == 0 {
				_, size := utf8.DecodeRuneInString(text[at:])
				at += size
				continue
			}
			if !yield(text[start:at], text[at:at+n]) {
				return
			}
			at += n
			start = at
		}
		if start < len(text) {
			yield(text[start:], "")
		}
	}
}

// pieceLength measures the piece that text starts with, if any. A fraction such
// as 2.5 or 1/2 stays in one piece, and so is never taken for two numbers.
func pieceLength(text string) int {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case first == '@':
		return 1
	case unicode.IsLetter(first):
		return len(text) - len(strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }))
	}
	whole := countDigits(text)
	if rest := text[whole:]; rest != "" && (rest[0] == '.' || whole > 0 && (rest[0] == '^' || rest[0] == '/')) {
		if after := countDigits(rest[1:]); after > 0 {
			return whole + 1 + after
		}
	}
	return whole
}

// countDigits counts the digits that text starts with.
func countDigits(text string) (n int) {
	for n < len(text) && text[n] >= '0' && text[n] <= '9' {
		n++
	}
	return n
}
