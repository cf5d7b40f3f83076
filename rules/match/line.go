package match

import (
	"slices"
	"time"

	"referee/rules"
	"referee/rules/say"
)

// Line returns the actions that led from the first position to this one: the
// moves and departures, less any that were taken back.
func (m *Match) Line() []Action {
	var line []Action
	for _, a := range m.record.Actions {
		switch a.Kind {
		case Moved, Resigned, Flagged:
			line = append(line, a)
		case TookBack:
			line = line[:lastTurnOf(a.Seat, line)]
		default:
		}
	}
	return line
}

// Positions returns the match as it stood before each action of its
// [Match.Line], and then after the last.
func (m *Match) Positions() ([]*Match, error) {
	positions := []*Match{m.Rewind()}
	for i, a := range m.Line() {
		next, err := positions[i].with(a)
		if err != nil {
			return nil, err
		}
		positions = append(positions, next)
	}
	return positions, nil
}

// Rewind returns the match as it stood when its players sat down.
func (m *Match) Rewind() *Match {
	start := *m.first
	start.first = m.first
	return start.In(m.setup.Language)
}

// Fork returns a new match that starts from this one's position. All that has
// been played is its opening.
func (m *Match) Fork() *Match {
	fork := &Match{setup: m.setup, record: m.record, state: m.state, turns: m.turns, ending: m.ending}
	fork.record.Opening, fork.record.Actions = slices.Concat(m.record.Opening, m.Line()), nil
	for i := range fork.record.Opening {
		fork.record.Opening[i].At = time.Time{}
	}
	for i, s := range m.seats {
		fork.seats[i].left = s.left
	}
	fork.first = new(*fork)
	return fork
}

// TakeBack undoes a seat's last turn, and any since.
func (m *Match) TakeBack(seat rules.Seat, at time.Time) (*Match, error) {
	return m.with(Action{Kind: TookBack, Seat: seat, At: at})
}

// TakeBacks counts the take-backs.
func (m *Match) TakeBacks() int { return m.takeBacks }

// CheckTakeBack refuses a seat that has nothing that it may take back.
func (m *Match) CheckTakeBack(seat rules.Seat) error {
	switch err := m.CheckPlaying(seat); {
	case err != nil:
		return err
	case m.setup.Game.Private != "":
		return rules.RefuseWith(say.T("Moves cannot be taken back in this game, since nobody can forget an answer."))
	case m.seats[seat].moves == 0:
		return rules.RefuseWith(say.T("You have no move to take back."))
	}
	return nil
}

func (m *Match) takeBack(a Action) error {
	if err := m.CheckTakeBack(a.Seat); err != nil {
		return err
	}
	line, earlier := m.Line(), m.Rewind()
	earlier.record.Actions = nil
	if err := earlier.replay("action", line[:lastTurnOf(a.Seat, line)]); err != nil {
		return err
	}
	m.state, m.turns = earlier.state, earlier.turns
	for i := range m.seats {
		m.seats[i].moves, m.seats[i].left = earlier.seats[i].moves, earlier.seats[i].left
	}
	m.takeBacks++
	m.restamp(a.Seat)
	return nil
}

// lastTurnOf returns where a seat's last turn starts: its last run of moves,
// or, if it plays alone, its last move.
func lastTurnOf(seat rules.Seat, line []Action) int {
	end := len(line)
	for end > 0 && line[end-1].Seat != seat {
		end--
	}
	start := end
	for start > 0 && line[start-1].Seat == seat {
		start--
	}
	if start == 0 && end == len(line) {
		return max(end-1, 0)
	}
	return start
}
