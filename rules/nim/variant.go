package nim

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

// This file is for setups with take=. The position is then only a board, and
// package heaps does the thinking.

var (
	_ heaps.Board    = position{}
	_ summand.Valued = position{}
	_ pattern.Source = position{}
)

func (p position) isVariant() bool { return p.amounts != heaps.Any }

// coached returns the position as a whole game.
func (p position) coached() rules.State {
	if !p.isVariant() {
		return p
	}
	return heaps.Coach(p, heaps.NewSolver(heaps.Taking(p.amounts), p.turn.LastWins, slices.Max(p.piles)))
}

// enlarged makes a pile that was not given big enough for the amounts.
func enlarged(size int64, amounts heaps.Amounts) int64 {
	return min(size+2*int64(amounts.Least()-1), maxPile)
}

func settle(s *rules.Setup) error {
	amounts := heaps.AmountsOf(*s)
	if amounts == "" {
		return nil
	}
	if len(s.Numbers) == 0 {
		for _, size := range s.Game.Numbers.Default {
			s.Numbers = append(s.Numbers, enlarged(size, amounts))
		}
	}
	return amounts.RefuseStuck(*s)
}

func identity(s rules.Setup) string {
	if amounts := heaps.AmountsOf(s); amounts != heaps.Any {
		return heaps.Taking(amounts).Identity(impartial.FirstTurn(s).LastWins, len(s.Numbers) == 1)
	}
	return ""
}

func (l Look) wording(s rules.Setup) say.Text {
	amounts := heaps.AmountsOf(s)
	p := position{look: l, turn: impartial.FirstTurn(s), least: amounts.Least()}
	if s.InSum {
		return say.Sentences(l.either(say.T("Choose a house."), say.T("Choose a pile.")), amounts.Rule())
	}
	if amounts == heaps.Any && p.turn.LastWins == (l == Trays) {
		return say.Text{}
	}
	return say.Sentences(l.either(
		say.T("Take turns to choose one house, and rescue children from it."),
		say.T("Take turns to choose one pile, and take stones from it.")), amounts.Rule(), p.ending())
}

func (p position) Piles() []int {
	return slices.DeleteFunc(slices.Clone(p.piles), func(size int) bool { return size == 0 })
}

func (p position) MovesOf(c heaps.Cut) (moves []rules.Move) {
	for pile, size := range p.piles {
		if size == c.Size {
			moves = append(moves, take{c.Taken(), pile}.move())
		}
	}
	return moves
}

func (p position) With(piles ...int) heaps.Board {
	p.turn, p.start, p.piles, p.last = p.turn.Restarted(), piles, piles, take{}
	return p
}

func (p position) Marked(m heaps.Marks) any {
	scene := p.scene()
	if scene.Valued = m.Value != nil; scene.Valued {
		for pile, size := range p.piles {
			scene.Piles[pile].Value = m.Value(size)
		}
	}
	if t, err := p.read(string(m.Advised)); err == nil {
		scene.Piles[t.pile].Advised = t.amount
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
	return int64(p.nimSum()), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) (moves []rules.Move, complete bool) {
	for pile, size := range p.piles {
		if leave := int64(size^p.nimSum()) ^ value; leave < int64(size) {
			moves = append(moves, take{size - int(leave), pile}.move())
		}
	}
	return moves, true
}
