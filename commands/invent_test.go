package commands

import (
	"fmt"
	"strings"
	"testing"

	"referee/render"
)

func (r *rig) invented(setup, name string) *posted {
	r.tb.Helper()
	return r.fillIn(ada, r.typed(ada, "invent", "game", setup), "Name it and save it", name)
}

func TestATeacherInventsAGameByAnsweringQuestions(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.pickItem(ada, r.typed(ada, "invent"), "Take from one pile")
		r.press(ada, page, "10")
		r.says(r.fillIn(ada, page, "Type my own", "0"), "never end")
		r.fillIn(ada, page, "Type my own", "1, 3")
		r.press(ada, page, "The last move wins")
		r.says(page, "`coins 10 take=1,3`", "may be too easy")
		r.press(ada, r.press(ada, page, "Back"), "Back")
		r.press(ada, r.press(ada, page, "1, 3 or 4"), "The last move wins")
		if r.says(page, "`coins 10 take=1,3,4`"); strings.Contains(page.Text, "too easy") || len(page.Files) != 1 {
			t.Fatalf("the finished game is shown as %q, with %d pictures", page.Text, len(page.Files))
		}
		r.fillIn(ada, page, "Name it and save it", "Dragon's *Gold* @everyone")
		r.fillIn(ada, page, "Add a story", "# A [dragon](x) sleeps.")

		const name, story = `Dragon\'s \*Gold\* \@everyone`, `\# A \[dragon\]\(x\) sleeps\.`
		r.says(r.pickItem(ben, r.typed(ben, "games"), "Dragon's *Gold* @everyone"), name, story, "1, 3 or 4")
		r.says(r.typed(ben, "play", "game", "dragon’s *gold* @everyone 15 hard"), name, "`coins 15 take=1,3,4`")
		if offered := r.Suggest(t.Context(), Request{User: ben, Guild: guild, Command: "play", Options: map[string]string{"game": "gold"}}, "game"); offered[0].Value != "Dragon's *Gold* @everyone" {
			t.Errorf("autocomplete offers %v", offered)
		}
	})
}

func TestAnInventionHasItsOwnTableAndItsMatchesOutlastIt(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.invented("coins 20 take=1,3,4", "Dragons")
		r.typed(ben, "play", "game", "Dragons")
		r.typed(ben, "move", "move", "1")
		r.typed(ben, "resign")
		r.says(r.typed(ben, "leaderboard", "game", "dragons"), "Leaderboard: Dragons", "0–0–1")
		r.says(r.typed(ben, "leaderboard", "game", "coins"), "Nobody is here yet")

		board := r.typed(cleo, "play", "game", "Dragons")
		r.fillIn(ada, page, "Change the name", "Wyverns")
		r.says(r.typed(ben, "leaderboard", "game", "wyverns"), "0–0–1")
		r.pickItem(ada, r.press(ada, page, "Change the rules"), "Take from one pile")
		for _, label := range []string{"30", "2 to 4", "The last move wins", "Use these rules"} {
			r.press(ada, page, label)
		}
		r.says(r.typed(ben, "leaderboard", "game", "wyverns"), "Nobody is here yet")
		r.press(ada, r.press(ada, page, "Delete this game"), "Yes, delete it")
		r.says(r.typed(ben, "play", "game", "Wyverns"), "no game called")

		r.typed(cleo, "move", "move", "1")
		r.says(board, "**Dragons**", "`coins 20 take=1,3,4`", "`take 1`")
	})
}

func TestInventionsThatAreRefused(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.invented("coins 20 take=1,3,4", "Dragons")
		for name, want := range map[string]string{
			"DRAGONS": "Another game is called", "Nim": "Another game is called", "poison 5": "Another game is called",
			"42": "at least one letter", "a;b": "none of the signs", strings.Repeat("é", 41): "at most 40",
		} {
			r.says(r.invented("coins 20 take=2,5", name), want)
		}
		r.says(r.press(ada, r.typed(ada, "invent", "game", "nim"), "Name it and save it"), "just as it always is")
		r.says(r.fillIn(ada, page, "Add a story", strings.Repeat("a", 301)), "at most 300")
		r.says(r.fillIn(ben, page, "Change the name", "Ben's"), "Only a teacher")
		r.says(r.press(ben, page, "Show the class"), "Only a teacher")
		for n := range 24 {
			r.says(r.invented(fmt.Sprint("coins ", 30+n, " take=2,5"), fmt.Sprint("Game ", n)), "It is saved")
		}
		r.says(r.invented("coins 99 take=2,5", "One more"), "room for 25")
		r.says(r.typed(ben, "play", "game", "game 12"), "**Game 12**", "coins 42")
	})
}

func TestAPupilProposesAGame(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		own := r.fillIn(ben, r.typed(ben, "invent", "game", "nim 4 6 take=1,2 + cram 3 4"), "Name it and propose it", "Two at once")
		r.says(r.typed(cleo, "play", "game", "Two at once"), "no game called")
		read := r.pickItem(ada, r.typed(ada, "invent"), "Two at once")
		r.says(r.press(cleo, read, "Accept"), "Only a teacher")

		// What the teacher accepts is what they have read.
		r.fillIn(ben, own, "Add a story", "Something rude")
		r.says(r.press(ada, read, "Accept"), "has changed since")
		read = r.pickItem(ada, r.typed(ada, "invent"), "Two at once")
		r.says(read, "Something rude")
		again := *read
		r.says(r.press(ada, read, "Accept"), "It is saved")
		r.says(r.press(ada, &again, "Accept"), "no longer waiting")
		r.says(r.typed(cleo, "play", "game", "two at once"), "**Two at once**")

		r.fillIn(ben, r.typed(ben, "invent", "game", "chomp 3 7"), "Name it and propose it", "Crumbs")
		r.says(r.typed(ada, "invent"), "1 proposed game is waiting")
		if data := r.typed(ben, "mydata"); !strings.Contains(string(data.Files[0].Data), "Crumbs") {
			t.Error("/mydata lacks the proposal")
		}
	})
}

func TestAnInventionsPicturesPuzzlesAndFilesHaveItsName(t *testing.T) {
	titled := func(c *Config) {
		c.Draw = func(b render.Board) (render.Picture, error) { return render.Picture{Text: b.Title}, nil }
	}
	onFakeTime(t, func(r *rig) {
		const name = "Zoë's *Gold*/2"
		r.invented("coins 20 take=1,3,4", name)
		for _, command := range []string{"play", "rules", "puzzle"} {
			page := r.typed(ben, command, "game", name)
			if r.says(page, `Zoë\'s \*Gold\*`); page.Files[0].Alt != name {
				r.tb.Errorf("the picture of /%s has the title %q", command, page.Files[0].Alt)
			}
		}
		r.invented("coins 20 take=2,5", "Дракони")
		for game, want := range map[string]string{name: "zoes-gold-2-boards.pdf", "Дракони": "coins-boards.pdf"} {
			if got := r.typed(ben, "sheet", "game", game, "print", "blank boards").Files[0].Name; got != want {
				r.tb.Errorf("the boards of %s are in %s; want %s", game, got, want)
			}
		}
	}, titled)
}
