package commands

import (
	"context"

	"referee/rules"
)

// A draft is a move part way chosen. It lives only in the controls that show
// it, so nothing here writes to the store.

// pressDraft redraws the message pressed, with the menu of a draft.
func (s *Service) pressDraft(ctx context.Context, r Request, c control) (Reply, error) {
	t, _, err := s.loadForMover(ctx, r, c)
	if err != nil {
		return Reply{}, err
	}
	if r.OnPrivate {
		return s.privateBoard(r, t, c.text, "")
	}
	board, err := t.boardAt(r)
	if err != nil {
		return Reply{}, err
	}
	message, err := s.composeBoard(t, board, c.text)
	sent := func(ctx context.Context, _ string, _ error) {
		if err := s.redrawIfOvertaken(ctx, t, board); err != nil {
			s.config.Log.Error("check a board", "match", t.ID, "err", err)
		}
	}
	return Reply{Mode: Replace, Message: message, Sent: sent}, err
}

// pressPrivateDraft opens a player's own view, or a draft, in a private reply.
func (s *Service) pressPrivateDraft(ctx context.Context, r Request, c control) (Reply, error) {
	if c.text != "" && (r.OnPrivate || r.Guild == "") {
		return s.pressDraft(ctx, r, c)
	}
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	_, err = t.player(r.User)
	if c.text != "" {
		_, err = t.freshMover(r.User, c)
	}
	if err != nil {
		return Reply{}, err
	}
	return s.privateBoard(r, t, c.text, "")
}

// pressForm opens a form. Sending it is a press on a move.
func (s *Service) pressForm(ctx context.Context, r Request, c control) (Reply, error) {
	t, viewer, err := s.loadForMover(ctx, r, c)
	if err != nil {
		return Reply{}, err
	}
	if board, err := t.boardAt(r); err == nil && !r.OnPrivate {
		viewer = t.viewerOf(board)
	}
	menu, err := t.play.View(viewer).Menu(c.text)
	if err != nil {
		return Reply{}, err
	}
	form := choiceNumbered(menu, c.n).Form
	if form == nil {
		return Reply{}, errUnknownControl
	}
	c.verb, c.text = verbMove, form.Verb
	fields := each(form.Fields, func(f rules.Field) Field { return Field(f) })
	return Reply{Form: &Form{ID: c.String(), Title: form.Title, Fields: fields}}, nil
}

func (s *Service) loadForMover(ctx context.Context, r Request, c control) (*table, rules.Seat, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return nil, 0, err
	}
	seat, err := t.freshMover(r.User, c)
	return t, seat, err
}
