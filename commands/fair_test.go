package commands

import (
	"testing"
	"time"

	"referee/store"
)

// playOut has two players take turns at pressing buttons.
func (r *rig) playOut(board *posted, first, second string, labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		r.press(first, board, label)
		first, second = second, first
	}
}

func (r *rig) nobodyWasCharged() {
	r.tb.Helper()
	if told := r.saying("hint"); len(told) > 0 {
		r.tb.Fatalf("the channel was told %q", told[0].Text)
	}
}

func TestPlayingWhileYouWaitCostsNothing(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		_, _, waiting := r.duel("poison 21")
		solo := r.typed(waiting, "play", "game", "poison 21")
		asked := r.press(waiting, solo, "1")
		if r.says(asked, "Nothing was played", "`poison 21`"); !asked.private {
			r.tb.Error("the question was put in public")
		}
		r.says(solo, "21 children")
		r.nobodyWasCharged()

		// A position that is no help goes on as usual.
		r.says(r.press(waiting, r.typed(waiting, "play", "game", "poison 12"), "1"), "Last:")
		r.nobodyWasCharged()
	})
}

func TestAgreeingToAHintCountsOnceAndOutlastsARestart(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, _, waiting := r.duel("poison 21")
		solo := r.typed(waiting, "play", "game", "poison 21")
		asked := r.press(waiting, solo, "1")
		again := *asked
		r.says(r.press(cleo, asked, "Count it as a hint"), "no longer works")
		r.downFor(time.Minute)
		r.says(r.press(waiting, asked, "Count it as a hint"), "ask for it again")
		r.press(waiting, &again, "Count it as a hint")
		r.says(r.press(waiting, solo, "1"), "Last:")
		r.says(board, mention(waiting)+" (1 hint)")
	})
}

func TestAReviewDuringARatedGameAsksFirst(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		over, first, second := r.duel("coins")
		r.playOut(over, first, second, "1", "1", "2", "1", "2", "1", "2")
		r.press(second, r.press(first, over, "Rematch"), "Accept")
		asked := r.press(second, over, "Review")
		r.says(asked, "I have not shown it")
		r.nobodyWasCharged()
		r.says(r.press(second, asked, "Count it as a hint"), "**Review**", "could force a win")
	})
}

func TestTheHintButtonAsksOnlyWhereAHintCosts(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, second := r.duel("coins")
		asked := r.press(first, board, "Hint")
		r.says(asked, "This game is rated")
		r.nobodyWasCharged()
		r.says(r.press(first, asked, "Yes, give me a hint"), "Hint 1 of 3")
		r.says(r.press(first, board, "Hint"), "Hint 2 of 3")
		r.press(first, board, "1")
		r.says(r.typed(second, "hint"), "Hint 1 of 3")

		friendly, first, _ := r.duel("houses", "rated", "false")
		r.says(r.press(first, friendly, "Hint"), "Hint 1 of 3")
	})
}

func TestHintsOffMeansOffByEveryRoute(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.typed(ada, "settings", "hints", "false")
		over, first, second := r.duel("coins")
		r.playOut(over, first, second, "1", "1", "2", "1", "2", "1", "2")
		r.press(second, r.press(first, over, "Rematch"), "Accept")

		copied := r.typed(second, "play", "game", "coins 10")
		for _, answer := range []*posted{
			r.press(second, over, "Show the answer"),
			r.press(second, over, "Review"),
			r.press(second, over, "Notebook"),
			r.press(second, copied, "1"),
			r.press(second, r.typed(second, "play", "game", "poison 30"), "Hint"),
			r.press(second, r.typed(second, "puzzle", "game", "coins"), "Show the answer"),
			r.typed(second, "play", "game", "coins 10", "first", "them"),
		} {
			r.says(answer, "has hints off")
		}
		r.says(r.press(second, r.typed(second, "play", "game", "nim"), "Hint"), "Hint 1 of 3")
		r.says(r.press(cleo, over, "Show the answer"), "🤔")
	})
}

func TestAWaitingMasteryPositionCanBeDropped(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.setMastery(store.Mastery{Run: []bool{true}})
		r.says(r.typed(ada, "master", "game", "poison 30 take=4"), "usual rules", "`/contest poison 30 take=4`")
		board := r.typed(ada, "master", "game", "poison")
		r.says(r.press(ben, board, "Drop this position"), "That position is for")
		asked := r.press(ada, r.typed(ada, "notebook", "game", "poison"), "Drop this position")
		r.says(board, "Position 2 of 3", "choose who starts")
		r.press(ada, asked, "Yes, drop it")
		r.says(board, "was not played")
		r.says(r.typed(ada, "notebook", "game", "poison"), "Your notebook")
		r.says(r.press(ada, board, "Try again"), "Position 1 of 3")
	})
}
