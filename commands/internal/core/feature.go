package core

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A Feature is a part of what the bot does: its commands, controls and tasks,
// and what it adds to matches. Any field may be nil.
type Feature struct {
	Commands []chat.Command
	Verbs    VerbTable
	Tasks    TaskTable

	// Board composes one of a match's boards. Exactly one feature has it.
	Board func(t *LoadedMatch, board int, draft string) (chat.Message, error)

	// BoardPage composes a match's page, given the control that was pressed last.
	// The same feature has it.
	BoardPage func(ctx context.Context, r chat.Request, t *LoadedMatch, pressed string) (chat.BoardPage, error)

	// Advanced sees each commit that adds to a match's record.
	Advanced func(*Edit)

	// UserLeft hears that a player of a match is no longer on its server.
	UserLeft func(*Edit, rules.Seat)

	// Concluded sees every match as it ends, with its result, and may add to
	// the same commit. It runs again after a conflict.
	Concluded func(context.Context, *Edit) error

	// Ended sees each commit of a match that is no longer live, played or not.
	Ended func(*Edit)

	// Vacated hears that a channel has gone or, if that is "", the whole server.
	Vacated func(ctx context.Context, guild, channel string) error

	// Caption is a line for the top of a match's board, if the feature has one.
	Caption func(*LoadedMatch) say.Text

	// AfterButtons go on the channel's board of a finished match.
	AfterButtons func(*LoadedMatch) []chat.Button

	// UnplayedButtons go on the board of a match whose chooser has yet to say
	// who starts, or that was given up at that point.
	UnplayedButtons func(*LoadedMatch) []chat.Button

	// KeepsSecret refuses if a user must not be told the strategy of a game.
	KeepsSecret func(ctx context.Context, r chat.Request, game *rules.Game) error

	// Advising hears of all advice before it is given, and may refuse it.
	Advising func(context.Context, Advice) error

	// Configured sees each change of a server's settings.
	Configured func(*store.Change, *store.Server)

	// Notices returns the tasks that redraw whatever shows the name of a request's user.
	Notices func(context.Context, chat.Request) ([]store.TaskID, error)

	// Screening sees each request first, and may refuse it. A command has no control.
	Screening func(context.Context, chat.Request, chat.Control) error

	// Resumed may add to the change that ends a server's pause of some length.
	Resumed func(ctx context.Context, change *store.Change, guild string, length time.Duration) error

	// Pinned returns what is going on for a user now, for a page to show, with only
	// the controls that are theirs. Pages ask often, so it runs no engine.
	Pinned func(context.Context, chat.Request) ([]chat.Message, error)

	// Forget deletes all that is kept about a user. Exactly one feature has it.
	Forget func(ctx context.Context, user string) error

	// Leaving hears of a user who is about to be forgotten, before they resign their matches.
	Leaving func(ctx context.Context, user string) error

	// Exporting returns a user's part of a document, if it is of a kind that the
	// feature knows. Otherwise /mydata holds only those that are the user's alone.
	Exporting func(doc store.Document, user string) (part any, known bool)

	// Forgetting sees each document before [store.Change.Forget] does, to take
	// out whatever else would tell who the user was.
	Forgetting func(change *store.Change, doc store.Document, user string)
}

type (
	// A PressFunc answers a press on a control.
	PressFunc func(context.Context, chat.Request, chat.Control) (chat.Reply, error)

	// A VerbTable says what each of a feature's controls does.
	VerbTable map[chat.Verb]PressFunc

	// A TaskTable says how each of a feature's kinds of task is done.
	TaskTable map[string]func(context.Context, chat.Courier, store.Task) error
)

// ownFeature is the tasks and controls that every feature relies on.
func (s *Service) ownFeature() Feature {
	return Feature{
		Verbs: VerbTable{chat.VerbBoard: s.PressBoard, chat.VerbNeverMind: s.pressNeverMind, verbSecret: s.pressSecret},
		Tasks: TaskTable{
			taskLapse:    s.lapse,
			taskDiscard:  s.discard,
			taskTurn:     s.takeTurn,
			taskBoard:    s.deliver,
			taskUnlink:   s.unlink,
			taskRetire:   s.retire,
			taskAnnounce: s.sayOnce,
			taskExpire:   s.expire,
			taskClose:    s.rewriteClosed,
		},
	}
}

func (*Service) pressNeverMind(_ context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) {
	return chat.Replacing(r, chat.Privately(say.T("Nothing has changed."))), nil
}
