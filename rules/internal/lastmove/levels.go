package lastmove

import (
	"context"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
)

// Choose serves [rules.View.Choose]. A level that sees far enough plays as expert
// does, with less patience. Otherwise it plays as a learner would.
func (e Engine[P]) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	if !level.Sees(l, e.MovesLeft(), budget.Rand) {
		return e.Guess(ctx, budget)
	}
	return e.Advise(ctx, Patience(l, budget)).Move
}

// Patience returns the part of a budget that a level will spend.
func Patience(l rules.Level, budget rules.Budget) rules.Budget {
	const nodes = 200_000
	if l == rules.Expert {
		return budget
	}
	return search.Cap(budget, nodes)
}

// Guess looks a move or two ahead, and knows none of the game's theory.
func (e Engine[P]) Guess(ctx context.Context, budget rules.Budget) rules.Move {
	informed := e.Estimate
	e.Oracle, e.Estimate = nil, func(p P) int {
		if estimate := informed(p); estimate != Won && estimate != Lost {
			return estimate
		}
		return 0
	}
	budget.Proof = nil
	t := e.think(ctx, budget)
	defer t.release()
	return t.Choose(t.root, rules.Easy)
}

// MovesLeft is 1 if some move would end the game, and otherwise its Length, or at least 3.
func (e Engine[P]) MovesLeft() int {
	var replies []P
	for _, next := range e.Next(e.Position, nil) {
		if replies = e.Next(next, replies[:0]); len(replies) == 0 {
			return 1
		}
	}
	return max(e.Length, 3)
}
