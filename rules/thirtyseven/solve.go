package thirtyseven

import (
	"context"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/sheet"
)

// fates holds, for each gap, the squares that win if the marker may go there.
type fates []sheet.Set

func solve(target, squares int) fates {
	f := make(fates, target+1)
	for gap := range f {
		for square := 1; square <= min(squares, gap); square++ {
			if f.winning(gap-square, square).Empty() {
				f[gap] = f[gap].With(square)
			}
		}
	}
	return f
}

// winning returns the moves that win, given the marker's square.
func (f fates) winning(gap, marker int) sheet.Set { return f[gap].Without(marker) }

func (p position) winning() sheet.Set { return p.fates.winning(p.gap(), p.marker) }

func (p position) Winning() iter.Seq[rules.Move] { return movesTo(p.winning()) }

// MovesLeft counts two moves for each round that adds one more than the top square.
func (p position) MovesLeft() int {
	if p.open().Has(p.gap()) {
		return 1
	}
	return 2 * ((p.gap() + p.squares) / (p.squares + 1))
}

// Guess, like any learner, neither goes over nor leaves a win in one unless it must.
func (p position) Guess(rng *rand.Rand) rules.Move {
	var safe []int
	for square := range p.open().All() {
		if next := p.after(square); next.gap() >= 0 && !next.open().Has(next.gap()) {
			safe = append(safe, square)
		}
	}
	if safe == nil {
		return impartial.Hardest(p)
	}
	return moveTo(safe[rng.IntN(len(safe))])
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
