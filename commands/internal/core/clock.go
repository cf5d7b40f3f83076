package core

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// The referee is never on the clock: it thinks for a set time, and any longer
// delay is the host's machine's doing.

// taskReclock redraws the boards whose timestamps downtime has made wrong.
const taskReclock = "reclock"

var ErrFlagFell = rules.Refuse("Too late: the time has run out.")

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

func (t *LoadedMatch) OnTheClock(seat rules.Seat) bool { return t.Terms.Clock.Runs(t.Play, seat) }

// OutOfTime reports whether the flag of a seat that may move has fallen.
func (e *Edit) OutOfTime(seat rules.Seat) bool {
	return e.OnTheClock(seat) && !e.GameTime.Before(e.Clock.Deadline(seat))
}

// ClockLine shows each person's time. A running clock is a timestamp, which
// counts down by itself.
func (s *Service) ClockLine(t *LoadedMatch) string {
	if t.Clock == nil {
		return ""
	}
	parts := []string{"⏱️ " + chat.Code(t.Terms.Clock.String())}
	for _, seat := range t.Stayed() {
		switch {
		case t.OnTheClock(seat):
			parts = append(parts, render.Mark(seat)+" time runs out "+chat.Timestamp(s.WallTime(t.Clock.Deadline(seat))))
		case !t.Terms.Clock.PerTurn:
			parts = append(parts, render.Mark(seat)+" "+clockFace(t.Clock.Left[seat]))
		}
	}
	return chat.Dotted(parts...)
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
func (t *LoadedMatch) ClockNote() string {
	if t.Terms.Clock.Time == 0 {
		return ""
	}
	return "⏱️ " + describeClock(t.Terms.Clock)
}

func describeClock(c match.TimeControl) string {
	switch {
	case c.PerTurn:
		return chat.Count(int(c.Time.Hours()/24), "day") + " a move"
	case c.Increment > 0:
		return fmt.Sprintf("%s each, and %s more a move", clockFace(c.Time), chat.Count(int(c.Increment.Seconds()), "second"))
	}
	return clockFace(c.Time) + " each"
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
