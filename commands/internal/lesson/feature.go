// Package lesson takes a class through games and questions, live or as homework,
// keeps their secrets until the teacher reveals them, and keeps the marks.
//
// A [store.Lesson] holds the plan and who sits where, and each pupil's attempts are
// in a [store.Work] of their own. Package plan reads the steps, question deals and
// poses them, and evidence says what the attempts show.
package lesson

import (
	"context"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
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
	LivePosition(ctx context.Context, id string) (*core.LoadedMatch, rules.State)
	Idle(t *core.LoadedMatch) time.Duration
	WallTime(gameTime time.Time) time.Time

	// Starting and changing matches.
	NewMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *core.Edit
	Admit(ctx context.Context, r chat.Request) (*store.Server, error)
	OpenMatch(ctx context.Context, r chat.Request, id string, terms store.Terms) (chat.Reply, error)
	BeginMatch(e *core.Edit) error
	BeginEdit(t *core.LoadedMatch, change *store.Change) *core.Edit
	StageMatch(ctx context.Context, e *core.Edit) error

	// Showing things.
	Advise(ctx context.Context, a core.Advice) error
	AnswerMessage(ctx context.Context, m *match.Match, page chat.Control, language *say.Language) (chat.Message, error)
	CalendarOf(ctx context.Context, guild string) (calendar.Calendar, error)
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	RespellSetup(ctx context.Context, r chat.Request, typed string) string
	RespellMove(r chat.Request, state rules.State, seat rules.Seat, typed string) string
	Platform() chat.Platform
	PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error)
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
	return []core.Feature{s.lessonFeature(), s.questionFeature(), s.claimsFeature(), s.markbookFeature(), s.plansFeature()}
}
