package play

import (
	"context"
	"fmt"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// Editing a board alerts nobody, so in a slow game a player who does not seem
// to have noticed their turn gets one mention.

const (
	taskRemind = "remind" // the seat

	verbNoReminders chat.Verb = "q"
)

func (s *service) remindFeature() core.Feature {
	return core.Feature{
		Advanced: func(e *core.Edit) { setReminders(e, s.RemindAfter) },
		Tasks:    core.TaskTable{taskRemind: s.remind},
		Verbs:    core.VerbTable{verbNoReminders: s.pressNoReminders},
	}
}

// setReminders gives one to each person whose turn has just come, and takes it
// from anyone who has shown that they know.
func setReminders(e *core.Edit, wait time.Duration) {
	if c := e.Terms.Clock; len(e.People()) < 2 || c.Time > 0 && c.Time < time.Hour {
		return
	}
	for _, seat := range e.People() {
		name := seatTask(taskRemind, seat)
		was := e.Before != nil && e.Before.Awaits(seat)
		switch is := e.Play.Awaits(seat); {
		case is && !was && !e.Alerted:
			e.Schedule(name, e.GameTime.Add(wait))
		case was && (!is || e.Play.Stamp(seat) != e.Before.Stamp(seat)):
			e.Cancel(name)
		}
	}
}

func (s *service) remind(ctx context.Context, c chat.Courier, task store.Task) error {
	t, seat, err := s.loadSeat(ctx, task)
	if err != nil || t.Play == nil || !t.Play.Awaits(seat) {
		return err
	}
	prefers, err := s.Store.Preferences(ctx, t.Players[seat])
	if err != nil || prefers.NoReminders {
		return err
	}
	_, err = c.Post(ctx, t.Channel, chat.IDFrom(fmt.Sprint(task.TaskID, task.Serial)), chat.Message{
		Language: s.BoardLanguage(t, core.ChannelBoard),
		Text:     say.T("{player}, it is your turn in {game}.", "player", t.Name(seat), "game", t.Heading()),
		Notify:   []string{t.Players[seat]},
		Rows:     chat.ButtonRows(t.Control(chat.VerbBoard).Button(say.T("Show the board"), chat.Bold), chat.Control{Verb: verbNoReminders}.Button(say.T("Stop reminding me"), chat.Plain)),
	})
	return err
}

func (s *service) pressNoReminders(ctx context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) {
	_, err := s.UpdatePreferences(ctx, r, func(p *store.Preferences) { p.NoReminders = true })
	return chat.Privately(say.T("I will not remind you of your turn again, in any game. `/settings` turns reminders back on.")), err
}
