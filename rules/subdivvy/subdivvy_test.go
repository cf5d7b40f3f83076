package subdivvy_test

import (
	"fmt"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/subdivvy"
)

// richest has 1,344 factors, the most of any number up to 10^9 (OEIS A066150).
const richest = 735_134_400

func at(tb testing.TB, n int) rules.State {
	tb.Helper()
	return gametest.Play(tb, subdivvy.Subdivvy(), fmt.Sprint("subdivvy ", n))
}

func TestFormulaAgreesWithBruteForce(t *testing.T) { gametest.AgreesWithBruteForce(t, at(t, 300)) }

func TestMovesAreTheSmallerFactors(t *testing.T) {
	for n := 2; n <= 400; n++ {
		var want []rules.Move
		for f := 1; f < n; f++ {
			if n%f == 0 {
				want = append(want, rules.Move(fmt.Sprint("subtract ", f)))
			}
		}
		if got := slices.Collect(at(t, n).Moves(0)); !slices.Equal(got, want) {
			t.Errorf("the moves from %d are %q; want %q", n, got, want)
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for _, tc := range []struct {
		name        string
		number      int
		result      rules.Result
		legal, best int
	}{
		{"the smallest", 2, rules.Win, 1, 1},
		{"the smallest loss", 3, rules.Loss, 1, 1},
		{"a power of two", 1 << 29, rules.Win, 29, 1},
		{"the largest prime", 999_999_937, rules.Loss, 1, 1},
		{"the limit", 1_000_000_000, rules.Win, 99, 10},
		{"the most factors", richest, rules.Win, 1343, 1344 / 7},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := at(t, tc.number)
			legal, _ := rules.CountMoves(s, 0)
			if got := gametest.Judge(t, s); got.Result != tc.result || !got.Complete || len(got.Best) != tc.best || int(legal) != tc.legal {
				t.Errorf("got %+v, of %d moves; want a %s, by all %d best of %d", got, legal, tc.result, tc.best, tc.legal)
			}
		})
	}
}

func TestTyping(t *testing.T) {
	s := at(t, 30)
	gametest.Reads(t, s, "subtract 5", "5", "−5", "minus five", "take away 5", "30-5", "30 −5", "30 - 5 = 25", "subtract 5 from 30")
	gametest.Refuses(t, s, "7", "not a factor of 30", "1, 2, 3, 5, 6, 10 or 15")
	gametest.Refuses(t, s, "30", "smaller than 30")
	gametest.Refuses(t, s, "0", "at least 1")
	gametest.Refuses(t, s, "subtract -5", "not −5")
	gametest.Refuses(t, s, "30 + 5", "cannot read")
	gametest.Refuses(t, s, "20 - 5", "factor of 30")
	gametest.Refuses(t, s, "30 - 5 = 24", "cannot read")
}

func TestTapsReachEveryFactor(t *testing.T) {
	s := at(t, richest)
	ranges, _ := s.View(0).Menu("")
	var tapped []rules.Move
	for _, r := range ranges.Groups[0].Choices {
		menu, err := s.View(0).Menu(r.Draft)
		if err != nil {
			t.Fatal(err)
		}
		for _, choice := range menu.Groups[0].Choices {
			tapped = append(tapped, choice.Move)
		}
	}
	if n := len(ranges.Groups[0].Choices); n > rules.MenuRows*rules.RowOptions || !slices.Equal(tapped, slices.Collect(s.Moves(0))) {
		t.Errorf("%d ranges hold %d moves; want a menu that fits, with every move", n, len(tapped))
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, subdivvy.Subdivvy(), "subdivvy", 0)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, subdivvy.Subdivvy(), "subdivvy", 1000, 0)
	}
}

// BenchmarkJudge judges a lost position with many moves to weigh.
func BenchmarkJudge(b *testing.B) {
	s := at(b, 999_999_999)
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
