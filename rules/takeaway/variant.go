package takeaway

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/internal/pattern"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

// This file is for setups whose take= is a list or a named set. No remainder decides
// those, so the position is only a board, and package heaps does the thinking.

var (
	_ heaps.Board    = position{}
	_ summand.Valued = position{}
	_ pattern.Source = position{}
)

func (l Look) start(s rules.Setup, _ string) (rules.State, error) {
	n, amounts := int(s.Numbers[0]), heaps.AmountsOf(s)
	p := position{look: l, turn: impartial.FirstTurn(s), start: n, left: n, amounts: amounts, least: amounts.Least()}
	if p.take, _ = amounts.UpTo(); !p.isVariant() {
		return p, nil
	}
	return heaps.Coach(p, heaps.NewSolver(heaps.Taking(amounts), p.turn.LastWins, n)), nil
}

func (p position) isVariant() bool { return p.take == 0 }

// settle makes a pile that was not given big enough for a few moves.
func settle(s *rules.Setup) error {
	const fewestMoves = 3
	amounts := heaps.AmountsOf(*s)
	if amounts == "" {
		return nil
	}
	if size := int64(fewestMoves * amounts.Least()); len(s.Numbers) == 0 && s.Game.Numbers.Default[0] < size {
		s.Numbers = []int64{min(size, maxPile)}
	}
	return amounts.RefuseStuck(*s)
}

func identity(s rules.Setup) string {
	amounts := heaps.AmountsOf(s)
	if _, upTo := amounts.UpTo(); upTo {
		return ""
	}
	return heaps.Taking(amounts).Identity(impartial.FirstTurn(s).LastWins, true)
}

func (l Look) wording(s rules.Setup) say.Text {
	if !s.InSum && !slices.ContainsFunc(s.Game.Options, func(o rules.Option) bool { return s.Options[o.Name] != o.Default }) {
		return say.Text{}
	}
	amounts := heaps.AmountsOf(s)
	p := position{look: l, turn: impartial.FirstTurn(s), least: amounts.Least()}
	if s.InSum {
		return amounts.Rule()
	}
	return say.Sentences(p.either(say.T("Take turns to rescue children."), say.T("Take turns to take coins.")), amounts.Rule(), p.ending())
}

func (p position) Piles() []int {
	if p.left == 0 {
		return nil
	}
	return []int{p.left}
}

func (p position) MovesOf(c heaps.Cut) []rules.Move { return []rules.Move{take(c.Taken())} }

func (p position) With(piles ...int) heaps.Board {
	p.turn, p.start, p.left, p.taken = p.turn.Restarted(), piles[0], piles[0], 0
	return p
}

func (p position) Marked(m heaps.Marks) any {
	scene := p.scene()
	if scene.Safe = m.Safe; m.Advised != "" {
		scene.Advised, _ = p.amount(string(m.Advised))
	}
	return scene
}

// The rest is for every setup.

func (p position) Series(bytes int64) pattern.Series {
	return heaps.Taking(p.amounts).Series(p.turn.LastWins, bytes)
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(p.left % p.round()), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) (moves []rules.Move, complete bool) {
	for _, n := range p.allowed() {
		if int64((p.left-n)%p.round()) == value {
			moves = append(moves, take(n))
		}
	}
	return moves, true
}
