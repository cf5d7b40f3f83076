package commands

import (
	"cmp"
	"context"
	"time"

	"referee/commands/internal/calendar"
	"referee/rules"
	"referee/store"
)

func (s *Service) calendarOf(ctx context.Context, guild string) (calendar.Calendar, error) {
	server, err := s.store.Server(ctx, guild)
	if err != nil {
		return calendar.Calendar{}, err
	}
	return calendar.Of(server), nil
}

func setTimeZone(server *store.Server, text string, now time.Time) error {
	name, ok := calendar.FindZone(text)
	if ok {
		calendar.SetZone(server, name, now)
		return nil
	}
	if near := calendar.SuggestZones(text); len(near) > 0 && len(near) <= 3 {
		return rules.Refuse("I do not know the time zone %s. Did you mean %s?", rules.Quote(text), series(each(near, code), "or"))
	}
	return rules.Refuse("I do not know the time zone %s. Give a large city near you, a name such as `America/New_York`, or an offset such as `UTC+5:30`.", rules.Quote(text))
}

func (s *Service) suggestZones(_ context.Context, _ Request, typed string) []Item {
	names := calendar.SuggestZones(typed)
	return each(names[:min(len(names), maxSuggestions)], func(name string) Item {
		return Item{Label: dotted(name, "now "+timeIn(name)), Value: name}
	})
}

// timeIn says what a zone's clocks show, so that a wrong choice is plain to see.
func timeIn(zone string) string { return time.Now().In(calendar.Location(zone)).Format("Monday 15:04") }

func describeZone(server *store.Server) string {
	return "- Time zone: " + code(cmp.Or(server.TimeZone, "UTC")) + ", where it is " + timeIn(server.TimeZone)
}
