// Package match is the layer that all games share: it judges seats and turns,
// clocks, resignations and take-backs, and keeps the record.
//
// The [Record] is the truth, and a [Match] is what replaying it gives. Typing,
// buttons, the referee and replay all reach a game by the same path. A Match
// never changes: each action returns a new one.
package match

import (
	"time"

	"referee/rules"
)

// A Record is everything needed to replay a match. It is only appended to.
type Record struct {
	Setup    string `json:"setup"` // with every default spelled out
	Revision int    `json:"revision"`
	Seats    int    `json:"seats"`
	Deal     string `json:"deal,omitempty"`

	// Opening holds what was played before the players sat down, in a match
	// that starts part way through a game.
	Opening []Action `json:"opening,omitempty"`
	Actions []Action `json:"actions,omitempty"`
}

// An Action is one thing that happened in a match.
type Action struct {
	Kind Kind           `json:"kind"`
	Seat rules.Seat     `json:"seat"`
	At   time.Time      `json:"at,omitzero"`
	Move rules.Move     `json:"move,omitempty"` // of a Moved
	Step rules.HintStep `json:"step,omitempty"` // of a Hinted
}

// A Kind says what sort of thing an [Action] was.
type Kind string

// The kinds of action.
const (
	Moved    Kind = "move"
	Resigned Kind = "resign"
	Flagged  Kind = "flag" // the seat ran out of time
	Hinted   Kind = "hint"
	TookBack Kind = "back"  // the seat's last turn, and all since, was undone
	Closed   Kind = "close" // the match was called off, with no result
)
