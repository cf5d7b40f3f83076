// Package play is playing matches: challenges and lobbies, boards, moves, hints
// and fair play, what a result earns, the leaderboard and the manual.
package play

import (
	"context"
	"log/slog"
	"time"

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
	Store       *store.Store
	Games       rules.Catalogue
	Thinker     *thinking.Pool
	Log         *slog.Logger
	Draw        func(render.Board) (render.Picture, error)
	RemindAfter time.Duration
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	Advise(ctx context.Context, a core.Advice) error
	AfterButtons(t *core.LoadedMatch) []chat.Button
	AnswerMessage(ctx context.Context, m *match.Match, page chat.Control, language *say.Language) (chat.Message, error)
	BeginMatch(e *core.Edit) error
	BreakDown(e *core.Edit, fault error) error
	Captions(t *core.LoadedMatch) []say.Text
	CarriedReply(e *core.Edit) (chat.Reply, error)
	CheckRoom(ctx context.Context, user string) error
	CheckSecret(ctx context.Context, r chat.Request, game *rules.Game) error
	ClockLine(t *core.LoadedMatch) say.Text
	ClockOption() chat.Option
	DraftReply(r chat.Request, t *core.LoadedMatch, seat rules.Seat, draft string) (chat.Reply, error)
	GameTime() time.Time
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	IllustrateMatch(m *chat.Message, t *core.LoadedMatch, viewer rules.Seat, scene any) (wordy bool)
	Lister(ctx context.Context, guild string, many int) func(user string) say.Text
	LivePosition(ctx context.Context, id string) (*core.LoadedMatch, rules.State)
	LoadMatch(ctx context.Context, id string) (*core.LoadedMatch, error)
	NewLink(ctx context.Context, t *core.LoadedMatch, seat rules.Seat) (string, error)
	OffersLinks() bool
	OpenMatch(ctx context.Context, r chat.Request, id string, terms store.Terms) (chat.Reply, error)
	PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error)
	InventionNamed(server *store.Server, text string) (store.Invention, bool)
	RespellMove(r chat.Request, state rules.State, seat rules.Seat, typed string) string
	OwnLanguage(r chat.Request) *say.Language
	Platform() chat.Platform
	Report(doing string, err error)
	BoardLanguage(t *core.LoadedMatch, board int) *say.Language
	Resume(ctx context.Context, press chat.Request, yes chat.Control, otherwise say.Text) (chat.Reply, error)
	StandingsOf(ctx context.Context, e *core.Edit, seat rules.Seat, game string) (p core.Standings, err error)
	SuggestGames(_ context.Context, _ chat.Request, typed string) []chat.Item
	SuggestSetups(_ context.Context, _ chat.Request, typed string) []chat.Item
	UnplayedButtons(t *core.LoadedMatch) []chat.Button
	UpdateBoard(ctx context.Context, r chat.Request, id string, act func(*core.Edit) error) (chat.Reply, error)
	UpdateMatch(ctx context.Context, id string, cause string, act func(*core.Edit) error) (*core.Edit, error)
	UpdatePreferences(ctx context.Context, r chat.Request, change func(*store.Preferences)) (*store.Preferences, error)
	WallTime(gameTime time.Time) time.Time
}

// A service answers this package's commands, controls and tasks.
type service Needs

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{s.playFeature(), s.chooseFeature(), s.remindFeature(), s.takeBackFeature(), s.fairFeature(), s.absenceFeature()}
}
