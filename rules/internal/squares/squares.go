// Package squares names the squares of a board, as in chess.
package squares

import (
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Square is a place on a board, counted from 0 at the bottom left.
type Square struct{ Column, Row int }

// Letter names the square's column.
func (s Square) Letter() string { return string(rune('a' + s.Column)) }

// String is the square's name: "a1".
func (s Square) String() string { return s.Letter() + strconv.Itoa(s.Row+1) }

// Text is the square's name, for a sentence.
func (s Square) Text() say.Text { return say.Plain(s.String()) }

// Named reports whether two tokens are a letter and a number, in either order.
func Named(pair words.Tokens) bool {
	letter, number := inOrder(pair)
	return len(letter.Text) == 1 && letter.Text >= "a" && letter.Text <= "z" && number.IsNumber
}

func inOrder(pair words.Tokens) (letter, number words.Token) {
	if pair[0].IsNumber {
		return pair[1], pair[0]
	}
	return pair[0], pair[1]
}

// Read reads two tokens that are [Named], as a square of a board of some size.
func Read(pair words.Tokens, rows, columns int) (Square, error) {
	letter, number := inOrder(pair)
	column := int(letter.Text[0] - 'a')
	if column >= columns || number.Number < 1 || number.Number > int64(rows) {
		return Square{}, rules.RefuseWith(say.T("There is no square {square}. They run from {first} at the bottom left to {last} at the top right.",
			"square", rules.Quoted(letter.Text+number.Text), "first", Square{}.Text(), "last", Square{columns - 1, rows - 1}.Text()))
	}
	return Square{column, int(number.Number) - 1}, nil
}
