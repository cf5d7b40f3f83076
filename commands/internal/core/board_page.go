package core

import (
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/store"
)

// BoardPage shows a match to a request's user as it is now, or gives
// [chat.ErrNoBoard]. It changes nothing.
func (s *Service) BoardPage(ctx context.Context, r chat.Request, q chat.BoardQuery) (chat.BoardPage, error) {
	t, err := s.LoadMatch(ctx, q.Match)
	switch {
	case errors.Is(err, chat.ErrUnknownControl), err == nil && !t.VisibleTo(r):
		return chat.BoardPage{}, chat.ErrNoBoard
	case err != nil:
		return chat.BoardPage{}, err
	}
	t = t.In(s.OwnLanguage(r))
	if q.Watching {
		r.User = ""
	}
	i := slices.IndexFunc(s.features, func(f Feature) bool { return f.BoardPage != nil })
	return Recovering(func() (chat.BoardPage, error) { return s.features[i].BoardPage(ctx, r, t, q.Draft) })
}

// Involves reports whether a user plays in a match, or is invited to.
func (t *LoadedMatch) Involves(user string) bool {
	return user != store.Referee && (slices.Contains(t.Players, user) || slices.Contains(t.Terms.Invited, user))
}

// VisibleTo reports whether a request's user may open a match's page. A match
// that is somebody's work, as in a lesson, is only for them and their teachers.
func (t *LoadedMatch) VisibleTo(r chat.Request) bool {
	public := t.Terms.Part.Kind == "" || t.Terms.Part.Supervised()
	return t.Involves(r.User) || t.Guild != "" && t.Guild == r.Guild && (public || r.Manager)
}

// ToPage is the reply that leads to a match's page, in place of its board.
func (t *LoadedMatch) ToPage() chat.Reply { return chat.Reply{Message: chat.Message{Match: t.ID}} }

// Watch tells of changes to what [Service.BoardPage] shows a user.
func (s *Service) Watch(match, user string) *store.Watch {
	return s.store.Watch(store.MatchTopic(match), store.UserTopic(user))
}
