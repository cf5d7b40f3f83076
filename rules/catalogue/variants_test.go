package catalogue_test

import (
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/deal"
	"referee/rules/internal/gametest"
	"referee/rules/notebook"
)

func parse(tb testing.TB, text string) rules.Setup {
	tb.Helper()
	setup, err := catalogue.Games().ParseSetup(text)
	if err != nil {
		tb.Fatalf("%q: %v", text, err)
	}
	return setup
}

// smallVariants are small enough for brute force. Each is tried with both endings.
var smallVariants = []string{
	"coins 40 take=3", "coins 40 take=1,3,4", "poison 40 take=2-4", "coins 45 take=2,5,7", "coins 20 take=3-3", "poison 60 take=squares",
	"coins 50 take=primes", "coins 40 take=fibonacci", "coins 40 take=powers",
	"nim 3 4 6", "nim 4 5 6 take=2", "nim 5 6 8 take=1,3,4", "nim 7 8 11 take=2,5,6", "nim 4 7 10 take=primes", "houses 14 17 take=3,4,9",
	"puppies 9 11", "daisy 9", "kayles 10 shape=row", "grundy 21", "grundy 7 13", "subdivvy 240",
	"octal 18", "octal 6 11 code=0.07", "octal 12 code=0.77", "octal 16 code=0.16", "octal 16 code=0.4", "octal 12 code=4.03", "octal 9 code=4.0",
	"octal 9 12 code=0.123", "octal 8 11 code=0.3033", "octal 17 code=0.6", "octal 15 code=0.356",
	"corner 9 8", "corner 6 7 piece=rook", "corner 8 7 piece=king", "corner 12 11 steps=2/1,1/2", "corner 9 9 steps=1/0,0/1,2/1", "corner 9 0 steps=2/0,3/0",
	"fibonacci 30", "euclid 25 7", "euclid 55 89", "euclid 60 6", "euclid 200 13",
}

func eachVariant(t *testing.T, test func(t *testing.T, setup rules.Setup)) {
	for _, text := range smallVariants {
		for _, last := range []string{" last=wins", " last=loses"} {
			t.Run(text+last, func(t *testing.T) { test(t, parse(t, text+last)) })
		}
	}
}

func TestVariantsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, setup rules.Setup) {
		first := gametest.Play(t, setup.Game, setup.String())
		gametest.AgreesWithBruteForce(t, first)
		if setup.Options["last"] == "wins" {
			gametest.ValuesAgreeWithBruteForce(t, first)
		}
	})
}

func TestVariantsAnswersAreTrue(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"coins 30 take=2,4,7", "coins 30 take=primes last=loses", "poison 9 take=3-3", "houses 5 6 take=2", "octal 9 code=0.123 last=loses",
		"octal 9 code=0.07", "corner piece=rook last=loses", "corner piece=king last=loses",
	} {
		gametest.Answers(t, parse(t, text).Game, text)
	}
}

// The advice of a solution must win wherever anything does, all through a game.
func TestVariantsHintsWin(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, setup rules.Setup) {
		for s := gametest.Play(t, setup.Game, setup.String()); !s.Outcome().Over; {
			mover, verdict := s.Movers()[0], gametest.Judge(t, s)
			hint := s.View(mover).Hint(t.Context(), rules.Solution, gametest.Budget(0, 1))
			if wins := verdict.Result == rules.Win; wins && !slices.Contains(verdict.Best, hint.Move) || wins == strings.Contains(hint.Text, "No move wins") {
				t.Fatalf("position %s: the verdict is %+v, and the hint %q", s.Key(), verdict, hint.Text)
			}
			s, _ = s.Play(mover, hint.Move)
		}
	})
}

// A notebook must open again from its own name, and have each cell where it says.
func TestVariantsHaveNotebooks(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, setup rules.Setup) {
		book, ok := notebook.Open(setup)
		if !ok {
			t.Fatal("it has no notebook")
		}
		if again, _ := notebook.Open(parse(t, book.String())); again.String() != book.String() || !again.Game().SameRules(setup.Game) {
			t.Errorf("%q opens %q", book, again)
		}
		for _, page := range book.Pages(nil) {
			if sheet := page.Sieve(nil); len(sheet.Cells) < sheet.Size/2 {
				t.Errorf("page %s has %d cells", page.ID(), len(sheet.Cells))
			}
		}
	})
}

func TestVariantsHavePuzzlesUnderTheirOwnRules(t *testing.T) {
	for _, text := range []string{"coins 20 take=1,3,4", "poison 90 take=20,31,33", "houses take=2,3", "daisy last=loses", "octal code=0.16", "corner 30 30 steps=12/1,1/11,10/10", "euclid last=loses"} {
		setup := parse(t, text)
		m, answers := deal.PuzzleUnder(t.Context(), setup, 3, gametest.Budget(0, 1))
		if m == nil || len(answers) == 0 || !m.Setup().Game.SameRules(setup.Game) {
			t.Errorf("%s: the puzzle is missing, or has other rules", text)
		}
	}
}

