package play

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
)

// The controls of matches, the manual and the leaderboard.
const (
	verbJoin     chat.Verb = "j"
	verbDecline  chat.Verb = "no"
	verbWithdraw chat.Verb = "w"
	verbBegin    chat.Verb = "b"

	verbMove         chat.Verb = "m"
	verbDraft        chat.Verb = "d"
	verbPrivateDraft chat.Verb = "p"
	verbForm         chat.Verb = "f"
	verbTyped        chat.Verb = "t"  // a move that is answered as /move is
	verbReply        chat.Verb = "tr" // a move that was typed in reply to a board
	verbText         chat.Verb = "x"
	verbHint         chat.Verb = "h"
	verbNextHint     chat.Verb = "hh"
	verbAskResign    chat.Verb = "r?"
	verbResign       chat.Verb = "r"

	verbRematch chat.Verb = "re"
	verbOffer   chat.Verb = "o"
	verbAnswer  chat.Verb = "a"

	verbGames       chat.Verb = "gs"
	verbLeaderboard chat.Verb = "lb"
)

// playFeature is matches themselves.
func (s *service) playFeature() core.Feature {
	return core.Feature{
		Commands: s.playCommands(),
		Verbs: core.VerbTable{
			verbJoin:     s.pressJoin,
			verbDecline:  s.pressDecline,
			verbWithdraw: s.pressWithdraw,
			verbBegin:    s.pressBegin,

			verbMove:         s.onBoard(s.pressMove),
			verbTyped:        s.onBoard(s.playTyped),
			verbDraft:        s.onBoard(s.pressDraft),
			verbPrivateDraft: s.onBoard(s.pressPrivateDraft),
			verbForm:         harmlessPress(s.onBoard(s.pressForm)),
			verbReply:        s.onBoard(s.pressReply),
			verbOpen:         s.pressOpen,
			verbText:         harmlessPress(s.pressText),
			verbHint:         s.onBoard(s.pressHint),
			verbNextHint:     s.onBoard(s.pressNextHint),
			verbAskResign:    harmlessPress(s.onBoard(s.pressAskResign)),
			verbResign:       harmlessPress(s.pressResign),

			verbRematch: s.pressRematch,
			verbOffer:   s.pressOffer,
			verbAnswer:  s.pressAnswer,

			chat.VerbStart:  s.pressStart,
			verbGames:       harmlessPress(s.pressGames),
			chat.VerbRules:  harmlessPress(s.pressRules),
			verbLeaderboard: s.pressLeaderboard,
		},
		Board:        s.composeBoard,
		BoardPage:    s.boardPage,
		Concluded:    s.credit,
		AfterButtons: onwardButtons,
	}
}

func (s *service) playCommands() []chat.Command {
	return []chat.Command{
		{Name: "play", About: say.T("Start a game, against the referee or a friend"), Public: true, Run: s.playCommand, Options: s.matchOptions()},
		{Name: "move", About: say.T("Type a move"), Anywhere: true, Run: harmless(s.move), Options: []chat.Option{
			{Name: "move", About: say.T("Your move, such as: take 2"), Required: true, Suggest: s.suggestMoves, Unlabelled: true},
		}},
		{Name: "hint", About: say.T("Get a private hint; ask again for a bigger one"), Anywhere: true, Run: s.hint},
		{Name: "board", About: say.T("Post your game's board again"), Public: true, Anywhere: true, Run: harmless(s.board)},
		{Name: "resign", About: say.T("Give up your game"), Anywhere: true, Run: harmless(s.resign)},
		{Name: "leaderboard", About: say.Paged(say.T("See the tables of ratings and results"),
			say.T("Leaderboard")), Public: true, Run: s.leaderboard, Options: []chat.Option{
			{Name: "game", About: say.T("One game, instead of all together"), Suggest: s.SuggestGames},
		}},
		{Name: "games", About: say.T("Browse the games, and start one"), Run: harmless(s.gamesCommand)},
		{Name: "rules", About: say.T("Read a game's rules"), Run: harmless(s.rulesCommand), Options: []chat.Option{
			{Name: "game", About: say.T("The game"), Required: true, Suggest: s.suggestRules},
		}},
		{Name: "help", About: say.T("How to use Referee"), Anywhere: true, Run: harmless(s.help)},
	}
}

// matchOptions are those of /play, which other programs rely on: a new way to
// start a match is a new command.
func (s *service) matchOptions() []chat.Option {
	return []chat.Option{
		{Name: "game", About: say.T("The game and its size, such as: poison 21"), Required: true, Suggest: s.SuggestSetups},
		{Name: "opponent", About: say.T("Challenge this person"), Kind: chat.UserOption},
		{Name: "open", About: say.T("Let anyone accept"), Kind: chat.SwitchOption},
		{Name: "level", About: say.T("How well the referee plays (medium, unless you say)"), Choices: core.LevelNames()},
		{Name: "first", About: say.T("Who starts"), Choices: []string{core.FirstMe, core.FirstThem, core.FirstRandom}},
		s.ClockOption(),
		{Name: "rated", About: say.T("Whether a duel changes ratings (it does, wherever that is fair)"), Kind: chat.SwitchOption},
	}
}

// harmless marks the private replies of a command as fit to be overheard.
func harmless(run func(context.Context, chat.Request) (chat.Reply, error)) func(context.Context, chat.Request) (chat.Reply, error) {
	return func(ctx context.Context, r chat.Request) (chat.Reply, error) {
		reply, err := run(ctx, r)
		reply.Harmless = true
		return reply, err
	}
}

// harmlessPress is [harmless], for a control.
func harmlessPress(press core.PressFunc) core.PressFunc {
	return func(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
		reply, err := press(ctx, r, c)
		reply.Harmless = true
		return reply, err
	}
}
