package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/say"
)

// Play makes the move that text stands for. Shorthand that leaves something
// to chance draws on rng.
func (m *Match) Play(seat rules.Seat, text string, at time.Time, rng *rand.Rand) (*Match, error) {
	if err := m.CheckTurn(seat); err != nil {
		return nil, err
	}
	move, err := rules.ReadMove(m.state, seat, text)
	if err != nil {
		return nil, err
	}
	var moves []rules.Move
	if e, ok := m.state.(rules.Expander); ok {
		moves = e.Expand(seat, move, rng)
	}
	if moves == nil {
		moves = []rules.Move{move}
	}
	actions := make([]Action, len(moves))
	for i, move := range moves {
		actions[i] = Action{Kind: Moved, Seat: seat, At: at, Move: move}
	}
	return m.with(actions...)
}

// Resign takes a seat out of the match at its own wish.
func (m *Match) Resign(seat rules.Seat, at time.Time) (*Match, error) {
	return m.with(Action{Kind: Resigned, Seat: seat, At: at})
}

// Flag takes a seat out of the match for running out of time.
func (m *Match) Flag(seat rules.Seat, at time.Time) (*Match, error) {
	return m.with(Action{Kind: Flagged, Seat: seat, At: at})
}

// Hint records that a seat took a hint.
func (m *Match) Hint(seat rules.Seat, step rules.HintStep, at time.Time) (*Match, error) {
	return m.with(Action{Kind: Hinted, Seat: seat, At: at, Step: step})
}

// Close calls the match off, with no result.
func (m *Match) Close(at time.Time) (*Match, error) {
	return m.with(Action{Kind: Closed, Seat: rules.Spectator, At: at})
}

// CheckTurn refuses a seat that may not move.
func (m *Match) CheckTurn(seat rules.Seat) error {
	if err := m.CheckPlaying(seat); err != nil {
		return err
	}
	if !m.Awaits(seat) {
		return rules.RefuseWith(say.T("It is not your turn yet."))
	}
	return nil
}

// CheckPlaying refuses a seat that has no part in the match now.
func (m *Match) CheckPlaying(seat rules.Seat) error {
	switch {
	case m.Over():
		return rules.RefuseWith(say.T("This game is over."))
	case seat < 0 || int(seat) >= m.setup.Seats:
		return rules.RefuseWith(say.T("You are not playing in this game."))
	case m.seats[seat].left != "":
		return rules.RefuseWith(say.T("You have left this game."))
	}
	return nil
}

func (m *Match) with(actions ...Action) (*Match, error) {
	next := *m
	next.record = m.Record()
	for _, a := range actions {
		a.At = a.At.UTC().Truncate(time.Millisecond)
		if err := next.apply(a); err != nil {
			return nil, err
		}
	}
	return &next, nil
}

// apply judges an action and changes m, which nobody else holds yet.
func (m *Match) apply(a Action) error {
	var err error
	switch a.Kind {
	case Moved:
		err = m.move(a)
	case Resigned, Flagged:
		err = m.leave(a)
	case Hinted:
		err = m.hint(a)
	case TookBack:
		err = m.takeBack(a)
	case Closed:
		if m.Over() {
			return rules.RefuseWith(say.T("This game is over."))
		}
		m.progress++
		m.ending = &a
	default:
		err = fmt.Errorf("unknown kind of action %q", a.Kind)
	}
	if err == nil {
		m.record.Actions = append(m.record.Actions, a)
	}
	return err
}

func (m *Match) move(a Action) error {
	if err := m.CheckTurn(a.Seat); err != nil {
		return err
	}
	next, err := m.state.Play(a.Seat, a.Move)
	if err != nil {
		return err
	}
	mover := &m.seats[a.Seat]
	if s, ok := m.state.(rules.Secretive); ok && s.Secret(a.Move) {
		mover.secrets++
		mover.hintStep = 0
	} else {
		mover.moves++
		m.restamp(a.Seat)
		m.log(a, next)
	}
	m.state = next
	return nil
}

func (m *Match) leave(a Action) error {
	if err := m.CheckPlaying(a.Seat); err != nil {
		return err
	}
	m.seats[a.Seat].left = a.Kind
	m.restamp(a.Seat)
	if l, ok := m.state.(rules.Leaver); ok {
		m.state = l.Leave(a.Seat)
	} else {
		m.ending = &a
	}
	return nil
}

func (m *Match) hint(a Action) error {
	if err := m.CheckPlaying(a.Seat); err != nil {
		return err
	}
	if a.Step < rules.Nudge || a.Step > rules.Solution {
		return fmt.Errorf("there is no hint step %d", a.Step)
	}
	m.seats[a.Seat].hints++
	m.seats[a.Seat].hintStep = a.Step
	return nil
}

// restamp makes controls stale after an open action, except those of seats
// that are moving at the same time as each other.
func (m *Match) restamp(actor rules.Seat) {
	m.progress++
	movers := m.state.Movers()
	for s := range rules.Seat(m.setup.Seats) {
		if s == actor || len(movers) == 1 || !slices.Contains(movers, s) {
			seat := &m.seats[s]
			seat.stamp, seat.secrets, seat.hintStep = seat.stamp+1, 0, 0
		}
	}
}
