package match

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"referee/rules"
)

// A Match is a game in progress, or finished.
type Match struct {
	setup  rules.Setup
	record Record
	first  *Match // as it stood when the players sat down
	state  rules.State
	seats  [rules.MaxSeats]seat
	turns  []Turn
	ending *Action // what cut the game short, if the rules did not end it

	progress  int
	takeBacks int
}

// A seat is what the match layer knows of one player.
type seat struct {
	moves int
	left  Kind // Resigned or Flagged, once out of the match
	hints int

	// The next three start afresh whenever the seat's controls go stale.
	stamp    int
	secrets  int
	hintStep rules.HintStep
}

// Start begins a match. If the game deals and the setup has no seed, the deal
// comes from spareSeed, which then becomes part of the setup.
func Start(setup rules.Setup, spareSeed uint64) (*Match, error) {
	var deal string
	if setup.Game.Deal != nil {
		seed := spareSeed
		if setup.Seeded {
			seed = setup.Seed
		}
		if deal = setup.Game.Deal(setup, rand.New(rand.NewPCG(seed, 0))); deal != "" {
			setup.Seed, setup.Seeded = seed, true
		}
	}
	return begin(setup, deal)
}

// Replay rebuilds a match from its record. A damaged record gives an error
// that names the action at fault, and is never a [*rules.Refusal].
func Replay(games rules.Catalogue, record Record) (*Match, error) {
	setup, err := games.ParseSetup(record.Setup)
	if err != nil {
		return nil, fmt.Errorf("setup %q: %s", record.Setup, err.Error())
	}
	if record.Revision > setup.Game.Revision {
		return nil, fmt.Errorf("setup %q: revision %d of the rules is newer than this program", record.Setup, record.Revision)
	}
	setup.Revision, setup.Seats = record.Revision, record.Seats
	m, err := begin(setup, record.Deal)
	if err != nil {
		return nil, err
	}
	if err := m.replay("opening action", record.Opening); err != nil {
		return nil, err
	}
	if record.Opening != nil {
		m = m.Fork()
	}
	if err := m.replay("action", record.Actions); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Match) replay(what string, actions []Action) error {
	for i, a := range actions {
		if err := m.apply(a); err != nil {
			// The move itself is left out, as it may be a secret.
			return fmt.Errorf("%s: %s %d (%s by seat %d) is not allowed", m.record.Setup, what, i+1, a.Kind, a.Seat.Number())
		}
	}
	return nil
}

func begin(setup rules.Setup, deal string) (*Match, error) {
	if fewest, most := setup.SeatRange(); setup.Seats < fewest || setup.Seats > most {
		return nil, fmt.Errorf("start %s: it cannot have %d seats", setup, setup.Seats)
	}
	state, err := setup.Game.Start(setup, deal)
	if err != nil {
		return nil, fmt.Errorf("start %s with deal %q: %s", setup, deal, err.Error())
	}
	record := Record{Setup: setup.String(), Revision: setup.Revision, Seats: setup.Seats, Deal: deal}
	m := &Match{setup: setup, record: record, state: rules.In(state, setup.Language)}
	m.first = new(*m)
	return m, nil
}

// Setup returns the match's setup.
func (m *Match) Setup() rules.Setup { return m.setup }

// Record returns the record so far. Its actions must not be changed.
func (m *Match) Record() Record {
	record := m.record
	record.Actions = slices.Clip(record.Actions)
	return record
}

// State returns the position, secrets included. What is shown to anyone comes
// from [Match.View].
func (m *Match) State() rules.State { return m.state }

// View returns what a seat or a spectator may know.
func (m *Match) View(viewer rules.Seat) rules.View {
	if r, ok := m.state.(rules.Revealer); ok && m.ending != nil {
		return r.Revealed(viewer)
	}
	return m.state.View(viewer)
}

// Movers lists the seats that may move; none once the match is over.
func (m *Match) Movers() []rules.Seat {
	if m.ending != nil {
		return nil
	}
	return m.state.Movers()
}

// Awaits reports whether seat may move.
func (m *Match) Awaits(seat rules.Seat) bool { return slices.Contains(m.Movers(), seat) }

// Over reports whether the match has ended.
func (m *Match) Over() bool { return len(m.Movers()) == 0 }

// CalledOff reports whether the match was closed with no result.
func (m *Match) CalledOff() bool { return m.ending != nil && m.ending.Kind == Closed }

// Outcome says how the match stands. If it was cut short the Reason is empty,
// and [Match.Left] or [Match.CalledOff] says why.
func (m *Match) Outcome() rules.Outcome {
	outcome := m.state.Outcome()
	if m.ending == nil {
		return outcome
	}
	outcome = rules.Outcome{Over: true, Scores: outcome.Scores}
	if m.CalledOff() || m.setup.Game.Team {
		return outcome
	}
	for s := range rules.Seat(m.setup.Seats) {
		if s != m.ending.Seat {
			outcome.Winners = append(outcome.Winners, s)
		}
	}
	return outcome
}

// Moves counts the moves that a seat has made in the open.
func (m *Match) Moves(seat rules.Seat) int { return m.seats[seat].moves }

// Left returns [Resigned] or [Flagged] if the seat has left, and otherwise "".
func (m *Match) Left(seat rules.Seat) Kind { return m.seats[seat].left }

// Hints counts the hints that a seat has taken.
func (m *Match) Hints(seat rules.Seat) int { return m.seats[seat].hints }

// Progress counts the actions that changed what a spectator sees of the game:
// all but hints and secret moves.
func (m *Match) Progress() int { return m.progress }

// HintStep is the last hint that the seat took in this position, or 0.
func (m *Match) HintStep(seat rules.Seat) rules.HintStep { return m.seats[seat].hintStep }

// Stamp numbers the position that a seat is looking at. A control carries it,
// so that a late or double press can be told from a fresh one. While seats
// move at once, one's moves leave the others' stamps alone; and after a
// seat's next open move, its stamp says nothing of its secret ones.
func (m *Match) Stamp(seat rules.Seat) string {
	s := m.seats[seat]
	if s.secrets > 0 {
		return fmt.Sprintf("%d.%d", s.stamp, s.secrets)
	}
	return fmt.Sprint(s.stamp)
}
