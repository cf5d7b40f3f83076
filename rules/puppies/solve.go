package puppies

import (
	"context"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/level"
)

func (p Pets) safe() bool { return partner(p.Puppies) == p.Kittens }

// winningPairs lists the safe pairs that one move can leave: keeping the gap, the
// puppies or the kittens as they are.
func (p Pets) winningPairs() []Pets {
	var pairs []Pets
	for _, pair := range []Pets{
		p.minus(both.times(p.smaller() - safePair(p.gap())[0])),
		{p.Puppies, partner(p.Puppies)},
		{partner(p.Kittens), p.Kittens},
	} {
		if p.minus(pair).oneMove() {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

func (p position) Winning() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, pair := range p.left.winningPairs() {
			if !yield(pair.leave()) {
				return
			}
		}
	}
}

// quickest is the winning pair that ends the game soonest. There must be one.
func (p position) quickest() Pets {
	pairs := p.left.winningPairs()
	best := pairs[0]
	for _, pair := range pairs {
		if pair.gap() < best.gap() {
			best = pair
		}
	}
	return best
}

// MovesLeft counts on the loser giving up one safe pair at a time.
func (p position) MovesLeft() int {
	const longest = 1 << 20 // fits an int of any size
	if p.left.safe() {
		return 2 * int(min(p.left.gap(), longest))
	}
	return 1 + 2*int(min(p.quickest().gap(), longest))
}

// Guess buys at random, but thinks again a few times rather than let the
// opponent empty the shop, which even a beginner sees coming.
func (p position) Guess(rng *rand.Rand) rules.Move {
	const mostRetries = 8
	for tries := 0; ; tries++ {
		way := ways[rng.IntN(len(ways))]
		if most := p.left.most(way); most > 0 {
			left := p.left.minus(way.times(1 + rng.Int64N(most)))
			if !left.oneMove() || tries >= mostRetries {
				return left.leave()
			}
		}
	}
}

// smallGap is the widest gap at which every move is weighed.
const smallGap = 12

// hardest is the move to play when lost. In a large shop, giving up one safe
// pair at a time could take 10^14 moves, so it closes a third of the gap and
// stops where only one reply wins.
func (p position) hardest() rules.Move {
	if p.left.gap() <= smallGap {
		return impartial.Hardest(p)
	}
	way, n := kitten, p.left.gap()/3
	if p.left.Puppies > p.left.Kittens {
		way = puppy
	}
	for len(p.left.minus(way.times(n)).winningPairs()) > 1 {
		n--
	}
	return p.buy(way, n)
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict {
	if p.left.safe() {
		return rules.Verdict{Result: rules.Loss, Exact: true, Best: []rules.Move{p.hardest()}}
	}
	return impartial.Judge(p)
}

func (p position) Choose(_ context.Context, l rules.Level, b rules.Budget) rules.Move {
	switch {
	case !level.Sees(l, p.MovesLeft(), b.Rand):
		return p.Guess(b.Rand)
	case p.left.safe():
		return p.hardest()
	}
	return p.quickest().leave()
}
