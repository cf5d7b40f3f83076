package takeaway

import (
	"context"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/impartial"
)

// round is what a move and its answer can always be made to add up to.
func (p position) round() int { return p.take + 1 }

// goal is the number that a winner finally leaves.
func (p position) goal() int {
	if p.turn.LastWins {
		return 0
	}
	return 1
}

// excess is how far the pile is above a number that is good to leave. Taking
// it wins; if it is 0, the mover has lost.
func (p position) excess() int { return (p.left - p.goal()) % p.round() }

func (p position) Winning() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		if n := p.excess(); n > 0 {
			yield(take(n))
		}
	}
}

func (p position) MovesLeft() int {
	return 2*((p.left-p.goal())/p.round()) + min(p.excess(), 1) + p.goal()
}

func (p position) Guess(rng *rand.Rand) rules.Move { return take(1 + rng.IntN(p.most())) }

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
