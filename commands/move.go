package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"referee/rules"
	"referee/rules/match"
)

var errStale = rules.Refuse("The position has changed since that button was made, so nothing was played. Look at the board, and choose again.")

// move is /move.
func (s *Service) move(ctx context.Context, r Request) (Reply, error) {
	l, err := s.shortlist(ctx, r, (*table).mover)
	if err != nil {
		return Reply{}, err
	}
	text := r.Options["move"]
	if t, sure := l.only(); sure {
		return s.playTyped(ctx, r, t.typedControl(r.User, text))
	}

	// The buttons have to carry the move, and its canonical form is short.
	readings, legal := map[*table]string{}, false
	for _, t := range l.tables {
		seat := t.seatOf(r.User)
		move, moveErr := rules.ReadMove(t.play.State(), seat, text)
		readings[t] = string(move)
		if moveErr != nil || len(move) > rules.MaxPayload {
			readings[t] = strings.ToValidUTF8(text[:min(len(text), rules.MaxPayload)], "")
		}
		if len(move) > rules.MaxPayload && len(text) > rules.MaxPayload {
			return Reply{}, rules.Refuse("You have several games here, and that move is too long for me to ask which it is for. Use the buttons on its board.")
		}
		if legal = legal || moveErr == nil; err == nil {
			err = moveErr
		}
	}
	reason, fault := refusalIn(err)
	switch {
	case legal:
	case l.doubt == "" || fault != nil:
		return Reply{}, err
	default:
		return Reply{}, rules.Refuse("%s\nNor can that be played in your game of %s. %s", l.doubt, code(l.tables[0].setup.Short()), reason)
	}
	question := fmt.Sprintf("Several games are waiting for you. Which one is %s for?", rules.Quote(text))
	if len(l.tables) == 1 {
		question = fmt.Sprintf("So nothing was played. Did you mean %s for this older game?", rules.Quote(text))
	}
	return l.ask(question, func(t *table) control { return t.typedControl(r.User, readings[t]) }), nil
}

// typedControl is the control that plays text in the present position.
func (t *table) typedControl(user, text string) control {
	return control{verb: verbTyped, subject: t.ID, stamp: t.play.Stamp(t.seatOf(user)), text: text}
}

// playTyped plays a move and answers privately. A worker edits the boards.
func (s *Service) playTyped(ctx context.Context, r Request, c control) (Reply, error) {
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error { return s.makeMove(e, r, c) })
	if err != nil {
		return Reply{}, err
	}
	return s.receipt(r, e)
}

// makeMove plays a control's move, if it was made for the present position and in time.
func (s *Service) makeMove(e *edit, r Request, c control) error {
	seat, err := e.freshMover(r.User, c)
	if err != nil {
		return err
	}
	if !r.Received.IsZero() {
		e.uptime = e.uptime.Add(-time.Since(r.Received))
	}
	if e.outOfTime(seat) {
		return errFlagFell
	}
	err = e.advance(guarded(func() (*match.Match, error) { return e.play.Play(seat, c.text, e.now(), chance()) }))
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return s.breakDown(e, err)
	}
	return err
}

// freshMover is [table.mover], for a control that must not be stale.
func (t *table) freshMover(user string, c control) (rules.Seat, error) {
	seat, err := t.mover(user)
	if err == nil && c.stamp != t.play.Stamp(seat) {
		err = errStale
	}
	return seat, err
}

// pressMove plays the move on a button, or the one that a form completes.
func (s *Service) pressMove(ctx context.Context, r Request, c control) (Reply, error) {
	c.text = strings.Join(append([]string{c.text}, r.Values...), " ")
	if r.OnPrivate {
		return s.playTyped(ctx, r, c)
	}
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error { return s.makeMove(e, r, c) })
}
