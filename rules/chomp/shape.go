package chomp

import (
	"iter"
	"slices"

	"referee/rules/internal/squares"
)

// A shape is what is left of a bar: the length of each row, from the bottom. No
// row is longer than the one below it.
type shape [maxSide]uint8

// poison is the square that loses.
var poison squares.Square

func (s shape) height() int {
	if row := slices.Index(s[:], 0); row >= 0 {
		return row
	}
	return maxSide
}

func (s shape) size() (n int) {
	for _, length := range s {
		n += int(length)
	}
	return n
}

func (s shape) has(at squares.Square) bool { return at.Column < int(s[at.Row]) }

func (s shape) lengths() []int {
	lengths := make([]int, s.height())
	for row := range lengths {
		lengths[row] = int(s[row])
	}
	return lengths
}

// bites yields every square but the poisoned one, from the top right.
func (s shape) bites() iter.Seq[squares.Square] {
	return func(yield func(squares.Square) bool) {
		for row := s.height() - 1; row >= 0; row-- {
			for column := int(s[row]) - 1; column >= 0 && row+column > 0; column-- {
				if !yield(squares.Square{Column: column, Row: row}) {
					return
				}
			}
		}
	}
}

func (s shape) after(bite squares.Square) shape {
	for row := bite.Row; row < maxSide && int(s[row]) > bite.Column; row++ {
		s[row] = uint8(bite.Column)
	}
	return s
}

// biteTo returns the bite that leaves next.
func (s shape) biteTo(next shape) squares.Square {
	row := 0
	for s[row] == next[row] {
		row++
	}
	return squares.Square{Column: int(next[row]), Row: row}
}

// isWhole reports whether the shape is a rectangle.
func (s shape) isWhole() bool { return s[0] > 0 && s[s.height()-1] == s[0] }

// isL reports whether only the bottom row and the left column have any squares.
func (s shape) isL() bool { return s[1] <= 1 }

// transposed swaps rows with columns, which changes nothing of the play.
func (s shape) transposed() (t shape) {
	for column := range int(s[0]) {
		for row := 0; row < maxSide && int(s[row]) > column; row++ {
			t[column]++
		}
	}
	return t
}
