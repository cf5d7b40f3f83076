package commands

import (
	"context"
	"fmt"
	"time"

	"referee/store"
)

// Editing a board alerts nobody, so in a slow game a player who does not seem
// to have noticed their turn gets one mention.

const (
	taskRemind = "remind" // the seat

	verbNoReminders verb = "q"
)

func (s *Service) remindFeature() feature {
	return feature{
		advanced: func(e *edit) { e.setReminders(s.config.RemindAfter) },
		tasks:    taskTable{taskRemind: s.remind},
		verbs:    verbTable{verbNoReminders: s.pressNoReminders},
	}
}

// setReminders gives one to each person whose turn has just come, and takes it
// from anyone who has shown that they know.
func (e *edit) setReminders(wait time.Duration) {
	if c := e.Terms.Clock; len(e.people()) < 2 || c.Time > 0 && c.Time < time.Hour {
		return
	}
	for _, seat := range e.people() {
		name := seatTask(taskRemind, seat)
		was := e.before != nil && e.before.Awaits(seat)
		switch is := e.play.Awaits(seat); {
		case is && !was && !e.alerted:
			e.schedule(name, e.uptime.Add(wait))
		case was && (!is || e.play.Stamp(seat) != e.before.Stamp(seat)):
			e.cancel(name)
		}
	}
}

func (s *Service) remind(ctx context.Context, c courier, task store.Task) error {
	t, seat, err := s.loadSeat(ctx, task)
	if err != nil || t.play == nil || !t.play.Awaits(seat) {
		return err
	}
	prefers, err := s.store.Preferences(ctx, t.Players[seat])
	if err != nil || prefers.NoReminders {
		return err
	}
	_, err = c.Post(ctx, t.Channel, idFrom(fmt.Sprint(task.TaskID, task.Serial)), Message{
		Text:   fmt.Sprintf("%s, it is your turn in %s.", t.name(seat), t.heading()),
		Notify: []string{t.Players[seat]},
		Rows:   buttonRows(t.control(verbBoard).button("Show the board", Bold), control{verb: verbNoReminders}.button("Stop reminding me", Plain)),
	})
	return err
}

func (s *Service) pressNoReminders(ctx context.Context, r Request, _ control) (Reply, error) {
	_, err := s.updatePreferences(ctx, r, func(p *store.Preferences) { p.NoReminders = true })
	return privately("I will not remind you of your turn again, in any game. `/settings` turns reminders back on."), err
}
