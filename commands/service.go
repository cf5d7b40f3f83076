// Package commands decides what each command and button does.
//
// It knows no chat platform. An adapter turns what a user did into a
// [Request], passes it to [Service.Handle], and shows the [Reply]; and it
// lends [Service.Run] a way to send the messages that are not replies.
//
// A move travels one way: request, rules, commit, picture, reply. Whatever
// else must follow from it is a task in the same commit, so a crash loses
// nothing. The service holds only caches, no goroutine belongs to a match, and
// several services may share one store. Nothing here knows any game by name.
//
// This package is only the front door. Under internal, package core does what
// all features share, and each feature has a package of its own.
package commands

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// Config holds what a [Service] is made from.
type Config = core.Config

// Stats is a measure of the service's load.
type Stats = core.Stats

// A Service answers requests. It is safe for concurrent use.
type Service struct {
	core *core.Service
}

// New returns a service, having noted in the store how long it has been down.
func New(ctx context.Context, config Config, st *store.Store) (*Service, error) {
	if config.Platform.Limits == (chat.Limits{}) {
		config.Platform = discord
	}
	c, err := core.New(ctx, config, st, func(c *core.Service, config Config) []core.Feature { return features(c, config, st) })
	if err != nil {
		return nil, err
	}
	return &Service{core: c}, nil
}

// Handle answers a request. It always has an answer: a player's mistake gets a
// private refusal, and a fault gets an apology and is logged.
func (s *Service) Handle(ctx context.Context, r Request) Reply {
	reply, language := s.core.Handle(ctx, r), s.core.SharedLanguage()
	if reply.Mode == Private || reply.Mode == Replace && r.OnPrivate {
		language = s.core.OwnLanguage(r)
	}
	return s.presenter(language).reply(reply)
}

func (s *Service) presenter(language *say.Language) presenter {
	return presenter{s.core.Platform(), language}
}

// Suggest completes the option of a command that a user is typing.
func (s *Service) Suggest(ctx context.Context, r Request, option string) []Item {
	return s.presenter(s.core.OwnLanguage(r)).suggestions(s.core.Suggest(ctx, r, option))
}

// Run does the work that falls due, until ctx ends: it sends the messages that
// are owed, makes the referee's slow moves, and lets matches lapse. Afterwards
// the service thinks no more.
func (s *Service) Run(ctx context.Context, c courier) {
	s.core.Run(ctx, presentingCourier{c, s.presenter(s.core.SharedLanguage())})
}

// SetOffline says whether the users are out of reach. While they are, the
// service counts as down: it does no tasks, and nobody's clock runs.
func (s *Service) SetOffline(ctx context.Context, offline bool) { s.core.SetOffline(ctx, offline) }

// Stats measures the load. Its cost grows with the number of live matches.
func (s *Service) Stats(ctx context.Context) (Stats, error) { return s.core.Stats(ctx) }

// Guilds lists the servers that the bot is on, as far as the store knows.
func (s *Service) Guilds(ctx context.Context) ([]string, error) { return s.core.Guilds(ctx) }

// GuildJoined notes that the bot is on a server. Saying so again costs little.
func (s *Service) GuildJoined(ctx context.Context, guild string) error {
	return s.core.GuildJoined(ctx, guild)
}

// GuildLeft notes that the bot has been removed from a server. Its live matches
// are called off, and all its data is deleted 30 days later.
func (s *Service) GuildLeft(ctx context.Context, guild string) error {
	return s.core.GuildLeft(ctx, guild)
}

// ChannelGone ends whatever was going on in a channel or thread that has been deleted.
func (s *Service) ChannelGone(ctx context.Context, guild, channel string) error {
	return s.core.ChannelGone(ctx, guild, channel)
}
