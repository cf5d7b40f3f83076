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

// targets lists the safe pairs that one move can leave: keeping the gap, the
// puppies or the kittens as they are.
func (p Pets) targets() []Pets {
	var targets []Pets
	for _, target := range []Pets{
		p.minus(both.times(p.smaller() - safePair(p.gap())[0])),
		{p.Puppies, partner(p.Puppies)},
		{partner(p.Kittens), p.Kittens},
	} {
		if p.minus(target).oneMove() {
			targets = append(targets, target)
		}
	}
	return targets
}

func (p position) Winning() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, target := range p.left.targets() {
			if !yield(target.leave()) {
				return
			}
		}
	}
}

// quickest is the target that ends the game soonest. There must be one.
func (p position) quickest() Pets {
	targets := p.left.targets()
	best := targets[0]
	for _, target := range targets {
		if target.gap() < best.gap() {
			best = target
		}
	}
	return best
}

// MovesLeft counts on the loser giving up one safe pair at a time.
func (p position) MovesLeft() int {
	const ages = 1 << 20 // fits an int of any size
	if p.left.safe() {
		return 2 * int(min(p.left.gap(), ages))
	}
	return 1 + 2*int(min(p.quickest().gap(), ages))
}

// Guess buys at random, but thinks again a few times rather than let the
// opponent empty the shop, which even a beginner sees coming.
func (p position) Guess(rng *rand.Rand) rules.Move {
	const secondThoughts = 8
	for tries := 0; ; tries++ {
		way := ways[rng.IntN(len(ways))]
		if most := p.left.most(way); most > 0 {
			left := p.left.minus(way.times(1 + rng.Int64N(most)))
			if !left.oneMove() || tries >= secondThoughts {
				return left.leave()
			}
		}
	}
}

// hardest is the move to play when lost. In a large shop, giving up one safe
// pair at a time could take 10^14 moves, so it closes a third of the gap and
// stops where only one reply wins.
func (p position) hardest() rules.Move {
	const smallGap = 12
	if p.left.gap() <= smallGap {
		return impartial.Hardest(p)
	}
	way, n := kitten, p.left.gap()/3
	if p.left.Puppies > p.left.Kittens {
		way = puppy
	}
	for len(p.left.minus(way.times(n)).targets()) > 1 {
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
