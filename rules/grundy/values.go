package grundy

import (
	"context"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/pattern"
	"referee/rules/internal/summand"
)

var (
	_ summand.Valued = position{}
	_ pattern.Source = position{}
)

func (p position) Series(bytes int64) pattern.Series {
	return heaps.Grundy.Series(p.turn.LastWins, bytes)
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(p.total()), true
}

func (p position) Leaving(_ context.Context, want int64, _ rules.Budget) ([]rules.Move, bool) {
	total := p.total()
	leaves := func(s split) bool { return int64(total^value(s.size)^value(s.large())^value(s.small)) == want }
	return rules.FirstMoves(p.moves(leaves), rules.MaxListed)
}
