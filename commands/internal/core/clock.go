package core

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// The referee is never on the clock: it thinks for a set time, and any longer
// delay is the host's machine's doing.

// taskReclock redraws the boards whose timestamps downtime has made wrong.
const taskReclock = "reclock"

// ErrFlagFell refuses an action that comes after a player's time has run out.
var ErrFlagFell = rules.RefuseWith(say.T("Too late: the time has run out."))

func (s *Service) clockFeature() Feature {
	return Feature{Tasks: TaskTable{taskReclock: s.reclock}}
}

// ReadClock reads a command's [clockOption], if it was given.
func ReadClock(options map[string]string) (match.TimeControl, error) {
	text, given := options["clock"]
	if !given {
		return match.TimeControl{}, nil
	}
	return match.ParseTimeControl(text)
}

// setDeadline notes when the match ends if nobody moves: at the first flag to
// fall, or with no clock running, after the usual wait.
func (e *Edit) setDeadline(wait time.Duration) {
	if running := slices.DeleteFunc(e.Awaited(), func(seat rules.Seat) bool { return !e.OnTheClock(seat) }); len(running) > 0 {
		wait = slices.MinFunc(chat.Each(running, e.Clock.Deadline), time.Time.Compare).Sub(e.GameTime)
	}
	e.LapseAfter(wait)
}

// OnTheClock reports whether a seat's time is being spent.
func (t *LoadedMatch) OnTheClock(seat rules.Seat) bool {
	return !t.IsHeld() && t.Terms.Clock.Runs(t.Play, seat)
}

// OutOfTime reports whether the flag of a seat that may move has fallen.
func (e *Edit) OutOfTime(seat rules.Seat) bool {
	return e.OnTheClock(seat) && !e.GameTime.Before(e.Clock.Deadline(seat))
}

// ClockLine shows each person's time. A running clock is a moment, which the
// platform may count down to.
func (s *Service) ClockLine(t *LoadedMatch) say.Text {
	if t.Clock == nil {
		return say.Text{}
	}
	parts := []say.Text{say.Code(t.Terms.Clock.String())}
	for _, seat := range t.Stayed() {
		switch {
		case t.OnTheClock(seat):
			parts = append(parts, chat.Marked(seat, say.T("time runs out {when}", "when", say.Time(s.WallTime(t.Clock.Deadline(seat))))))
		case !t.Terms.Clock.PerTurn:
			parts = append(parts, chat.Marked(seat, say.Plain(clockFace(t.Clock.Left[seat]))))
		}
	}
	return chat.After("⏱️", say.Dotted(parts...))
}

// clockFace writes "2:05" or "1:02:05".
func clockFace(d time.Duration) string {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// ClockNote describes the clock of a match that has yet to start.
func (t *LoadedMatch) ClockNote() say.Text {
	if t.Terms.Clock.Time == 0 {
		return say.Text{}
	}
	return chat.After("⏱️", describeClock(t.Terms.Clock))
}

func describeClock(c match.TimeControl) say.Text {
	switch {
	case c.PerTurn:
		return say.T("{n, plural, one {# day} other {# days}} a move", "n", int(c.Time/OneDay))
	case c.Increment > 0:
		return say.T("{time} each, and {n, plural, one {# second} other {# seconds}} more a move", "time", clockFace(c.Time), "n", int(c.Increment.Seconds()))
	}
	return say.T("{time} each", "time", clockFace(c.Time))
}

func (s *Service) reclock(ctx context.Context, _ chat.Courier, _ store.Task) error {
	ids, err := s.store.Timed(ctx)
	for _, id := range ids {
		_, err := s.UpdateMatch(ctx, id, "", func(e *Edit) error {
			for i := range e.Boards {
				e.Redraw[i] = true
			}
			return nil
		})
		s.Report("redraw a clock", err)
	}
	return err
}
