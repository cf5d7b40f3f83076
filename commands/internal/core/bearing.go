package core

import (
	"fmt"
	"slices"

	"referee/rules"
)

// BearsOn reports whether advice tells the strategy, or judges a live position or
// one that is a move on from it. The position must be of a game with the same rules.
func (a Advice) BearsOn(live rules.State) bool {
	if a.Strategy {
		return true
	}
	keys := map[string]bool{}
	for _, p := range a.Positions {
		keys[likeness(p)] = true
	}
	if len(keys) == 0 {
		return false
	}
	mover := live.Movers()[0]
	moves, _ := rules.FirstMoves(live.Moves(mover), rules.MaxListed)
	return keys[likeness(live)] || slices.ContainsFunc(moves, func(move rules.Move) bool {
		next, err := live.Play(mover, move)
		return err == nil && keys[likeness(next)]
	})
}

// likeness is a position's key, blind to the order of its piles and to empty ones.
func likeness(s rules.State) string {
	charted, ok := s.(rules.Charted)
	if !ok || len(charted.Charts()) == 0 {
		return s.Key()
	}
	chart, piles := charted.Plot()
	if on := charted.Charts()[chart]; len(on.Axes) == 1 || on.Rows > 0 {
		return s.Key()
	}
	return fmt.Sprint(slices.DeleteFunc(slices.Sorted(slices.Values(piles)), func(n int64) bool { return n == 0 }))
}
