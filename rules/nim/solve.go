package nim

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
)

// nimSum adds the piles in binary, without carrying.
func (p position) nimSum() int {
	sum := 0
	for _, size := range p.piles {
		sum ^= size
	}
	return sum
}

// wins lists the winning takes. A pile has at most one.
func (p position) wins() []take {
	var wins []take
	sum, large := p.nimSum(), p.holding(2)
	for pile, size := range p.piles {
		leave := size ^ sum
		othersSmall := len(large) == 0 || len(large) == 1 && large[0] == pile
		if othersSmall && !p.turn.LastWins {
			leave ^= 1 // an odd number of single ones, not an even number
		}
		if leave < size {
			wins = append(wins, take{size - leave, pile})
		}
	}
	return wins
}

func (p position) Winning() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, t := range p.wins() {
			if !yield(t.move()) {
				return
			}
		}
	}
}

// MovesLeft supposes that the largest pile is cut down to the size of the
// others together, and that the rest go one at a time.
func (p position) MovesLeft() int {
	largest := slices.Max(p.piles)
	others := p.total() - largest
	if others <= 1 && !p.turn.LastWins {
		return min(2, p.total())
	}
	return others + min(largest, others+1)
}

// Guess takes at random, but thinks again if that would let the opponent
// decide the game at once.
func (p position) Guess(rng *rand.Rand) rules.Move {
	const tries = 8
	var t take
	piles := p.holding(1)
	for range tries {
		t.pile = piles[rng.IntN(len(piles))]
		t.amount = 1 + rng.IntN(p.piles[t.pile])
		if p.after(t).MovesLeft() > 2 {
			break
		}
	}
	return t.move()
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
