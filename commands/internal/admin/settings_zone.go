package admin

import (
	"cmp"
	"context"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

func setTimeZone(server *store.Server, text string, now time.Time) error {
	name, ok := calendar.FindZone(text)
	if ok {
		calendar.SetZone(server, name, now)
		return nil
	}
	if near := calendar.SuggestZones(text); len(near) > 0 && len(near) <= 3 {
		return rules.RefuseWith(say.T("I do not know the time zone {typed}. Did you mean {choices}?",
			"typed", rules.Quoted(text), "choices", say.Or(say.Each(near, say.Code)...)))
	}
	return rules.RefuseWith(say.T("I do not know the time zone {typed}. Give a large city near you, a name such as `America/New_York`, or an offset such as `UTC+5:30`.",
		"typed", rules.Quoted(text)))
}

func (s *service) suggestZones(_ context.Context, _ chat.Request, typed string) []chat.Item {
	names := calendar.SuggestZones(typed)
	return chat.Each(names[:min(len(names), s.Platform().Limits.ListItems)], func(name string) chat.Item {
		return chat.Item{Label: say.Dotted(say.Plain(name), say.T("now {time}", "time", timeIn(name))), Value: name}
	})
}

// timeIn says what a zone's clocks show, so that a wrong choice is plain to see.
func timeIn(zone string) say.Text {
	now := time.Now().In(calendar.Location(zone))
	return say.T("{weekday} {time}", "weekday", say.Weekday(now), "time", now.Format("15:04"))
}

func describeZone(server *store.Server) say.Text {
	return say.T("Time zone: `{zone}`, where it is {time}", "zone", cmp.Or(server.TimeZone, "UTC"), "time", timeIn(server.TimeZone))
}
