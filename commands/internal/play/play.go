package play

import (
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// playCommand is /play.
func (s *service) playCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	terms, err := readTerms(r)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), terms)
}

// readTerms reads a command's [matchOptions].
func readTerms(r chat.Request) (store.Terms, error) {
	terms := store.Terms{
		Setup: r.Options["game"],
		Open:  r.Options["open"] == "true",
		Level: rules.Level(r.Options["level"]),
		First: r.Options["first"],
		Rated: r.Options["rated"] != "false",
	}
	var err error
	if terms.Clock, err = core.ReadClock(r.Options); err != nil {
		return terms, err
	}
	switch opponent := r.Options["opponent"]; opponent {
	case "", chat.Self:
	case chat.OtherBot:
		return terms, rules.RefuseWith(say.T("Other bots cannot play. Challenge a person, or leave `opponent` out to play me."))
	case r.User:
		return terms, rules.RefuseWith(say.T("You cannot challenge yourself. Leave `opponent` out to play me, or use `open:true` to let anyone accept."))
	default:
		terms.Invited = []string{opponent}
	}
	return terms, nil
}

// Who a start button starts a game against.
const (
	againstReferee = iota
	againstAnyone
)

// pressStart starts the setup on a button.
func (s *service) pressStart(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), store.Terms{Setup: c.Text, Open: c.N == againstAnyone, Rated: true})
}

// pressOffer starts the setup that a finished match offers, for its players.
func (s *service) pressOffer(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	terms := store.Terms{Setup: c.Text, Level: t.Terms.Level, Rated: t.Terms.Rated, Clock: t.Terms.Clock}
	if t.SeatOf(r.User) == rules.Spectator || r.Channel != t.Channel {
		return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), terms)
	}
	terms.Invited = slices.DeleteFunc(core.OthersThan(r.User, t.Players), store.Forgotten)
	return s.openSequel(ctx, r, chat.IDFrom(t.ID+" "+c.Text), terms, nil)
}

// pressRematch offers the same game again with the seats moved on by one.
func (s *service) pressRematch(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if _, err := t.Player(r.User); err != nil {
		return chat.Reply{}, err
	}
	switch {
	case t.Result == nil:
		return chat.Reply{}, chat.ErrUnknownControl
	case r.Channel != t.Channel:
		return chat.Reply{}, rules.RefuseWith(say.T("Ask for a rematch where the game was played, in {channel}.", "channel", say.Place(t.Channel)))
	case slices.ContainsFunc(t.Players, store.Forgotten):
		return chat.Reply{}, rules.RefuseWith(say.T("Somebody from that game has gone. Start a new one with `/play {setup}`.", "setup", t.Setup.Short()))
	}
	played := rules.RefuseWith(say.T("This game has had its rematch. Press **Rematch** on the latest board, or use `/play`."))
	return s.openSequel(ctx, r, chat.IDFrom(t.ID), rematchTerms(t, r.User), played)
}

// openSequel opens a match that follows on from another. Its ID comes from that
// other's, so when both players press at once, the second press finds the first
// one's challenge and accepts it. If such a match has been played out already,
// and ifPlayed is not nil, that is the refusal.
func (s *service) openSequel(ctx context.Context, r chat.Request, id string, terms store.Terms, ifPlayed error) (chat.Reply, error) {
	const offers = 20
	for range offers {
		next, err := s.Store.Match(ctx, id)
		switch {
		case errors.Is(err, store.ErrNotFound):
			if reply, err := s.OpenMatch(ctx, r, id, terms); !errors.Is(err, store.ErrConflict) {
				return reply, err
			}
			continue
		case err != nil:
			return chat.Reply{}, err
		}
		show := chat.Control{Verb: chat.VerbBoard, Subject: id}.Button(say.T("Show the board"), chat.Plain)
		switch {
		case next.Stage == store.Gathering && !slices.Contains(next.Players, r.User):
			_, err := s.UpdateMatch(ctx, id, r.ID, func(e *core.Edit) error { return s.join(ctx, e, r.User) })
			return chat.Reply{Message: chat.Message{Text: say.T("You have accepted the challenge. Its board is further down."), Rows: chat.ButtonRows(show)}}, err
		case next.Stage.Live():
			return chat.Reply{}, chat.RefuseWithButtons(say.T("That game has been made already, and is further down."), show)
		case next.Stage == store.Finished && ifPlayed != nil:
			return chat.Reply{}, ifPlayed
		}
		id = chat.IDFrom(id)
	}
	return chat.Reply{}, rules.RefuseWith(say.T("That game has been offered {n} times. Use `/play` to start afresh.", "n", offers))
}

