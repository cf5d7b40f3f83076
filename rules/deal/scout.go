package deal

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// A scout finds candidates of a grade.
type scout struct {
	grade  Grade
	budget rules.Budget

	// principled prefers positions that a known strategy wins, where most are
	// beyond proof, to endings that only a search could win.
	principled bool

	only *rules.Setup // if set, no other rules will do

	farthest map[string]int // by setup, the most moves from an end that it has proved
}

// candidates lists some, nearest to the grade first.
func (s scout) candidates(ctx context.Context, base rules.Setup, round int) []candidate {
	var found []candidate
	if base.Game.CanResize() {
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
		m := Open(ctx, Resize(base, s.piles(base.Game, round)), opening, s.budget)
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
func (s scout) piles(game *rules.Game, round int) []int64 {
	const fewestPieces, dealtPile, roundsAtASize = 18, 12, 12
	rng, usual := s.budget.Rand, game.Default().Numbers
	if len(usual) == 0 {
		usual = slices.Repeat([]int64{dealtPile}, game.Numbers.Fewest)
	}
	unit := max(sum(usual), fewestPieces)
	if s.only != nil && s.only.IsVariant() {
		// A rule with large moves leaves no choice in small piles, so try larger ones.
		unit <<= round / roundsAtASize % 7
	}
	left := unit*int64(s.grade+1)/3 - unit/4 + rng.Int64N(unit/2+1)
	piles := make([]int64, len(usual))
	if s.only != nil && len(s.only.Numbers) > 0 {
		piles = make([]int64, len(s.only.Numbers))
	}
	for i := range piles {
		piles[i] = left
		if fair := left / int64(len(piles)-i); i < len(piles)-1 {
			piles[i] = fair - fair/2 + rng.Int64N(fair/2*2+1)
		}
		left -= piles[i]
	}
	return piles
}

// provedEnd plays a game out, and works back from its end for as long as there
// are proofs. All play as learners might, but for one seat, if it is given, that
// plays its best.
func (s scout) provedEnd(ctx context.Context, m *match.Match, sound rules.Seat) (found []candidate) {
	hasty := s.budget
	hasty.Nodes = 200
	var line []*match.Match
	for err := error(nil); err == nil && !m.Over() && ctx.Err() == nil; {
		line = append(line, m)
		var move rules.Move
		mover := m.Movers()[0]
		if view := m.View(mover); mover == sound {
			move = view.Judge(ctx, s.budget).Best[0]
		} else {
			move = view.Choose(ctx, rules.Easy, hasty)
		}
		m, err = m.Play(mover, string(move), time.Time{}, hasty.Rand)
	}
	for i := len(line) - 1; i >= 0 && ctx.Err() == nil; i-- {
		c, ok := s.prove(ctx, line[i])
		if !ok {
			break
		}
		found = append(found, c)
	}
	return found
}

// glanceNodes is too few for a search, and enough for a strategy that is known.
const glanceNodes = 1

// hasStrategy reports whether the starter is known to win a game that is too
// wide to search.
func (s scout) hasStrategy(ctx context.Context, start *match.Match) bool {
	if _, narrow := rules.FirstMoves(start.State().Moves(start.Movers()[0]), rules.MaxListed); narrow {
		return false
	}
	s.budget.Nodes = glanceNodes
	c, proved := s.prove(ctx, start)
	return proved && c.verdict.Result == rules.Win
}

// alongAGame finds candidates in one playing of a setup.
func (s scout) alongAGame(ctx context.Context, base rules.Setup) []candidate {
	start, err := match.Start(base, Seed(s.budget.Rand))
	if err != nil {
		return nil
	}
	sound := rules.Spectator
	if s.principled && s.hasStrategy(ctx, start) {
		sound, s.budget.Nodes = start.Movers()[0], glanceNodes
	}
	found := s.provedEnd(ctx, start, sound)
	farthest := max(s.farthest[base.String()], len(found))
	s.farthest[base.String()] = farthest
	want := float64(farthest) * float64(s.grade+2) / float64(Hardest+2)
	for i := range found {
		// In a long game, a move either way matters less.
		found[i].miss = math.Abs(float64(i+1)-want) * min(1, 10/float64(farthest))
	}
	return found
}
