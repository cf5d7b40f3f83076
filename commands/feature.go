package commands

import (
	"context"
	"slices"

	"referee/rules"
	"referee/store"
)

// A feature is a part of what the bot does: its commands, controls and tasks,
// and what it adds to matches. Any field may be nil.
type feature struct {
	commands []Command
	verbs    verbTable
	tasks    taskTable

	// board composes one of a match's boards. Exactly one feature has it.
	board func(t *table, board int, draft string) (Message, error)

	// advanced sees each commit that adds to a match's record.
	advanced func(*edit)

	// userLeft hears that a player of a match is no longer on its server.
	userLeft func(*edit, rules.Seat)

	// concluded sees every match as it ends, with its result, and may add to
	// the same commit. It runs again after a conflict.
	concluded func(context.Context, *edit) error

	// ended sees each commit of a match that is no longer live, played or not.
	ended func(*edit)

	// vacated hears that a channel has gone or, if that is "", the whole server.
	vacated func(ctx context.Context, guild, channel string) error

	// caption is a line for the top of a match's board, or "".
	caption func(*table) string

	// afterButtons go on the channel's board of a finished match.
	afterButtons func(*table) []Button

	// unplayedButtons go on the board of a match whose chooser has yet to say
	// who starts, or that was given up at that point.
	unplayedButtons func(*table) []Button

	// keepsSecret refuses if a user must not be told the strategy of a game.
	keepsSecret func(ctx context.Context, user string, game *rules.Game) error

	// advising hears of all advice before it is given, and may refuse it.
	advising func(context.Context, advice) error

	// configured sees each change of a server's settings.
	configured func(*store.Change, *store.Server)

	// notices returns the tasks that redraw whatever shows the name of a request's user.
	notices func(context.Context, Request) ([]store.TaskID, error)

	// leaving hears of a user who is about to be forgotten, before they resign their matches.
	leaving func(ctx context.Context, user string) error

	// exporting returns a user's part of a document, if it is of a kind that the
	// feature knows. Otherwise /mydata holds only those that are the user's alone.
	exporting func(doc store.Document, user string) (part any, known bool)

	// forgetting sees each document before [store.Change.Forget] does, to take
	// out whatever else would tell who the user was.
	forgetting func(change *store.Change, doc store.Document, user string)
}

type (
	// A pressFunc answers a press on a control.
	pressFunc func(context.Context, Request, control) (Reply, error)

	// A verbTable says what each of a feature's controls does.
	verbTable map[verb]pressFunc

	// A taskTable says how each of a feature's kinds of task is done.
	taskTable map[string]func(context.Context, courier, store.Task) error
)

// features lists them all, in the order that their hooks run.
func (s *Service) allFeatures() []feature {
	return slices.Concat(
		[]feature{s.ownFeature(), s.clockFeature(), s.placesFeature()},
		[]feature{s.playFeature(), s.chooseFeature(), s.remindFeature(), s.takeBackFeature(), s.fairFeature(), s.absenceFeature()},
		s.coachFeatures(),
		[]feature{s.lessonFeature(), s.tournamentFeature(), s.settingsFeature(), s.privacyFeature()},
	)
}

// ownFeature is the tasks and controls that every feature relies on.
func (s *Service) ownFeature() feature {
	return feature{
		verbs: verbTable{verbBoard: s.pressBoard, verbNeverMind: s.pressNeverMind},
		tasks: taskTable{
			taskLapse:    s.lapse,
			taskDiscard:  s.discard,
			taskTurn:     s.takeTurn,
			taskBoard:    s.deliver,
			taskRetire:   s.retire,
			taskAnnounce: s.sayOnce,
			taskClose:    s.rewriteClosed,
		},
	}
}

// playFeature is matches themselves.
func (s *Service) playFeature() feature {
	return feature{
		commands: s.playCommands(),
		verbs: verbTable{
			verbJoin:     s.pressJoin,
			verbDecline:  s.pressDecline,
			verbWithdraw: s.pressWithdraw,
			verbBegin:    s.pressBegin,

			verbMove:         s.onBoard(s.pressMove),
			verbTyped:        s.onBoard(s.playTyped),
			verbDraft:        s.onBoard(s.pressDraft),
			verbPrivateDraft: s.onBoard(s.pressPrivateDraft),
			verbForm:         s.onBoard(s.pressForm),
			verbText:         s.pressText,
			verbHint:         s.onBoard(s.pressHint),
			verbNextHint:     s.onBoard(s.pressNextHint),
			verbAskResign:    s.onBoard(s.pressAskResign),
			verbResign:       s.pressResign,

			verbRematch: s.pressRematch,
			verbOffer:   s.pressOffer,
			verbAnswer:  s.pressAnswer,

			verbStart:       s.pressStart,
			verbGames:       s.pressGames,
			verbRules:       s.pressRules,
			verbLeaderboard: s.pressLeaderboard,
		},
		board:        s.composeBoard,
		concluded:    s.credit,
		afterButtons: (*table).onwardButtons,
	}
}
