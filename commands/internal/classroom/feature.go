// Package classroom is what a class needs where it has pages in place of a chat:
// a noticeboard, lists of its games, and a teacher who can pause it.
//
// There, a class is a server whose only channel has the server's ID.
package classroom

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A Room is all that this package is given. Its methods are what pages ask of it.
type Room struct {
	Host
	Store *store.Store
	Games rules.Catalogue
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	core.Saver
	BeginEdit(t *core.LoadedMatch, change *store.Change) *core.Edit
	GameTime() time.Time
	Illustrate(m *chat.Message, b render.Board) (wordy bool)
	InventionOf(server *store.Server, setup rules.Setup) (store.Invention, bool)
	LoadMatch(ctx context.Context, id string) (*core.LoadedMatch, error)
	NoteResumed(ctx context.Context, change *store.Change, guild string, length time.Duration) error
	OwnLanguage(r chat.Request) *say.Language
	Report(doing string, err error)
	UpdateServer(ctx context.Context, guild, cause string, act func(*store.Server, *store.Change) error) (*store.Server, error)
}

// Features returns what this package adds to the bot.
func Features(s Room) []core.Feature {
	return []core.Feature{{
		Commands: []chat.Command{
			{Name: "pause", About: say.T("Stop every game and every clock in the class"), Run: s.pause},
			{Name: "resume", About: say.T("Let the class go on"), Run: s.resumeCommand},
		},
		Verbs:     core.VerbTable{verbTakeDown: s.pressTakeDown},
		Tasks:     core.TaskTable{taskResume: s.resumeTask, taskTakeDown: s.takeDownTask},
		Screening: s.screen,
	}}
}

var errForTeacher = rules.RefuseWith(say.T("That is for the teacher."))
