// Package inventor lets a teacher invent a game, and keep it under a name and a
// story of their own. A pupil can propose one.
package inventor

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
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
	core.Saver
	Advise(ctx context.Context, a core.Advice) error
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	Namer(ctx context.Context, guild string, many int) func(user string) say.Text
	OwnLanguage(r chat.Request) *say.Language
	PublicLanguage(r chat.Request) *say.Language
	SuggestSetups(ctx context.Context, r chat.Request, typed string) []chat.Item
	UpdateServer(ctx context.Context, guild string, cause string, act func(*store.Server, *store.Change) error) (*store.Server, error)
}

// A service answers this package's command and controls.
type service Needs

// While a game is being invented, a control's text is the draft, and its subject
// the saved game whose rules that will replace, if any.
const (
	verbDraft   chat.Verb = "Id"
	verbOwn     chat.Verb = "Io" // a form, for an answer of one's own
	verbSave    chat.Verb = "Is" // a form, for the name; a pupil's game is proposed
	verbReplace chat.Verb = "Ir"
)

// The subject of these is a saved game's ID, or ownProposal.
const (
	verbHome   chat.Verb = "Ih"
	verbShow   chat.Verb = "Iv"
	verbName   chat.Verb = "In" // a form
	verbStory  chat.Verb = "It" // a form
	verbDelete chat.Verb = "Ix" // asks first, unless its N is 1
	verbTell   chat.Verb = "Ip" // shows the game to the channel
)

// The text of these is the user who proposed a game, and the stamp says what
// the proposal was when it was read.
const (
	verbRead    chat.Verb = "Iq"
	verbAccept  chat.Verb = "Ia"
	verbDecline chat.Verb = "Iz"
)

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{{
		Commands: []chat.Command{{Name: "invent", About: say.T("Invent a game by answering a few questions, or change one"), Run: s.invent, Options: []chat.Option{
			{Name: "game", About: say.T("Skip the questions, and give a setup such as: coins 20 take=1,3,4"), Suggest: s.SuggestSetups},
		}}},
		Verbs: core.VerbTable{
			verbDraft: s.pressDraft, verbOwn: s.pressOwn, verbSave: s.pressSave, verbReplace: s.pressReplace,
			verbHome: s.pressHome, verbShow: s.pressShow, verbName: s.pressName, verbStory: s.pressStory, verbDelete: s.pressDelete, verbTell: s.pressTell,
			verbRead: s.pressRead, verbAccept: s.pressDecide, verbDecline: s.pressDecide,
		},
		Pinned: s.pinned,
	}}
}
