package puppies_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/puppies"
)

func position(tb testing.TB, p, k int64) rules.State {
	tb.Helper()
	return gametest.Play(tb, puppies.Puppies(), fmt.Sprintf("puppies %d %d", p, k))
}

func TestFormulaAgreesWithBruteForce(t *testing.T) {
	gametest.AgreesWithBruteForce(t, position(t, 26, 36))
}

func TestKnownAnswers(t *testing.T) {
	for setup, want := range map[string][]rules.Move{
		"puppies 5 6":     {"leave 1 2", "leave 5 3"},
		"puppies 169 212": {"leave 69 112", "leave 131 212"},
	} {
		got := gametest.Judge(t, gametest.Play(t, puppies.Puppies(), setup))
		if got.Result != rules.Win || !got.Complete || !slices.Equal(got.Best, want) {
			t.Errorf("%s: got %+v; want a win by %q alone", setup, got, want)
		}
	}
}

// The pairs are OEIS A000201 and A001950.
func TestPublishedPairsAreLost(t *testing.T) {
	for _, pair := range [][2]int64{
		{1, 2}, {3, 5}, {4, 7}, {6, 10}, {8, 13}, {9, 15}, {11, 18}, {12, 20}, {14, 23}, {16, 26}, {17, 28}, {19, 31},
	} {
		for _, s := range []rules.State{position(t, pair[0], pair[1]), position(t, pair[1], pair[0])} {
			if got := gametest.Judge(t, s); got.Result != rules.Loss {
				t.Errorf("%s: got %+v; want a loss", s.Key(), got)
			}
		}
	}
}

// lower is Wythoff's ⌊nφ⌋, by a method that owes nothing to Fibonacci numbers.
func lower(n int64) int64 {
	root := big.NewInt(n)
	root.Sqrt(root.Mul(root, big.NewInt(5*n)))
	return (n + root.Int64()) / 2
}

func TestHugePairsAgreeWithTheSquareRoot(t *testing.T) {
	const widest = 381_966_011_250_104 // its pair, and one pet more, just fit the limit
	gaps, rng := []int64{widest}, gametest.Rand(1)
	// At Fibonacci numbers nφ is nearest to a whole number, so rounding errs first.
	for a, b := int64(21), int64(34); a < widest; a, b = b, a+b {
		gaps = append(gaps, a-1, a, a+1, 20+rng.Int64N(widest-20))
	}
	for _, gap := range gaps {
		a, b := lower(gap), lower(gap)+gap
		lost := gametest.Judge(t, position(t, a, b))
		if lost.Result != rules.Loss {
			t.Fatalf("%d %d: got %+v; want a loss", a, b, lost)
		}
		next, err := position(t, a, b).Play(0, lost.Best[0])
		if err != nil || len(gametest.Judge(t, next).Best) != 1 {
			t.Errorf("%d %d: %q (%v) should leave exactly one winning reply", a, b, lost.Best[0], err)
		}
		want := rules.Move(fmt.Sprintf("leave %d %d", a, b))
		for _, s := range []rules.State{position(t, a+1, b), position(t, a, b+1), position(t, a+1, b+1)} {
			if got := gametest.Judge(t, s); !slices.Contains(got.Best, want) {
				t.Errorf("%s: got %+v; want a win by %q", s.Key(), got, want)
			}
		}
	}
}

func TestExpertsFinishTheLargestGame(t *testing.T) {
	s := position(t, 1e15, 1e15-1e14)
	if n, _ := rules.CountMoves(s, 0); n != 28e14 {
		t.Errorf("there are %d moves; want 28e14", n)
	}
	for range 200 {
		mover := s.Movers()[0]
		if hint := s.View(mover).Hint(t.Context(), rules.Solution, gametest.Budget(0, 1)); len(hint.Text) > 1000 {
			t.Fatalf("%s: the hint %q is too long", s.Key(), hint.Text)
		}
		var err error
		if s, err = s.Play(mover, s.View(mover).Choose(t.Context(), rules.Expert, gametest.Budget(0, 1))); err != nil {
			t.Fatal(err)
		}
		if s.Outcome().Won(0) {
			return
		}
	}
	t.Errorf("after 200 moves the shop holds %s", s.Key())
}

