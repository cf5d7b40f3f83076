package summand

import (
	"referee/rules"
	"referee/rules/internal/lastmove"
)

// A Partisan is a [Part] in which the players have different moves. No Nim pile
// stands for it, so a sum searches it together with the other parts.
type Partisan interface {
	Part

	// Packed gives the position as the search sees it, even if the mover has no move.
	Packed() Packed
}

// Packed is a position in one word, as its mover sees it, with its rules.
type Packed struct {
	lastmove.Engine[uint64]

	// Longest is a limit on the moves that are left, both players' counted.
	Longest int

	// Pass returns the same position as the other player sees it.
	Pass func(p uint64) uint64

	// Lead says how many spare moves the position is worth to its mover.
	Lead func(p uint64) Lead
}

// A Lead is a worth in spare moves, which only the mover can make. Whatever
// else is in the sum, the position is at least as good for the mover as Least of
// them, and no better than Most. Negative numbers are the opponent's moves.
type Lead struct{ Least, Most, Guess int }

// GuessPerMove is what one spare move adds to a Guess.
const GuessPerMove = 8

// Estimate serves [lastmove.Game.Estimate], when the last move wins.
func (l Lead) Estimate() int {
	switch {
	case l.Least > 0:
		return lastmove.Won
	case l.Most <= 0:
		return lastmove.Lost
	}
	return l.Guess
}

// HasMove reports whether a seat could move in a part.
func HasMove(p Part, seat rules.Seat) bool { return len(p.InSum(seat).Movers()) > 0 }
