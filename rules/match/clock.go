package match

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
	"referee/rules/timetext"
)

// A TimeControl says how long players may take. The zero value is no limit.
type TimeControl struct {
	Time      time.Duration `json:"time"`
	Increment time.Duration `json:"increment,omitempty"` // added after each turn
	PerTurn   bool          `json:"per_turn,omitempty"`  // Time is for each turn, not the game

	// FirstFree keeps each seat's clock still until it has made a move, for
	// games that start without their players asking.
	FirstFree bool `json:"first_free,omitempty"`
}

// Runs reports whether a seat's time is being spent.
func (c TimeControl) Runs(m *Match, seat rules.Seat) bool {
	return c.Time > 0 && m.Awaits(seat) && (!c.FirstFree || m.Moves(seat) > 0)
}

const day = 24 * time.Hour

// The limits of a time control.
const (
	shortestGame     = 5 * time.Second
	longestGame      = day
	longestTurn      = 14 * day
	longestIncrement = 10 * time.Minute
)

// ParseTimeControl reads "3+2" (minutes for the game, and seconds added a
// turn), "10m" or "1h30m" (for the game), or "1d" (days for each turn).
func ParseTimeControl(text string) (TimeControl, error) {
	start, extra, hasExtra := strings.Cut(strings.ReplaceAll(words.Clean(text), "|", "+"), "+")
	length, unit := timetext.Duration(start)
	increment, extraUnit := timetext.DurationIn(extra, time.Second)
	if hasExtra {
		length, unit = timetext.DurationIn(start, time.Minute)
	}
	if unit == 0 || hasExtra && (extraUnit == 0 || unit >= day || increment%time.Second != 0) {
		return TimeControl{}, rules.RefuseWith(say.T("I cannot read {text} as a clock.", "text", rules.Quoted(text)),
			say.T("Use `3+2` (3 minutes each, and 2 seconds more a move), `10m` or `15s` (for the game), or `1d` (a day a move)."))
	}
	c := TimeControl{Time: length.Round(time.Second), Increment: increment, PerTurn: unit >= day}
	switch {
	case c.PerTurn && (c.Time < day || c.Time > longestTurn || c.Time%day != 0):
		return TimeControl{}, rules.RefuseWith(say.T("A clock can give 1 to {most} whole days a move, not {text}.", "most", longestTurn/day, "text", rules.Quoted(text)))
	case !c.PerTurn && (c.Time < shortestGame || c.Time > longestGame):
		return TimeControl{}, rules.RefuseWith(say.T("A clock can give from `5s` to `24h` for the game, not {text}. "+
			"For a slower game use `1d`, a day a move.", "text", rules.Quoted(text)))
	case c.Increment > longestIncrement:
		return TimeControl{}, rules.RefuseWith(say.T("A clock can add at most {most} seconds a move.", "most", longestIncrement/time.Second))
	}
	return c, nil
}

// String spells a time control so that it parses back.
func (c TimeControl) String() string {
	seconds := c.Increment / time.Second
	switch wholeMinutes := c.Time%time.Minute == 0; {
	case c.PerTurn:
		return fmt.Sprintf("%dd", c.Time/day)
	case seconds > 0 && wholeMinutes:
		return fmt.Sprintf("%d+%d", c.Time/time.Minute, seconds)
	case seconds > 0:
		return fmt.Sprintf("%ds+%d", c.Time/time.Second, seconds)
	case wholeMinutes:
		return fmt.Sprintf("%dm", c.Time/time.Minute)
	}
	return fmt.Sprintf("%ds", c.Time/time.Second)
}

// A Clock holds each seat's time. Several may run at once.
type Clock struct {
	Left  []time.Duration `json:"left"` // by seat, as of Since
	Since time.Time       `json:"since"`
}

// Start returns the clock at the start of a match, or nil if there is no limit.
func (c TimeControl) Start(seats int, now time.Time) *Clock {
	if c.Time == 0 {
		return nil
	}
	return &Clock{Left: slices.Repeat([]time.Duration{c.Time}, seats), Since: now.UTC()}
}

// Deadline is when a seat's flag falls, if its clock is running.
func (k *Clock) Deadline(seat rules.Seat) time.Time { return k.Since.Add(k.Left[seat]) }

// Advance returns the clock once a match has gone from before to after.
func (c TimeControl) Advance(k *Clock, before, after *Match, now time.Time) *Clock {
	spent := max(now.Sub(k.Since), 0)
	next := &Clock{Left: slices.Clone(k.Left), Since: k.Since.Add(spent)}
	for _, seat := range before.Movers() {
		if c.Runs(before, seat) {
			next.Left[seat] = max(next.Left[seat]-spent, 0)
		}
		moved := after.Moves(seat) > before.Moves(seat)
		switch {
		case c.PerTurn && (moved || !after.Awaits(seat)) && after.Left(seat) == "":
			next.Left[seat] = c.Time
		case moved && (!after.Awaits(seat) || after.setup.Seats == 1):
			next.Left[seat] += c.Increment
		}
	}
	return next
}
