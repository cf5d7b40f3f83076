package lesson

import (
	"testing"
	"time"

	"referee/commands/internal/calendar"
	"referee/store"
)

func TestReadDue(t *testing.T) {
	// In London it is already Friday, and the clocks go back on Sunday.
	days, now := calendar.Of(&store.Server{TimeZone: "Europe/London"}), time.Date(2026, 10, 22, 23, 30, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"":                "2026-10-30 23:59",
		"today":           "2026-10-23 22:59",
		"Tomorrow":        "2026-10-24 22:59",
		"by Friday":       "2026-10-30 23:59",
		"mon":             "2026-10-26 23:59",
		"in 3 days":       "2026-10-26 23:59",
		"2h":              "2026-10-23 01:30",
		"2 November 2026": "2026-11-02 23:59",
		"2026-10-22":      "",
		"2028-01-01":      "",
		"3/4":             "",
		"soon":            "",
	} {
		due, err := readDue(text, days, now)
		if got := due.UTC().Format("2006-01-02 15:04"); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q is due at %s UTC, %v; want %q", text, got, err, want)
		}
	}
}
