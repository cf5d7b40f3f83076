// Package coach helps a player to find a game's secret: reviews, notebooks and
// the sieve, badges, puzzles and the profile.
package coach

import (
	"context"
	"log/slog"
	"time"

	"referee/commands/internal/cache"
	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/review"
	"referee/rules/say"
	"referee/store"
)

// Needs is all that this package is given.
type Needs struct {
	Host
	Store   *store.Store
	Games   rules.Catalogue
	Thinker *thinking.Pool
	Log     *slog.Logger
	Reviews *cache.Cache[string, review.Review]
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	core.Saver

	// What a user may do, and may be told.
	Admit(ctx context.Context, r chat.Request) (*store.Server, error)
	Advise(ctx context.Context, a core.Advice) error
	CheckSecret(ctx context.Context, r chat.Request, game *rules.Game) error
	CheckRoom(ctx context.Context, user string) error
	CheckServerRoom(ctx context.Context, guild string) error

	// Reading matches.
	Teaches(ctx context.Context, r chat.Request, t *core.LoadedMatch) bool
	LoadMatch(ctx context.Context, id string) (*core.LoadedMatch, error)
	LivePosition(ctx context.Context, id string) (*core.LoadedMatch, rules.State)

	// Starting and changing matches.
	OpenMatch(ctx context.Context, r chat.Request, id string, terms store.Terms) (chat.Reply, error)
	NewMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *core.Edit
	BeginMatch(e *core.Edit) error
	CommitMatch(ctx context.Context, e *core.Edit) error
	UpdateMatch(ctx context.Context, id, cause string, act func(*core.Edit) error) (*core.Edit, error)
	StandingsOf(ctx context.Context, e *core.Edit, seat rules.Seat, game string) (core.Standings, error)

	// Showing things.
	CarriedReply(e *core.Edit) (chat.Reply, error)
	PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error)
	UnplayedButtons(t *core.LoadedMatch) []chat.Button
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	SuggestGamesThat(suits func(*rules.Game) bool) func(context.Context, chat.Request, string) []chat.Item
	OwnLanguage(r chat.Request) *say.Language
	PublicLanguage(r chat.Request) *say.Language
	SharedLanguage(guild string) *say.Language
	Platform() chat.Platform

	// The time, and the log.
	GameTime() time.Time
	InventionOf(server *store.Server, setup rules.Setup) (store.Invention, bool)
	CalendarOf(ctx context.Context, guild string) (calendar.Calendar, error)
	Report(doing string, err error)
}

// A service answers this package's commands, controls and tasks.
type service Needs

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{s.reviewFeature(), s.notebookFeature(), s.sieveFeature(), s.masteryFeature(), s.puzzleFeature(), s.dailyFeature(), s.profileFeature()}
}
