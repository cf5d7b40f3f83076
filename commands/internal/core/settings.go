package core

import (
	"context"
	"slices"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// UpdateServer is [Service.UpdateMatch], for a server's settings.
func (s *Service) UpdateServer(ctx context.Context, guild, cause string, act func(*store.Server, *store.Change) error) (*store.Server, error) {
	if err := s.checkOwn(guild); err != nil {
		return nil, err
	}
	return Revise(ctx, s, cause, func() (*store.Server, error) { return s.store.Server(ctx, guild) }, act)
}

// UpdatePreferences changes the own settings of a request's user.
func (s *Service) UpdatePreferences(ctx context.Context, r chat.Request, change func(*store.Preferences)) (*store.Preferences, error) {
	load := func() (*store.Preferences, error) { return s.store.Preferences(ctx, r.User) }
	return Revise(ctx, s, r.ID, load, func(p *store.Preferences, _ *store.Change) error {
		change(p)
		return nil
	})
}

// Admit returns the settings of the server that a request comes from, and
// refuses a channel that they keep games out of. A direct message has the defaults.
func (s *Service) Admit(ctx context.Context, r chat.Request) (*store.Server, error) {
	server, err := s.store.Server(ctx, r.Guild)
	if err != nil {
		return nil, err
	}
	if only := server.Channels; len(only) > 0 && !slices.Contains(only, r.Channel) && !slices.Contains(only, r.Parent) {
		return nil, rules.RefuseWith(say.T("This server keeps its games to {channels}.", "channels", say.And(say.Each(only, say.Place)...)))
	}
	return server, nil
}

// CalendarOf returns the days of a server, in its time zone.
func (s *Service) CalendarOf(ctx context.Context, guild string) (calendar.Calendar, error) {
	server, err := s.store.Server(ctx, guild)
	if err != nil {
		return calendar.Calendar{}, err
	}
	return calendar.Of(server), nil
}

// MayTeach reports whether a request's user is one of a server's teachers.
func MayTeach(r chat.Request, server *store.Server) bool {
	role := server.TeacherRole // that of everyone has the server's ID
	return r.Guild != "" && (r.Manager || role == r.Guild || slices.Contains(r.Roles, role))
}