func TestVariantsAreSpelledOneWay(t *testing.T) {
	for text, want := range map[string]string{
		// As released.
		"coins take=1,3": "coins 3 take=1 last=wins", "coins take=4, 20": "coins 20 take=4 last=wins", "coins 5 take=1,000": "coins 5 take=1000 last=wins",
		"nim": "nim 3 5 7 last=wins", "houses 4 5": "houses 4 5 last=loses", "puppies last=wins": "puppies 5 6", "daisy": "daisy 13",
		"kayles": "kayles 12 shape=ring", "grundy": "grundy 13", "subdivvy": "subdivvy 30",

		"coins 20 take=1,3": "coins 20 take=1,3 last=wins", "coins take=1,3 20": "coins 20 take=1,3 last=wins", "coins take=1-1,3": "coins 10 take=1,3 last=wins",
		"coins 20 take=4, 1, 3, 3": "coins 20 take=1,3,4 last=wins", "coins 20 take=1,2,3": "coins 20 take=3 last=wins", "coins 200 take=1,100": "coins 200 take=1,100 last=wins",
		"coins 20 take=2,3,4,7": "coins 20 take=2-4,7 last=wins", "poison take=2 – 2": "poison 21 take=2-2 last=loses", "coins take=Square": "coins 10 take=squares last=wins",
		"coins take=15-20": "coins 45 take=15-20 last=wins", "nim 3 4 take=1,3": "nim 3 4 take=1,3 last=wins", "nim take=any": "nim 3 5 7 last=wins",
		"octal code=.770": "octal 20 code=0.77", "octal 9 code=4.": "octal 9 code=4.0", "octal code=0.0001": "octal 4 code=0.0001",
		"corner": "corner 7 5 piece=queen", "corner 3 4 steps=2/1, 0/1, 1/0, 2/1": "corner 3 4 steps=1/0,0/1,2/1", "corner steps=9/9": "corner 25 23 steps=9/9",
		"wythoff last:loses": "puppies 5 6 last=loses",
	} {
		if got := parse(t, text).String(); got != want || parse(t, got).String() != want {
			t.Errorf("%q is spelled %q; want %q, which reads back", text, got, want)
		}
	}
	if got, err := catalogue.Games().ParseRules("coins take=1,3"); err != nil || got.Options["take"] != "1,3" {
		t.Errorf("as rules, a list of two gives %v, %v", got, err)
	}
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	for text, reason := range map[string]string{
		"coins 20 take=0": "never end", "coins 20 take=0,2": "never end", "nim take=0-3": "never end", "coins 20 take=1,-2": "never end",
		"coins 20 take=1,5000": "1 to 1000", "coins 20 take=cubes": "`take=squares`", "coins 20 take=1.5": "cannot read", "coins 1 take=2-4": "Nobody could move",
		"houses 1 2 take=3,4": "Nobody could move", "octal code=2.7": "never end", "octal code=0.0": "no move", "octal code=0.8": "from 0 to 7", "octal code=137": "`code=0.137`",
		"octal 1 code=0.07": "Nobody could move", "corner steps=1/0,0/0": "goes nowhere", "corner steps=1/-1": "never end", "corner steps=1": "cannot read",
		"corner 0 0": "Nobody could move", "corner 1 1 steps=2/1": "Nobody could move", "corner piece=king steps=1/0": "not both", "fibonacci 1": "2 to 1000", "euclid 0 5": "not 0",
	} {
		if _, err := catalogue.Games().ParseSetup(text); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q gives %v; want a refusal that mentions %q", text, err, reason)
		}
	}
}

func TestWhichVariantsAreOneGame(t *testing.T) {
	families := [][]string{
		{"poison", "coins 9 take=5", "nim 21 take=3", "octal 9 code=0.333"},
		{"coins 20 take=1,3,4", "poison take=1,3,4 last=wins", "nim 3 4 take=1,3,4", "octal code=0.3033"},
		{"coins 20 take=1,3,4 last=loses", "houses take=1,3,4"},
		{"coins 20 take=1,3"},
		{"nim 3 5 take=2"},
		{"nim 3 5 take=4"},
		{"nim", "houses", "corner piece=rook"},
		{"puppies", "corner"},
		{"puppies last=loses", "corner last=loses"},
		{"corner piece=king", "corner steps=1/1,0/1,1/0"},
		{"daisy", "kayles shape=row", "octal code=0.77"},
		{"daisy last=loses", "octal code=0.77 last=loses"},
		{"octal"},
		{"grundy"},
		{"grundy last=loses"},
	}
	for i, family := range families {
		for j, other := range families {
			for n := range len(family) * len(other) {
				a, b := family[n/len(other)], other[n%len(other)]
				if got := parse(t, a).Game.SameRules(parse(t, b).Game); got != (i == j) {
					t.Errorf("%q and %q have the same rules: %v", a, b, got)
				}
			}
		}
	}
}

