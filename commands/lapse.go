package commands

import (
	"context"
	"slices"
	"time"

	"referee/rules"
	"referee/store"
)

// deadChallengeKept is how long a challenge that came to nothing stays stored,
// so that a late press on it gets the true reason.
const deadChallengeKept = 7 * 24 * time.Hour

// lapse is the task of ending a challenge that nobody accepted, or putting out
// of a match whoever has kept it waiting.
func (s *Service) lapse(ctx context.Context, _ courier, task store.Task) error {
	_, err := s.update(ctx, task.Subject, "", func(e *edit) error {
		switch {
		case !e.Stage.Live():
			return errUnchanged
		case e.uptime.Before(e.Lapses):
			e.schedule(taskLapse, e.Lapses)
			return nil
		case e.play == nil:
			e.Stage, e.owed[channelBoard] = store.Lapsed, true
			return nil
		}
		return e.flagAbsent(s.config.MatchLapse)
	})
	return err
}

func (e *edit) flagAbsent(wait time.Duration) error {
	absent := slices.DeleteFunc(e.awaited(), func(seat rules.Seat) bool { return e.Clock != nil && !e.outOfTime(seat) })
	switch {
	case len(absent) == 0:
		// If anyone is late, it is the referee.
		e.schedule(taskTurn, e.uptime)
		e.setDeadline(wait)
	case len(absent) > 1 && len(absent) == len(e.stayed()):
		return e.callOff("Nobody moved for too long, so it lapsed.")
	}
	for _, seat := range absent {
		if e.play.Over() {
			break
		}
		if err := e.advance(e.play.Flag(seat, e.now())); err != nil {
			return err
		}
	}
	return nil
}

// discard is the task of deleting a challenge that came to nothing.
func (s *Service) discard(ctx context.Context, _ courier, task store.Task) error {
	t, err := s.load(ctx, task.Subject)
	if err != nil || t.Stage.Live() || t.play != nil {
		return err
	}
	change := newChange("")
	change.Delete = []store.Document{t.Match}
	return s.save(ctx, change)
}
