package commands

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/store"
)

const (
	verbTakeBack verb = "u"
	verbAllow    verb = "uy"
	verbDisallow verb = "un"
)

func (s *Service) takeBackFeature() feature {
	return feature{verbs: verbTable{
		verbTakeBack: s.onBoard(s.pressTakeBack),
		verbAllow:    s.pressConsent,
		verbDisallow: s.pressConsent,
	}}
}

// allowsTakeBacks reports whether a match is of one person, or of a pair.
func (t *table) allowsTakeBacks() bool {
	return !t.Terms.NoUndo && !t.Terms.Secret && len(t.Players) <= 2
}

// takeBackButton returns the board's button, if anybody has a move to take back.
func (t *table) takeBackButton() (Button, bool) {
	people := t.people()
	for _, seat := range people {
		if t.allowsTakeBacks() && t.play.CheckTakeBack(seat) == nil {
			c := control{verb: verbTakeBack, subject: t.ID, stamp: fmt.Sprint(t.play.Progress())}
			if len(people) == 1 {
				return c.button("Undo", Plain), true
			}
			return c.button("Take back", Plain), true
		}
	}
	return Button{}, false
}

// taker returns a user's seat, if they may take a move back with this control.
func (t *table) taker(user string, c control) (rules.Seat, error) {
	seat, err := t.player(user)
	switch {
	case err != nil:
		return 0, err
	case !t.allowsTakeBacks():
		return 0, rules.Refuse("Moves cannot be taken back in this game.")
	case !t.play.Over() && c.stamp != fmt.Sprint(t.play.Progress()):
		return 0, errStale
	}
	return seat, t.play.CheckTakeBack(seat)
}

// pressTakeBack undoes a turn against the referee, and otherwise asks for consent.
func (s *Service) pressTakeBack(ctx context.Context, r Request, c control) (Reply, error) {
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		seat, err := e.taker(r.User, c)
		switch {
		case err != nil:
			return err
		case len(e.people()) == 1:
			if err := e.takeBack(seat); err != nil {
				return err
			}
			return e.carry(r)
		case r.Channel != e.Channel:
			return errUnknownControl
		case e.TakeBack != nil && e.TakeBack.Progress == e.play.Progress():
			return rules.Refuse("A take-back has been asked for in this position already.")
		}
		e.TakeBack = &store.TakeBack{Seat: seat, Progress: e.play.Progress()}
		return nil
	})
	switch {
	case err != nil:
		return Reply{}, err
	case e.carried != noBoard:
		return s.carriedReply(e)
	}
	asker := e.TakeBack.Seat
	text := lines{fmt.Sprintf("%s asks to take back their last move in %s. %s, do you agree?", e.name(asker), e.game().Title, e.name(asker.Other()))}
	if e.isDuel() && e.unratedBecause() == "" {
		text.add(small("If you do, the game is not rated."))
	}
	return Reply{Mode: Public, Message: Message{
		Text: text.String(), Notify: []string{e.Players[asker.Other()]},
		Rows: buttonRows(c.with(verbAllow).button("Allow it", Agree), c.with(verbDisallow).button("Play on", Plain)),
	}}, nil
}

func (e *edit) takeBack(seat rules.Seat) error {
	if slices.ContainsFunc(e.awaited(), e.outOfTime) {
		return errFlagFell
	}
	return e.advance(e.play.TakeBack(seat, e.now()))
}

// pressConsent answers a request to take a move back, in the request's place.
func (s *Service) pressConsent(ctx context.Context, r Request, c control) (Reply, error) {
	var answer string
	_, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		seat, err := e.player(r.User)
		asked := e.TakeBack
		switch {
		case err != nil:
			return err
		case asked == nil || asked.Refused || asked.Progress != e.play.Progress() || c.stamp != fmt.Sprint(asked.Progress):
			answer = "That request for a take-back no longer stands."
			return errUnchanged
		case seat == asked.Seat:
			return rules.Refuse("That is for %s to answer.", e.name(seat.Other()))
		case c.verb == verbDisallow:
			answer, asked.Refused = e.name(seat)+" would rather play on.", true
			return nil
		}
		answer = fmt.Sprintf("%s let %s take a move back.", e.name(seat), e.name(asked.Seat))
		return e.takeBack(asked.Seat)
	})
	return Reply{Mode: Replace, Message: Message{Text: answer}}, err
}
