package conversation

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"referee/store"
)

func TestOnlyManagersChangeAServer(t *testing.T) {
	r := start(t)
	r.privately(r.ben.Type("/settings ratings:false"), "Manage Server")
	own := r.ben.Type("/settings").Message
	if labels := own.Labels(); !slices.Equal(labels[:3], []string{"Hide my name", "Stop reminders", "English"}) || labels[len(labels)-1] != "Automatic" {
		t.Errorf("a player is offered %q", own.Labels())
	}
	r.privately(r.ben.PressID(own, "z|ratings||0|false"), "Manage Server")
	r.privately(r.ada.In("dm").Type("/settings hints:false"), "belong to a server")

	r.privately(r.ada.Type("/settings ratings:false hints:false"), "Hints in duels: **off**", "Ratings: **off**")
	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.privately(first.Type("/hint"), "turned off")
	r.says(r.alternate(board, first, second, starterWins...), "Not rated: ratings are off here")
	r.cleo.Type("/play coins")
	r.privately(r.cleo.Type("/hint"), "Hint 1")

	r.privately(r.cleo.Type("/lesson poison"), "Manage Server")
	r.cleo.GiveRole("Helpers")
	r.ada.Type("/settings teachers:@Helpers")
	r.privately(r.User("Dev").Type("/lesson poison"), "takes the role")
	r.says(r.cleo.Type("/lesson poison").Message, "Lesson: Poison")
}

func TestGamesCanBeKeptToSomeChannels(t *testing.T) {
	r := start(t)
	ben := r.ben.In("puzzles")
	board, help := ben.Type("/play coins 20").Message, ben.Type("/help").Message
	panel := r.ada.Press(r.ada.Type("/settings").Message, "Games only here").Message
	r.privately(ben.Type("/play coins"), "<#"+r.ada.ChannelID+">")
	r.privately(ben.Press(help, "Play Poison"), "keeps its games to")
	r.says(ben.Press(board, "1").Message, "your turn")
	r.says(r.ben.In("thread").Type("/play coins").Message, "your turn")
	r.ada.Press(panel, "Games anywhere")
	r.says(ben.Type("/play coins").Message, "your turn")
}

func TestANewSeasonKeepsTheOldTables(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.alternate(board, first, second, starterWins...)
	question := r.ada.Press(r.ada.Type("/settings").Message, "New season").Message
	r.says(r.ada.Press(question, "Yes, start a new season").Message, "Season: **2**")
	r.privately(r.ada.Press(question, "Yes, start a new season"), "already")

	table := r.cleo.Type("/leaderboard").Message
	r.says(table, "Season 2", "Nobody is here yet")
	first.Press(first.Type("/settings").Message, "Hide my name")
	table = r.cleo.Press(table, "Season 1").Message
	r.says(table, "**1.** *a player* · **1662**", "**2.** "+second.Name)
}

func TestForgettingLeavesOthersSound(t *testing.T) {
	r := start(t, withWager)
	board, first, second := r.duel(r.ben, r.cleo, "coins")
	r.alternate(board, first, second, starterWins...)
	record := map[bool]string{true: "**1662**? · 1–0–0", false: "**1338**? · 0–0–1"}[first == r.cleo]
	live, _, _ := r.duel(r.ben, r.cleo, "nim")
	r.ben.Type("/play poison")
	r.ben.In("puzzles").Type("/play nim open:true")
	r.ada.Type("/play nim opponent:@Ben")
	r.ben.Press(r.ada.Type("/lesson poison").Message, "Join")
	r.ben.Press(r.ada.Type("/tournament nim format:ladder").Message, "Join")
	lobby := r.ada.In("thread").Type("/play wager").Message
	r.ben.Press(lobby, "Join")
	secret := cardsOn(r.cleo.Press(lobby, "Join").Message)[0]
	r.cleo.In("thread").Type("/move back " + secret)

	data := r.Download(r.ben.Type("/mydata").Files[0])
	for part, want := range map[string]bool{"take 2": true, `"standings"`: true, `"name": "Ben"`: true, `"lessons"`: true, "back " + secret: false} {
		if !json.Valid(data) || bytes.Contains(data, []byte(part)) != want {
			t.Errorf("Ben's data holds %q: want %v, in %s", part, want, data)
		}
	}

	question := r.ben.Type("/forget").Message
	r.says(r.ada.Type("/leaderboard").Message, r.ben.Name)
	r.says(r.ben.Press(question, "Yes, forget me").Message, "Done")
	r.privately(r.ben.Type("/mydata"), "nothing")
	becomes(r.cleo, live, "resigned")
	table := r.ada.Type("/leaderboard coins").Message
	r.says(table, r.cleo.Name+" · "+record)
	r.omits(table, r.ben.Name)
	r.must(r.store.Verify(t.Context(), func(doc store.Document) error {
		text, err := json.Marshal(doc)
		for _, trace := range []string{r.ben.ID, r.ben.In("dm").ChannelID, `"Ben"`} {
			if bytes.Contains(text, []byte(trace)) {
				t.Errorf("%s is still in %s", trace, text)
			}
		}
		return err
	}))
}
