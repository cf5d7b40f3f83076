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

func (t Task) key() []byte { return keyOn(t.Platform, keyOf(t.Subject, t.Name)) }

// A Task is work that falls due: a message owed, the referee's turn, a lapse.
//
// Workers claim a task for a lease, and nobody else is given a task with that
// ID until they finish it, the lease runs out or their process ends.
// A task is done at least once, and after a crash may be done again.
type Task struct {
	TaskID
	Due  time.Time `json:"due"`
	Note string    `json:"note,omitempty"` // whatever the worker needs to know

	// Platform is set as the task is committed: see [Store.For].
	Platform string `json:"platform,omitempty"`

	// Serial tells a task from an earlier one that it replaced.
	Serial uint64 `json:"serial"`

	// Lease, if set in a change, leases a task that is due at once to the
	// committer, until then. But if a worker is still at the task that it
	// replaces, and so may undo what the committer does, the worker keeps the
	// lease, and meanwhile the new task cannot be finished.
	Lease time.Time `json:"-"`
}

// Claim leases up to limit of the platform's tasks that are due, oldest first,
// until the given time.
func (s *Store) Claim(ctx context.Context, now, until time.Time, limit int) ([]Task, error) {
	began := wallClock()
	tasks, err := s.db.claim(ctx, s.platform, now, until, limit)
	s.platforms.watch(began, err)
	return tasks, err
}

// Finish ends a lease, and deletes the task unless another has replaced it.
func (s *Store) Finish(ctx context.Context, task Task) error { return s.db.finish(ctx, task) }

// Postpone moves the end of a lease, after which the task is claimed again.
func (s *Store) Postpone(ctx context.Context, task Task, until time.Time) error {
	return s.db.postpone(ctx, task, until)
}
