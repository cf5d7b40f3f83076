package admin

import (
	"cmp"
	"context"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/store"
)

func setTimeZone(server *store.Server, text string, now time.Time) error {
	name, ok := calendar.FindZone(text)
	if ok {
		calendar.SetZone(server, name, now)
		return nil
	}
	if near := calendar.SuggestZones(text); len(near) > 0 && len(near) <= 3 {
		return rules.Refuse("I do not know the time zone %s. Did you mean %s?", rules.Quote(text), chat.Series(chat.Each(near, chat.Code), "or"))
	}
	return rules.Refuse("I do not know the time zone %s. Give a large city near you, a name such as `America/New_York`, or an offset such as `UTC+5:30`.", rules.Quote(text))
}

func (s *service) suggestZones(_ context.Context, _ chat.Request, typed string) []chat.Item {
	names := calendar.SuggestZones(typed)
	return chat.Each(names[:min(len(names), core.MaxSuggestions)], func(name string) chat.Item {
		return chat.Item{Label: chat.Dotted(name, "now "+timeIn(name)), Value: name}
	})
}

// timeIn says what a zone's clocks show, so that a wrong choice is plain to see.
func timeIn(zone string) string { return time.Now().In(calendar.Location(zone)).Format("Monday 15:04") }

func describeZone(server *store.Server) string {
	return "- Time zone: " + chat.Code(cmp.Or(server.TimeZone, "UTC")) + ", where it is " + timeIn(server.TimeZone)
}
