package commands

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"referee/rules"
	"referee/store"
)

// Advice from anywhere in the bot can help with a live match: a hint in a copy
// of it, a review, or the referee's own move. Where that match has hints off,
// the advice is refused. Where it is rated, the advice is withheld until the
// player agrees that it counts as a hint there. Nobody is charged unasked.

const verbCountAsHint verb = "fy" // its subject is the rated match

func (s *Service) fairFeature() feature {
	return feature{
		verbs:    verbTable{verbCountAsHint: s.pressCountAsHint},
		advising: s.keepPlayFair,
	}
}

// keepPlayFair withholds advice that would help with another of a user's matches.
func (s *Service) keepPlayFair(ctx context.Context, a advice) error {
	live, err := s.store.Live(ctx, a.to.User)
	if err != nil {
		return err
	}
	var consent error
	for _, entry := range live {
		// The referee moves at every press, so for its moves few matches are loaded.
		if entry.Match == a.within || a.move && !entry.Rated && !entry.NoHints {
			continue
		}
		t, now := s.livePosition(ctx, entry.Match)
		if now == nil || t.seatOf(a.to.User) == rules.Spectator || t.play != nil && t.play.Left(t.seatOf(a.to.User)) != "" {
			continue
		}
		helps := func() bool { return !t.Terms.Secret && bearsOn(a.positions, now) }
		switch {
		case t.Terms.NoHints && (!a.move && sameRules(a.game, t.game()) || helps()):
			return s.refuseHelp(t, a)
		case consent == nil && t.hintWouldCost(a.to.User) && helps():
			consent = askToCountHint(t, a)
		}
	}
	return consent
}

// hintWouldCost reports whether a match is rated, and a player has had no hint in it.
func (t *table) hintWouldCost(user string) bool {
	if !t.isDuel() || t.unratedBecause() != "" {
		return false
	}
	if t.play == nil {
		return !slices.Contains(t.Advised, user)
	}
	return t.play.Hints(t.seatOf(user)) == 0
}

// hintCost says what a hint does to a rated game.
const hintCost = "Your opponent is told. You could then lose rating in that game but not gain any, and they could not lose any."

func (s *Service) refuseHelp(t *table, a advice) error {
	text := "That would help with your game of %s in %s, which has hints off. It can wait until that game is over."
	if a.move {
		text = "Nothing was played: my move here would help with your game of %s in %s, which has hints off. Finish that game first, or play another position."
	}
	return refuseWith(fmt.Sprintf(text, code(t.setup.Short()), channelLink(t.Channel)), s.unplayedButtons(t)...)
}

func askToCountHint(t *table, a advice) error {
	text := "That would help with your rated game of %s in %s, so I have not shown it."
	if a.move {
		text = "Nothing was played: my move here would help with your rated game of %s in %s."
	}
	asked := lines{fmt.Sprintf(text, code(t.setup.Short()), channelLink(t.Channel))}
	asked.add("You can wait until that game is over, which costs nothing, or go on now and count this as a hint in it.", small(hintCost))
	return &question{text: asked.String(), yes: t.control(verbCountAsHint), label: "Count it as a hint"}
}

// pressCountAsHint records the hint that a player has agreed to, and then gives
// what was withheld.
func (s *Service) pressCountAsHint(ctx context.Context, r Request, c control) (Reply, error) {
	_, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		switch seat := e.seatOf(r.User); {
		case seat == rules.Spectator:
			return errUnknownControl
		case e.Terms.NoHints || !e.hintWouldCost(r.User):
		case e.Stage == store.Choosing:
			e.Advised = append(e.Advised, r.User)
			return nil
		case e.Stage == store.Playing:
			return e.takeHint(seat, rules.Nudge)
		}
		return errUnchanged
	})
	if err != nil {
		return Reply{}, err
	}
	return s.resume(ctx, r, c, "That game no longer stands in your way. Try again what you were doing.")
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
