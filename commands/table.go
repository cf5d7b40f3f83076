package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// A table is a stored match, with its record replayed.
type table struct {
	*store.Match
	setup rules.Setup
	play  *match.Match // nil until play starts
}

// channelBoard is the index of the board that everybody sees.
const channelBoard = 0

func (s *Service) load(ctx context.Context, id string) (*table, error) {
	m, err := s.store.Match(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, errUnknownControl
	case err != nil:
		return nil, err
	case m.Record == nil:
		setup, err := s.config.Games.ParseSetup(m.Terms.Setup)
		if err != nil {
			return nil, fmt.Errorf("match %s: %s", id, err.Error())
		}
		return &table{Match: m, setup: setup}, nil
	}
	// Only committed records are cached, and they only grow.
	play, ok := s.replayed.Get(id)
	if !ok || len(play.Record().Actions) != len(m.Record.Actions) {
		if play, err = match.Replay(s.config.Games, *m.Record); err != nil {
			return nil, fmt.Errorf("match %s: %w", id, err)
		}
		s.keepReplayed(id, play)
	}
	return &table{Match: m, setup: play.Setup(), play: play}, nil
}

// keepReplayed caches a committed match, at about the size that it has in the
// largest games.
func (s *Service) keepReplayed(id string, play *match.Match) {
	const stateBytes, actionBytes = 10 << 10, 200
	record := play.Record()
	s.replayed.Put(id, play, stateBytes+actionBytes*int64(len(record.Opening)+len(record.Actions)))
}

func (t *table) game() *rules.Game { return t.setup.Game }

// seatOf returns a user's seat, or [rules.Spectator].
func (t *table) seatOf(user string) rules.Seat {
	if user == store.Referee {
		return rules.Spectator
	}
	return rules.Seat(slices.Index(t.Players, user))
}

// people lists the seats that the referee does not play.
func (t *table) people() []rules.Seat {
	var seats []rules.Seat
	for i, user := range t.Players {
		if user != store.Referee {
			seats = append(seats, rules.Seat(i))
		}
	}
	return seats
}

// stayed lists the people who have not left the match.
func (t *table) stayed() []rules.Seat {
	return slices.DeleteFunc(t.people(), func(seat rules.Seat) bool { return t.play.Left(seat) != "" })
}

// awaited lists the people who may move.
func (t *table) awaited() []rules.Seat {
	return slices.DeleteFunc(t.people(), func(seat rules.Seat) bool { return !t.play.Awaits(seat) })
}

// refereeToMove returns a seat of the referee's that may move.
func (t *table) refereeToMove() (rules.Seat, bool) {
	if t.Stage == store.Playing {
		for _, seat := range t.play.Movers() {
			if t.Players[seat] == store.Referee {
				return seat, true
			}
		}
	}
	return 0, false
}

// player returns a user's seat, if play has started and they have one.
func (t *table) player(user string) (rules.Seat, error) {
	if t.play == nil {
		return 0, rules.Refuse("That game has not started.")
	}
	seat := t.seatOf(user)
	if seat == rules.Spectator {
		return 0, rules.Refuse("You are not playing in this game. Start your own with `/play %s`.", t.setup.Short())
	}
	return seat, nil
}

// mover returns a user's seat, if it is their turn.
func (t *table) mover(user string) (rules.Seat, error) {
	seat, err := t.player(user)
	if err != nil {
		return 0, err
	}
	if !t.play.Over() && t.play.Left(seat) == "" && !t.play.Awaits(seat) {
		return 0, rules.Refuse("It is not your turn: I am waiting for %s.", t.names(t.play.Movers()))
	}
	return seat, t.play.CheckTurn(seat)
}

// boardAt returns the index of the board that belongs where a request was made.
func (t *table) boardAt(r Request) (int, error) {
	if r.Channel == t.Channel {
		return channelBoard, nil
	}
	if i := slices.IndexFunc(t.Boards, func(b store.Board) bool { return b.User == r.User }); i > channelBoard && r.Guild == "" {
		return i, nil
	}
	return 0, rules.Refuse("That game is being played in <#%s>.", t.Channel)
}

// viewerOf returns whose view a board shows. A match in a direct message has no
// spectators, so its one board can hold its player's secrets.
func (t *table) viewerOf(board int) rules.Seat {
	if t.Guild == "" && t.Terms.Secret {
		return t.seatOf(t.Terms.Host)
	}
	return t.seatOf(t.Boards[board].User)
}

// control returns a control of this match.
func (t *table) control(v verb) control { return control{verb: v, subject: t.ID} }
