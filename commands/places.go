package commands

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"referee/store"
)

// keptAfterLeaving is how long a server's data outlasts the bot's removal, in
// case that was a mistake.
const keptAfterLeaving = 30 * 24 * time.Hour

const (
	taskVacate = "vacate" // of a server; a channel of it that is gone, or "" for all
	taskPurge  = "purge"  // of a server
)

// placesFeature is what happens when a channel or a whole server goes.
func (s *Service) placesFeature() feature {
	return feature{tasks: taskTable{taskVacate: s.vacate, taskPurge: s.purge}}
}

// Guilds lists the servers that the bot is on, as far as the store knows.
func (s *Service) Guilds(ctx context.Context) ([]string, error) {
	servers, err := s.store.Servers(ctx)
	servers = slices.DeleteFunc(servers, func(server *store.Server) bool { return !server.Left.IsZero() })
	return each(servers, func(server *store.Server) string { return server.Guild }), err
}

// GuildJoined notes that the bot is on a server. Saying so again costs little.
func (s *Service) GuildJoined(ctx context.Context, guild string) error {
	_, err := s.updateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if server.Revision > 0 && server.Left.IsZero() {
			return errUnchanged
		}
		server.Left = time.Time{}
		change.Cancel = append(change.Cancel, store.TaskID{Subject: guild, Name: taskPurge})
		return nil
	})
	return err
}

// GuildLeft notes that the bot has been removed from a server. Its live matches
// are called off, and all its data is deleted 30 days later.
func (s *Service) GuildLeft(ctx context.Context, guild string) error {
	_, err := s.updateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if !server.Left.IsZero() {
			return errUnchanged
		}
		server.Left = change.At
		schedule(change, guild, taskVacate, s.uptime())
		schedule(change, guild, taskPurge, s.uptime().Add(keptAfterLeaving))
		return nil
	})
	return err
}

// ChannelGone ends whatever was going on in a channel or thread that has been deleted.
func (s *Service) ChannelGone(ctx context.Context, guild, channel string) error {
	_, err := s.updateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if server.PuzzleChannel == channel {
			server.PuzzleChannel = ""
		}
		server.Channels = othersThan(channel, server.Channels)
		schedule(change, guild, taskVacate+":"+channel, s.uptime())
		return nil
	})
	return err
}

func (s *Service) vacate(ctx context.Context, _ courier, task store.Task) error {
	ids, err := s.store.LiveIn(ctx, task.Subject, detail(task), 0, math.MaxInt32)
	for _, id := range ids {
		_, err := s.update(ctx, id, "", (*edit).loseChannel)
		s.report("call off a match", err)
	}
	for _, f := range s.features {
		if f.vacated != nil {
			err = errors.Join(err, f.vacated(ctx, task.Subject, detail(task)))
		}
	}
	return err
}

// purge deletes a server's documents, a batch at a time, and its settings last.
func (s *Service) purge(ctx context.Context, _ courier, task store.Task) error {
	const batch = 200
	server, err := s.store.Server(ctx, task.Subject)
	if err != nil || server.Left.IsZero() {
		return err
	}
	docs, err := s.store.OfGuild(ctx, task.Subject, batch)
	if err != nil {
		return err
	}
	change := newChange("")
	change.Delete = slices.DeleteFunc(docs, func(doc store.Document) bool { return store.KindOf(doc) == store.KindOf(server) })
	if len(change.Delete) == 0 {
		change.Delete = []store.Document{server}
	} else {
		// Rewriting the settings makes this fail if the bot has just been added again.
		change.Put = []store.Document{server}
		schedule(change, task.Subject, taskPurge, s.uptime())
	}
	return s.save(ctx, change)
}

// updateServer is [Service.update], for a server's settings.
func (s *Service) updateServer(ctx context.Context, guild, cause string, act func(*store.Server, *store.Change) error) (*store.Server, error) {
	return revise(ctx, s, cause, func() (*store.Server, error) { return s.store.Server(ctx, guild) }, act)
}
