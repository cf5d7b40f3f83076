package angles

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/level"
	"referee/rules/internal/scored"
	"referee/rules/internal/search"
)

func (p position) searcher(ctx context.Context, budget rules.Budget) *search.Searcher[sight, angle] {
	return search.New(ctx, newEngine(p).game(), budget)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	if p.placing() {
		result := p.bestDot(ctx, budget)
		return search.New(ctx, search.Game[position, geom.Point]{Spell: dotMove, Unit: 1}, budget).Verdict(result, 0)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	return s.Judge(p.sight, p.lead())
}

// anglesNoticed is how many angles a level compares when it does not plan ahead.
var anglesNoticed = map[rules.Level]int{rules.Easy: 3, rules.Medium: 6, rules.Hard: 10}

// Choose counts a level's horizon in dots. Counted in moves, it would take in
// the whole of the usual game, and every level would be perfect.
func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	budget = scored.Budget(l, budget)
	const lastAngle = 5 // with so few dots, only one more angle can be drawn
	live := p.sight.live().size()
	switch {
	case p.placing() && level.Sees(l, math.MaxInt, budget.Rand):
		return dotMove(p.bestDot(ctx, budget).Move)
	case p.placing():
		return dotMove(p.roomySpot(budget.Rand))
	case live <= lastAngle || level.Sees(l, live, budget.Rand):
		s := p.searcher(ctx, budget)
		defer s.Release()
		return s.Choose(p.sight, rules.Expert)
	}
	return p.widestOfSample(anglesNoticed[l], budget.Rand).move()
}

// widestOfSample takes the widest of a few angles, picked at random.
func (p position) widestOfSample(noticed int, rng *rand.Rand) angle {
	all := slices.Collect(p.angles())
	var best angle
	for range noticed {
		if a := all[rng.IntN(len(all))]; a.degrees > best.degrees {
			best = a
		}
	}
	return best
}

// bestDot solves the game after each spot for the last dot, if it is small
// enough. Any other dot just goes where there is room.
func (p position) bestDot(ctx context.Context, budget rules.Budget) search.Result[geom.Point] {
	const (
		solvable = 12  // the most dots
		setUp    = 200 // the nodes that a new engine costs
	)
	fallback := p.roomySpot(budget.Rand)
	result := search.Result[geom.Point]{Move: fallback, Best: []geom.Point{fallback}}
	if p.toPlace > 1 || len(p.dots) >= solvable {
		return result
	}
	meter, spots := search.NewMeter(ctx, budget), p.spots()
	values := make([]int, len(spots))
	result.Value = math.MinInt
	for _, i := range budget.Rand.Perm(len(spots)) {
		next, rest := p.withDot(spots[i]), budget
		if budget.Nodes > 0 {
			rest.Nodes = max(1, budget.Nodes-meter.Spent())
		}
		s := next.searcher(ctx, rest)
		value, proved := s.Value(next.sight)
		s.Release()
		if !meter.Spend(setUp+s.Meter().Spent()) || !proved {
			return result
		}
		if values[i] = -value; values[i] > result.Value {
			result.Move, result.Best[0], result.Value = spots[i], spots[i], values[i]
		}
	}
	result.Best, result.Proved, result.Complete = nil, true, true
	for i, at := range spots {
		if values[i] == result.Value {
			result.Best = append(result.Best, at)
		}
	}
	return result
}
