package commands

import (
	"context"
	"errors"

	"referee/rules"
	"referee/rules/match"
)

// A private reply can be changed only by a press on it, so a board in one is a
// copy that falls behind. It says so, and any press on it brings it up to date.

// privateBoard is a reply with a player's own copy of a board, under a note.
func (s *Service) privateBoard(r Request, t *table, draft, note string) (Reply, error) {
	m, err := s.show(t, t.seatOf(r.User), draft, inPrivateReply)
	return panel(r, withHeadline(note, m)), err
}

func withHeadline(note string, m Message) Message {
	var text lines
	text.add(note, m.Text)
	m.Text = text.String()
	return m
}

// viewButton opens a player's own copy of the board as it is now.
func (t *table) viewButton(label string, style Style) Button {
	return t.control(verbPrivateDraft).button(label, style)
}

// receipt tells a player what came of a move that they did not make on the
// board itself. If they have more to do, it has the controls to do it with.
func (s *Service) receipt(r Request, e *edit) (Reply, error) {
	seat := e.seatOf(r.User)
	var played string
	switch made := e.play.Record().Actions[len(e.before.Record().Actions)]; {
	case made.Kind != match.Moved || e.play.Progress() == e.before.Progress():
	case e.Terms.Secret:
		played = "Played."
	default:
		played = "You played " + code(made.Move) + "."
	}
	if e.Terms.Secret || e.play.Over() || e.play.Awaits(seat) {
		return s.privateBoard(r, e.table, "", played)
	}
	var text lines
	text.add(played, e.heading(), e.position(), e.call(seat))
	return panel(r, Message{Text: text.String(), Rows: buttonRows(e.viewButton("Show the board", Plain))}), nil
}

// position says in a line how a match stands, as anyone may know it.
func (t *table) position() string {
	if t.play == nil || t.play.Over() {
		return ""
	}
	menu, _ := t.play.View(rules.Spectator).Menu("") // the empty draft is never refused
	return menu.Prompt
}

// catchUp answers a refused press on a board that has fallen behind, by
// bringing that board up to date. It passes any other failure on.
func (s *Service) catchUp(ctx context.Context, r Request, c control, cause error) (Reply, error) {
	refusal, refused := errors.AsType[*rules.Refusal](cause)
	if !refused || r.Message == "" {
		return Reply{}, cause
	}
	t, err := s.load(ctx, c.subject)
	if err != nil || t.play == nil || t.seatOf(r.User) == rules.Spectator {
		return Reply{}, cause
	}
	if _, err := t.mover(r.User); err == nil && !errors.Is(cause, errStale) {
		return Reply{}, cause // the board is right, and it was the move that was wrong
	}
	note := "⚠️ " + refusal.Reason
	if r.OnPrivate {
		return s.privateBoard(r, t, "", note)
	}
	if i, err := t.boardAt(r); err != nil || !t.Boards[i].Behind || t.Boards[i].Message != r.Message {
		return Reply{}, cause
	}
	reply, err := s.updateBoard(ctx, r, t.ID, func(*edit) error { return nil })
	reply.Message = withHeadline("⚠️ This board had fallen behind, so nothing was played. It is up to date now.", reply.Message)
	return reply, err
}

// onBoard wraps what a board's control does, so that a refused press catches up.
func (s *Service) onBoard(press pressFunc) pressFunc {

	return func(ctx context.Context, r Request, c control) (Reply, error) {
		reply, err := press(ctx, r, c)
		if err != nil {
			return s.catchUp(ctx, r, c, err)
		}
		return reply, nil
	}
}
