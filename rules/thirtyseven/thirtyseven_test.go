package thirtyseven_test

import (
	"fmt"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/thirtyseven"
)

func after(tb testing.TB, setup string, moves ...string) rules.State {
	tb.Helper()
	return gametest.Play(tb, thirtyseven.ThirtySeven(), setup, moves...)
}

func TestTableAgreesWithBruteForce(t *testing.T) {
	for squares := 2; squares <= 9; squares++ {
		gametest.AgreesWithBruteForce(t, after(t, fmt.Sprint("thirtyseven 45 squares=", squares)))
	}
}

func TestKnownAnswer(t *testing.T) { gametest.Proves(t, after(t, "37"), rules.Win, 0, "move 2") }

func TestSafeTotals(t *testing.T) {
	for setup, want := range map[string][]int{
		"thirtyseven":           {2, 9, 16, 23, 30, 37},
		"thirtyseven squares=5": {4, 11, 17, 24, 30, 37},
	} {
		hint := after(t, setup).View(0).Hint(t.Context(), rules.Idea, gametest.Budget(0, 1))
		if got := hint.Scene.(thirtyseven.Scene).Safe; !slices.Equal(got, want) {
			t.Errorf("%s: got %v; want %v", setup, got, want)
		}
	}
}

func TestGoingOverIsLegalAndLoses(t *testing.T) {
	if got := after(t, "thirtyseven 8", "5", "4").Outcome(); !got.Won(0) || got.Won(1) {
		t.Errorf("got %+v; want a win for the first player", got)
	}
}

func TestTyping(t *testing.T) {
	s := after(t, "thirty-seven")
	gametest.Reads(t, s, "move 2", "2", "move to 2", "add two", "+2")
	gametest.Refuses(t, s, "6", "different square", "1, 2, 3, 4 or 5")
	gametest.Refuses(t, s, "7", "no square 7")
	gametest.Refuses(t, s, "1 2", "`move 5`")
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, thirtyseven.ThirtySeven(), "thirtyseven", 0)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, thirtyseven.ThirtySeven(), "thirtyseven", 1000, 0)
	}
}

func BenchmarkProof(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		gametest.Proves(b, after(b, "thirtyseven"), rules.Win, 0, "move 2")
	}
}
