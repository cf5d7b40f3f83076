package deal

import (
	"context"
	"math"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/match"
)

// A Grade says how large a dealt position is. In a pile game that is the size
// of the piles. In any other it is how far the position is from the end, as a
// share of the farthest that can be proved.
type Grade int

// The smallest and the largest grades.
const (
	Easiest Grade = 1
	Hardest Grade = 6
)

// proofNodes is the most that proving one position may cost. The live referee
// has far more, so it plays any dealt position perfectly.
const proofNodes = 30_000

// An Order says what position is wanted.
type Order struct {
	Grade  Grade
	Result rules.Result // for the mover

	// Before, if set, asks for fewer moves than this to have been played, so
	// that the position is larger than an earlier one. A pile game ignores it.
	Before int
}

// Proved deals a position of a game that [Suits], with a result that is proved.
// It returns nil if it finds none before ctx ends.
func Proved(ctx context.Context, game *rules.Game, order Order, budget rules.Budget) *match.Match {
	return scout{grade: order.Grade, budget: budget, principled: true}.seek(ctx, game, func(c *candidate) (float64, bool) {
		if c.verdict.Result != order.Result {
			return 0, false
		}
		var flaw float64
		if c.Trivial(ctx) {
			flaw += 3
		}
		if !game.CanResize() && order.Before > 0 && c.Progress() >= order.Before {
			flaw += 3
		}
		// With a score, the scoreboard should not give the choice away.
		if scores := c.Outcome().Scores; scores != nil {
			mover := c.Movers()[0]
			if (scores[mover]-scores[mover.Other()])*c.verdict.Margin > 0 {
				flaw += 1 + 10*math.Abs(c.verdict.Margin)/(scores[0]+scores[1])
			}
		}
		return flaw, true
	}).Match
}

// A candidate is a position whose result is proved.
type candidate struct {
	*match.Match
	verdict rules.Verdict
	answers []rules.Move // if it is weighed as a puzzle
	miss    float64      // how far it is from the grade wanted, in moves
}

// seek returns the best candidate that it finds. Weigh says whether one will
// do, and how much is wrong with it, on the scale of a miss. The longer the
// search goes on, the less it asks.
func (s scout) seek(ctx context.Context, game *rules.Game, weigh func(*candidate) (flaw float64, ok bool)) candidate {
	const rounds, roundsAtDefault = 400, 24
	s.budget.Nodes, s.farthest = proofNodes, map[string]int{}
	var best candidate
	cost := math.Inf(1)
	for round := 0; round < rounds && ctx.Err() == nil && cost > float64(round)/8; round++ {
		base := game.Default()
		if s.only != nil {
			base = *s.only
		} else if round >= roundsAtDefault && round%2 == 1 && len(game.Examples) > 0 {
			base = variant(game, s.budget.Rand)
		}
		for _, c := range s.candidates(ctx, base, round) {
			if c.miss >= cost {
				break
			}
			if flaw, ok := weigh(&c); ok && c.miss+flaw < cost {
				best, cost = c, c.miss+flaw
			}
		}
	}
	if best.Match != nil {
		best.Match = best.Fork()
	}
	return best
}

// variant picks one of a game's examples, for when its default gives nothing.
func variant(game *rules.Game, rng *rand.Rand) rules.Setup {
	setup, err := rules.Catalogue{game}.ParseSetup(game.Examples[rng.IntN(len(game.Examples))])
	if err != nil || setup.Seats > 2 {
		return game.Default()
	}
	setup.Seed, setup.Seeded = 0, false
	return setup
}
