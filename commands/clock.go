package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// The referee is never on the clock: it thinks for a set time, and any longer
// delay is the host's machine's doing.

// taskReclock redraws the boards whose timestamps downtime has made wrong.
const taskReclock = "reclock"

var errFlagFell = rules.Refuse("Too late: the time has run out.")

func (s *Service) clockFeature() feature {
	return feature{tasks: taskTable{taskReclock: s.reclock}}
}

// readClock reads a command's [clockOption], if it was given.
func readClock(options map[string]string) (match.TimeControl, error) {
	text, given := options["clock"]
	if !given {
		return match.TimeControl{}, nil
	}
	return match.ParseTimeControl(text)
}

// setDeadline notes when the match ends if nobody moves: at the first flag to
// fall, or with no clock running, after the usual wait.
func (e *edit) setDeadline(wait time.Duration) {
	if running := slices.DeleteFunc(e.awaited(), func(seat rules.Seat) bool { return !e.onTheClock(seat) }); len(running) > 0 {
		wait = slices.MinFunc(each(running, e.Clock.Deadline), time.Time.Compare).Sub(e.uptime)
	}
	e.lapseAfter(wait)
}

func (t *table) onTheClock(seat rules.Seat) bool { return t.Terms.Clock.Runs(t.play, seat) }

// outOfTime reports whether the flag of a seat that may move has fallen.
func (e *edit) outOfTime(seat rules.Seat) bool {
	return e.onTheClock(seat) && !e.uptime.Before(e.Clock.Deadline(seat))
}

// clockLine shows each person's time. A running clock is a timestamp, which
// counts down by itself.
func (s *Service) clockLine(t *table) string {
	if t.Clock == nil {
		return ""
	}
	parts := []string{"⏱️ " + code(t.Terms.Clock.String())}
	for _, seat := range t.stayed() {
		switch {
		case t.onTheClock(seat):
			parts = append(parts, render.Mark(seat)+" time runs out "+timestamp(s.wallTime(t.Clock.Deadline(seat))))
		case !t.Terms.Clock.PerTurn:
			parts = append(parts, render.Mark(seat)+" "+clockFace(t.Clock.Left[seat]))
		}
	}
	return dotted(parts...)
}

// clockFace writes "2:05" or "1:02:05".
func clockFace(d time.Duration) string {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// clockNote describes the clock of a match that has yet to start.
func (t *table) clockNote() string {
	if t.Terms.Clock.Time == 0 {
		return ""
	}
	return "⏱️ " + describeClock(t.Terms.Clock)
}

func describeClock(c match.TimeControl) string {
	switch {
	case c.PerTurn:
		return count(int(c.Time.Hours()/24), "day") + " a move"
	case c.Increment > 0:
		return fmt.Sprintf("%s each, and %s more a move", clockFace(c.Time), count(int(c.Increment.Seconds()), "second"))
	}
	return clockFace(c.Time) + " each"
}

func (s *Service) reclock(ctx context.Context, _ courier, _ store.Task) error {
	ids, err := s.store.Timed(ctx)
	for _, id := range ids {
		_, err := s.update(ctx, id, "", func(e *edit) error {
			for i := range e.Boards {
				e.owed[i] = true
			}
			return nil
		})
		s.report("redraw a clock", err)
	}
	return err
}
