// Package calendar tells the days of a server, in its own time zone.
//
// A day is held as midnight UTC of its date, whatever the zone. So days are
// always 24 hours apart, and stay comparable when the zone or the clocks change.
package calendar

import (
	"slices"
	"time"

	"referee/store"
)

const oneDay = 24 * time.Hour

// A Calendar is one server's days.
type Calendar struct {
	zone    *time.Location
	excused []time.Time
}

// Of returns a server's calendar.
func Of(server *store.Server) Calendar {
	return Calendar{zone: Location(server.TimeZone), excused: server.ShortDays}
}

// Day returns the day on which a moment falls.
func (c Calendar) Day(at time.Time) time.Time {
	year, month, day := at.In(c.zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Today returns the present day.
func (c Calendar) Today() time.Time { return c.Day(time.Now()) }

// End returns the moment at which a day gives way to the next.
func (c Calendar) End(day time.Time) time.Time {
	year, month, date := day.Date()
	end := time.Date(year, month, date+1, 0, 0, 0, 0, c.zone)
	if !c.Day(end).After(day) {
		// The clocks jump over this midnight, so the day ends with the jump.
		_, end = end.ZoneBounds()
	}
	return end
}

// Streak returns a player's streak as it stands on a day. It is unbroken until
// they miss a day that had its full length.
func (c Calendar) Streak(p *store.Progress, day time.Time) int {
	for between := p.StreakDay.Add(oneDay); between.Before(day); between = between.Add(oneDay) {
		if !slices.ContainsFunc(c.excused, between.Equal) {
			return 0
		}
	}
	return p.Streak
}

// SetZone gives a server a zone from [FindZone]. Putting the clock forward cuts
// days short, or skips one, and it notes those so that they break no streak.
func SetZone(server *store.Server, name string, now time.Time) {
	const remembered = 30 * oneDay
	before := Of(server)
	server.TimeZone = name
	after := Of(server)
	today := before.Day(now)
	server.ShortDays = slices.DeleteFunc(server.ShortDays, func(day time.Time) bool { return today.Sub(day) > remembered })
	if !after.End(today).Before(before.End(today)) {
		return
	}
	for day := today; !day.After(after.Day(now)); day = day.Add(oneDay) {
		if !slices.ContainsFunc(server.ShortDays, day.Equal) {
			server.ShortDays = append(server.ShortDays, day)
		}
	}
}

// Local returns a moment as the server's clocks show it.
func (c Calendar) Local(at time.Time) time.Time { return at.In(c.zone) }
