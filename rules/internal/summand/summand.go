// Package summand says what a position must do to be one part of a sum of games.
//
// In a sum, each turn is a move in any one part, and whoever has no move in any
// of them loses. A player may therefore move twice running in the same part.
package summand

import (
	"context"

	"referee/rules"
)

// A Part is a [rules.State] that can be played as one part of a sum. Play and
// In must return a Part too. It is asked only if its setup lacks last=loses.
type Part interface {
	rules.State

	// InSum returns the same position with the given seat to move, at no more cost
	// than a copy. Movers is empty if that seat has no move. Since the last move of
	// one part decides nothing, its prompts and its scene no longer say who wins at
	// the end, and nor do those of the positions that follow from it.
	InSum(mover rules.Seat) rules.State
}

// A Valued is a [Part] in which both players have the same moves. By the
// Sprague-Grundy theorem it is worth one Nim pile, in any sum.
//
// Both methods may be called on a finished position, which is worth 0. A game
// that searches can pass work from the first to the second in the budget's Proof.
type Valued interface {
	Part

	// NimValue is the size of that pile: the least value that no move leaves. It
	// reports false if the position is beyond reach, or the budget ran out.
	NimValue(ctx context.Context, budget rules.Budget) (value int64, proved bool)

	// Leaving lists up to [rules.MaxListed] moves that leave the given value, in a
	// fixed order, and reports whether there are no others. The value may be above
	// the position's own. Once NimValue is proved, it finds at least one move for
	// each value below that.
	Leaving(ctx context.Context, value int64, budget rules.Budget) (moves []rules.Move, complete bool)
}
