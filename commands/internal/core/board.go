package core

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
)

// PressBoard posts a board afresh, at the foot of the channel.
func (s *Service) PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	r.Message = ""
	return s.UpdateBoard(ctx, r, c.Subject, func(e *Edit) error {
		if e.SeatOf(r.User) == rules.Spectator && !slices.Contains(e.Expected(), r.User) {
			return chat.ErrUnknownControl
		}
		return nil
	})
}
