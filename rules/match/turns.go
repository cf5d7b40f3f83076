package match

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// A Turn is a run of open moves by one seat.
type Turn struct {
	Seat  rules.Seat
	Moves []rules.Move

	// heard holds what the last of the moves was told: first as a spectator
	// heard it, then as each seat did.
	heard [1 + rules.MaxSeats]string
}

// Answer is what viewer heard in reply to the turn's last move, or "".
func (t Turn) Answer(viewer rules.Seat) string { return t.heard[viewer-rules.Spectator] }

// Heard is [Turn.Answer], for any language.
func (t Turn) Heard(viewer rules.Seat) say.Text { return say.Marked(t.Answer(viewer)) }

// LastTurns returns up to a round of the latest turns, oldest first. Secret
// moves are not in them.
func (m *Match) LastTurns() []Turn { return m.turns }

// log adds an open move, which led to next, to the latest turns.
func (m *Match) log(a Action, next rules.State) {
	turn, earlier := Turn{Seat: a.Seat}, m.turns
	if n := len(earlier) - 1; n >= 0 && earlier[n].Seat == a.Seat && earlier[n].Answer(a.Seat) == "" && m.setup.Seats > 1 {
		turn.Moves, earlier = earlier[n].Moves, earlier[:n]
	}
	turn.Moves = append(slices.Clip(turn.Moves), a.Move)
	if s, ok := next.(rules.Secretive); ok {
		for viewer := rules.Spectator; int(viewer) < m.setup.Seats; viewer++ {
			turn.heard[viewer-rules.Spectator] = s.Answer(viewer)
		}
	}
	kept := earlier[max(0, len(earlier)+1-m.setup.Seats):]
	m.turns = append(slices.Clip(kept), turn)
}
