package tiling

import (
	"math/bits"
	"testing"

	"referee/rules/internal/gametest"
)

// randomBoards returns boards of about 20 squares, in every part of the 8 by 8.
func randomBoards(n int) (boards []uint64) {
	rng := gametest.Rand(1)
	for len(boards) < n {
		rows, columns := 2+rng.IntN(7), 2+rng.IntN(7)
		var b uint64
		for row := range rows {
			b |= (1<<columns - 1) << (row * Side)
		}
		b <<= rng.IntN(Side-rows+1)*Side + rng.IntN(Side-columns+1)
		for most := 8 + rng.IntN(15); bits.OnesCount64(b) > most; {
			b &^= 1 << rng.IntN(64)
		}
		boards = append(boards, b)
	}
	return boards
}

type turn struct {
	free  uint64
	way   Way
	spare int // moves that the mover has besides, or if negative, that the opponent has
}

// wins is plain minimax for Domineering.
func wins(t turn, known map[turn]bool) bool {
	won, ok := known[t]
	if !ok {
		for domino := range t.way.Dominoes(t.free) {
			won = won || !wins(turn{t.free &^ domino, t.way.Across(), -t.spare}, known)
		}
		won = won || t.spare > 0 && !wins(turn{t.free, t.way.Across(), 1 - t.spare}, known)
		known[t] = won
	}
	return won
}

// A board is worth at least n if its player wins going second, when the opponent has n spare moves.
func TestLeadsAreTrueLimits(t *testing.T) {
	for _, b := range randomBoards(1500) {
		lead, known := Lead(b), map[turn]bool{}
		if wins(turn{b, Flat, lead.Least}, known) || wins(turn{b, Upright, -lead.Most}, known) {
			t.Fatalf("board %#x is not within %+v", b, lead)
		}
	}
}

func plainValue(free uint64, known map[uint64]int) int {
	value, ok := known[free]
	if !ok {
		var reached uint64
		for _, next := range afterEither(free, nil) {
			reached |= 1 << plainValue(next, known)
		}
		value = bits.TrailingZeros64(^reached)
		known[free] = value
	}
	return value
}

// One valuer with little memory serves every board, so that it also has to forget.
func TestValuesAgainstBruteForce(t *testing.T) {
	budget := gametest.Budget(0, 1)
	budget.Bytes = 8 << 10
	v := NewValuer(budget)
	defer v.Release()
	for _, b := range randomBoards(60) {
		got, proved := v.Value(b, func(int64) bool { return true })
		if want := plainValue(b, map[uint64]int{}); got != want || !proved {
			t.Fatalf("board %#x is worth %d (proved: %v); want %d", b, got, proved, want)
		}
	}
}

func TestAnInterruptedValuerLearnsNothingFalse(t *testing.T) {
	v := NewValuer(gametest.Budget(0, 1))
	defer v.Release()
	for _, b := range randomBoards(25) {
		got, proved := 0, false
		for allowed := 1; !proved; allowed++ {
			left := allowed
			got, proved = v.Value(b, func(int64) bool { left--; return left > 0 })
		}
		if want := plainValue(b, map[uint64]int{}); got != want {
			t.Fatalf("board %#x is worth %d; want %d", b, got, want)
		}
	}
}
