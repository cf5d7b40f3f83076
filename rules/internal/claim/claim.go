// Package claim builds the stages of an answer, and keeps what each one states
// beside the words that state it.
//
// Most methods of a [List] return the words that they are given, so that a
// claim stands in the sentence that makes it:
//
//	say.T("Leave {n}.", "n", c.Safe(say.Number(5), p.with(5)))
//
// Recording a claim costs next to nothing. Only tests check them.
package claim

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/say"
)

// A List gathers the claims of a stage. The zero value is empty.
type List struct{ claims []answer.Claim }

// Stage returns a stage with the claims made so far, and empties the list.
func (l *List) Stage(title, text say.Text, scene any) answer.Stage {
	stage := answer.Stage{Title: title, Text: text, Scene: scene, Claims: l.claims}
	l.claims = nil
	return stage
}

func (l *List) add(said say.Text, check func(solver) error) say.Text {
	l.claims = append(l.claims, answer.Claim{Said: said, Check: func(ctx context.Context, budget rules.Budget) error {
		return check(func(s rules.State) (rules.Verdict, error) { return judge(ctx, s, budget) })
	}})
	return said
}

// Safe claims that positions are safe to leave: whoever moves from one loses.
// One in which the game is over counts as left by seat 1.
func (l *List) Safe(said say.Text, positions ...rules.State) say.Text {
	return l.result(said, rules.Loss, positions)
}

// Unsafe claims that whoever moves from any of some positions can win.
func (l *List) Unsafe(said say.Text, positions ...rules.State) say.Text {
	return l.result(said, rules.Win, positions)
}

// Drawn claims that best play draws from some positions.
func (l *List) Drawn(said say.Text, positions ...rules.State) say.Text {
	return l.result(said, rules.Draw, positions)
}

func (l *List) result(said say.Text, want rules.Result, positions []rules.State) say.Text {
	return l.add(said, func(solve solver) (err error) {
		for _, s := range positions {
			err = errors.Join(err, solve.expect(s, want))
		}
		return err
	})
}

// Cell returns the cell of a diagram that shows whether a position is safe.
func (l *List) Cell(label say.Text, s rules.State, safe bool) answer.Cell {
	if safe {
		l.Safe(say.Text{}, s)
		return answer.Cell{Label: label, Mark: answer.Safe}
	}
	l.Unsafe(say.Text{}, s)
	return answer.Cell{Label: label, Mark: answer.Unsafe}
}

// Rule claims that a general rule is right. Its examples are positions, each
// with whether the rule calls it safe.
func (l *List) Rule(said say.Text, examples iter.Seq2[rules.State, bool]) say.Text {
	return l.add(said, func(solve solver) error {
		err := errors.New("the rule has no examples")
		for s, safe := range examples {
			want := rules.Win
			if safe {
				want = rules.Loss
			}
			if err = solve.expect(s, want); err != nil {
				break
			}
		}
		return err
	})
}

// Margin claims that the mover's final lead under best play is so much.
func (l *List) Margin(said say.Text, s rules.State, lead float64) say.Text {
	return l.add(said, func(solve solver) error {
		v, err := solve(s)
		if err == nil && v.Margin != lead {
			err = fmt.Errorf("position %s has a lead of %v, not %v", s.Key(), v.Margin, lead)
		}
		return err
	})
}

// Best claims that each of some moves keeps the best result, which is not a loss
// unless the game has scores. It returns them as alternatives.
func (l *List) Best(s rules.State, moves ...rules.Move) say.Text {
	return l.add(say.Or(say.Each(moves, say.Code)...), func(solve solver) (err error) {
		for _, move := range moves {
			err = errors.Join(err, solve.expectBest(s, move))
		}
		return err
	})
}

// AllBest is like [List.Best], and also claims that no other move is as good.
func (l *List) AllBest(s rules.State, moves ...rules.Move) say.Text {
	return l.add(l.Best(s, moves...), func(solve solver) error {
		v, err := solve(s)
		if err == nil && (!v.Complete || len(v.Best) != len(moves)) {
			err = fmt.Errorf("the best moves of position %s are %q (complete: %v)", s.Key(), v.Best, v.Complete)
		}
		return err
	})
}

// Line claims that some moves can be played one after another, and lists them.
func (l *List) Line(s rules.State, moves ...rules.Move) say.Text {
	return l.add(say.Commas(say.Each(moves, say.Code)...), func(solver) error {
		_, err := play(s, moves)
		return err
	})
}

// Worth claims that a position has a nim-value. It is checked by brute force, so
// the position must be small.
func (l *List) Worth(said say.Text, s rules.State, value int) say.Text {
	return l.add(said, func(solver) error {
		if got := nimValue(s, map[string]int{}); got != value {
			return fmt.Errorf("position %s is worth %d, not %d", s.Key(), got, value)
		}
		return nil
	})
}

// A Reply is a strategy: the move to make in a position, given the opponent's
// last move, which is "" if there was none.
type Reply func(s rules.State, theirs rules.Move) rules.Move

// Strategy claims that a seat wins from a position by following a strategy. It is
// checked by play, so it serves where the solver cannot see to the end.
func (l *List) Strategy(said say.Text, s rules.State, seat rules.Seat, reply Reply) say.Text {
	l.claims = append(l.claims, answer.Claim{Said: said, Check: func(ctx context.Context, budget rules.Budget) error {
		return playOut(ctx, s, seat, reply, budget)
	}})
	return said
}

// Fact claims whatever else a test can work out, such as a count.
func (l *List) Fact(said say.Text, holds func() bool) say.Text {
	return l.add(said, func(solver) error {
		if !holds() {
			return errors.New("it does not hold")
		}
		return nil
	})
}

// After returns the position after some moves that an answer has chosen. It
// panics if one is illegal, which is a fault in that answer.
func After[S rules.State](s S, moves ...rules.Move) S {
	next, err := play(s, moves)
	if err != nil {
		panic(fmt.Sprintf("claim: %v", err))
	}
	return next.(S)
}
