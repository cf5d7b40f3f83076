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

	// concluded sees every match as it ends, with its result, and may add to
	// the same commit. It runs again after a conflict.
	concluded func(*Service, context.Context, *edit) error

	// ended sees each commit of a match that is no longer live, played or not.
	ended func(*edit)

	// vacated hears that a channel has gone or, if that is "", the whole server.
	vacated func(s *Service, ctx context.Context, guild, channel string) error

	// caption is a line for the top of a match's board, or "".
	caption func(*table) string

	// afterButtons go on the channel's board of a finished match.
	afterButtons func(*table) []Button

	// unplayedButtons go on the board of a match whose chooser has yet to say
	// who starts, or that was given up at that point.
	unplayedButtons func(*table) []Button

	// keepsSecret refuses if a user must not be told the strategy of a game.
	keepsSecret func(s *Service, ctx context.Context, user string, game *rules.Game) error

	// advising hears of all advice before it is given, and may refuse it.
	advising func(*Service, context.Context, advice) error

	// exporting returns a user's part of a document, if it is of a kind that the
	// feature knows. Otherwise /mydata holds only those that are the user's alone.
	exporting func(doc store.Document, user string) (part any, known bool)

	// forgetting sees each document before [store.Change.Forget] does, to take
	// out whatever else would tell who the user was.
	forgetting func(s *Service, change *store.Change, doc store.Document, user string)
}

type (
	verbTable map[verb]func(*Service, context.Context, Request, control) (Reply, error)
	taskTable map[string]func(*Service, context.Context, courier, store.Task) error
)

// features lists them all, in the order that their hooks run.
func features() []feature {
	return slices.Concat(
		[]feature{playFeature(), chooseFeature(), clockFeature(), remindFeature(), takeBackFeature(), fairFeature()},
		coachFeatures(),
		[]feature{lessonFeature(), tournamentFeature(), settingsFeature(), privacyFeature(), placesFeature(), absenceFeature()},
	)
}

// playFeature is matches themselves.
func playFeature() feature {
	return feature{
		commands: playCommands(),
		verbs: verbTable{
			verbJoin:     (*Service).pressJoin,
			verbDecline:  (*Service).pressDecline,
			verbWithdraw: (*Service).pressWithdraw,
			verbBegin:    (*Service).pressBegin,

			verbMove:         onBoard((*Service).pressMove),
			verbTyped:        onBoard((*Service).playTyped),
			verbDraft:        onBoard((*Service).pressDraft),
			verbPrivateDraft: onBoard((*Service).pressPrivateDraft),
			verbForm:         onBoard((*Service).pressForm),
			verbText:         (*Service).pressText,
			verbHint:         onBoard((*Service).pressHint),
			verbNextHint:     onBoard((*Service).pressNextHint),
			verbBoard:        (*Service).pressBoard,
			verbAskResign:    onBoard((*Service).pressAskResign),
			verbResign:       (*Service).pressResign,

			verbRematch: (*Service).pressRematch,
			verbOffer:   (*Service).pressOffer,
			verbAnswer:  (*Service).pressAnswer,

			verbStart:       (*Service).pressStart,
			verbGames:       (*Service).pressGames,
			verbRules:       (*Service).pressRules,
			verbLeaderboard: (*Service).pressLeaderboard,
		},
		tasks: taskTable{
			taskLapse:    (*Service).lapse,
			taskDiscard:  (*Service).discard,
			taskTurn:     (*Service).takeTurn,
			taskBoard:    (*Service).deliver,
			taskRetire:   (*Service).retire,
			taskAnnounce: (*Service).sayOnce,
		},
		concluded:    (*Service).credit,
		afterButtons: (*table).onwardButtons,
	}
}

func (s *Service) captions(t *table) []string {
	var captions []string
	for _, f := range s.features {
		if f.caption != nil {
			captions = append(captions, f.caption(t))
		}
	}
	return captions
}

func (s *Service) unplayedButtons(t *table) []Button {
	var buttons []Button
	for _, f := range s.features {
		if t.play == nil && f.unplayedButtons != nil {
			buttons = append(buttons, f.unplayedButtons(t)...)
		}
	}
	return buttons
}
