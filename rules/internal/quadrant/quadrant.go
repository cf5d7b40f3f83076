// Package quadrant solves the games in which one piece moves left and down towards
// a corner. With a queen that is Wythoff's game.
package quadrant

import (
	"iter"
	"slices"
)

// A Square is so many across and up from the corner. As a step, it is so many left and down.
type Square struct{ X, Y int }

// A Piece says how one moves. Every step goes somewhere, and never right or up.
type Piece struct {
	Steps  []Square
	Slides bool // a move repeats one step any number of times
}

// The pieces of chess.
var (
	Queen = Piece{Steps: []Square{{1, 0}, {0, 1}, {1, 1}}, Slides: true}
	Rook  = Piece{Steps: Queen.Steps[:2], Slides: true}
	King  = Piece{Steps: Queen.Steps}
)

// Less returns the square that a step leads to, taken so many times.
func (s Square) Less(step Square, times int) Square {
	return Square{s.X - times*step.X, s.Y - times*step.Y}
}

// Most is how many times one move from a square may take a step.
func (p Piece) Most(from, step Square) int {
	most := 1
	if p.Slides {
		most = max(from.X, from.Y)
	}
	if step.X > 0 {
		most = min(most, from.X/step.X)
	}
	if step.Y > 0 {
		most = min(most, from.Y/step.Y)
	}
	return most
}

// Moves yields the squares that one move can reach, step by step.
func (p Piece) Moves(from Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for _, step := range p.Steps {
			for n := range p.Most(from, step) {
				if !yield(from.Less(step, n+1)) {
					return
				}
			}
		}
	}
}

// Stuck reports whether there is no move from a square.
func (p Piece) Stuck(at Square) bool {
	return !slices.ContainsFunc(p.Steps, func(step Square) bool { return p.Most(at, step) > 0 })
}

// A Table has a value for each square, which is 0 if the mover loses from it. When
// the last move wins, these are the nim-values.
type Table struct {
	far    Square
	values []uint16
}

// Solve makes the table of the squares from the corner to a far one.
func (p Piece) Solve(lastWins bool, far Square) Table {
	t := Table{far, make([]uint16, (far.X+1)*(far.Y+1))}
	reached := make([]int, 2*(far.X+far.Y)+len(p.Steps)+2) // by value, one more than the last square that led to it
	for i := range t.values {
		at := Square{i % (far.X + 1), i / (far.X + 1)}
		for to := range p.Moves(at) {
			reached[t.Value(to)] = i + 1
		}
		t.values[i] = uint16(slices.IndexFunc(reached, func(by int) bool { return by != i+1 }))
		if !lastWins && p.Stuck(at) {
			t.values[i] = 1
		}
	}
	return t
}

// Holds reports whether a square is in the table.
func (t Table) Holds(s Square) bool { return s.X <= t.far.X && s.Y <= t.far.Y }

// Value returns that of a square in the table.
func (t Table) Value(s Square) int { return int(t.values[s.Y*(t.far.X+1)+s.X]) }

// Safe reports whether the mover loses from a square in the table.
func (t Table) Safe(s Square) bool { return t.Value(s) == 0 }
