package core

import (
	"context"
	"errors"
	"slices"
	"time"

	"referee/rules/say"
	"referee/store"
)

// ErrUnchanged lets an update end with nothing to commit.
var ErrUnchanged = errors.New("nothing to change")

// NewChange starts a change. The cause, if any, is the ID of the request.
func NewChange(cause string) *store.Change { return &store.Change{Cause: cause, At: time.Now().UTC()} }

// Schedule adds a task to a change. Due is a game time: see [Service.GameTime].
func Schedule(change *store.Change, subject, name string, due time.Time) *store.Task {
	task := &store.Task{TaskID: store.TaskID{Subject: subject, Name: name}, Due: due.UTC()}
	change.Schedule = append(change.Schedule, task)
	return task
}

// Save commits a change, and has its tasks seen to.
func (s *Service) Save(ctx context.Context, change *store.Change) error {
	if err := s.store.Commit(ctx, change); err != nil {
		return err
	}
	s.languages.forget(change)
	now := s.GameTime()
	if slices.ContainsFunc(change.Schedule, func(t *store.Task) bool { return t.Lease.IsZero() && !t.Due.After(now) }) {
		s.wakeWorkers()
	}
	return nil
}

// Retrying runs something that loads, judges and commits, again for as long as
// somebody else commits first.
func Retrying[T any](attempt func() (T, error)) (value T, err error) {
	// Each conflict means that somebody else got through.
	const tries = 200
	for range tries {
		if value, err = attempt(); !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return value, err
}

// A Saver commits changes, as [Service.Save] does.
type Saver interface {
	Save(ctx context.Context, change *store.Change) error
}

// Revise loads a document, lets act change it and add to the change, and
// commits that. Act may run several times.
func Revise[T store.Document](ctx context.Context, s Saver, cause string, load func() (T, error), act func(T, *store.Change) error) (T, error) {
	return Retrying(func() (T, error) {
		doc, err := load()
		if err != nil {
			return doc, err
		}
		change := NewChange(cause)
		switch err := act(doc, change); {
		case errors.Is(err, ErrUnchanged):
			return doc, nil
		case err != nil:
			return doc, err
		}
		change.Put = append(change.Put, doc)
		return doc, s.Save(ctx, change)
	})
}

// OweMessage owes a channel a message, which alerts the given users. Its subject and
// topic name it, so that it is said once.
func OweMessage(change *store.Change, subject, topic string, due time.Time, guild, channel string, text say.Text, alert ...string) {
	Schedule(change, subject, taskAnnounce+":"+topic, due).Note = owedMessage{Guild: guild, Channel: channel, Alert: alert, Text: text}.note()
}

// ReleaseTask follows a reply that was to show what a task would have sent. If the
// reply arrived the task is finished, and otherwise a worker does it instead.
func (s *Service) ReleaseTask(ctx context.Context, task store.Task, failure error) {
	if failure == nil {
		s.Report("finish a task", s.store.Finish(ctx, task))
	} else {
		s.Report("hand a task on", s.store.Postpone(ctx, task, s.GameTime()))
	}
	s.wakeWorkers()
}

// Staged returns the document that a change already puts, if one is wanted.
// Otherwise it loads one and puts that.
func Staged[T store.Document](change *store.Change, wanted func(T) bool, load func() (T, error)) (T, error) {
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
