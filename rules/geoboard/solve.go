package geoboard

import (
	"context"
	"math"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/level"
	"referee/rules/internal/scored"
	"referee/rules/internal/search"
)

func (p position) searcher(ctx context.Context, budget rules.Budget) *search.Searcher[board, action] {
	return search.New(ctx, newEngine(p).game(p.size), budget)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	if p.placingObstacles() {
		return rules.Verdict{Result: rules.Unknown, Best: []rules.Move{obstacleMove(p.goodObstacle(ctx, budget))}}
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	return s.Judge(p.board, int(p.lead()))
}

// turnsAhead is how far a level looks when it does not search properly. With 0
// it sees only what a move gains. The usual levels of package search look so far
// ahead that on the usual board they would hardly ever make a mistake.
var turnsAhead = map[rules.Level]int{rules.Easy: 0, rules.Medium: 1, rules.Hard: 1}

func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	budget = scored.Budget(l, budget)
	switch sees := level.Sees(l, p.turnsThatMatter(), budget.Rand); {
	case p.placingObstacles() && sees:
		return obstacleMove(p.goodObstacle(ctx, budget))
	case p.placingObstacles():
		return obstacleMove(p.randomObstacle(budget.Rand))
	case sees:
		s := p.searcher(ctx, budget)
		defer s.Release()
		return s.Choose(p.board, rules.Expert)
	}
	s := p.searcher(ctx, budget)
	defer s.Release()
	ranked := s.Rank(p.board, turnsAhead[l])
	ranked = slices.DeleteFunc(slices.Clone(ranked), func(v search.Valued[action]) bool { return v.Value < ranked[0].Value-int(half) })
	return ranked[budget.Rand.IntN(len(ranked))].Move.move()
}

// turnsThatMatter is the most stretches that the contested ground could take.
func (p position) turnsThatMatter() int {
	if p.placingObstacles() || p.claimingCorner() {
		return math.MaxInt
	}
	_, contested := newEngine(p).safeAndContested(&p.board)
	return int(contested / half)
}

// goodObstacle tries a few random obstacles, and takes the one after which the
// game looks best, as if no other were to come.
func (p position) goodObstacle(ctx context.Context, budget rules.Budget) geom.Polygon {
	const tries, effort = 12, 240_000
	share := search.Cap(budget, effort)
	share.Nodes = max(1, share.Nodes/tries)
	var best geom.Polygon
	most := math.MinInt
	for range tries {
		shape := p.randomObstacle(budget.Rand)
		next := p.withObstacle(shape)
		next.mover = 0
		s := next.searcher(ctx, share)
		value := s.Look(next.board, search.ToEnd).Value
		s.Release()
		if p.mover != 0 {
			value = -value
		}
		if value > most {
			best, most = shape, value
		}
	}
	return best
}