func rematchTerms(t *core.LoadedMatch, host string) store.Terms {
	terms := t.Terms
	terms.Part, terms.NoHints, terms.NoUndo, terms.Chooser = store.Part{}, false, false, ""
	// A position that somebody picked is no test.
	terms.Practice = terms.From != nil && !terms.Fresh
	if t.Terms.Fresh && t.IsDuel() {
		terms.Chooser = t.Players[t.SeatOf(t.Terms.Chooser).Other()]
	}
	terms.Open, terms.Invited = false, core.OthersThan(host, t.Players)
	terms.Seating = append(slices.Clone(t.Players[1:]), t.Players[0])
	// Otherwise resigning at once would be a way to choose one's seat.
	terms.Unearned = t.Result.Void || resignedAtOnce(t)
	terms.Clock.FirstFree = false
	terms.Return = t.IsDuel() && !t.Terms.Return
	return terms
}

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
	verbTyped        chat.Verb = "t" // a move that is answered as /move is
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

func (s *service) playCommands() []chat.Command {
	return []chat.Command{
		{Name: "play", About: say.T("Start a game, against the referee or a friend"), Public: true, Run: s.playCommand, Options: s.matchOptions()},
		{Name: "move", About: say.T("Type a move"), Anywhere: true, Run: s.move, Options: []chat.Option{
			{Name: "move", About: say.T("Your move, such as: take 2"), Required: true, Suggest: s.suggestMoves, Unlabelled: true},
		}},
		{Name: "hint", About: say.T("Get a private hint; ask again for a bigger one"), Anywhere: true, Run: s.hint},
		{Name: "board", About: say.T("Post your game's board again"), Public: true, Anywhere: true, Run: s.board},
		{Name: "resign", About: say.T("Give up your game"), Anywhere: true, Run: s.resign},
		{Name: "leaderboard", About: say.T("See this server's tables"), Public: true, Run: s.leaderboard, Options: []chat.Option{
			{Name: "game", About: say.T("One game, instead of all together"), Suggest: s.SuggestGames},
		}},
		{Name: "games", About: say.T("Browse the games, and start one"), Run: s.gamesCommand},
		{Name: "rules", About: say.T("Read a game's rules"), Run: s.rulesCommand, Options: []chat.Option{
			{Name: "game", About: say.T("The game"), Required: true, Suggest: s.SuggestGames},
		}},
		{Name: "help", About: say.T("How to use Referee"), Anywhere: true, Run: s.help},
	}
}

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
			verbForm:         s.onBoard(s.pressForm),
			verbText:         s.pressText,
			verbHint:         s.onBoard(s.pressHint),
			verbNextHint:     s.onBoard(s.pressNextHint),
			verbAskResign:    s.onBoard(s.pressAskResign),
			verbResign:       s.pressResign,

			verbRematch: s.pressRematch,
			verbOffer:   s.pressOffer,
			verbAnswer:  s.pressAnswer,

			chat.VerbStart:  s.pressStart,
			verbGames:       s.pressGames,
			chat.VerbRules:  s.pressRules,
			verbLeaderboard: s.pressLeaderboard,
		},
		Board:        s.composeBoard,
		Concluded:    s.credit,
		AfterButtons: onwardButtons,
	}
}
