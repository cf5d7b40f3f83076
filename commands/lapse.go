package commands

import (
	"context"

	"referee/store"
)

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
		case e.Stage == store.Gathering:
			e.Stage, e.owed[channelBoard] = store.Lapsed, true
			return nil
		}
		absent := e.awaited()
		switch {
		case len(absent) == 0:
			// The delay is the referee's own.
			e.schedule(taskTurn, e.uptime)
			e.lapseAfter(s.config.MatchLapse)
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
	})
	return err
}
