package commands

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/core"
	"referee/store"
)

// typedAs is [rig.typed], by a user who goes by a name.
func (r *rig) typedAs(user, name, command, game string) *posted {
	defer r.wait(0)
	return r.ask(Request{User: user, Name: name, Command: command, Options: map[string]string{"game": game}}, nil)
}

// pressAs presses the first button of a message, as a user who goes by a name.
func (r *rig) pressAs(user, name string, on *posted) *posted {
	defer r.wait(0)
	return r.ask(Request{User: user, Name: name, Control: on.Rows[0].Buttons[0].ID, Message: on.id, OnPrivate: on.private}, on)
}

func (r *rig) benOn(server string) *store.Member {
	member, err := r.store.Member(context.Background(), server, ben)
	r.must(err)
	return member
}

func TestATableShowsTheLatestNameAsPlainText(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.pressAs(ben, "Ben", r.typedAs(ben, "Ben", "play", "coins 1"))
		r.says(r.typed(ada, "leaderboard"), "**1.** Ben · ")
		if n := r.benOn(guild).Revision; n != 1 {
			t.Errorf("a name that never changed was written %d times", n)
		}
		table := r.typedAs(ben, "**@everyone**", "leaderboard", "")
		if r.says(table, `**1.** \*\*\@everyone\*\* · `); table.Notify != nil {
			t.Errorf("the table alerts %q", table.Notify)
		}

		r.Handle(context.Background(), Request{ID: "elsewhere", User: ben, Name: "Benji", Guild: "2", Channel: "20", Command: "play", Options: map[string]string{"game": "coins"}})
		if here, there := r.benOn(guild).Name, r.benOn("2").Name; here != "**@everyone**" || there != "Benji" {
			t.Errorf("Ben is %q on one server and %q on the other", here, there)
		}

		r.press(ben, r.typed(ben, "settings"), "Hide my name")
		r.says(r.typed(ada, "leaderboard"), "**1.** *a player* · ")
	})
}

func TestAStandingWithNoNameShowsAMentionUntilOneIsLearned(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.standing(ben, store.Standing{Solo: store.Tally{Won: 1}})
		r.says(r.typedAs(ada, "Ada", "leaderboard", ""), "**1.** "+mention(ben))
		r.says(r.typedAs(ben, "Ben", "leaderboard", ""), "**1.** Ben · ")
	})
}

func TestANameIsKeptOnlyWhileItsUserPlays(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		keepsNothing := func() {
			t.Helper()
			r.typedAs(ben, "Ben", "help", "")
			r.typedAs(ben, "Ben", "leaderboard", "")
			r.says(r.typedAs(ben, "Ben", "mydata", ""), "I keep nothing about you")
		}
		keepsNothing()
		r.pressAs(ben, "Ben", r.typedAs(ben, "Ben", "play", "coins 1"))
		r.typedAs(ben, "Ben", "play", "coins")
		if data := string(r.typedAs(ben, "Ben", "mydata", "").Files[0].Data); !strings.Contains(data, `"name": "Ben"`) {
			t.Errorf("Ben's data lacks his name: %s", data)
		}
		r.says(r.pressAs(ben, "Ben", r.typedAs(ben, "Ben", "forget", "")), "Done")
		keepsNothing()

		r.typedAs(ben, "Ben", "play", "coins")
		r.must(r.GuildLeft(context.Background(), guild))
		r.wait(time.Second)
		r.doNow(guild, core.TaskPurge)
		if name := r.benOn(guild).Name; name != "" {
			t.Errorf("after the server's purge, its member is still called %q", name)
		}
	})
}

func TestEventsNameThoseWhoHaveJustJoined(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		standings := r.typedAs(ada, "Ada", "tournament", "nim")
		r.pressAs(ben, "Ben", standings)
		r.says(standings, "- Ben")

		notice := r.typed(ada, "lesson", "games", "poison")
		r.pressAs(cleo, "Cleo", notice)
		r.says(r.press(ada, notice, "Teacher's view"), "(1):** Cleo")
	})
}

func TestTheLongestNamesLeaveRoomForEveryRow(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		standings, name := r.typedAs(ada, "Ada", "tournament", "nim"), strings.Repeat("*", 32)
		for i := range 32 {
			user, many := fmt.Sprint(1000+i), store.Tally{Won: 100, Drawn: 100, Lost: 100}
			r.standing(user, store.Standing{Duels: many, Solo: many, Rated: 1, Levels: 84, Badges: 10})
			r.pressAs(user, name, standings)
		}
		r.says(r.typed(ada, "leaderboard"), "A rating with ? is still unsure")
		if r.press(ada, standings, "Start"); strings.Count(standings.Text, `\*…`) != 32 || strings.HasSuffix(standings.Text, "…") {
			t.Errorf("the standings of 32 are cut short: %s", standings.Text)
		}
	})
}

func TestADownloadHidesANameFromAllButTheOrganiser(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		standings := r.typedAs(ada, "Ada", "tournament", "nim")
		r.pressAs(ben, "Ben", standings)
		r.pressAs(cleo, "Cleo", standings)
		r.press(ben, r.typed(ben, "settings"), "Hide my name")
		r.press(ada, standings, "Start")
		for user, seesBen := range map[string]bool{ada: true, cleo: false} {
			sheet := string(r.press(user, standings, "Download").Files[0].Data)
			if strings.Contains(sheet, "Ben") != seesBen || !strings.Contains(sheet, "Cleo") {
				t.Errorf("user %s downloads %q", user, sheet)
			}
		}
	})
}
