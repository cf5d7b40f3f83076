package small_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestASmallGameKeepsEveryPromise(t *testing.T) {
	for _, game := range []*rules.Game{squaresGame(), rowGame()} {
		t.Run(game.Name, func(t *testing.T) {
			gametest.Conform(t, game)
			gametest.AgreesWithBruteForce(t, gametest.Play(t, game, game.Name))
		})
	}
}

// These are the start of OEIS A030193.
func TestTheLostPilesOfSquares(t *testing.T) {
	var lost []int
	for n := 1; n <= 65; n++ {
		if gametest.Judge(t, gametest.Play(t, squaresGame(), fmt.Sprint("squares ", n))).Result == rules.Loss {
			lost = append(lost, n)
		}
	}
	if want := []int{2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65}; !slices.Equal(lost, want) {
		t.Errorf("got %v; want %v", lost, want)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, squaresGame(), "squares 120", 0)
}

func TestTyping(t *testing.T) {
	s := gametest.Play(t, squaresGame(), "squares 10")
	gametest.Reads(t, s, "take 4", "4", "Take four", "take4")
	gametest.Refuses(t, s, "take 5", "Try `take 1`, `take 4` or `take 9`.")
	gametest.Refuses(t, s, "take", "You cannot play `take` here.")
}

func TestHintsSayWhatWasProved(t *testing.T) {
	for _, tc := range []struct {
		game        *rules.Game
		setup       string
		nodes       int64
		idea, final string
	}{
		{squaresGame(), "squares 11", 0, "all your moves come to the same result", "You can win from here. Play `take 1`."},
		{squaresGame(), "squares 13", 0, "Of your 3 moves, 1 is best.", "Play `take 1`."},
		{squaresGame(), "squares 10", 0, "ways to go wrong", "No move wins"},
		{squaresGame(), "squares 6000", 50, "I cannot see to the end", "I have not proved"},
		{rowGame(), "row 2 5", 0, "Of your 2 moves, 1 is best.", "Play `keep the right`. With best play you win by **1.5**."},
		{rowGame(), "row 2 2", 0, "Perfect play draws", "it is a draw"},
	} {
		view := gametest.Play(t, tc.game, tc.setup).View(0)
		for step, want := range map[rules.HintStep]string{rules.Idea: tc.idea, rules.Solution: tc.final} {
			if got := view.Hint(t.Context(), step, gametest.Budget(tc.nodes, 1)).Text; !strings.Contains(got, want) {
				t.Errorf("%s: hint %d is %q; want %q in it", tc.setup, step, got, want)
			}
		}
	}
}

func TestMovesBeyondAMenuCanBeTyped(t *testing.T) {
	s := gametest.Play(t, squaresGame(), "squares 6000")
	menu, err := s.View(0).Menu("")
	if err != nil || len(menu.Groups) != 2 || len(menu.Groups[0].Choices) != 75 {
		t.Fatalf("got %+v, %v; want 75 moves, and then a form", menu, err)
	}
	form := menu.Groups[1].Choices[0].Form
	gametest.Reads(t, s, "take 5776", form.Verb+" "+form.Fields[0].Example)
}
