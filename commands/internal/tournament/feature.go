// Package tournament runs Swiss tournaments, round robins and ladders.
package tournament

import (
	"context"
	"log/slog"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// Needs is all that this package is given.
type Needs struct {
	Host
	Store *store.Store
	Games rules.Catalogue
	Log   *slog.Logger
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	core.EventHost

	BeginEdit(t *core.LoadedMatch, change *store.Change) *core.Edit
	BeginMatch(e *core.Edit) error
	ClockOption() chat.Option
	DealFresh(ctx context.Context, setup rules.Setup) (*match.Record, error)
	HidesName(ctx context.Context, user string) bool
	Idle(t *core.LoadedMatch) time.Duration
	Lister(ctx context.Context, guild string, many int) func(user string) say.Text
	LoadMatch(ctx context.Context, id string) (*core.LoadedMatch, error)
	LoadMatchIfAny(ctx context.Context, id string) (*core.LoadedMatch, error)
	NewMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *core.Edit
	OwnLanguage(r chat.Request) *say.Language
	Platform() chat.Platform
	PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error)
	StageMatch(ctx context.Context, e *core.Edit) error
	SuggestSetups(_ context.Context, _ chat.Request, typed string) []chat.Item
	WallTime(gameTime time.Time) time.Time
}

// A service answers this package's commands, controls and tasks.
type service Needs

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{s.tournamentFeature()}
}
