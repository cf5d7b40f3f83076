package picking_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/picking"
)

func after(tb testing.TB, setup string, moves ...string) rules.State {
	tb.Helper()
	return gametest.Play(tb, picking.Picking(), setup, moves...)
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	for _, setup := range []string{
		"picking", "picking totals=shared", "picking 11 numbers=7", "picking 16 numbers=8", "picking 21 numbers=6 totals=shared",
	} {
		gametest.AgreesWithBruteForce(t, after(t, setup))
	}
}

func TestKnownAnswers(t *testing.T) {
	s := after(t, "picking")
	gametest.Proves(t, s, rules.Draw, 0, slices.Collect(s.Moves(0))...)
	gametest.Proves(t, after(t, "picking totals=shared"), rules.Win, 0, "claim 1", "claim 7", "claim 8", "claim 9")
}

func TestOwnTotalsDrawUnlessOnePickWins(t *testing.T) {
	for target := 1; target <= 40; target++ {
		want := rules.Draw
		if target <= 10 {
			want = rules.Win
		}
		if got := gametest.Judge(t, after(t, fmt.Sprint("picking ", target))); got.Result != want {
			t.Errorf("picking %d is a %s; want a %s", target, got.Result, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, tc := range []struct {
		name, setup, moves string
		winners            []rules.Seat
		reason             string
	}{
		{"the one win", "picking", "10 1 9 2 8 3 7 4 6", []rules.Seat{0}, "exactly 40"},
		{"one block", "picking", "10 9", nil, "Neither player can still hit 40 with the picks left to them."},
		{"too few picks left", "picking 37", "1 2", nil, "picks left"},
		{"going over alone does not lose", "picking 12", "10 1 9 3 2 8", []rules.Seat{1}, "exactly 12"},
		{"a shared hit", "picking 19 totals=shared", "10 9", []rules.Seat{1}, "exactly 19"},
		{"going over a shared total", "picking 18 totals=shared", "10 9", []rules.Seat{0}, "going over 18 loses"},
	} {
		got := after(t, tc.setup, strings.Fields(tc.moves)...).Outcome()
		if !got.Over || !slices.Equal(got.Winners, tc.winners) || !strings.Contains(got.Reason, tc.reason) {
			t.Errorf("%s: got %+v; want winners %v, and %q", tc.name, got, tc.winners, tc.reason)
		}
	}
}

func TestSetups(t *testing.T) {
	games := rules.Catalogue{picking.Picking()}
	if got, err := games.ParseSetup("picking numbers=5"); err != nil || got.String() != "picking 12 numbers=5 totals=own" {
		t.Errorf("got %v, %v; want a target that can be hit", got, err)
	}
	if got := games[0].Next(games[0].Default()); got[0].Setup != "picking 40 numbers=10 totals=shared" {
		t.Errorf("got %+v; want an offer of a shared total", got)
	}
	if _, err := games.ParseSetup("picking 41"); err == nil || !strings.Contains(err.Error(), "at most 6 + 7 + 8 + 9 + 10 = 40") {
		t.Errorf("got %v; want the limit", err)
	}
}

func TestTyping(t *testing.T) {
	s := after(t, "picking", "3")
	gametest.Reads(t, s, "claim 7", "7", "cross out 7", "add seven", "+7")
	gametest.Refuses(t, s, "3", "claimed already")
	gametest.Refuses(t, s, "11", "1 to 10")
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, picking.Picking(), "picking totals=shared", 0)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, picking.Picking(), "picking totals=shared", 1000, 0)
	}
}

// BenchmarkProof proves every target on the largest sheet.
func BenchmarkProof(b *testing.B) {
	for _, tc := range []struct {
		totals  string
		targets int
	}{{"own", 77}, {"shared", 105}} {
		b.Run(fmt.Sprint(tc.targets, " targets ", tc.totals), func(b *testing.B) {
			for b.Loop() {
				for target := 1; target <= tc.targets; target++ {
					s := after(b, fmt.Sprintf("picking %d numbers=14 totals=%s", target, tc.totals))
					if got := s.View(0).Judge(b.Context(), gametest.Budget(1_000_000, 1)); !got.Exact {
						b.Errorf("%d is not proved within a million nodes", target)
					}
				}
			}
		})
	}
}
