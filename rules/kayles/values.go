package kayles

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
	if p.ring {
		return heaps.RingSeries(p.turn.LastWins)
	}
	return heaps.Kayles.Series(p.turn.LastWins, bytes)
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(nimSum(p.runs())), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) (moves []rules.Move, complete bool) {
	for pick := range p.picks() {
		if int64(nimSum(p.without(pick).runs())) == value {
			moves = append(moves, p.move(pick))
		}
	}
	return moves, true
}
