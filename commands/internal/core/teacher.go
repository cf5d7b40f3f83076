package core

import (
	"context"

	"referee/commands/internal/chat"
	"referee/store"
)

// Teaches reports whether a match is part of a lesson that a request's user set, on this server.
func (s *Service) Teaches(ctx context.Context, r chat.Request, t *LoadedMatch) bool {
	l := &store.Lesson{ID: t.Terms.Part.ID}
	return l.ID != "" && s.store.Load(ctx, l) == nil && l.Guild == r.Guild && l.Teacher == r.User
}
