package factor_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"referee/rules"
	"referee/rules/factor"
	"referee/rules/internal/gametest"
)

func after(tb testing.TB, setup string, moves ...string) rules.State {
	tb.Helper()
	return gametest.Play(tb, factor.Factor(), setup, moves...)
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	for _, rule := range []string{"open", "classroom"} {
		gametest.AgreesWithBruteForce(t, after(t, "factor 14 factors=auto rules="+rule))
		gametest.AgreesWithBruteForce(t, after(t, "factor 10 factors=find rules="+rule))
	}
}

var known = []struct {
	setup  string
	margin float64
	best   rules.Move
}{
	{"factor 30 factors=auto rules=open", 15, "claim 29"},
	{"factor 30 factors=auto rules=classroom", 17, "claim 25"},
	{"factor 36 factors=auto rules=open", 14, "claim 31"},
}

func TestKnownAnswers(t *testing.T) {
	for _, tc := range known[:2] {
		gametest.Proves(t, after(t, tc.setup), rules.Win, tc.margin, tc.best)
	}
}

func BenchmarkProof(b *testing.B) {
	for _, tc := range known {
		b.Run(tc.setup, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				gametest.Proves(b, after(b, tc.setup), rules.Win, tc.margin, tc.best)
			}
		})
	}
}

func TestTheStepsOfATurn(t *testing.T) {
	for _, tc := range []struct {
		name, setup string
		moves       []string
		mover       rules.Seat
		legal       int64
		scores      []float64
	}{
		{"respond", "factor", []string{"12"}, 1, 32, []float64{12, 0}},
		{"nothing missed", "factor", []string{"12", "1 2 3 4 6"}, 1, 24, []float64{12, 16}},
		{"counter", "factor", []string{"12", "1 2 3"}, 0, 4, []float64{12, 6}},
		{"what both miss stays free", "factor", []string{"12", "1 2 3", "6"}, 1, 25, []float64{18, 6}},
		{"two passes", "factor", []string{"12", "pass", "pass"}, 1, 29, []float64{12, 0}},
		{"nothing to claim", "factor", []string{"29", "1", "23"}, 0, 27, []float64{29, 24}},
		{"auto", "factor factors=auto", []string{"12"}, 1, 24, []float64{12, 16}},
		{"classroom", "factor 10 factors=auto rules=classroom", []string{"7"}, 1, 5, []float64{7, 1}},
		{"the largest sheet", "factor 100 factors=auto", []string{"96"}, 1, 88, []float64{96, 156}},
	} {
		s := after(t, tc.setup, tc.moves...)
		legal, _ := rules.CountMoves(s, tc.mover)
		if s.Movers()[0] != tc.mover || legal != tc.legal || !slices.Equal(s.Outcome().Scores, tc.scores) {
			t.Errorf("%s: seat %v has %d moves, at %v; want %+v", tc.name, s.Movers(), legal, s.Outcome().Scores, tc)
		}
	}
}

func TestTyping(t *testing.T) {
	s := after(t, "factor", "24")
	gametest.Reads(t, s, "claim 1 2 3", "1 2 3", "3,2,1", "claim 1, 2 and 3", "1+2+3")
	gametest.Reads(t, s, "pass", "PASS", "I pass", "none")
	gametest.Refuses(t, s, "2 5", "24 ÷ 5 = 4 remainder 4")
	gametest.Refuses(t, s, "25", "25 is not a factor of 24")
	gametest.Refuses(t, s, "24", "claimed already")
	gametest.Refuses(t, s, "2 2", "twice")
	gametest.Refuses(t, s, "pass 2", "`pass`")
	gametest.Refuses(t, after(t, "factor"), "pass", "cannot pass")
	gametest.Refuses(t, after(t, "factor"), "31", "1 to 30")
	gametest.Refuses(t, after(t, "factor rules=classroom", "29", "1"), "23", "free proper factor")
}

// After 24 and after 25 the free squares differ only in those two, so whatever
// is offered about the others must be the same.
func TestNothingOnOfferShowsTheFactors(t *testing.T) {
	for _, size := range []int{30, 49, 100} {
		var seen [2][]any
		for i, square := range []int{24, 25} {
			view := after(t, fmt.Sprint("factor ", size), strconv.Itoa(square)).View(1)
			other := strconv.Itoa(24 + 25 - square)
			for _, text := range []string{"", "claim 5", "claim 2 3"} {
				menu, err := view.Menu(text)
				if err != nil {
					t.Fatal(err)
				}
				for _, group := range menu.Groups {
					seen[i] = append(seen[i], slices.DeleteFunc(group.Choices, func(c rules.Choice) bool { return c.Label == other }))
				}
				suggested := view.(rules.Suggester).Suggest(text)
				seen[i] = append(seen[i], len(suggested), suggested[:20])
			}
		}
		if !reflect.DeepEqual(seen[0], seen[1]) {
			t.Errorf("factor %d offers %v after 24, and %v after 25", size, seen[0], seen[1])
		}
	}
}

func TestTapsCanClaimEveryFactor(t *testing.T) {
	view, draft := after(t, "factor 100", "96").View(1), ""
	var tapped rules.Choice
	for _, label := range []string{"1", "2", "3", "5", "✓ 5", "4", "6", "8", "12", "16", "24", "32", "48", "Claim these 11 squares"} {
		menu, err := view.Menu(draft)
		if err != nil {
			t.Fatal(err)
		}
		choices := slices.Concat(menu.Groups[0].Choices, menu.Groups[1].Choices)
		i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.Label == label })
		if i < 0 {
			t.Fatalf("draft %q has no %q", draft, label)
		}
		tapped, draft = choices[i], choices[i].Draft
	}
	if want := rules.Move("claim 1 2 3 4 6 8 12 16 24 32 48"); tapped.Move != want {
		t.Errorf("got %q; want %q", tapped.Move, want)
	}
}

func TestLowerLevelsSometimesMissAFactor(t *testing.T) {
	view, before := after(t, "factor", "24").View(1), 200
	for _, level := range rules.Levels() {
		misses := 0
		for seed := range uint64(200) {
			if view.Choose(t.Context(), level, gametest.Budget(0, seed)) != "claim 1 2 3 4 6 8 12" {
				misses++
			}
		}
		if misses >= before || (misses == 0) != (level == rules.Expert) {
			t.Errorf("%s misses %d times in 200, and the level below %d", level, misses, before)
		}
		before = misses
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, factor.Factor(), "factor 18", 0)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, factor.Factor(), "factor", 100, 1_000_000)
	}
}
