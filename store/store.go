// Package store keeps matches, standings and the work that is due.
//
// There is one way to write: a [Change], committed whole or not at all, and on
// disk before Commit returns. A change names the revision that it expects of
// everything that it replaces. On [ErrConflict] the caller reloads and judges
// again, so no transaction or lock ever leaves this package, and any number of
// callers may share a store.
//
// Every stored value carries a format number and a checksum. A damaged value
// gives [ErrDamaged] to whoever asks for it, and troubles nobody else.
package store

import (
	"errors"
	"time"
)

// The errors that callers tell apart.
var (
	// ErrNotFound means that nothing is stored under that name.
	ErrNotFound = errors.New("not found")

	// ErrConflict means that something in a change was written by someone else
	// after the caller read it. Nothing was changed.
	ErrConflict = errors.New("changed by someone else")

	// ErrRepeat means that a change with the same cause was committed before.
	ErrRepeat = errors.New("already applied")

	// ErrInUse means that another process has the store's file open.
	ErrInUse = errors.New("in use by another process")

	// ErrDamaged means that the store, or one value in it, cannot be trusted.
	ErrDamaged = errors.New("damaged")

	// ErrTooNew means that a later version of the program wrote the store.
	ErrTooNew = errors.New("written by a newer version of referee")
)

// A Change is everything that follows from one event.
//
// Each document in it holds the revision that was read, or 0 if it is new.
// A successful commit raises those revisions, and numbers the tasks.
type Change struct {
	// Cause, if set, identifies the event. For at least [CauseMemory], another
	// change with the same cause gives [ErrRepeat].
	Cause string
	At    time.Time

	Match     *Match
	Standings []*Standing

	Schedule []*Task  // each replaces any task with its ID
	Cancel   []TaskID // these need not exist
}

// CauseMemory is how long a store remembers the cause of a change.
const CauseMemory = time.Hour

// A TaskID names a piece of work on something.
type TaskID struct {
	Subject string `json:"subject"` // the ID of a match
	Name    string `json:"name"`
}

// A Task is work that falls due: a message owed, the referee's turn, a lapse.
//
// Workers claim a task for a lease, and nobody else is given a task with that
// ID until they finish it or the lease runs out. A task is done at least once,
// and after a crash may be done again.
type Task struct {
	TaskID
	Due  time.Time `json:"due"`
	Note string    `json:"note,omitempty"` // whatever the worker needs to know

	// Serial tells a task from an earlier one that it replaced.
	Serial uint64 `json:"serial"`

	// Lease, if set in a change, schedules the task already claimed by the
	// committer, until then.
	Lease time.Time `json:"-"`
}
