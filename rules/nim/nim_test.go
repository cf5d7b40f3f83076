package nim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/nim"
)

var games = rules.Catalogue{nim.Houses(), nim.Nim()}

func play(tb testing.TB, setup string, moves ...string) rules.State {
	tb.Helper()
	game, err := games.Find(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return gametest.Play(tb, game, setup, moves...)
}

func TestFormulaAgreesWithBruteForce(t *testing.T) {
	for _, setup := range []string{"houses 9 12", "nim 5 6 9", "nim 1 2 3 4 2"} {
		for _, last := range []string{"wins", "loses"} {
			gametest.AgreesWithBruteForce(t, play(t, setup+" last="+last))
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for setup, want := range map[string][]rules.Move{
		"nim 3 5 7":                   {"take 1 from A", "take 1 from B", "take 1 from C"},
		"nim 1 3 5 7":                 nil,
		"nim 1 3 5 7 last=loses":      nil,
		"nim 1 1 9":                   {"take 9 from C"},
		"nim 1 1 9 last=loses":        {"take 8 from C"},
		"nim 1000 999 500 last=loses": {"take 469 from A", "take 459 from B", "take 485 from C"},
		"houses 12 15":                {"take 3 from B"},
		"houses 1 15":                 {"take 15 from B"},
	} {
		t.Run(setup, func(t *testing.T) {
			got := gametest.Judge(t, play(t, setup))
			if (got.Result == rules.Loss) != (want == nil) || want != nil && !slices.Equal(got.Best, want) {
				t.Errorf("got %+v; want the winning moves %q", got, want)
			}
		})
	}
}

func TestTyping(t *testing.T) {
	s := play(t, "nim 3 5 7")
	gametest.Reads(t, s, "take 4 from C", "4 c", "c4", "C-4", "4,C", "take four stones from pile C", "take from C 4", "c:４")
	gametest.Reads(t, s, "take 7 from C", "7", "all c", "take the whole of pile C")
	gametest.Refuses(t, s, "4", "`take 4 from B` or `take 4 from C`")
	gametest.Refuses(t, s, "8", "take 1 to 7, not 8")
	gametest.Refuses(t, s, "4 a", "3 stones in pile A", "1 to 3")
	gametest.Refuses(t, s, "0 a", "not 0")
	gametest.Refuses(t, s, "take -1 from A", "not −1")
	gametest.Refuses(t, s, "1 d", "no pile D", "A, B or C")
	gametest.Refuses(t, s, "1 a 1 b", "one pile")
	gametest.Refuses(t, s, "take 2 from 3", "letter")
	gametest.Refuses(t, play(t, "nim 3 5 7", "all b"), "1 b", "nothing left in pile B", "A or C")
	gametest.Reads(t, play(t, "houses 12 15"), "take 4 from A", "rescue 4 children from house A")
}

func TestHousesAreDealtUnlessGiven(t *testing.T) {
	seen := map[int]bool{}
	for seed := range 100 {
		piles := play(t, fmt.Sprintf("houses seed=%d", seed)).View(0).Scene().(nim.Scene).Piles
		a, b := piles[0].Left, piles[1].Left
		if a == b || min(a, b) < 10 || max(a, b) > 20 {
			t.Errorf("seed %d deals %d and %d; want different numbers from 10 to 20", seed, a, b)
		}
		seen[a] = true
	}
	if len(seen) != 11 {
		t.Errorf("house A is dealt only %v; want every number from 10 to 20", seen)
	}
	if got := gametest.Start(t, nim.Houses(), "houses 12 15", 1).Record(); got.Deal != "" || got.Setup != "houses 12 15 last=loses" {
		t.Errorf("houses 12 15 starts as %+v; want no deal and no seed", got)
	}
}

func TestADamagedDealIsAnError(t *testing.T) {
	houses := nim.Houses()
	for _, deal := range []string{"", "12", "12 15 3", "0 15", "12 1001", "a b"} {
		if _, err := houses.Start(houses.Default(), deal); err == nil {
			t.Errorf("the deal %q was accepted", deal)
		}
	}
}

func TestTheFormTakesFromTheChosenPile(t *testing.T) {
	s := play(t, "nim 900 1000")
	menu, err := s.View(0).Menu("B")
	if err != nil {
		t.Fatal(err)
	}
	gametest.Reads(t, s, "take 100 from B", menu.Groups[1].Choices[1].Form.Verb+" 100")
}

func TestHintsFitThePosition(t *testing.T) {
	for _, tc := range []struct {
		setup string
		step  rules.HintStep
		want  string
	}{
		{"houses 12 15", rules.Solution, "**12 and 12**"},
		{"houses 12 12", rules.Nudge, "you lose"},
		{"houses 1 15", rules.Idea, "twist"},
		{"nim 1 1 1 9", rules.Solution, "**4** single stones, an even number"},
		{"nim 3 4 5", rules.Idea, "groups of 2, so the **nim-sum** is 2"},
		{"nim 3 4 5", rules.Solution, "from 2 + 1 into 1"},
		{"nim 1 2 3", rules.Solution, "No move wins"},
	} {
		t.Run(fmt.Sprint(tc.setup, " step ", tc.step), func(t *testing.T) {
			if got := play(t, tc.setup).View(0).Hint(t.Context(), tc.step, gametest.Budget(0, 1)).Text; !strings.Contains(got, tc.want) {
				t.Errorf("got %q; want it to say %q", got, tc.want)
			}
		})
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, nim.Houses(), "houses", 0)
	gametest.Ladder(t, nim.Nim(), "nim", 0)
}

func BenchmarkLadder(b *testing.B) {
	for _, game := range games {
		b.Run(game.Name, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, game, game.Name, 1000, 0)
			}
		})
	}
}

// BenchmarkJudge judges a lost position, which costs the most, at the limits.
func BenchmarkJudge(b *testing.B) {
	s := play(b, "nim"+strings.Repeat(" 1000", 10))
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
