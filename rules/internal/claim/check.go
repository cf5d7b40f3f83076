package claim

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
)

// A solver gives a position's proved verdict.
type solver func(rules.State) (rules.Verdict, error)

func judge(ctx context.Context, s rules.State, budget rules.Budget) (rules.Verdict, error) {
	movers := s.Movers()
	if len(movers) == 0 {
		return finalVerdict(s.Outcome(), 0), nil
	}
	v := s.View(movers[0]).Judge(ctx, budget)
	if !v.Exact {
		return v, fmt.Errorf("position %s is not proved", s.Key())
	}
	return v, nil
}

// finalVerdict is how a finished game turned out for a seat.
func finalVerdict(o rules.Outcome, seat rules.Seat) rules.Verdict {
	v := rules.Verdict{Result: rules.Draw, Exact: true}
	if o.Won(seat) {
		v.Result = rules.Win
	} else if len(o.Winners) > 0 {
		v.Result = rules.Loss
	}
	if len(o.Scores) == 2 {
		v.Margin = o.Scores[seat] - o.Scores[seat.Other()]
	}
	return v
}

func (solve solver) expect(s rules.State, want rules.Result) error {
	v, err := solve(s)
	if err == nil && v.Result != want {
		err = fmt.Errorf("position %s is a %s for the mover, not a %s", s.Key(), v.Result, want)
	}
	return err
}

var opposite = map[rules.Result]rules.Result{rules.Win: rules.Loss, rules.Loss: rules.Win, rules.Draw: rules.Draw}

// expectBest judges the position that a move leads to, since a verdict need not
// list every best move.
func (solve solver) expectBest(s rules.State, move rules.Move) error {
	before, err := solve(s)
	if err != nil {
		return err
	}
	scored := s.Outcome().Scores != nil
	if before.Result == rules.Loss && !scored {
		return fmt.Errorf("position %s is lost, so %q is no better than any other move", s.Key(), move)
	}
	if slices.Contains(before.Best, move) {
		return nil
	}
	mover := s.Movers()[0]
	next, err := s.Play(mover, move)
	if err != nil {
		return fmt.Errorf("move %q: %w", move, err)
	}
	after := finalVerdict(next.Outcome(), mover)
	if movers := next.Movers(); len(movers) > 0 {
		if after, err = solve(next); movers[0] != mover {
			after.Result, after.Margin = opposite[after.Result], -after.Margin
		}
	}
	if err == nil && (after.Result != before.Result || scored && after.Margin != before.Margin) {
		err = fmt.Errorf("in position %s, %q is worse than %q", s.Key(), move, before.Best[0])
	}
	return err
}

func play(s rules.State, moves []rules.Move) (rules.State, error) {
	for _, move := range moves {
		if len(s.Movers()) == 0 {
			return nil, fmt.Errorf("the game is over before %q", move)
		}
		next, err := s.Play(s.Movers()[0], move)
		if err != nil {
			return nil, fmt.Errorf("move %q: %w", move, err)
		}
		s = next
	}
	return s, nil
}

// nimValue is the least value that no move from a position leads to.
func nimValue(s rules.State, known map[string]int) int {
	key := s.Key()
	if charted, ok := s.(rules.Charted); ok {
		key = fmt.Sprint(charted.Plot()) // which is blind to the order of piles
	}
	value, ok := known[key]
	if ok || len(s.Movers()) == 0 {
		return value
	}
	mover, reached := s.Movers()[0], map[int]bool{}
	for move := range s.Moves(mover) {
		if next, err := s.Play(mover, move); err == nil {
			reached[nimValue(next, known)] = true
		}
	}
	for reached[value] {
		value++
	}
	known[key] = value
	return value
}

// playOut plays a strategy against random moves, and fails unless it always wins.
func playOut(ctx context.Context, start rules.State, seat rules.Seat, reply Reply, budget rules.Budget) error {
	const games = 12
	for range games {
		var line []rules.Move
		var theirs rules.Move
		s := start
		for len(s.Movers()) > 0 {
			mover := s.Movers()[0]
			if mover == seat {
				line = append(line, reply(s, theirs))
			} else {
				theirs = anyMove(ctx, s, mover, budget)
				line = append(line, theirs)
			}
			var err error
			if s, err = s.Play(mover, line[len(line)-1]); err != nil {
				return fmt.Errorf("the strategy leads to %q: %w", line, err)
			}
		}
		if !s.Outcome().Won(seat) {
			return fmt.Errorf("the strategy does not win the game %q", line)
		}
	}
	return nil
}

func anyMove(ctx context.Context, s rules.State, mover rules.Seat, budget rules.Budget) rules.Move {
	if moves, _ := rules.FirstMoves(s.Moves(mover), rules.MaxListed); len(moves) > 0 {
		return moves[budget.Rand.IntN(len(moves))]
	}
	return s.View(mover).Choose(ctx, rules.Easy, budget)
}