func TestSpellings(t *testing.T) {
	s := position(t, 5, 6)
	gametest.Reads(t, s, "leave 1 2", "1 2", "1,2", "(1, 2)", "1x2", "1–2", "1p 2k left", "1 puppy and two kittens", "2k 1p",
		"1 p + 2 k", "2k 1", "puppies:1 kittens:2", "k2 p1", "buy 4 4", "buy four of each", "buy both 4", "4 of each")
	gametest.Reads(t, s, "leave 5 5", "buy one kitten", "buy a kitten", "buy 0 1", "buy kittens 1")
	gametest.Reads(t, s, "leave 0 6", "buy all the puppies", "leave no puppies and 6 kittens", "buy 5 puppies")
	gametest.Reads(t, s, "leave 5 3", "leave 3 kittens", "3 kittens")
	gametest.Reads(t, position(t, 10, 7), "leave 7 4", "7 p + 4 k")
	gametest.Reads(t, position(t, 100, 150), "leave 80 130", "80-130", "80,130", "80 – 130")
	gametest.Reads(t, position(t, 0, 9), "leave 0 0", "buy 9", "buy all", "leave none", "0")
	gametest.Reads(t, position(t, 1e15, 2500), "leave 1500 2500", "leave 1,500 2,500")
}

func TestRefusals(t *testing.T) {
	for text, parts := range map[string][]string{
		"leave 2 2":      {"buy 3 puppies and 4 kittens", "same number of both", "To buy 2 puppies and 2 kittens, type `leave 3 4`"},
		"buy 1 2":        {"cannot buy 1 puppy and 2 kittens", "same number of both"},
		"buy all":        {"cannot buy 5 puppies and 6 kittens"},
		"5 6":            {"at least one pet"},
		"buy 0 0":        {"at least one pet"},
		"6 5":            {"has only 5 puppies", "Puppies come first"},
		"buy 7 kittens":  {"cannot buy 7 kittens"},
		"leave -1 0":     {"−1 cannot"},
		"buy 10^30 cats": {"`10^30` cannot"},
		"buy 2":          {"`leave 3 6`", "`leave 5 4`", "`leave 3 4`"},
		"2 kittens":      {"`leave 5 2`", "`leave 5 4`"},
		"leave 1 kitten": {"`leave 5 1`", "`leave 0 1`"},
		"3":              {"cannot read", "`leave 5 5`"},
		"1p 2p":          {"cannot read"},
		"1 2 3":          {"cannot read"},
		"buy 4 leave 1":  {"cannot read"},
	} {
		gametest.Refuses(t, position(t, 5, 6), text, parts...)
	}
}

func TestSetups(t *testing.T) {
	for text, want := range map[string]string{
		"wythoff challenge=2":       "puppies 10 7",
		"puppies 25 16 challenge=3": "puppies 25 16",
		"puppies 10^15 0":           "puppies 1000000000000000 0",
		"puppies 3 4 challenge=2":   "Challenge 2 is `puppies 10 7`",
		"puppies challenge=6":       "In puppies, `challenge` can be 1 to 5",
		"puppies 0 0":               "The shop needs at least one pet",
	} {
		setup, err := rules.Catalogue{puppies.Puppies()}.ParseSetup(text)
		if err == nil && setup.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %q", text, setup.Numbers, err, want)
		}
	}
}

func TestChallengesFollowInOrder(t *testing.T) {
	game := puppies.Puppies()
	var got []string
	for offers := game.Next(game.Default()); len(offers) > 0; {
		got = append(got, offers[0].Setup)
		offers = game.Next(gametest.Start(t, game, offers[0].Setup, 1).Setup())
	}
	if want := []string{"puppies 10 7", "puppies 25 16", "puppies 100 150", "puppies 169 212"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestFormsMakeMoves(t *testing.T) {
	s := position(t, 9000, 8000)
	for draft, want := range map[string]rules.Move{
		"": "leave 2500 1500", "puppies": "leave 7500 8000", "kittens": "leave 9000 6500", "both": "leave 7500 6500",
	} {
		menu, err := s.View(0).Menu(draft)
		if err != nil {
			t.Fatal(err)
		}
		choices := menu.Groups[len(menu.Groups)-1].Choices
		form := choices[len(choices)-1].Form
		typed := []string{"2,500", "1,500"}[2-len(form.Fields):]
		gametest.Reads(t, s, want, form.Verb+" "+strings.Join(typed, " "))
	}
}

func TestSolutionShowsItsWorking(t *testing.T) {
	text := position(t, 169, 212).View(0).Hint(t.Context(), rules.Solution, gametest.Budget(0, 1)).Text
	for _, want := range []string{"`leave 69 112`", "43 × 1.618… = 69.57…", "55 + 13 + 1", "89 + 21 + 2 = 112", "`1001000010`"} {
		if !strings.Contains(text, want) {
			t.Errorf("the hint %q lacks %q", text, want)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, puppies.Puppies(), "puppies 25 16", 0)
}

func BenchmarkLevels(b *testing.B) {
	for _, setup := range []string{"puppies 25 16", "puppies 169 212"} {
		b.Run(setup, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, puppies.Puppies(), setup, 1000, 0)
			}
		})
	}
}

func BenchmarkJudge(b *testing.B) {
	s := position(b, 1e15, 9e14)
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
