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
		line = slices.DeleteFunc(line, func(a match.Action) bool { return a.Kind != match.Moved })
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
	return moves, !slices.ContainsFunc(line, func(a match.Action) bool { return a.Kind == match.Moved })
}

// Alone returns a team's position as that of a team of one.
func Alone(m *match.Match) (*match.Match, error) {
	record := m.Record()
	moves, _ := Script(m)
	record.Seats, record.Actions, record.Opening = 1, nil, nil
	for _, move := range moves {
		record.Opening = append(record.Opening, match.Action{Kind: match.Moved, Move: move})
	}
	return match.Replay(rules.Catalogue{m.Setup().Game}, record)
}