func TestAVariantIsWordedExactly(t *testing.T) {
	for text, want := range map[string]string{
		"coins 20 take=1,3,4":         "A move takes 1, 3 or 4, and no other number. Whoever takes the last coin wins.",
		"poison take=2-4":             "2, 3 or 4, and no other number. The game ends when no move is left, and whoever made the last move loses.",
		"nim last=loses":              "Whoever takes the last stone loses.",
		"kayles shape=row last=loses": "lie in a row",
		"octal code=0.16":             "- Pick 1, only if that is a whole string.\n- Pick 2 from anywhere in a longer string.",
		"corner steps=1/0,2/1":        "1 to the left; 2 to the left and 1 down",
		"puppies":                     "Whoever buys the last one wins.",
	} {
		if got := parse(t, text).RulesText().String(); !strings.Contains(got, want) {
			t.Errorf("%s is worded %q; want it to say %q", text, got, want)
		}
	}
}

func TestPastItsReachAGameSaysSo(t *testing.T) {
	for _, text := range []string{"grundy 5000 last=loses", "octal 900 700 last=loses"} {
		view := positionOf(t, text).View(0)
		if verdict := view.Judge(t.Context(), gametest.Budget(5000, 1)); verdict.Exact || verdict.Result != rules.Unknown || len(verdict.Best) == 0 {
			t.Errorf("%s: the verdict is %+v", text, verdict)
		}
		for step := rules.Nudge; step <= rules.Solution; step++ {
			if hint := view.Hint(t.Context(), step, gametest.Budget(5000, 1)); !strings.Contains(hint.Text, "not proved** who is winning") {
				t.Errorf("%s: hint %d is %q", text, step, hint.Text)
			}
		}
	}
}

func TestTypingInTheVariants(t *testing.T) {
	gametest.Refuses(t, positionOf(t, "coins 3 take=1,3,4"), "4", "From 3 you can take 1 or 3, not 4.")
	gametest.Refuses(t, positionOf(t, "nim 1 5 take=2,3"), "2 A", "too few left in pile A", "Take from B")
	gametest.Refuses(t, positionOf(t, "nim 1 5 take=2,3"), "all B", "2 or 3")
	gametest.Reads(t, positionOf(t, "nim 1 5 take=2,3"), "take 2 from B", "2")

	beads := positionOf(t, "octal 6 4 code=4.137")
	gametest.Reads(t, beads, "pick 2 to 4", "2-4", "4 to 2", "take beads 2, 3 and 4")
	gametest.Reads(t, beads, "cut 2", "cut after bead 2")
	for text, reason := range map[string]string{"2 4": "neighbours", "5-7": "not on the same string", "3": "only if that is a whole string", "cut 6": "do not allow", "11": "no bead 11"} {
		gametest.Refuses(t, beads, text, reason)
	}

	gametest.Reads(t, positionOf(t, "corner"), "move 5 3", "(5, 3)", "queen to 5 3", "diagonal 2", "2 left and 2 down")
	gametest.Refuses(t, positionOf(t, "corner 7 5 piece=king"), "5 5", "(6, 5), (7, 4) or (6, 4)")
	gametest.Refuses(t, positionOf(t, "fibonacci"), "20", "may not take them all")
	gametest.Refuses(t, positionOf(t, "fibonacci", "2"), "5", "at most twice")
	gametest.Reads(t, positionOf(t, "euclid"), "take 14", "14", "subtract 14 from 25", "2 squares")
	gametest.Refuses(t, positionOf(t, "euclid"), "28", "multiple of 7")
}

func TestEachLevelOfAVariantBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"coins 20 take=1,3,4", "octal", "corner 12 9", "fibonacci", "euclid 1000 371"} {
		gametest.Ladder(t, parse(t, text).Game, text, 0)
	}
}

// BenchmarkTenPiles starts a match with a set of amounts that no table has been made
// for, and then judges it, moves and gives every hint.
func BenchmarkTenPiles(b *testing.B) {
	for _, take := range []string{"1,3,4", "2-49,51-100", "2,11,37,64,91,100", "primes"} {
		for _, last := range []string{"wins", "loses"} {
			setup := parse(b, "nim"+strings.Repeat(" 1000", 10)+" take="+take+" last="+last)
			b.Run(take+" "+last, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					view := gametest.Play(b, setup.Game, setup.String()).View(0)
					think(b.Context(), view, 0, gametest.Bytes)
					view.Hint(b.Context(), rules.Idea, gametest.Budget(0, 1))
				}
			})
		}
	}
}
