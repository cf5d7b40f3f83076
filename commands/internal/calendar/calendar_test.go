package calendar

import (
	"slices"
	"testing"
	"time"

	"referee/store"
)

func TestFindZone(t *testing.T) {
	for text, want := range map[string]string{
		"Asia/Tokyo": "Asia/Tokyo", "america/new york": "America/New_York", "São Paulo": "America/Sao_Paulo", "Ｓｙｄｎｅｙ": "Australia/Sydney",
		"new delhi": "Asia/Kolkata", "Port au Prince": "America/Port-au-Prince", "Buenos Aires": "America/Argentina/Buenos_Aires",
		"US/Pacific": "US/Pacific", "Etc/GMT-5": "Etc/GMT-5", "utc": "UTC", "GMT+0": "UTC", "GMT+5": "UTC+05:00", "-3:30": "UTC-03:30",
		"": "", "Local": "", "Narnia": "", "+15": "", "../../etc/passwd": "",
	} {
		if got, ok := FindZone(text); got != want || ok != (want != "") {
			t.Errorf("%q is %q, %t; want %q", text, got, ok, want)
		}
	}
}

func TestEveryZoneLoadsAndIsFoundByItsName(t *testing.T) {
	for _, z := range zones() {
		if _, err := time.LoadLocation(z.name); err != nil {
			t.Error(err)
		}
		if got, _ := FindZone(z.name); got != z.name && got != "UTC" {
			t.Errorf("%s is found as %q", z.name, got)
		}
	}
	for name := range otherCities {
		if !slices.ContainsFunc(zones(), func(z namedZone) bool { return z.name == name }) {
			t.Errorf("%s is no zone", name)
		}
	}
}

func TestADayEndsWhenTheNextBegins(t *testing.T) {
	// Santiago and Havana change their clocks at midnight, and Lord Howe by half an hour.
	for _, zone := range []string{"", "UTC+05:45", "Europe/London", "America/Santiago", "America/Havana", "Asia/Beirut", "Australia/Lord_Howe"} {
		c := Of(&store.Server{TimeZone: zone})
		for day := time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2024; day = day.Add(oneDay) {
			if end := c.End(day); !c.Day(end).Equal(day.Add(oneDay)) || !c.Day(end.Add(-time.Second)).Equal(day) {
				t.Errorf("in %q, %v ends at %v", zone, day, end)
			}
		}
	}
}

func TestAChangeOfZoneBreaksNoStreak(t *testing.T) {
	names := []string{"UTC-12:00", "America/New_York", "UTC", "Asia/Kolkata", "UTC+14:00"}
	for _, from := range names {
		for _, to := range names {
			for hour := range 24 {
				now, server := time.Date(2027, 3, 10, hour, 50, 0, 0, time.UTC), &store.Server{TimeZone: from}
				// The player has not yet solved the puzzle of the day of the change.
				p := &store.Progress{Streak: 5, StreakDay: Of(server).Day(now).Add(-oneDay)}
				SetZone(server, to, now)
				c := Of(server)
				if soon, late := c.Streak(p, c.Day(now)), c.Streak(p, c.Day(now.Add(3*oneDay))); soon != 5 || late != 0 {
					t.Errorf("from %s to %s at %v, the streak is %d and three days later %d; want 5 and 0", from, to, now, soon, late)
				}
			}
		}
	}
}
