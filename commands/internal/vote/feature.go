// Package vote has a whole class play the referee. Everybody votes on each move,
// and the teacher says when to play it.
//
// The game is on nobody's record, so it is no match: one document holds its
// moves and the present ballots.
package vote

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A Hall is all that this package is given. Its methods are what pages ask of it.
type Hall struct {
	Host
	Store   *store.Store
	Games   rules.Catalogue
	Thinker *thinking.Pool
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	core.Saver
	Advise(ctx context.Context, a core.Advice) error
	GameTime() time.Time
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	OwnLanguage(r chat.Request) *say.Language
	SuggestSetups(_ context.Context, _ chat.Request, typed string) []chat.Item
}

// The stamp of each of these is the [round] that it was made for.
const (
	verbBallot chat.Verb = "Vm"
	verbDraft  chat.Verb = "Vd"
	verbForm   chat.Verb = "Vf"
	verbPlay   chat.Verb = "Vp" // the move that is its text
	verbEnd    chat.Verb = "Vx" // asks first if the game is not over, unless n is 1
)

// taskEnd ends the vote of the server that is its subject, once it has been left alone.
const taskEnd = "endvote"

// Features returns what this package adds to the bot.
func Features(s Hall) []core.Feature {
	return []core.Feature{{
		Commands: []chat.Command{{Name: "vote", About: say.T("The whole class plays the referee, and votes on each move"), Run: s.start, Options: []chat.Option{
			{Name: "game", About: say.T("The game and its size, such as: poison 21"), Required: true, Suggest: s.suggestSetups},
			{Name: "level", About: say.T("How well the referee plays (expert, unless you say)"), Choices: core.LevelNames()},
			{Name: "second", About: say.T("The referee starts"), Kind: chat.SwitchOption},
		}}},
		Verbs: core.VerbTable{verbBallot: s.pressBallot, verbDraft: s.pressDraft, verbForm: s.pressForm, verbPlay: s.pressPlay, verbEnd: s.pressEnd},
		Tasks: core.TaskTable{taskEnd: func(ctx context.Context, _ chat.Courier, task store.Task) error { return s.end(ctx, task.Subject) }},
		Exporting: func(doc store.Document, user string) (any, bool) {
			v, ok := doc.(*store.Vote)
			if !ok {
				return nil, false
			}
			return store.Ballot{User: user, Move: ballotOf(v, user)}, true
		},
	}}
}
