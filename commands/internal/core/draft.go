package core

import (
	"context"

	"referee/commands/internal/chat"
	"referee/rules"
)

// A matchMessage names a message that shows a match.
type matchMessage struct{ match, message string }

// An openDraft is the move that a board's message shows part way chosen. It is
// remembered so that redrawing the same position leaves its menu open.
type openDraft struct {
	seat        rules.Seat
	stamp, text string
}

// DraftReply answers a mover's press on a board with the menu of a draft.
func (s *Service) DraftReply(r chat.Request, t *LoadedMatch, seat rules.Seat, draft string) (chat.Reply, error) {
	board, err := t.BoardAt(r)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := s.boardMessage(t, board, draft)
	if err != nil {
		return chat.Reply{}, err
	}
	s.drafts.Add(matchMessage{t.ID, r.Message}, openDraft{seat, t.Play.Stamp(seat), draft})
	sent := func(ctx context.Context, _ string, _ error) {
		if err := s.redrawIfOvertaken(ctx, t, board); err != nil {
			s.config.Log.Error("check a board", "match", t.ID, "err", err)
		}
	}
	return chat.Reply{Mode: chat.Replace, Message: message, Sent: sent}, nil
}

// draftOn returns the draft that a board shows, if it is of the present position.
func (s *Service) draftOn(t *LoadedMatch, board int) string {
	d, ok := s.drafts.Get(matchMessage{t.ID, t.Boards[board].Message})
	if !ok || t.Play == nil || !t.Play.Awaits(d.seat) || t.Play.Stamp(d.seat) != d.stamp {
		return ""
	}
	return d.text
}
