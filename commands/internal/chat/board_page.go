package chat

import (
	"errors"
	"time"

	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// ErrNoBoard means that there is no such match, or that the user may not see it.
var ErrNoBoard = errors.New("no board to show")

// A BoardQuery asks for a match's page.
type BoardQuery struct {
	Match string

	// Draft is the control that was pressed last. If that began a move in the
	// present position, the page shows the move so far.
	Draft string

	// Watching asks for what anyone sees, even if the user plays.
	Watching bool
}

// A BoardPage is a board in its parts, for one user, which a page lays out itself.
// The parts are those of the front door's Board, which describes them.
type BoardPage struct {
	Title    say.Text
	Setup    string
	Stage    store.Stage
	Revision uint64
	Stamp    string
	YourTurn bool
	Seats    []BoardSeat
	Moves    []BoardMove

	Status, Prompt, Last, Notes say.Text

	Menu     Message // the picture, and the controls on it and under it
	Question Message
	Tools    []Button

	Draft, Back, Typed string
	Next               string
}

// A BoardSeat is one player on a [BoardPage].
type BoardSeat struct {
	Name, Notes      say.Text
	Mark, Score      string
	You, ToMove, Won bool
	Timed            bool
	Left             time.Duration
	Deadline         time.Time
}

// A BoardMove is a move that everyone has seen.
type BoardMove struct {
	Seat rules.Seat `json:"seat"`
	Move rules.Move `json:"move"`
}
