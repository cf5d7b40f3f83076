package sum

import (
	"context"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

// Choose errs as learners do, by playing one part as if it were the only one.
func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	if level.Sees(l, p.movesLeft(), budget.Rand) {
		return p.find(ctx, lastmove.Patience(l, budget)).Move
	}
	open := p.open()
	return p.guessIn(ctx, open[budget.Rand.IntN(len(open))], budget)
}

func (p position) guessIn(ctx context.Context, i int, budget rules.Budget) rules.Move {
	const nodes = 20_000
	budget.Proof = nil
	return play{i, p.part(i).View(p.turn.Mover).Choose(ctx, rules.Easy, search.Cap(budget, nodes))}.spell()
}

// movesLeft estimates how long the opponent could keep moving. It is at most 2
// whenever one move could leave them stuck.
func (p position) movesLeft() (total int) {
	const unknown = 3
	for i, part := range p.parts {
		estimator, ok := p.part(i).(interface{ MovesLeft() int })
		switch {
		case !summand.HasMove(part.state, p.turn.Mover.Other()):
		case ok && summand.HasMove(part.state, p.turn.Mover):
			total += estimator.MovesLeft()
		default:
			total += unknown
		}
	}
	return total
}

// hardest picks a move in a lost position. Few replies win, so it leaves as many as
// it can, short of letting the opponent finish at once.
func (p position) hardest() rules.Move {
	const weighed, obvious = 16, 2
	var hardest play
	most := int64(-1)
	for _, i := range p.open() {
		moves, _ := rules.FirstMoves(p.part(i).Moves(p.turn.Mover), weighed)
		for _, move := range moves {
			next, err := p.after(play{i, move})
			if err != nil {
				continue
			}
			var replies int64
			if next.movesLeft() > obvious {
				replies = next.CountMoves(next.turn.Mover)
			}
			if replies > most {
				hardest, most = next.last, replies
			}
		}
	}
	return hardest.spell()
}
