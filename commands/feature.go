package commands

import (
	"context"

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

	// caption is a line for the top of a match's board, or "".
	caption func(*table) string

	// afterButtons go on the channel's board of a finished match.
	afterButtons func(*table) []Button

	// advising hears of all advice before it is given, and may refuse it.
	advising func(*Service, context.Context, advice) error
}

type (
	verbTable map[verb]func(*Service, context.Context, Request, control) (Reply, error)
	taskTable map[string]func(*Service, context.Context, courier, store.Task) error
)

// features lists them all, in the order that their hooks run.
func features() []feature {
	return []feature{
		playFeature(),
		placesFeature(),
	}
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

			verbMove:         (*Service).pressMove,
			verbTyped:        (*Service).pressTyped,
			verbDraft:        (*Service).pressDraft,
			verbPrivateDraft: (*Service).pressPrivateDraft,
			verbForm:         (*Service).pressForm,
			verbText:         (*Service).pressText,
			verbHint:         (*Service).pressHint,
			verbNextHint:     (*Service).pressNextHint,
			verbBoard:        (*Service).pressBoard,
			verbAskResign:    (*Service).pressAskResign,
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
