package core

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// deadChallengeKept is how long a challenge that came to nothing stays stored,
// so that a late press on it gets the true reason.
const deadChallengeKept = 7 * 24 * time.Hour

// lapse is the task of ending a challenge that nobody accepted, or putting out
// of a match whoever has kept it waiting.
func (s *Service) lapse(ctx context.Context, _ chat.Courier, task store.Task) error {
	_, err := s.UpdateMatch(ctx, task.Subject, "", func(e *Edit) error {
		switch {
		case !e.Stage.Live(), e.IsHeld():
			return ErrUnchanged
		case e.GameTime.Before(e.Lapses):
			e.Schedule(taskLapse, e.Lapses)
			return nil
		case e.Play == nil:
			e.Stage, e.Redraw[ChannelBoard] = store.Lapsed, true
			return nil
		}
		return e.flagAbsent(s.config.MatchLapse)
	})
	return err
}

func (e *Edit) flagAbsent(wait time.Duration) error {
	absent := slices.DeleteFunc(e.Awaited(), func(seat rules.Seat) bool { return e.Clock != nil && !e.OutOfTime(seat) })
	switch {
	case len(absent) == 0:
		// If anyone is late, it is the referee.
		e.Schedule(taskTurn, e.GameTime)
		e.setDeadline(wait)
	case len(absent) > 1 && len(absent) == len(e.Stayed()):
		return e.CallOff(say.T("Nobody moved for too long, so it lapsed."))
	}
	for _, seat := range absent {
		if e.Play.Over() {
			break
		}
		if err := e.Advance(e.Play.Flag(seat, e.Now())); err != nil {
			return err
		}
	}
	return nil
}

// discard is the task of deleting a challenge that came to nothing.
func (s *Service) discard(ctx context.Context, _ chat.Courier, task store.Task) error {
	t, err := s.LoadMatch(ctx, task.Subject)
	if err != nil || t.Stage.Live() || t.Play != nil {
		return err
	}
	change := NewChange("")
	change.Delete = []store.Document{t.Match}
	return s.Save(ctx, change)
}
