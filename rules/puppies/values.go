package puppies

import (
	"context"
	"slices"
	"sync"

	"referee/rules"
	"referee/rules/internal/quadrant"
	"referee/rules/internal/summand"
)

var _ summand.Valued = position{}

// mostValued is how many of each kind there may be, for a nim-value other than 0
// to be known. No formula for them has been found.
const mostValued = 255

var nimValues = sync.OnceValue(func() quadrant.Table {
	return quadrant.Queen.Solve(true, quadrant.Square{X: mostValued, Y: mostValued})
})

func (p Pets) square() quadrant.Square { return quadrant.Square{X: int(p.Puppies), Y: int(p.Kittens)} }

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	if p.left.larger() > mostValued {
		return 0, p.left.safe()
	}
	return int64(nimValues().Value(p.left.square())), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) (moves []rules.Move, complete bool) {
	switch {
	case value == 0:
		return slices.Collect(p.Winning()), true
	case p.left.larger() > mostValued:
		return nil, false
	}
	for to := range quadrant.Queen.Moves(p.left.square()) {
		if int64(nimValues().Value(to)) == value {
			moves = append(moves, Pets{int64(to.X), int64(to.Y)}.leave())
		}
	}
	return moves, true
}
