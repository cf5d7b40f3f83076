package chomp

import (
	"context"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

var _ summand.Valued = position{}

var game = lastmove.Game[shape]{
	Next: func(s shape, buffer []shape) []shape {
		for bite := range s.bites() {
			buffer = append(buffer, s.after(bite))
		}
		return buffer
	},
	Key: key, Estimate: estimate, Blur: 2 * maxSide,
}

// key traces the bitten edge, with a 1 for each row.
func key(s shape) search.Key {
	var edge uint64
	for row, length := range s {
		edge |= 1 << (int(length) + maxSide - row)
	}
	return search.Key{edge}
}

// estimate knows the shapes that have a rule. Of the rest, larger ones come first,
// so that a game which cannot be proved goes by small bites until it can.
func estimate(s shape) int {
	var safe bool
	switch {
	case s.isL():
		safe = int(s[0]) == s.height()
	case s[2] == 0:
		safe = s[0] == s[1]+1
	case s[0] == 2:
		t := s.transposed()
		safe = t[0] == t[1]+1
	case int(s[0]) == s.height(): // a bite at b2 leaves an L with equal arms
	default:
		return -s.size()
	}
	if safe {
		return lastmove.Lost
	}
	return lastmove.Won
}

func (p position) engine() lastmove.Engine[shape] {
	const triedPerNode = 8
	sized := game
	sized.Cost = int64(1 + p.left.size()/triedPerNode)
	return lastmove.Engine[shape]{
		Game: sized, Position: p.left, Length: p.left.size() / 2,
		Spell: func(next shape) rules.Move { return eat(p.left.biteTo(next)) },
		Oracle: func(budget rules.Budget) lastmove.Oracle[shape] {
			if t := newTable(p.left, budget); t != nil {
				return t
			}
			return nil
		},
	}
}

// cornered reports whether only the poisoned square is left, which the engine takes for the end.
func (p position) cornered() bool { return p.left.size() == 1 }

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	if p.cornered() {
		return rules.Verdict{Result: rules.Loss, Exact: true, Best: []rules.Move{eat(poison)}, Complete: true}
	}
	return p.engine().Judge(ctx, budget)
}

func (p position) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	if p.cornered() {
		return eat(poison)
	}
	return p.engine().Choose(ctx, level, budget)
}

func (p position) MovesLeft() int { return p.engine().MovesLeft() }

// An appraisal has a shape's value, and the bites that leave each value.
type appraisal struct {
	value   int
	leaving map[int64][]rules.Move
	proved  bool
}

func (p position) appraise(ctx context.Context, budget rules.Budget) appraisal {
	return search.Recall(budget.Proof, func() (a appraisal, proved bool) {
		t := newTable(p.left, budget)
		if t == nil {
			return a, false
		}
		defer t.Release()
		spend := search.NewMeter(ctx, budget).Spend
		if a.value, a.proved = t.value(p.left, spend); !a.proved {
			return a, false
		}
		a.leaving = map[int64][]rules.Move{}
		for bite := range p.left.bites() {
			value, _ := t.value(p.left.after(bite), spend)
			a.leaving[int64(value)] = append(a.leaving[int64(value)], eat(bite))
		}
		return a, true
	})
}

func (p position) NimValue(ctx context.Context, budget rules.Budget) (value int64, proved bool) {
	if estimate(p.left) == lastmove.Lost {
		return 0, true
	}
	a := p.appraise(ctx, budget)
	return int64(a.value), a.proved
}

func (p position) Leaving(ctx context.Context, value int64, budget rules.Budget) (moves []rules.Move, complete bool) {
	a := p.appraise(ctx, budget)
	return a.leaving[value], a.proved
}
