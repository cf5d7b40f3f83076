package grundy

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"referee/rules"
	"referee/rules/internal/impartial"
)

// nimValues gives the nim-value of each size of pile: the least that none of
// its splits has. Up to maxPile they all fit in a byte.
var nimValues = sync.OnceValue(func() *[maxPile + 1]uint8 {
	var values [maxPile + 1]uint8
	for size := leastSplit; size <= maxPile; size++ {
		var reached [256]bool
		for small := 1; 2*small < size; small++ {
			reached[values[small]^values[size-small]] = true
		}
		values[size] = uint8(slices.Index(reached[:], false))
	}
	return &values
})

func value(size int) int { return int(nimValues()[size]) }

// total is the nim-value of the whole position. It is 0 if the mover has lost.
func (p position) total() int {
	total := 0
	for _, s := range p.splittable() {
		if s.count%2 == 1 {
			total ^= value(s.size)
		}
	}
	return total
}

// wins returns the test of whether a split leaves a total of 0.
func (p position) wins() func(split) bool {
	values, total := nimValues(), uint8(p.total())
	return func(s split) bool { return values[s.size]^values[s.large()]^values[s.small] == total }
}

func (p position) Winning() iter.Seq[rules.Move] { return p.moves(p.wins()) }

// MovesLeft is the longest that the game could last, with coins split off one
// at a time.
func (p position) MovesLeft() int {
	moves := 0
	for _, s := range p.splittable() {
		moves += (s.size - 2) * s.count
	}
	return moves
}

// Guess splits at random, but thinks again if that would leave the opponent
// the last split.
func (p position) Guess(rng *rand.Rand) rules.Move {
	const tries = 8
	var s split
	splittable := p.splittable()
	for range tries {
		s.size = splittable[rng.IntN(len(splittable))].size
		s.small = 1 + rng.IntN(splitCount(s.size))
		if p.after(s).MovesLeft() != 1 {
			break
		}
	}
	return s.move()
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
