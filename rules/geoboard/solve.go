package geoboard

import (
	"context"
	"math"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
)

func (p position) searcher(ctx context.Context, budget rules.Budget) *search.Searcher[board, play] {
	return search.New(ctx, newSurvey(p).game(p.size), budget)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	if p.obstructing() {
		return rules.Verdict{Result: rules.Unknown, Best: []rules.Move{obstacleMove(p.goodObstacle(ctx, budget))}}
	}
	return p.searcher(ctx, budget).Judge(p.board, int(p.lead()))
}

func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	switch {
	case !p.obstructing():
		return p.searcher(ctx, budget).Choose(p.board, l)
	case level.Sees(l, math.MaxInt, budget.Rand):
		return obstacleMove(p.goodObstacle(ctx, budget))
	}
	return obstacleMove(p.randomObstacle(budget.Rand))
}

// goodObstacle draws a few obstacles by lot, and takes the one after which the
// game looks best, as if no other were to come.
func (p position) goodObstacle(ctx context.Context, budget rules.Budget) geom.Polygon {
	const tries, effort = 12, 240_000
	share := search.Cap(budget, effort)
	share.Nodes = max(1, share.Nodes/tries)
	var best geom.Polygon
	most := math.MinInt
	for range tries {
		shape := p.randomObstacle(budget.Rand)
		next := p.obstructed(shape)
		next.mover = 0
		value := next.searcher(ctx, share).Look(next.board, search.ToEnd).Value
		if p.mover != 0 {
			value = -value
		}
		if value > most {
			best, most = shape, value
		}
	}
	return best
}
