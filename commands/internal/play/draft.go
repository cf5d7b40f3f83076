package play

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
)

// A draft is a move part way chosen. It travels in the controls that show it,
// so nothing here writes to the store.

// pressDraft redraws the message pressed, with the menu of a draft.
func (s *service) pressDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, seat, err := s.loadForMover(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.OnPrivate || r.OnPage {
		return s.privateBoard(r, t, c.Text, say.Text{})
	}
	return s.DraftReply(r, t, seat, c.Text)
}

// pressPrivateDraft opens a player's own view, or a draft, in a private reply.
func (s *service) pressPrivateDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if c.Text != "" && (r.OnPrivate || r.Guild == "") {
		return s.pressDraft(ctx, r, c)
	}
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	_, err = t.Player(r.User)
	if c.Text != "" {
		_, err = freshMover(t, r.User, c)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return s.privateBoard(r, t, c.Text, say.Text{})
}

// pressForm opens a form. Sending it is a press on a move.
func (s *service) pressForm(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, viewer, err := s.loadForMover(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if board, err := t.BoardAt(r); err == nil && !r.OnPrivate && !r.OnPage {
		viewer = t.ViewerOf(board)
	}
	menu, err := t.Play.In(s.OwnLanguage(r)).View(viewer).Menu(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	form := chat.ChoiceNumbered(menu, c.N).Form
	if form == nil {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	return chat.Reply{Form: chat.FormOf(form, c.With(verbMove))}, nil
}

func (s *service) loadForMover(ctx context.Context, r chat.Request, c chat.Control) (*core.LoadedMatch, rules.Seat, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return nil, 0, err
	}
	seat, err := freshMover(t, r.User, c)
	return t, seat, err
}
