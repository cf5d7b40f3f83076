package core

import (
	"context"
	"slices"

	"referee/store"
)

// Forget deletes all that is kept about a user, who resigns any match that they are in.
func (s *Service) Forget(ctx context.Context, user string) error {
	i := slices.IndexFunc(s.features, func(f Feature) bool { return f.Forget != nil })
	return s.features[i].Forget(ctx, user)
}

// EraseGuild ends all that is going on in a server, and has its data deleted now.
func (s *Service) EraseGuild(ctx context.Context, guild string) error {
	// This comes first, so that no match can end after its server has gone.
	if err := s.vacate(ctx, nil, store.Task{TaskID: store.TaskID{Subject: guild, Name: taskVacate}}); err != nil {
		return err
	}
	_, err := s.UpdateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		server.Left = change.At
		Schedule(change, guild, TaskPurge, s.GameTime())
		return nil
	})
	return err
}
