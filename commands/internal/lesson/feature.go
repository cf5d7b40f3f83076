// Package lesson takes a class through some games, and keeps their secrets until
// the teacher reveals them.
package lesson

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Needs is all that this package is given.
type Needs struct {
	Host
	Store   *store.Store
	Games   rules.Catalogue
	Thinker *thinking.Pool
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	core.EventHost

	// Reading matches.
	LoadMatch(ctx context.Context, id string) (*core.LoadedMatch, error)
	LoadMatchIfAny(ctx context.Context, id string) (*core.LoadedMatch, error)
	Idle(t *core.LoadedMatch) time.Duration

	// Starting and changing matches.
	NewMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *core.Edit
	BeginMatch(e *core.Edit) error
	BeginEdit(t *core.LoadedMatch, change *store.Change) *core.Edit
	StageMatch(ctx context.Context, e *core.Edit) error

	// Showing things.
	Advise(ctx context.Context, a core.Advice) error
	CarriedReply(e *core.Edit) (chat.Reply, error)
	Namer(ctx context.Context, guild string, many int) func(user string) say.Text
	Lister(ctx context.Context, guild string, many int) func(user string) say.Text
	OwnLanguage(r chat.Request) *say.Language
}

// A service answers this package's commands, controls and tasks.
type service Needs

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{s.lessonFeature()}
}
