package review

import (
	"slices"

	"referee/rules"
	"referee/rules/match"
)

// Script returns a match's moves from the very start of its game, in the order
// that gives each to the lowest seat that may move. It reports false if they
// stop short, which happens where the rest played on after somebody left.
func Script(m *match.Match) (moves []rules.Move, whole bool) {
	record := m.Record()
	line := slices.Concat(record.Opening, m.Line())
	state, err := m.Setup().Game.Start(m.Setup(), record.Deal)
	if m.Setup().Game.Team {
		// Who makes a team's move does not matter.
		line = movesOf(line)
	}
	for err == nil && len(line) > 0 && len(state.Movers()) > 0 {
		mover, next := state.Movers()[0], 0
		if len(state.Movers()) > 1 {
			next = slices.IndexFunc(line, func(a match.Action) bool { return a.Seat == mover })
		}
		if next < 0 || line[next].Kind != match.Moved {
			break
		}
		if state, err = state.Play(mover, line[next].Move); err == nil {
			moves, line = append(moves, line[next].Move), slices.Delete(line, next, next+1)
		}
	}
	return moves, len(movesOf(line)) == 0
}

// From returns a new match that starts after some actions of another's line.
// A team becomes a team of one.
func From(m *match.Match, actions int) (*match.Match, error) {
	record, line := m.Record(), m.Line()
	record.Opening, record.Actions = slices.Concat(record.Opening, line[:min(actions, len(line))]), nil
	if m.Setup().Game.Team {
		record.Seats, record.Opening = 1, movesOf(record.Opening)
		for i := range record.Opening {
			record.Opening[i].Seat = 0
		}
	}
	return match.Replay(rules.Catalogue{m.Setup().Game}, record)
}

func movesOf(line []match.Action) []match.Action {
	return slices.DeleteFunc(line, func(a match.Action) bool { return a.Kind != match.Moved })
}
