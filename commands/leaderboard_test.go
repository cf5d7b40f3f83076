package commands

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/commands/internal/chat"
	"referee/rules/rating"
	"referee/store"
)

// standing stores a player's overall standing.
func (r *rig) standing(user string, s store.Standing) {
	s.Guild, s.User = guild, user
	r.must(r.store.Commit(context.Background(), &store.Change{Put: []store.Document{&s}}))
}

func ratedAt(value float64, record store.Tally) store.Standing {
	return store.Standing{Duels: record, Rated: 1, Rating: rating.Rating{Value: value}}
}

var tableRow = regexp.MustCompile(`(?m)^\*\*(\d+)\.\*\* <@(\w+)>`)

// placesOn reads a table as "place:user" for each row.
func placesOn(p *posted) []string {
	return chat.Each(tableRow.FindAllStringSubmatch(p.Text, -1), func(row []string) string { return row[1] + ":" + row[2] })
}

func (r *rig) wantPlaces(p *posted, want string) {
	r.tb.Helper()
	if got := strings.Join(placesOn(p), " "); got != want {
		r.tb.Errorf("the places are %q; want %q", got, want)
	}
}

func TestPlayersWhoLookLevelShareAPlace(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.standing("a", ratedAt(1662.4, store.Tally{Won: 1}))
		r.standing("b", ratedAt(1662.2, store.Tally{Won: 1, Lost: 1}))
		r.standing("c", ratedAt(1661.8, store.Tally{Won: 1}))
		r.standing("d", ratedAt(1400, store.Tally{Won: 2}))
		r.standing("e", store.Standing{Duels: store.Tally{Won: 2}})
		r.wantPlaces(r.typed(ada, "leaderboard"), "1:a 1:c 3:b 4:d 5:e")

		r.typed(ada, "settings", "ratings", "false")
		r.wantPlaces(r.typed(ada, "leaderboard"), "1:d 1:e 3:a 3:c 5:b")
	})
}

func TestASharedPlaceRunsAcrossPages(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.standing("top", ratedAt(1700, store.Tally{Won: 3}))
		for i := range 30 {
			r.standing(fmt.Sprint("level", i), ratedAt(1600.4-float64(i)/100, store.Tally{Won: 1}))
		}
		// The store has this player last, and the table has them second.
		r.standing("second", ratedAt(1599.6, store.Tally{Won: 2}))
		r.standing("last", ratedAt(1500, store.Tally{Won: 1}))
		page := r.typed(ada, "leaderboard")
		rows := placesOn(page)
		for range 3 {
			rows = append(rows, placesOn(r.press(ada, page, "Next"))...)
		}
		want := []string{"1:top", "2:second"}
		for i := range 30 {
			want = append(want, fmt.Sprint("3:level", i))
		}
		if want = append(want, "33:last"); !slices.Equal(rows, want) {
			t.Errorf("the pages hold %q; want %q", rows, want)
		}
	})
}

func TestNobodyIsListedWithNothingToShow(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for i := range 25 {
			r.standing(fmt.Sprint("undo", i), store.Standing{Solo: store.Tally{Undone: 1}})
		}
		r.standing("forgotten-ABC", store.Standing{Solo: store.Tally{Won: 1}})
		r.says(r.typed(ada, "leaderboard"), "Nobody is here yet")

		r.standing("a", store.Standing{Solo: store.Tally{Lost: 2}})
		r.standing("b", store.Standing{Solo: store.Tally{Lost: 2, Undone: 3}})
		page := r.typed(ada, "leaderboard")
		if r.wantPlaces(page, "1:a 1:b"); len(page.Rows) > 0 {
			t.Errorf("a table of two has the buttons %v", page.Rows)
		}
	})
}

func TestLevelTeamsShareAPlaceAndTheirNamesFit(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for team := range 6 {
			users := chat.Each([]int{1, 2, 3, 4}, func(n int) string { return fmt.Sprint(team, "00", n) })
			m := r.startTrial("train seed=7", users)
			for _, user := range users {
				r.typedAs(user, strings.Repeat("*", 32), "help", "")
			}
			m.getGoing()
			m.resignInTurn()
		}
		page := r.typed(ada, "leaderboard", "game", "train")
		r.says(page, "A rating with ? is still unsure")
		races, _, _ := strings.Cut(page.Text, "### Against")
		if n := strings.Count(races, `**1.** \*`); n != 6 {
			t.Errorf("%d of 6 level teams are first in %s", n, page.Text)
		}
	})
}
