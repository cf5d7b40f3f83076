package commands

import (
	"context"
	"slices"
	"testing"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// lastRow lists the labels of a message's bottom row of buttons.
func lastRow(p *posted) []string {
	return chat.Each(p.Rows[len(p.Rows)-1].Buttons, func(b Button) string { return b.Label })
}

func TestAPuzzleHonoursItsSetup(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for setup, want := range map[string][]string{
			"puppies 25 16":     {"**Puzzle** · ", "`puppies 25 16`"},
			"coins 10":          {"**Puzzle** · ", "`coins 10`"},
			"nim 1 2 3":         {"No move wins `nim 1 2 3`", "★"},
			"poison take=4":     {"★", "take=4`"},
			"boxes 3 4":         {"★", "`boxes 3 4"},
			"poison 30 take=1":  {"Find a move"},
			"poison take=1":     {"no puzzle under the rules of", "take=1"},
			"poison 30 speed=4": {"no option `speed`"},
			"poison gently":     {"`gently`"},
		} {
			r.says(r.typed(ada, "puzzle", "game", setup), want...)
		}
		if items := r.Suggest(context.Background(), Request{User: ada, Command: "puzzle", Options: map[string]string{"game": "poison 30 take=4"}}, "game"); items[0].Value != "poison 30 take=4" {
			t.Errorf("the suggestions are %v", items)
		}
	})
}

func TestTheNextPuzzleKeepsTheRules(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.typed(ada, "puzzle", "game", "coins 31 take=4")
		r.says(r.press(ada, page, "1"), "`coins 31 take=4`", "Solved")
		progress, err := r.store.Progress(context.Background(), guild, ada)
		if r.must(err); progress.Solved != 0 || len(progress.Grades) != 0 {
			r.tb.Errorf("a position of Ada's own choice earned %+v", progress)
		}
		for range 3 {
			r.says(r.press(ada, page, "Next puzzle"), "★", "take=4`")
			r.press(ada, page, "Show the answer")
		}
	})
}

func TestAChosenPuzzleKeepsALessonsSecret(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.press(ben, r.typed(ada, "lesson", "games", "nim 1 2 3"), "Join")
		r.says(r.typed(ben, "puzzle", "game", "nim 1 2 3"), "Reveal")
	})
}

func TestASecondTapInAPuzzleCostsNothing(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.typed(ada, "puzzle", "game", "nim 3 5 7")
		tap := func(label string) {
			t.Helper()
			place := slices.Index(lastRow(page), label)
			now := lastRow(r.press(ada, page, label))
			if place < len(now) && slices.Contains([]string{"Show the answer", "Next puzzle", "Yes, show it"}, now[place]) {
				t.Errorf("%q stands where %q stood", now[place], label)
			}
		}
		openDraft := func() { r.press(ada, page, page.Rows[0].Buttons[0].Label) }
		openDraft()
		tap("Back")
		openDraft()
		r.press(ada, page, page.Rows[0].Buttons[0].Label)
		r.says(page, "Solved", "2 other moves")
		openDraft()
		tap("Back")
		openDraft()
		for _, label := range []string{"Next puzzle", "Show the answer", "Next puzzle", "Daily puzzle", "Show the answer", "Keep trying", "Show the answer"} {
			tap(label)
		}
		r.says(page, "any streak ends")
		tap("Yes, show it")
		r.says(page, "The answer")
	})
}

func TestALessonHonoursItsSetup(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.says(r.typed(ada, "lesson", "games", "poison gently"), "`gently`")
		r.says(r.typed(ada, "lesson", "games", "poison twelve"), "1. `poison 12`")
	})
}

func TestAChosenPuzzleAsksBeforeItHelpsInARatedGame(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.duel("coins 20")
		question := r.typed(ada, "puzzle", "game", "coins 20")
		r.says(question, "hint")
		r.neverSays(question, "Find a move", "No move wins")
		r.says(r.press(ada, question, "Count it as a hint"), "**Puzzle** · ", "`coins 20`")
	})
}

func TestTheDailyPuzzleIsSuggestedInTheReadersLanguage(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for _, typed := range []string{"", "Dai", "tagesrä"} {
			items := r.Suggest(r.tb.Context(), Request{User: ada, Language: say.Find("de"), Command: "puzzle", Options: map[string]string{"game": typed}}, "game")
			if !slices.Contains(items, Item{Label: "Das Tagesrätsel", Value: "daily"}) {
				r.tb.Errorf("for %q the suggestions are %v", typed, items)
			}
		}
	})
}
