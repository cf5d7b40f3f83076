package commands

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"referee/rules"
)

// provesIt plays fresh positions perfectly until the pupil is found to know the strategy.
func (r *rig) provesIt(user string, board *posted, most int) {
	r.tb.Helper()
	for games := 0; r.markOf(user, 0).Standing != "found"; games++ {
		if games == most {
			r.tb.Fatalf("after %d perfect games the mark is %+v", most, r.markOf(user, 0))
		}
		r.playPerfectly(user, r.press(user, board, "Play again"))
	}
}

func TestWinningThePositionThatIsSetIsNoProof(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice, rng := r.typed(ada, "lesson", "games", "poison 6"), rand.New(rand.NewPCG(1, 1))
		for i := range 24 {
			pupil := fmt.Sprint(200 + i)
			for board := r.press(pupil, notice, "Join"); r.liveGame(pupil) != nil; {
				choices := board.Rows[0].Buttons
				if r.liveGame(pupil).Play == nil {
					choices = choices[:2]
				}
				r.press(pupil, board, choices[rng.IntN(len(choices))].Label)
			}
		}
		view := r.press(ada, notice, "Teacher's view")
		r.says(view, "could be luck")
		r.neverSays(view, "Found the strategy")
	})
}

func TestFreshPositionsDifferAndFindWhoKnows(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice, dealt := r.typed(ada, "lesson", "games", "nim 3 5 7"), map[string]bool{}
		for _, pupil := range []string{ben, cleo, dev} {
			board := r.press(pupil, r.playPerfectly(pupil, r.press(pupil, notice, "Join")), "Play again")
			r.stands(pupil, 0, "succeeded")
			first, _ := r.liveGame(pupil).FirstPosition()
			dealt[first.State().Key()] = true
			r.provesIt(pupil, r.playPerfectly(pupil, board), 4)
		}
		if len(dealt) != 3 {
			t.Errorf("three pupils were dealt %v", dealt)
		}
		r.says(r.press(ada, notice, "Teacher's view"), "Found the strategy (3)")
	})
}

func TestHoldingADrawCounts(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "fifteen; poison 6")
		board := r.playPerfectly(ben, r.press(ben, notice, "Join"))
		r.says(board, "draw")
		r.stands(ben, 0, "succeeded")
		r.provesIt(ben, board, 25)
	})
}

func TestAPartnerWhoResignsShowsNothing(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison 14", "pairs", "true")
		r.press(ben, notice, "Join")
		board := r.press(cleo, notice, "Join")
		for _, again := range []string{"Another position", "Play again", "Play again", "Play again", "Play again", "Play again"} {
			r.press(r.liveGame(ben).Terms.Chooser, board, "I start")
			r.press(cleo, r.press(cleo, board, "Resign"), "Yes, resign")
			r.press(ben, board, again)
		}
		r.stands(ben, 0, "trying")
	})
}

func TestHelpOfAnyKindShowsNothing(t *testing.T) {
	for name, help := range map[string]func(r *rig, board *posted){
		"a hint":     func(r *rig, board *posted) { r.press(ben, board, "Hint") },
		"the answer": func(r *rig, _ *posted) { r.press(ben, r.saidOnce("The secret of"), "Next") },
		"the referee's move in a copy": func(r *rig, _ *posted) {
			_, children := r.liveGame(ben).Play.State().(rules.Charted).Plot()
			r.typed(ben, "play", "game", fmt.Sprint("poison ", children[0]), "first", "them", "level", "expert")
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				notice := r.typed(ada, "lesson", "games", "poison 6")
				board := r.playPerfectly(ben, r.press(ben, notice, "Join"))
				r.press(ada, notice, "Reveal")
				for range 3 {
					r.chooseSide(ben, r.press(ben, board, "Play again"), true)
					help(r, board)
					r.finish(ben, board)
				}
				r.stands(ben, 0, "succeeded")
				r.provesIt(ben, board, 12)
				if mark := r.markOf(ben, 0); !strings.Contains(mark.Label, "after the secret was out") {
					t.Errorf("the mark is %+v", mark)
				}
			})
		})
	}
}

func TestWhatCannotBeProvedIsMadeSmallerOrNotJudged(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "sonar; who wins: boxes 5 5")
		r.says(notice, "positions like `boxes 5 5`")
		r.says(r.press(ada, notice, "Teacher's view"), "not judged")
		r.press(ada, notice, "Next step")
		r.says(r.answerOne(ben, r.press(ben, notice, "Join"), true), "Right")
	})
}
