package deal

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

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

// Proved deals a position of a game that [Suits], with a result for the mover
// that is proved. It returns nil if it finds none before ctx ends.
func Proved(ctx context.Context, game *rules.Game, grade Grade, want rules.Result, budget rules.Budget) *match.Match {
	return seek(ctx, game, grade, budget, func(c *candidate) (float64, bool) {
		if c.verdict.Result != want {
			return 0, false
		}
		var flaw float64
		if c.Trivial(ctx) {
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
func seek(ctx context.Context, game *rules.Game, grade Grade, budget rules.Budget, weigh func(*candidate) (flaw float64, ok bool)) candidate {
	const rounds, roundsAtDefault = 400, 24
	budget.Nodes = proofNodes
	var best candidate
	cost, s := math.Inf(1), scout{grade: grade, budget: budget, farthest: map[string]int{}}
	for round := 0; round < rounds && ctx.Err() == nil && cost > float64(round)/8; round++ {
		base := game.Default()
		if round >= roundsAtDefault && round%2 == 1 && len(game.Examples) > 0 {
			base = variant(game, budget.Rand)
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

// A scout finds candidates of a grade.
type scout struct {
	grade    Grade
	budget   rules.Budget
	farthest map[string]int // by setup, the most moves from an end that it has proved
}

// candidates lists some, nearest to the grade first.
func (s scout) candidates(ctx context.Context, base rules.Setup, round int) []candidate {
	var found []candidate
	if base.Game.Family == rules.Piles {
		found = s.amongPiles(ctx, base, round)
	} else {
		found = s.alongAGame(ctx, base)
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.miss, b.miss) })
	return found
}

func (s scout) prove(ctx context.Context, m *match.Match) (candidate, bool) {
	verdict := m.View(m.Movers()[0]).Judge(ctx, s.budget)
	return candidate{Match: m, verdict: verdict}, verdict.Exact
}

// amongPiles resizes a setup. In some games every start has the same result, so
// it also tries a move or two in.
func (s scout) amongPiles(ctx context.Context, base rules.Setup, round int) []candidate {
	const tries = 12
	var found []candidate
	for try := range tries {
		opening := 0
		if round > 1 && try%2 == 1 {
			opening = 1 + s.budget.Rand.IntN(3)
		}
		m := Open(ctx, Resize(base, s.piles(base.Game)), opening, s.budget)
		if m == nil || opening > 0 && !grown(m.State(), m.Setup()) {
			continue
		}
		if c, ok := s.prove(ctx, m); ok {
			c.miss = float64(opening) / 4
			found = append(found, c)
		}
	}
	return found
}

// grown reports whether an opening has left most of the pieces in play.
func grown(state rules.State, setup rules.Setup) bool {
	charted, ok := state.(rules.Charted)
	if !ok {
		return true
	}
	_, numbers := charted.Plot()
	return 5*sum(numbers) >= 4*sum(setup.Numbers)
}

func sum(numbers []int64) (total int64) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// piles shares out a number of pieces that depends on the grade. Two grades
// apart, the higher always has more.
func (s scout) piles(game *rules.Game) []int64 {
	const fewestPieces, dealtPile = 18, 12
	rng, usual := s.budget.Rand, game.Default().Numbers
	if len(usual) == 0 {
		usual = slices.Repeat([]int64{dealtPile}, game.Numbers.Fewest)
	}
	unit := max(sum(usual), fewestPieces)
	left := unit*int64(s.grade+1)/3 - unit/4 + rng.Int64N(unit/2+1)
	piles := make([]int64, len(usual))
	for i := range piles {
		piles[i] = left
		if fair := left / int64(len(piles)-i); i < len(piles)-1 {
			piles[i] = fair - fair/2 + rng.Int64N(fair/2*2+1)
		}
		left -= piles[i]
	}
	return piles
}

// alongAGame plays a game as learners might, and works back from its end for
// as long as there are proofs.
func (s scout) alongAGame(ctx context.Context, base rules.Setup) []candidate {
	hasty, line := s.budget, []*match.Match{}
	hasty.Nodes = 200
	m, err := match.Start(base, Seed(hasty.Rand))
	for err == nil && !m.Over() && ctx.Err() == nil {
		line = append(line, m)
		mover := m.Movers()[0]
		m, err = m.Play(mover, string(m.View(mover).Choose(ctx, rules.Easy, hasty)), time.Time{}, hasty.Rand)
	}
	var found []candidate
	for i := len(line) - 1; i >= 0 && ctx.Err() == nil; i-- {
		c, ok := s.prove(ctx, line[i])
		if !ok {
			break
		}
		found = append(found, c)
	}
	farthest := max(s.farthest[base.String()], len(found))
	s.farthest[base.String()] = farthest
	want := float64(farthest) * float64(s.grade+2) / float64(Hardest+2)
	for i := range found {
		// In a long game, a move either way matters less.
		found[i].miss = math.Abs(float64(i+1)-want) * min(1, 10/float64(farthest))
	}
	return found
}
