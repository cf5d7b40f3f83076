package store

import (
	"context"
	"time"
)

// A TaskID names a piece of work on something.
type TaskID struct {
	Subject string `json:"subject"` // usually the ID of a document
	Name    string `json:"name"`
}

func (id TaskID) key() []byte { return keyOf(id.Subject, id.Name) }

// A Task is work that falls due: a message owed, the referee's turn, a lapse.
//
// Workers claim a task for a lease, and nobody else is given a task with that
// ID until they finish it, the lease runs out or their process ends.
// A task is done at least once, and after a crash may be done again.
type Task struct {
	TaskID
	Due  time.Time `json:"due"`
	Note string    `json:"note,omitempty"` // whatever the worker needs to know

	// Serial tells a task from an earlier one that it replaced.
	Serial uint64 `json:"serial"`

	// Lease, if set in a change, leases a task that is due at once to the
	// committer, until then. But if a worker is still at the task that it
	// replaces, and so may undo what the committer does, the worker keeps the
	// lease, and meanwhile the new task cannot be finished.
	Lease time.Time `json:"-"`
}

// Claim leases up to limit of the tasks that are due, oldest first, until the
// given time.
func (s *Store) Claim(ctx context.Context, now, until time.Time, limit int) ([]Task, error) {
	return s.db.claim(ctx, now, until, limit)
}

// Finish ends a lease, and deletes the task unless another has replaced it.
func (s *Store) Finish(ctx context.Context, task Task) error { return s.db.finish(ctx, task) }

// Postpone moves the end of a lease, after which the task is claimed again.
func (s *Store) Postpone(ctx context.Context, task Task, until time.Time) error {
	return s.db.postpone(ctx, task, until)
}

// Beat records that a process is running, and returns how long, over the whole
// life of the store, none has been. A silence longer than grace counts as such.
func (s *Store) Beat(ctx context.Context, now time.Time, grace time.Duration) (downtime time.Duration, err error) {
	return s.db.beat(ctx, now, grace)
}

// A pulse is the last sign of life from any process, and the downtime so far.
type pulse struct {
	Last     time.Time     `json:"last"`
	Downtime time.Duration `json:"downtime"`
}

// pulseIn unseals a pulse. One that is missing or damaged starts afresh.
func pulseIn(sealed []byte) pulse {
	var p pulse
	if unseal(sealed, &p) != nil {
		return pulse{}
	}
	return p
}

func (p pulse) after(now time.Time, grace time.Duration) pulse {
	if silence := now.Sub(p.Last); !p.Last.IsZero() && silence > grace {
		p.Downtime += silence
	}
	p.Last = now
	return p
}
