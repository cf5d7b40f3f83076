package play

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

const (
	verbTakeBack chat.Verb = "u"
	verbAllow    chat.Verb = "uy"
	verbDisallow chat.Verb = "un"
)

func (s *service) takeBackFeature() core.Feature {
	return core.Feature{Verbs: core.VerbTable{
		verbTakeBack: s.onBoard(s.pressTakeBack),
		verbAllow:    s.pressConsent,
		verbDisallow: s.pressConsent,
	}}
}

// allowsTakeBacks reports whether a match is of one person, or of a pair.
func allowsTakeBacks(t *core.LoadedMatch) bool {
	return !t.Terms.NoUndo && !t.Terms.Secret && len(t.Players) <= 2
}

// takeBackButton returns the board's button, if anybody has a move to take back.
func takeBackButton(t *core.LoadedMatch) (chat.Button, bool) {
	hasMoved := func(seat rules.Seat) bool { return t.Play.CheckTakeBack(seat) == nil }
	return takeBackControl(t), allowsTakeBacks(t) && slices.ContainsFunc(t.People(), hasMoved)
}

func takeBackControl(t *core.LoadedMatch) chat.Button {
	c := chat.Control{Verb: verbTakeBack, Subject: t.ID, Stamp: fmt.Sprint(t.Play.Progress())}
	if len(t.People()) == 1 {
		return c.Button(say.T("Undo"), chat.Plain)
	}
	return c.Button(say.T("Take back"), chat.Plain)
}

// takeBackAsked reports whether a take-back has been asked for in this position.
func takeBackAsked(t *core.LoadedMatch) bool {
	return t.TakeBack != nil && t.TakeBack.Progress == t.Play.Progress()
}

// consentRows answer the request for a take-back that a control made.
func consentRows(c chat.Control) []chat.Row {
	return chat.ButtonRows(c.With(verbAllow).Button(say.T("Allow it"), chat.Agree), c.With(verbDisallow).Button(say.T("Play on"), chat.Plain))
}

// taker returns a user's seat, if they may take a move back with this control.
func taker(t *core.LoadedMatch, user string, c chat.Control) (rules.Seat, error) {
	seat, err := t.Player(user)
	switch {
	case err != nil:
		return 0, err
	case !allowsTakeBacks(t):
		return 0, rules.RefuseWith(say.T("Moves cannot be taken back in this game."))
	case !t.Play.Over() && c.Stamp != fmt.Sprint(t.Play.Progress()):
		return 0, errStale
	}
	return seat, t.Play.CheckTakeBack(seat)
}

// pressTakeBack undoes a turn against the referee, and otherwise asks for consent.
func (s *service) pressTakeBack(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	e, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		seat, err := taker(e.LoadedMatch, r.User, c)
		switch {
		case err != nil:
			return err
		case len(e.People()) == 1:
			if err := takeBack(e, seat); err != nil {
				return err
			}
			return e.Carry(r)
		case r.Channel != e.Channel:
			return chat.ErrUnknownControl
		case takeBackAsked(e.LoadedMatch):
			return rules.RefuseWith(say.T("A take-back has been asked for in this position already."))
		}
		e.TakeBack = &store.TakeBack{Seat: seat, Progress: e.Play.Progress()}
		return nil
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(e.People()) == 1, s.Platform().Has.Pages: // a page shows the request itself
		return s.CarriedReply(e)
	}
	asker := e.TakeBack.Seat
	text := chat.Lines{say.T("{asker} asks to take back their last move in {game}. {opponent}, do you agree?",
		"asker", e.Name(asker), "game", e.Title(), "opponent", e.Name(asker.Other()))}
	if isRated(e.LoadedMatch) {
		text.Add(say.Small(say.T("If you do, the game is not rated.")))
	}
	return chat.Reply{Mode: chat.Public, Message: chat.Message{
		Text: text.Text(), Notify: []string{e.Players[asker.Other()]},
		Rows: consentRows(c),
	}}, nil
}

func takeBack(e *core.Edit, seat rules.Seat) error {
	if slices.ContainsFunc(e.Awaited(), e.OutOfTime) {
		return core.ErrFlagFell
	}
	return e.Advance(e.Play.TakeBack(seat, e.Now()))
}

// pressConsent answers a request to take a move back, in the request's place.
func (s *service) pressConsent(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var answer say.Text
	_, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		seat, err := e.Player(r.User)
		asked := e.TakeBack
		switch {
		case err != nil:
			return err
		case asked == nil || asked.Refused || asked.Progress != e.Play.Progress() || c.Stamp != fmt.Sprint(asked.Progress):
			answer = say.T("That request for a take-back no longer stands.")
			return core.ErrUnchanged
		case seat == asked.Seat:
			return rules.RefuseWith(say.T("That is for {player} to answer.", "player", e.Name(seat.Other())))
		case c.Verb == verbDisallow:
			answer, asked.Refused = say.T("{player} would rather play on.", "player", e.Name(seat)), true
			return nil
		}
		answer = say.T("{player} let {asker} take a move back.", "player", e.Name(seat), "asker", e.Name(asked.Seat))
		return takeBack(e, asked.Seat)
	})
	if r.OnPage {
		return chat.Reply{Message: chat.Message{Match: c.Subject}}, err
	}
	return chat.Reply{Mode: chat.Replace, Message: chat.Message{Text: answer}}, err
}
