package core

import (
	"time"

	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// While a class is paused, each of its matches is held: nobody may move in it,
// and none of its time passes.

// ErrPaused refuses what must wait until a class goes on.
var ErrPaused = rules.RefuseWith(say.T("The class is paused. Everything is kept just as it is until the teacher goes on."))

// IsHeld reports whether a match is waiting for its class to go on.
func (t *LoadedMatch) IsHeld() bool { return !t.Held.IsZero() && t.Stage.Live() }

// Hold stops a match's time.
func (e *Edit) Hold() {
	if e.IsHeld() {
		return
	}
	if e.Clock != nil {
		e.Clock = e.Terms.Clock.Advance(e.Clock, e.Play, e.Play, e.GameTime)
	}
	e.Held, e.Absences = e.GameTime.UTC(), nil
}

// Release lets a held match's time run on from where it stopped.
func (e *Edit) Release() {
	lost := e.GameTime.Sub(e.heldSince())
	e.Held, e.Waiting, e.Lapses = time.Time{}, e.Waiting.Add(lost), e.Lapses.Add(lost)
	if e.Clock != nil {
		e.Clock.Since = e.GameTime.UTC()
		wait, waiting := e.Lapses.Sub(e.GameTime), e.Waiting
		e.setDeadline(wait)
		e.Waiting = waiting
	}
	e.Schedule(taskLapse, e.Lapses)
}

// heldSince is when a held match's present wait stopped. The wait may have begun
// during the pause, as when the referee finishes thinking.
func (t *LoadedMatch) heldSince() time.Time {
	if t.Waiting.After(t.Held) {
		return t.Waiting
	}
	return t.Held
}

// holdIfPaused holds a new match of a lesson or a tournament, if its class is paused.
func holdIfPaused(e *Edit, server *store.Server) {
	if server.Paused.IsZero() || e.Terms.Part.ID == "" {
		return
	}
	e.Hold()
	// Rewriting the settings makes this fail if the class has just gone on.
	_, _ = Staged(e.Change, func(*store.Server) bool { return true }, func() (*store.Server, error) { return server, nil })
}
