package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

var errStale = rules.RefuseWith(say.T("The position has changed since that button was made, so nothing was played. Look at the board, and choose again."))

// move is /move.
func (s *service) move(ctx context.Context, r chat.Request) (chat.Reply, error) {
	l, err := s.shortlist(ctx, r, (*core.LoadedMatch).Mover)
	if err != nil {
		return chat.Reply{}, err
	}
	text := r.Options["move"]
	if t, sure := l.only(); sure {
		return s.playTyped(ctx, r, typedControl(t, r.User, text))
	}

	// The buttons have to carry the move, and its canonical form is short.
	readings, legal := map[*core.LoadedMatch]string{}, false
	for _, t := range l.matches {
		seat := t.SeatOf(r.User)
		move, moveErr := rules.ReadMove(t.Play.State(), seat, s.RespellMove(r, t.Play.State(), seat, text))
		readings[t] = string(move)
		if moveErr != nil || len(move) > rules.MaxPayload {
			readings[t] = strings.ToValidUTF8(text[:min(len(text), rules.MaxPayload)], "")
		}
		if len(move) > rules.MaxPayload && len(text) > rules.MaxPayload {
			return chat.Reply{}, rules.RefuseWith(say.T("You have several games here, and that move is too long for me to ask which it is for. Use the buttons on its board."))
		}
		if legal = legal || moveErr == nil; err == nil {
			err = moveErr
		}
	}
	reason, fault := chat.RefusalIn(err)
	switch {
	case legal:
	case l.doubt.IsZero() || fault != nil:
		return chat.Reply{}, err
	default:
		nor := say.T("Nor can that be played in your game of `{setup}`.", "setup", l.matches[0].Setup.Short())
		return chat.Reply{}, rules.RefuseWith(say.Lines(l.doubt, nor), reason)
	}
	question := say.T("Several games are waiting for you. Which one is {typed} for?", "typed", rules.Quoted(text))
	if len(l.matches) == 1 {
		question = say.T("So nothing was played. Did you mean {typed} for this older game?", "typed", rules.Quoted(text))
	}
	return l.ask(question, func(t *core.LoadedMatch) chat.Control { return typedControl(t, r.User, readings[t]) }), nil
}

// typedControl is the control that plays text in the present position.
func typedControl(t *core.LoadedMatch, user, text string) chat.Control {
	return chat.Control{Verb: verbTyped, Subject: t.ID, Stamp: t.Play.Stamp(t.SeatOf(user)), Text: text}
}

// playTyped plays a move and answers privately. A worker edits the boards.
func (s *service) playTyped(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	e, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error { return s.makeMove(e, r, c) })
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.receipt(r, e)
	reply.Needless = true
	return reply, err
}

// makeMove plays a control's move, if it was made for the present position and in time.
func (s *service) makeMove(e *core.Edit, r chat.Request, c chat.Control) error {
	seat, err := freshMover(e.LoadedMatch, r.User, c)
	if err != nil {
		return err
	}
	if !r.Received.IsZero() {
		e.GameTime = e.GameTime.Add(-time.Since(r.Received))
	}
	if e.OutOfTime(seat) {
		return core.ErrFlagFell
	}
	c.Text = s.RespellMove(r, e.Play.State(), seat, c.Text)
	if cautious, ok := e.Play.State().(rules.Cautious); ok {
		if err := cautious.Caution(seat, c.Text); err != nil {
			return err
		}
	}
	err = e.Advance(core.Recovering(func() (*match.Match, error) { return e.Play.Play(seat, c.Text, e.Now(), core.NewRand()) }))
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return s.BreakDown(e, err)
	}
	return err
}

// freshMover is [core.LoadedMatch.Mover], for a control that must not be stale.
func freshMover(t *core.LoadedMatch, user string, c chat.Control) (rules.Seat, error) {
	seat, err := t.Mover(user)
	if err == nil && c.Stamp != t.Play.Stamp(seat) {
		err = errStale
	}
	return seat, err
}

// pressMove plays the move on a button, or the one that a form completes.
func (s *service) pressMove(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	c.Text = strings.Join(append([]string{c.Text}, r.Values...), " ")
	if r.OnPrivate || r.OnPage {
		return s.playTyped(ctx, r, c)
	}
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error { return s.makeMove(e, r, c) })
}

// pressReply plays a move that was typed in reply to a board. A board that waits
// for no one person has no stamp, and takes a move as /move does.
func (s *service) pressReply(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if c.Text = strings.Join(r.Values, " "); c.Stamp == "" {
		t, err := s.LoadMatch(ctx, c.Subject)
		if err != nil {
			return chat.Reply{}, err
		}
		if _, err := t.Mover(r.User); err != nil {
			return chat.Reply{}, err
		}
		c = typedControl(t, r.User, c.Text)
	}
	return s.playTyped(ctx, r, c)
}

// exampleMove returns the first move of a menu, unless a move is part way chosen.
func exampleMove(menu rules.Menu, draft string) string {
	for _, group := range menu.Groups {
		if i := slices.IndexFunc(group.Choices, func(c rules.Choice) bool { return c.Move != "" }); i >= 0 && draft == "" {
			return string(group.Choices[i].Move)
		}
	}
	return ""
}
