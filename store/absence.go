package store

import "time"

// An Absence is what is known of a player who keeps a match waiting. Its times
// are on the clock of [Match.Lapses].
type Absence struct {
	Gone bool `json:"gone,omitempty"` // they seem to have left the server

	// Warned is set once the others have asked to go on without them. Deadline
	// is when that happens, and is set once the warning has been posted.
	Warned   bool      `json:"warned,omitempty"`
	Deadline time.Time `json:"deadline,omitzero"`

	// Excused is the time before which they cannot be warned, having shown that they are here.
	Excused time.Time `json:"excused,omitzero"`
}
