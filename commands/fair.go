package commands

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"referee/rules"
	"referee/store"
)

// Advice on the position of a rated game is a hint in that game, however it
// was come by: a hint in a copy of the game, a review, or the referee's own move.

func fairFeature() feature {
	return feature{advised: func(s *Service, ctx context.Context, a advice) error {
		var within string
		if a.within != nil {
			within = a.within.ID
		}
		return s.chargeAdvice(ctx, a.to.User, within, a.positions...)
	}}
}

// chargeAdvice records a hint in each of a user's rated games, but for one,
// that advice on these positions bears on.
func (s *Service) chargeAdvice(ctx context.Context, user, except string, positions ...rules.State) error {
	if len(positions) == 0 {
		return nil
	}
	live, err := s.store.Live(ctx, user)
	for _, entry := range live {
		if !entry.Rated || entry.Secret || entry.Match == except {
			continue
		}
		_, err := s.update(ctx, entry.Match, "", func(e *edit) error { return e.chargeAdvice(user, positions) })
		// One damaged match must not withhold all advice.
		s.report("count advice as a hint", err)
	}
	return err
}

func (e *edit) chargeAdvice(user string, positions []rules.State) error {
	if !e.isDuel() || e.unratedBecause() != "" {
		return errUnchanged
	}
	switch e.Stage {
	case store.Choosing:
		first, err := e.firstPosition()
		if err != nil || slices.Contains(e.Advised, user) || !bearsOn(positions, first.State()) {
			return errUnchanged
		}
		e.Advised = append(e.Advised, user)
		return nil
	case store.Playing:
		if bearsOn(positions, e.play.State()) {
			return e.takeHint(e.seatOf(user), rules.Nudge)
		}
	default:
	}
	return errUnchanged
}

// bearsOn reports whether any of some positions is a live one, or one move on
// from it. Games that share their rules code, such as poison and coins, share
// positions.
func bearsOn(positions []rules.State, live rules.State) bool {
	keys := map[string]bool{}
	for _, p := range positions {
		if reflect.TypeOf(p) == reflect.TypeOf(live) {
			keys[likeness(p)] = true
		}
	}
	if len(keys) == 0 {
		return false
	}
	mover := live.Movers()[0]
	moves, _ := rules.FirstMoves(live.Moves(mover), rules.MaxListed)
	return keys[likeness(live)] || slices.ContainsFunc(moves, func(move rules.Move) bool {
		next, err := live.Play(mover, move)
		return err == nil && keys[likeness(next)]
	})
}

// likeness is a position's key, blind to the order of its piles and to empty ones.
func likeness(s rules.State) string {
	charted, ok := s.(rules.Charted)
	if !ok {
		return s.Key()
	}
	chart, piles := charted.Plot()
	if len(charted.Charts()[chart].Axes) == 1 {
		return s.Key()
	}
	return fmt.Sprint(slices.DeleteFunc(slices.Sorted(slices.Values(piles)), func(n int64) bool { return n == 0 }))
}
