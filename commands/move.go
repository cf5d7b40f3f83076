package commands

import (
	"context"
	"errors"
	"strings"
	"time"

	"referee/rules"
	"referee/rules/match"
)

var errStale = rules.Refuse("The position has changed since that button was made, so nothing was played. Look at the board, and choose again.")

// move is /move.
func (s *Service) move(ctx context.Context, r Request) (Reply, error) {
	tables, err := s.tablesWhere(ctx, r, (*table).mover)
	if err != nil {
		return Reply{}, err
	}
	text := r.Options["move"]
	if len(tables) == 1 {
		return s.playTyped(ctx, r, tables[0].typedControl(r.User, text))
	}

	// The buttons have to carry the move, and its canonical form is short.
	readings, legal := map[*table]string{}, false
	for _, t := range tables {
		seat := t.seatOf(r.User)
		move, moveErr := rules.ReadMove(t.play.State(), seat, text)
		readings[t] = string(move)
		if moveErr != nil || len(move) > rules.MaxPayload {
			readings[t] = strings.ToValidUTF8(text[:min(len(text), rules.MaxPayload)], "")
		}
		if len(move) > rules.MaxPayload && len(text) > rules.MaxPayload {
			return Reply{}, rules.Refuse("Several games are waiting for you, and that move is too long for me to ask which it is for. Use the buttons on its board.")
		}
		if legal = legal || moveErr == nil; err == nil {
			err = moveErr
		}
	}
	if !legal {
		return Reply{}, err
	}
	question := "Several games are waiting for you. Which one is " + rules.Quote(text) + " for?"
	return which(question, tables, func(t *table) control { return t.typedControl(r.User, readings[t]) }), nil
}

// typedControl is the control that plays text in the present position.
func (t *table) typedControl(user, text string) control {
	return control{verb: verbTyped, subject: t.ID, stamp: t.play.Stamp(t.seatOf(user)), text: text}
}

// pressTyped plays a move that a private reply offered, and replaces that reply.
func (s *Service) pressTyped(ctx context.Context, r Request, c control) (Reply, error) {
	reply, err := s.playTyped(ctx, r, c)
	return replacing(r, reply), err
}

// playTyped plays a move and answers privately. A worker edits the boards.
func (s *Service) playTyped(ctx context.Context, r Request, c control) (Reply, error) {
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error { return s.makeMove(e, r, c) })
	if err != nil {
		return Reply{}, err
	}
	seat := e.seatOf(r.User)
	if e.play.Progress() == e.before.Progress() {
		// A secret move shows on no board in the channel, so show it here.
		message, err := s.show(e.table, seat, "", false)
		return Reply{Message: message}, err
	}
	return privately(e.receipt(seat)), nil
}

// receipt tells a player what came of their move.
func (e *edit) receipt(seat rules.Seat) string {
	var text lines
	made := e.play.Record().Actions[len(e.before.Record().Actions)]
	switch {
	case made.Kind != match.Moved:
	case e.Terms.Secret:
		text.add("Played.")
	default:
		text.addf("You played %s.", code(made.Move))
	}
	if turns := e.play.LastTurns(); len(turns) > 0 && (e.Terms.Secret || turns[len(turns)-1].Seat != seat) {
		text.add(e.lastTurns(seat))
	}
	if e.play.Over() {
		text.add(e.verdict(false)...)
		return text.String()
	}
	if menu, err := e.play.View(seat).Menu(""); err == nil && e.play.Awaits(seat) {
		text.add(menu.Prompt)
	}
	text.add(e.call(seat))
	return text.String()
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
	if !r.OnPrivate {
		return s.updateBoard(ctx, r, c.subject, func(e *edit) error { return s.makeMove(e, r, c) })
	}
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error { return s.makeMove(e, r, c) })
	if err != nil {
		return s.refreshPanel(ctx, r, c, err)
	}
	seat := e.seatOf(r.User)
	if !e.Terms.Secret && !e.play.Awaits(seat) {
		return Reply{Mode: Replace, Message: Message{Text: e.receipt(seat)}}, nil
	}
	message, err := s.show(e.table, seat, "", false)
	return Reply{Mode: Replace, Message: message}, err
}

// refreshPanel answers a stale press on a private view by bringing that view
// up to date, which nothing else can do. It passes any other error on.
func (s *Service) refreshPanel(ctx context.Context, r Request, c control, cause error) (Reply, error) {
	if !r.OnPrivate || !errors.Is(cause, errStale) {
		return Reply{}, cause
	}
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	message, err := s.show(t, t.seatOf(r.User), "", false)
	message.Text = clip("⚠️ "+cause.Error()+"\n"+message.Text, MaxText)
	return Reply{Mode: Replace, Message: message}, err
}
