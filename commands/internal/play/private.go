package play

import (
	"context"
	"errors"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// A private reply can be changed only by a press on it, so a board in one is a
// copy that falls behind. It says so, and any press on it brings it up to date.

// privateBoard is a reply with a player's own copy of a board, under a note.
func (s *service) privateBoard(r chat.Request, t *core.LoadedMatch, draft string, note say.Text) (chat.Reply, error) {
	if r.OnPage {
		return pageWithDraft(t, t.SeatOf(r.User), draft, note)
	}
	m, err := s.show(t.In(s.OwnLanguage(r)), t.SeatOf(r.User), draft, inPrivateReply)
	reply := chat.Panel(r, m.Under(note))
	reply.Supersedes = t.ID
	return reply, err
}

// pageWithDraft leads to a match's page, unless the game refuses the draft.
func pageWithDraft(t *core.LoadedMatch, seat rules.Seat, draft string, note say.Text) (chat.Reply, error) {
	if draft != "" {
		if _, err := t.Play.View(seat).Menu(draft); err != nil {
			return chat.Reply{}, err
		}
	}
	reply := t.ToPage()
	reply.Message.Text = note
	return reply, nil
}

// viewButton opens a player's own copy of the board as it is now.
func viewButton(t *core.LoadedMatch, label say.Text, style chat.Style) chat.Button {
	return t.Control(verbPrivateDraft).Button(label, style)
}

// receipt tells a player what came of a move that they did not make on the
// board itself. If they have more to do, it has the controls to do it with.
func (s *service) receipt(r chat.Request, e *core.Edit) (chat.Reply, error) {
	if r.OnPage {
		return e.ToPage(), nil
	}
	seat := e.SeatOf(r.User)
	var played say.Text
	switch made := e.Play.Record().Actions[len(e.Before.Record().Actions)]; {
	case made.Kind != match.Moved || e.Play.Progress() == e.Before.Progress():
	case e.Terms.Secret:
		played = say.T("Played.")
	default:
		played = say.T("You played `{move}`.", "move", made.Move)
	}
	if e.Terms.Secret || e.Play.Over() || e.Play.Awaits(seat) {
		return s.privateBoard(r, e.LoadedMatch, "", played)
	}
	t := e.In(s.OwnLanguage(r))
	text := say.Lines(played, t.Heading(), say.Plain(position(t)), whoseTurn(t, seat))
	reply := chat.Replacing(r, chat.Privately(text, viewButton(t, say.T("Show the board"), chat.Plain)))
	reply.Supersedes = t.ID
	return reply, nil
}

// position says in a line how a match stands, as anyone may know it.
func position(t *core.LoadedMatch) string {
	if t.Play == nil || t.Play.Over() {
		return ""
	}
	menu, _ := t.Play.View(rules.Spectator).Menu("") // the empty draft is never refused
	return menu.Prompt
}

// catchUp answers a refused press on a board that has fallen behind, by
// bringing that board up to date. It passes any other failure on.
func (s *service) catchUp(ctx context.Context, r chat.Request, c chat.Control, cause error) (chat.Reply, error) {
	refusal, refused := errors.AsType[*rules.Refusal](cause)
	if !refused || r.Message == "" {
		return chat.Reply{}, cause
	}
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil || t.Play == nil || t.SeatOf(r.User) == rules.Spectator {
		return chat.Reply{}, cause
	}
	if _, err := t.Mover(r.User); err == nil && !errors.Is(cause, errStale) {
		return chat.Reply{}, cause // the board is right, and it was the move that was wrong
	}
	note := chat.After("⚠️", refusal.Text())
	if r.OnPrivate {
		return s.privateBoard(r, t, "", note)
	}
	if i, err := t.BoardAt(r); err != nil || !t.Boards[i].Behind || t.Boards[i].Message != r.Message {
		return chat.Reply{}, cause
	}
	reply, err := s.UpdateBoard(ctx, r, t.ID, func(*core.Edit) error { return nil })
	reply.Message = reply.Message.Under(say.T("⚠️ This board had fallen behind, so nothing was played. It is up to date now."))
	return reply, err
}

// onBoard wraps what a board's control does, so that a refused press catches up.
func (s *service) onBoard(press core.PressFunc) core.PressFunc {
	return func(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
		reply, err := press(ctx, r, c)
		if err != nil {
			return s.catchUp(ctx, r, c, err)
		}
		return reply, nil
	}
}
