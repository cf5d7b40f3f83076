package commands

import (
	"context"
	"testing"
	"time"
)

// Fake time starts at midnight UTC on Saturday, 1 January 2000.
func TestTheDailyPuzzleKeepsTheServersTime(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		start := time.Now()
		r.downFor(12 * time.Hour)
		r.typed(ada, "settings", "puzzle", general)
		post := r.saidOnce("Daily puzzle**, 1 January")
		r.says(r.answerDaily(ada, post, true), "**1 day**")
		r.says(r.answerDaily(ben, post, true), "**1 day**")

		// Going east ends 2 January before Ben has had his go.
		r.downFor(24 * time.Hour)
		r.wait(time.Hour)
		r.says(r.answerDaily(ada, post, true), "2 January", "**2 days**")
		r.says(r.typed(ada, "settings", "timezone", "wellington"), "`Pacific/Auckland`, where it is Monday 02:00")
		r.saidOnce("Daily puzzle**, 3 January")
		r.says(r.answerDaily(ada, post, true), "3 January", "**3 days**", timestamp(start.Add((72-13)*time.Hour)))
		r.says(r.answerDaily(ben, post, true), "**2 days**")

		// Going west brings no day round again.
		r.typed(ada, "settings", "timezone", "UTC-8")
		next := start.Add((72 + 8) * time.Hour)
		r.says(r.typed(ada, "puzzle", "game", "daily"), "3 January", "Solved", "**3 days**", timestamp(next))
		r.downFor(time.Until(next) - time.Hour - time.Minute)
		r.wait(time.Hour)
		if posts := r.saying("Daily puzzle**"); len(posts) != 3 {
			t.Fatalf("there are %d posts; want 3", len(posts))
		}
		r.wait(time.Minute + time.Second)
		r.says(r.answerDaily(ada, r.saidOnce("Daily puzzle**, 4 January"), true), "**4 days**")
	}, onlyGames("poison"))
}

func TestATimeZoneIsCheckedAndSuggested(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.says(r.typed(ben, "settings", "timezone", "Tokyo"), "Manage Server")
		r.says(r.typed(ada, "settings", "timezone", "Toky"), "Did you mean `Asia/Tokyo`?")
		r.says(r.typed(ada, "settings", "timezone", "Narnia", "hints", "false"), "a large city")
		r.says(r.typed(ada, "settings"), "`UTC`", "Hints in duels: **on**")
		items := r.Suggest(context.Background(), Request{User: ada, Command: "settings", Options: map[string]string{"timezone": "mumb"}}, "timezone")
		if len(items) != 1 || items[0].Label != "Asia/Kolkata · now Saturday 05:30" {
			t.Errorf("the suggestions are %v", items)
		}
	})
}

func TestATournamentReadsTimesAsAClockDoes(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for _, text := range []string{"1.5h", "1h30m", "90 min", "９０ｍ"} {
			got := r.storedTournament(r.typed(ada, "tournament", "game", "nim", "clock", text, "deadline", text))
			ladder := r.storedTournament(r.typed(ada, "tournament", "game", "nim", "format", "ladder", "ends", text))
			if want := 90 * time.Minute; got.Clock.Time != want || got.Allowed != want || time.Until(ladder.Ends) != want {
				t.Errorf("%q is a clock of %v, a deadline of %v and an end in %v", text, got.Clock.Time, got.Allowed, time.Until(ladder.Ends))
			}
		}
		r.typed(ada, "settings", "timezone", "New York")
		r.says(r.typed(ada, "tournament", "game", "nim", "format", "ladder", "ends", "2000-07-01"), timestamp(time.Date(2000, 7, 2, 4, 0, 0, 0, time.UTC)))
	})
}
