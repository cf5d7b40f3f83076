package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"referee/store"
)

// errUnchanged lets an update end with nothing to commit.
var errUnchanged = errors.New("nothing to change")

// newChange starts a change. The cause, if any, is the ID of the request.
func newChange(cause string) *store.Change { return &store.Change{Cause: cause, At: time.Now().UTC()} }

// schedule adds a task to a change. Due is an uptime.
func schedule(change *store.Change, subject, name string, due time.Time) *store.Task {
	task := &store.Task{TaskID: store.TaskID{Subject: subject, Name: name}, Due: due.UTC()}
	change.Schedule = append(change.Schedule, task)
	return task
}

// save commits a change, and has its tasks seen to.
func (s *Service) save(ctx context.Context, change *store.Change) error {
	if err := s.store.Commit(ctx, change); err != nil {
		return err
	}
	now := s.uptime()
	if slices.ContainsFunc(change.Schedule, func(t *store.Task) bool { return t.Lease.IsZero() && !t.Due.After(now) }) {
		s.nudge()
	}
	return nil
}

// retrying runs something that loads, judges and commits, again for as long as
// somebody else commits first.
func retrying[T any](attempt func() (T, error)) (value T, err error) {
	// Each conflict means that somebody else got through.
	const tries = 200
	for range tries {
		if value, err = attempt(); !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return value, err
}

// A saver commits changes, as [Service.save] does.
type saver interface {
	save(ctx context.Context, change *store.Change) error
}

// revise loads a document, lets act change it and add to the change, and
// commits that. Act may run several times.
func revise[T store.Document](ctx context.Context, s saver, cause string, load func() (T, error), act func(T, *store.Change) error) (T, error) {
	return retrying(func() (T, error) {
		doc, err := load()
		if err != nil {
			return doc, err
		}
		change := newChange(cause)
		switch err := act(doc, change); {
		case errors.Is(err, errUnchanged):
			return doc, nil
		case err != nil:
			return doc, err
		}
		change.Put = append(change.Put, doc)
		return doc, s.save(ctx, change)
	})
}

// say owes a channel a message, which alerts the given users. Its subject and
// topic name it, so that it is said once.
func say(change *store.Change, subject, topic string, due time.Time, channel, text string, alert ...string) {
	schedule(change, subject, taskAnnounce+":"+topic, due).Note = strings.Join(append([]string{channel}, alert...), " ") + "\n" + text
}

// release ends the lease of a task that a reply was to do. If the reply failed,
// the task falls to a worker.
func (s *Service) release(ctx context.Context, task store.Task, failure error) {
	if failure == nil {
		s.report("finish a task", s.store.Finish(ctx, task))
	} else {
		s.report("hand a task on", s.store.Postpone(ctx, task, s.uptime()))
	}
	s.nudge()
}

// staged returns the document that a change already puts, if one is wanted.
// Otherwise it loads one and puts that.
func staged[T store.Document](change *store.Change, wanted func(T) bool, load func() (T, error)) (T, error) {
	for _, doc := range change.Put {
		if doc, ok := doc.(T); ok && wanted(doc) {
			return doc, nil
		}
	}
	doc, err := load()
	if err == nil {
		change.Put = append(change.Put, doc)
	}
	return doc, err
}
