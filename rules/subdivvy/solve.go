package subdivvy

import (
	"context"
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
)

func even(n int) bool { return n%2 == 0 }

// wins lists the factors that leave an odd number.
func (p position) wins() []int {
	return slices.DeleteFunc(p.factors(), func(f int) bool { return even(p.number - f) })
}

func (p position) Winning() iter.Seq[rules.Move] { return subtractions(p.wins()) }

// MovesLeft supposes that every two moves halve the number.
func (p position) MovesLeft() int { return min(p.number-1, 2*bits.Len(uint(p.number))-2) }

// Guess subtracts any factor but one that lets the opponent make 1 at once.
func (p position) Guess(rng *rand.Rand) rules.Move {
	factors := p.factors()
	if len(factors) > 1 {
		factors = slices.DeleteFunc(factors, func(f int) bool { return p.number-f == 2 })
	}
	return subtract(factors[rng.IntN(len(factors))])
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
