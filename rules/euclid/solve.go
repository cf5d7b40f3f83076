package euclid

import (
	"context"
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/summand"
)

var _ summand.Valued = position{}

// value is 0 exactly when the mover loses. When the last move wins it is the nim-value.
//
// Until the larger number falls below the smaller, the game is like one pile of Nim.
// So the values climb from 0 with each square, passing over that of the remainder.
func (p position) value() int {
	switch {
	case p.over() && p.turn.LastWins:
		return 0
	case p.over():
		return 1
	case p.squares() > p.after(p.squares()).value():
		return p.squares()
	}
	return p.squares() - 1
}

// leaving returns how many squares to cut off to leave a value, or 0 if no move does.
func (p position) leaving(value int64) int {
	if p.over() || value > int64(p.squares()) && value != int64(p.after(p.squares()).value()) {
		return 0
	}
	kept := int(value)
	switch remainder := p.after(p.squares()).value(); {
	case kept == remainder:
		kept = 0
	case kept < remainder:
		kept++
	}
	return max(p.squares()-kept, 0)
}

func (p position) NimValue(context.Context, rules.Budget) (int64, bool) {
	return int64(p.value()), true
}

func (p position) Leaving(_ context.Context, value int64, _ rules.Budget) ([]rules.Move, bool) {
	if squares := p.leaving(value); squares > 0 {
		return []rules.Move{p.take(squares)}, true
	}
	return nil, true
}

func (p position) Winning() iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		if squares := p.leaving(0); squares > 0 {
			yield(p.take(squares))
		}
	}
}

// MovesLeft plays the game out, since a loser never has a choice.
func (p position) MovesLeft() (moves int) {
	for ; !p.over(); moves++ {
		p = p.after(max(p.leaving(0), 1))
	}
	return moves
}

// Guess leans towards the largest moves, which are the ones that a learner weighs.
func (p position) Guess(rng *rand.Rand) rules.Move {
	const weighed = 4
	return p.take(p.squares() - rng.IntN(min(p.squares(), weighed)))
}

func (p position) Judge(context.Context, rules.Budget) rules.Verdict { return impartial.Judge(p) }

func (p position) Choose(_ context.Context, level rules.Level, b rules.Budget) rules.Move {
	return impartial.Choose(p, level, b.Rand)
}
