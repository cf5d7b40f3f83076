package core

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// A LoadedMatch is a stored match, with its record replayed.
type LoadedMatch struct {
	*store.Match
	Setup rules.Setup
	Play  *match.Match // nil until play starts
}

// ChannelBoard is the index of the board that everybody sees.
const ChannelBoard = 0

// LoadMatch loads a match and replays its record. One that has been deleted
// gives [chat.ErrUnknownControl].
func (s *Service) LoadMatch(ctx context.Context, id string) (*LoadedMatch, error) {
	m, err := s.store.Match(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && !s.config.Platform.Owns(m.Channel):
		return nil, chat.ErrUnknownControl
	case err != nil:
		return nil, err
	case m.Record == nil:
		setup, err := s.config.Games.ParseSetup(m.Terms.Setup)
		if err != nil {
			return nil, fmt.Errorf("match %s: %s", id, err.Error())
		}
		return &LoadedMatch{Match: m, Setup: setup}, nil
	}
	// Only committed records are cached, and they only grow.
	play, ok := s.replayed.Get(id)
	if !ok || len(play.Record().Actions) != len(m.Record.Actions) {
		if play, err = match.Replay(s.config.Games, *m.Record); err != nil {
			return nil, fmt.Errorf("match %s: %w", id, err)
		}
		s.keepReplayed(id, play)
	}
	return &LoadedMatch{Match: m, Setup: play.Setup(), Play: play}, nil
}

// keepReplayed caches a committed match, at about the size that it has in the
// largest games.
func (s *Service) keepReplayed(id string, play *match.Match) {
	const stateBytes, actionBytes = 10 << 10, 200
	record := play.Record()
	s.replayed.Put(id, play, stateBytes+actionBytes*int64(len(record.Opening)+len(record.Actions)))
}

// Game is the game that is being played.
func (t *LoadedMatch) Game() *rules.Game { return t.Setup.Game }

// SeatOf returns a user's seat, or [rules.Spectator].
func (t *LoadedMatch) SeatOf(user string) rules.Seat {
	if user == store.Referee {
		return rules.Spectator
	}
	return rules.Seat(slices.Index(t.Players, user))
}

// People lists the seats that the referee does not play.
func (t *LoadedMatch) People() []rules.Seat {
	var seats []rules.Seat
	for i, user := range t.Players {
		if user != store.Referee {
			seats = append(seats, rules.Seat(i))
		}
	}
	return seats
}

// Stayed lists the people who have not left the match.
func (t *LoadedMatch) Stayed() []rules.Seat {
	return slices.DeleteFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Left(seat) != "" })
}

// Awaited lists the people who may move.
func (t *LoadedMatch) Awaited() []rules.Seat {
	return slices.DeleteFunc(t.People(), func(seat rules.Seat) bool { return !t.Play.Awaits(seat) })
}

// refereeToMove returns a seat of the referee's that may move.
func (t *LoadedMatch) refereeToMove() (rules.Seat, bool) {
	if t.Stage == store.Playing {
		for _, seat := range t.Play.Movers() {
			if t.Players[seat] == store.Referee {
				return seat, true
			}
		}
	}
	return 0, false
}

// Player returns a user's seat, if play has started and they have one.
func (t *LoadedMatch) Player(user string) (rules.Seat, error) {
	if t.Play == nil {
		return 0, t.RefuseUnstarted(user, say.T("That game has not started."))
	}
	seat := t.SeatOf(user)
	if seat == rules.Spectator {
		return 0, rules.RefuseWith(say.T("You are not playing in this game. Start your own with `/play {setup}`.", "setup", t.Setup.Short()))
	}
	return seat, nil
}

// RefuseUnstarted refuses something that needs a game in play. A player who is
// waiting for it is offered its board, which has the buttons to start or leave it.
func (t *LoadedMatch) RefuseUnstarted(user string, reason say.Text) error {
	if !t.Stage.Live() || t.SeatOf(user) == rules.Spectator {
		return rules.RefuseWith(reason)
	}
	return chat.RefuseWithButtons(reason, t.Control(chat.VerbBoard).Button(say.T("Show the board"), chat.Bold))
}

// Mover returns a user's seat, if it is their turn.
func (t *LoadedMatch) Mover(user string) (rules.Seat, error) {
	seat, err := t.Player(user)
	if err != nil {
		return 0, err
	}
	if t.IsHeld() {
		return 0, ErrPaused
	}
	if !t.Play.Over() && t.Play.Left(seat) == "" && !t.Play.Awaits(seat) {
		return 0, rules.RefuseWith(say.T("It is not your turn: I am waiting for {players}.", "players", t.Names(t.Play.Movers())))
	}
	return seat, t.Play.CheckTurn(seat)
}

// BoardAt returns the index of the board that belongs where a request was made.
func (t *LoadedMatch) BoardAt(r chat.Request) (int, error) {
	if r.Channel == t.Channel {
		return ChannelBoard, nil
	}
	if i := slices.IndexFunc(t.Boards, func(b store.Board) bool { return b.User == r.User }); i > ChannelBoard && r.Guild == "" {
		return i, nil
	}
	return 0, rules.RefuseWith(say.T("That game is being played in {channel}.", "channel", say.Place(t.Channel)))
}

// ViewerOf returns whose view a board shows. A match in a direct message has no
// spectators, so its one board can hold its player's secrets.
func (t *LoadedMatch) ViewerOf(board int) rules.Seat {
	if t.Guild == "" && t.Terms.Secret {
		return t.SeatOf(t.Terms.Host)
	}
	return t.SeatOf(t.Boards[board].User)
}

// Control returns a control of this match.
func (t *LoadedMatch) Control(v chat.Verb) chat.Control { return chat.Control{Verb: v, Subject: t.ID} }

// Undone reports whether somebody playing alone has used Undo.
func (t *LoadedMatch) Undone() bool { return len(t.People()) == 1 && t.Play.TakeBacks() > 0 }

// IsDuel reports whether a match is, or will be, between just two people.
func (t *LoadedMatch) IsDuel() bool {
	_, most := t.Setup.SeatRange()
	return most == 2 && !t.Game().Team && !slices.Contains(t.Players, store.Referee)
}

// WaitingFor lists the people who must act for a match to go on.
func (t *LoadedMatch) WaitingFor() []string {
	switch t.Stage {
	case store.Choosing:
		return []string{t.Terms.Chooser}
	case store.Playing:
		return chat.Each(t.Awaited(), func(seat rules.Seat) string { return t.Players[seat] })
	default:
		return nil
	}
}

// HoldsSecrets reports whether a user is in a live match with a view for them
// alone. If that cannot be found out, they are taken to be.
func (s *Service) HoldsSecrets(ctx context.Context, user string) bool {
	live, err := s.store.Live(ctx, user)
	return err != nil || slices.ContainsFunc(live, func(entry store.Entry) bool { return entry.Secret })
}
