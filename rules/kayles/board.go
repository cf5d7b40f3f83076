package kayles

import (
	"iter"
	"strconv"
	"strings"

	"referee/rules"
)

// A board is the pieces, which are numbered from 1.
type board struct {
	size int
	ring bool
	gone [maxPieces + 1]bool
}

// A Run is some pieces that lie side by side. In a ring it may go on past the
// highest number to 1.
type Run struct{ First, Length int }

// step is the number of the piece that lies some places after n, going round the ring.
func (b *board) step(n, places int) int { return (n-1+places+b.size)%b.size + 1 }

func (b *board) pieces(r Run) []int {
	var pieces []int
	for i := range r.Length {
		pieces = append(pieces, b.step(r.First, i))
	}
	return pieces
}

// follows reports whether m was the next piece after n from the start.
func (b *board) follows(n, m int) bool { return m == n+1 || b.ring && n == b.size && m == 1 }

// joined reports whether n and the piece after it can be picked together.
func (b *board) joined(n int) bool {
	m := b.step(n, 1)
	return b.follows(n, m) && !b.gone[n] && !b.gone[m]
}

func (b *board) without(pick Run) *board {
	after := *b
	for i := range pick.Length {
		after.gone[b.step(pick.First, i)] = true
	}
	return &after
}

// left lists the pieces that have not been picked.
func (b *board) left() []int {
	var left []int
	for n := 1; n <= b.size; n++ {
		if !b.gone[n] {
			left = append(left, n)
		}
	}
	return left
}

// runs lists the runs that have a gap or an end on both sides. An unbroken
// ring has none.
func (b *board) runs() []Run {
	var runs []Run
	for n := 1; n <= b.size; n++ {
		if b.gone[n] || b.joined(b.step(n, -1)) {
			continue
		}
		run := Run{First: n, Length: 1}
		for b.joined(b.step(n, run.Length-1)) {
			run.Length++
		}
		runs = append(runs, run)
	}
	return runs
}

func (b *board) unbrokenRing() bool { return b.ring && len(b.left()) == b.size }

// picks yields the legal moves in order of their first piece.
func (b *board) picks() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for _, n := range b.left() {
			if !yield(Run{n, 1}) || b.joined(n) && !yield(Run{n, 2}) {
				return
			}
		}
	}
}

// picksOf lists the moves that pick piece n, which is still there.
func (b *board) picksOf(n int) []Run {
	picks := []Run{{n, 1}}
	if before := b.step(n, -1); b.joined(before) {
		picks = append(picks, Run{before, 2})
	}
	if b.joined(n) {
		picks = append(picks, Run{n, 2})
	}
	return picks
}

func (b *board) move(pick Run) rules.Move {
	parts := []string{"pick"}
	for _, n := range b.pieces(pick) {
		parts = append(parts, strconv.Itoa(n))
	}
	return rules.Move(strings.Join(parts, " "))
}

// moves writes picks in the notation of moves.
func (b *board) moves(picks iter.Seq[Run]) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for pick := range picks {
			if !yield(b.move(pick)) {
				return
			}
		}
	}
}
