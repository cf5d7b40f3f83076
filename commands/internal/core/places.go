package core

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/store"
)

// KeptAfterLeaving is how long a server's data outlasts the bot's removal, in
// case that was a mistake.
const KeptAfterLeaving = 30 * 24 * time.Hour

// taskVacate, of a server, ends what was going on in a channel that has gone or,
// with no detail, in all of them.
const taskVacate = "vacate"

// TaskPurge deletes the data of the server that is its subject.
const TaskPurge = "purge"

// placesFeature is what happens when a channel or a whole server goes.
func (s *Service) placesFeature() Feature {
	return Feature{Tasks: TaskTable{taskVacate: s.vacate, TaskPurge: s.purge}}
}

// Guilds lists the servers that the bot is on, as far as the store knows.
func (s *Service) Guilds(ctx context.Context) ([]string, error) {
	servers, err := s.store.Servers(ctx)
	servers = slices.DeleteFunc(servers, func(server *store.Server) bool { return !server.Left.IsZero() })
	return chat.Each(servers, func(server *store.Server) string { return server.Guild }), err
}

// GuildJoined notes that the bot is on a server. Saying so again costs little.
func (s *Service) GuildJoined(ctx context.Context, guild string) error {
	_, err := s.UpdateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if server.Revision > 0 && server.Left.IsZero() {
			return ErrUnchanged
		}
		server.Left = time.Time{}
		change.Cancel = append(change.Cancel, store.TaskID{Subject: guild, Name: TaskPurge})
		return nil
	})
	return err
}

// GuildLeft notes that the bot has been removed from a server. Its live matches
// are called off, and all its data is deleted 30 days later.
func (s *Service) GuildLeft(ctx context.Context, guild string) error {
	_, err := s.UpdateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if !server.Left.IsZero() {
			return ErrUnchanged
		}
		server.Left = change.At
		Schedule(change, guild, taskVacate, s.GameTime())
		Schedule(change, guild, TaskPurge, s.GameTime().Add(KeptAfterLeaving))
		return nil
	})
	return err
}

// ChannelGone ends whatever was going on in a channel or thread that has been deleted.
func (s *Service) ChannelGone(ctx context.Context, guild, channel string) error {
	_, err := s.UpdateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if server.PuzzleChannel == channel {
			server.PuzzleChannel = ""
		}
		server.Channels = OthersThan(channel, server.Channels)
		Schedule(change, guild, taskVacate+":"+channel, s.GameTime())
		return nil
	})
	return err
}

func (s *Service) vacate(ctx context.Context, _ chat.Courier, task store.Task) error {
	ids, err := s.store.LiveIn(ctx, task.Subject, TaskDetail(task), 0, math.MaxInt32)
	for _, id := range ids {
		_, err := s.UpdateMatch(ctx, id, "", (*Edit).loseChannel)
		s.Report("call off a match", err)
	}
	for _, f := range s.features {
		if f.Vacated != nil {
			err = errors.Join(err, f.Vacated(ctx, task.Subject, TaskDetail(task)))
		}
	}
	return err
}

// purge deletes a server's documents, a batch at a time, and its settings last.
func (s *Service) purge(ctx context.Context, _ chat.Courier, task store.Task) error {
	const batch = 200
	server, err := s.store.Server(ctx, task.Subject)
	if err != nil || server.Left.IsZero() {
		return err
	}
	docs, err := s.store.OfGuild(ctx, task.Subject, batch)
	if err != nil {
		return err
	}
	change := NewChange("")
	change.Delete = slices.DeleteFunc(docs, func(doc store.Document) bool { return store.KindOf(doc) == store.KindOf(server) })
	if len(change.Delete) == 0 {
		change.Delete = []store.Document{server}
	} else {
		// Rewriting the settings makes this fail if the bot has just been added again.
		change.Put = []store.Document{server}
		Schedule(change, task.Subject, TaskPurge, s.GameTime())
	}
	return s.Save(ctx, change)
}
