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
// This package is only the front door: it fits requests and replies to a
// [Platform]. Under internal, package core does what all features share, and
// each feature has a package of its own.
package commands

import (
	"context"
	"fmt"
	"sync"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// Config holds what a [Service] is made from.
type Config = core.Config

// Stats is a measure of the service's load.
type Stats = core.Stats

// A Service answers the requests of one platform. It is safe for concurrent use.
type Service struct {
	core     *core.Service
	features core.FeatureList
	handles  handles

	courier courier // set once running is closed
	running chan struct{}
	started sync.Once
}

// New returns a service, having noted in the store how long it has been down.
func New(ctx context.Context, config Config, st *store.Store) (*Service, error) {
	var err error
	if config.Platform, err = preparePlatform(config.Platform); err != nil {
		return nil, err
	}
	features := newFeatureList()
	c, err := core.New(ctx, config, st, features)
	if err != nil {
		return nil, err
	}
	return newService(c, features), nil
}

// Sibling returns a service for another platform, with the same configuration
// and store. The two share their thinking and their caches, and so one budget
// of memory. Each must be run, and either may stop without the other.
func (s *Service) Sibling(ctx context.Context, platform Platform) (*Service, error) {
	platform, err := preparePlatform(platform)
	if err != nil {
		return nil, err
	}
	if platform.Name == s.core.Platform().Name {
		return nil, fmt.Errorf("platform %q has this service already", platform.Name)
	}
	c, err := s.core.Sibling(ctx, platform, s.features)
	if err != nil {
		return nil, err
	}
	return newService(c, s.features), nil
}

func newService(c *core.Service, features core.FeatureList) *Service {
	return &Service{core: c, features: features, handles: handles{c}, running: make(chan struct{})}
}

// LanguageOf returns the language of all that a server's members see together,
// for an adapter's own words.
func (s *Service) LanguageOf(guild string) *say.Language {
	return s.core.SharedLanguage(s.core.Platform().Prefixed(guild))
}

// LanguageFor returns the language of what only a request's user sees.
func (s *Service) LanguageFor(r Request) *say.Language { return s.core.OwnLanguage(s.prefixed(r)) }

// Handle answers a request. It always has an answer: a player's mistake gets a
// private refusal, and a fault gets an apology and is logged. The answer uses
// only what the platform has.
func (s *Service) Handle(ctx context.Context, r Request) Reply {
	v, has := newVisit(s.prefixed(r)), s.core.Platform().Has
	v.OnPage = has.Pages
	reason, _ := chat.RefusalIn(s.handles.resolve(ctx, &v))
	// With no message to replace, features post a board afresh.
	afresh := v.typed || !has.Edits
	if afresh {
		v.Message = ""
	}
	var reply chat.Reply
	if reason.IsZero() {
		reply = s.core.Handle(ctx, v.Request)
	} else {
		reply = chat.Refused(reason)
	}
	if afresh && reply.Mode == Replace {
		if reply.Mode = Public; v.OnPrivate {
			reply.Mode = Private
		}
	}
	return s.route(ctx, v, reply)
}

func (s *Service) presenter(language *say.Language) presenter {
	return presenter{Platform: s.core.Platform(), language: language, handles: s.handles}
}

// Suggest completes the option of a command that a user is typing.
func (s *Service) Suggest(ctx context.Context, r Request, option string) []Item {
	return s.presenter(s.LanguageFor(r)).suggestions(s.core.Suggest(ctx, s.prefixed(r), option))
}

// Run does the work that falls due, until ctx ends: it sends the messages that
// are owed, makes the referee's slow moves, and lets matches lapse. Afterwards
// the service thinks no more, unless a sibling is still running.
//
// A platform with pages needs no courier: see [ClassState].
func (s *Service) Run(ctx context.Context, c courier) {
	if s.core.Platform().Has.Pages {
		s.core.Run(ctx, roomOf(s.core))
		return
	}
	s.started.Do(func() {
		s.courier = c
		close(s.running)
	})
	s.core.Run(ctx, presentingCourier{c, s.presenter(s.LanguageOf(""))})
}

// SetOffline says whether the users are out of reach. While they are, the
// service counts as down: it does no tasks, and no clock of its platform runs.
func (s *Service) SetOffline(ctx context.Context, offline bool) { s.core.SetOffline(ctx, offline) }

// Stats measures the load. Its cost grows with the number of live matches.
func (s *Service) Stats(ctx context.Context) (Stats, error) { return s.core.Stats(ctx) }

// Guilds lists the platform's servers that the bot is on, as far as the store knows.
func (s *Service) Guilds(ctx context.Context) ([]string, error) {
	guilds, err := s.core.Guilds(ctx)
	return chat.Each(guilds, s.core.Platform().Bare), err
}

// GuildJoined notes that the bot is on a server. Saying so again costs little.
func (s *Service) GuildJoined(ctx context.Context, guild string) error {
	return s.core.GuildJoined(ctx, s.core.Platform().Prefixed(guild))
}

// GuildLeft notes that the bot has been removed from a server. Its live matches
// are called off, and all its data is deleted 30 days later.
func (s *Service) GuildLeft(ctx context.Context, guild string) error {
	return s.core.GuildLeft(ctx, s.core.Platform().Prefixed(guild))
}

// ChannelGone ends whatever was going on in a channel or thread that has been deleted.
func (s *Service) ChannelGone(ctx context.Context, guild, channel string) error {
	p := s.core.Platform()
	return s.core.ChannelGone(ctx, p.Prefixed(guild), p.Prefixed(channel))
}
