package sum_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
	"referee/rules/match"
	"referee/rules/notebook"
)

var (
	games   = catalogue.Games()
	sums, _ = games.Find("sum")
)

// smallParts has a small setup of every game that can be a part.
var smallParts = []string{
	"poison 4 last=wins", "coins 6 take=1,3,4", "houses 1 2 last=wins", "nim 2 3 take=2-3", "puppies 2 3", "grundy 7", "daisy 4", "kayles 4 shape=row",
	"subdivvy 8", "octal 6 code=0.137", "corner 2 2 piece=king", "fibonacci 6", "euclid 7 3",
	"chomp 2 3", "domineering 3 2", "cram 2 3", "toads row=T..F",
}

func TestEveryGameAgainstBruteForce(t *testing.T) {
	if len(smallParts) != len(sums.Sum.Of) {
		t.Errorf("%d games can be parts, and %d are tried", len(sums.Sum.Of), len(smallParts))
	}
	for i, part := range smallParts {
		for _, other := range []string{"nim 3", "domineering 2 2", smallParts[(i+5)%len(smallParts)]} {
			gametest.AgreesWithBruteForce(t, gametest.Play(t, sums, part+" + "+other))
		}
	}
}

func TestLongerSumsAgainstBruteForce(t *testing.T) {
	for _, setup := range []string{
		"coins 4 + nim 2 + cram 1 4 + chomp 2 2",
		"domineering 3 2 + domineering 1 3 + toads row=T.F + nim 1 2",
		"domineering 2 2 + nim 9 + nim 6", // piles larger than the board can tell apart
		"toads row=.F + toads row=T.F. + coins 3 take=2-2",
		"domineering 1 2 + chomp 1 1 + nim 1 1",
	} {
		gametest.AgreesWithBruteForce(t, gametest.Play(t, sums, setup))
	}
}

// The values are in the tests of each game: a row of 11 in Kayles is worth 6, Grundy's
// pile of 18 is worth 4, and Cram's 4 by 5 is worth 2.
func TestPublishedValues(t *testing.T) {
	for setup, want := range map[string]rules.Result{
		"kayles 11 shape=row + grundy 18 + cram 4 5":         rules.Loss,
		"kayles 11 shape=row + grundy 18 + cram 4 5 + nim 1": rules.Win,
		"coins 700 take=1,3,4 + cram 8 8":                    rules.Loss,
		"domineering 3 4 + domineering 4 3":                  rules.Loss, // each is the other with the players swapped
		"toads row=TT.F + toads row=T.FF":                    rules.Loss,
	} {
		if got := gametest.Play(t, sums, setup).View(0).Judge(t.Context(), gametest.Budget(100_000, 1)); got.Result != want {
			t.Errorf("%s gives %+v; want a %s", setup, got, want)
		}
	}
}

// Searched together, these parts would have about 10^18 positions.
func TestPartsAreSolvedApart(t *testing.T) {
	s := gametest.Play(t, sums, "cram 5 5 + chomp 6 7 + kayles 70 shape=row + nim 900 1000")
	if got := s.View(0).Judge(t.Context(), gametest.Budget(20_000, 1)); !got.Exact {
		t.Errorf("got %+v", got)
	}
}

func TestPastReach(t *testing.T) {
	view, budget := gametest.Play(t, sums, "cram 7 7 + nim 3").View(0), gametest.Budget(2000, 1)
	idea, solution := view.Hint(t.Context(), rules.Idea, budget), view.Hint(t.Context(), rules.Solution, budget)
	if v := view.Judge(t.Context(), budget); v.Exact || !strings.Contains(idea.Text, "Part 1 is too big") || !strings.Contains(solution.Text, "not proved") {
		t.Errorf("got %+v, and the hints %q and %q", v, idea.Text, solution.Text)
	}
	// A formula still serves, where the other parts cancel.
	if v := gametest.Play(t, sums, "puppies 10^15 7 + nim 4 4").View(0).Judge(t.Context(), budget); v.Result != rules.Win {
		t.Errorf("got %+v", v)
	}
}

func TestHintsGiveEachPartsPile(t *testing.T) {
	view := gametest.Play(t, sums, "coins 11 take=1,3,4 + nim 3 5 + cram 3 4").View(0)
	for step, parts := range map[rules.HintStep][]string{
		rules.Idea:     {"Part 1 is worth a pile of **2**", "Part 2 is worth a pile of **6**", "Part 3 is worth a pile of **1**", "no partner are 4 and 1"},
		rules.Solution: {"`part 2: take 5 from B`", "from a pile of 6 to one of 3", "2, 3 and 1 cancel"},
	} {
		for _, part := range parts {
			if got := view.Hint(t.Context(), step, gametest.Budget(0, 1)).Text; !strings.Contains(got, part) {
				t.Errorf("hint %d is %q; want %q in it", step, got, part)
			}
		}
	}
}

func TestMoves(t *testing.T) {
	s := gametest.Play(t, sums, "coins 10 + nim 3 5 + kayles 5 + domineering 1 2")
	gametest.Reads(t, s, "part 2: take 2 from B", "2: 2 b", "Part2 take 2 from b", "2 take 2 from B", "take 2 from B in part 2", "nim: 2 B", "take 2 from B")
	gametest.Reads(t, s, "part 1: take 2", "1:2", "coins 2", "game 1, 2")
	gametest.Refuses(t, s, "2", "`part 1: take 2`", "`part 3: pick 2`")
	gametest.Refuses(t, s, "1 2", "`part 1: take 2`", "`part 3: pick 1 2`")
	gametest.Refuses(t, s, "1: take 3", "Part 1: ", "not 3")
	gametest.Refuses(t, s, "4: a1-b1", "no move in part 4")
	gametest.Refuses(t, s, "5: take 1", "1 to 4")
	gametest.Refuses(t, s, "eat c2", "part's number")
}

func TestASeatMayMoveTwiceInOnePart(t *testing.T) {
	s := gametest.Play(t, sums, "domineering 4 1 + nim 1", "1: a1-a2", "2: 1", "1: a3-a4")
	if outcome := s.Outcome(); !outcome.Won(0) {
		t.Errorf("got %+v", outcome)
	}
}

func TestSetups(t *testing.T) {
	gametest.ReadsSetup(t, games, "coins 10 take=1,3,4 + nim 3 5 + cram 3 4", "Coins 10 take=1,3,4+Nim 3+5＋cram 3x4.", "sum coins 10 take=1,3,4 + nim 3 5 + cram 3 4")
	gametest.ReadsSetup(t, games, "toads row=T.F.. + cram board=.#/..", "toads row=t.f..+cram board=.#/..", "Toads and Frogs row=T.F.. + cram board=.#/..")
	gametest.ReadsSetup(t, games, "houses last=wins + nim 3 seed=5", "houses seed=5 last=wins + nim 3")
	gametest.ReadsSetup(t, games, "nim 3 5 7", "nim 3+5+7", "nim 3 + 5 + seven", "nim 3+5 7")
	gametest.ReadsSetup(t, games, "nim 3 15 37", "nim 3 + fifteen + 37")
	board := "domineering board=" + strings.Repeat("......../", 7) + "........"
	gametest.ReadsSetup(t, games, strings.Repeat(board+" + ", 3)+board)
	for setup, reason := range map[string]string{
		"nim 1 + nim 2 + nim 3 + nim 4 + nim 5": "2 to 4 parts, not 5",
		"sum nim 3":                             "not 1",
		"nim 3 + nim 4 last=loses":              "no `last=loses`",
		"poison 21 + nim 3":                     "`last=wins`",
		"nim 3 + chomp 2 2 last=loses":          "no `last=loses`",
		"nim 3 + boxes":                         "`boxes` cannot be a part",
		"sonar + nim 3":                         "`sonar` cannot be a part",
		"nim 3 + chmp 3 4":                      "Did you mean `chomp`",
		"nim 3 + cram 9 9":                      "1 to 8",
		"chomp 1 1 + domineering 1 4":           "no move in any part",
		"nim 3 seed=1 + nim 4 seed=2":           "one `seed=`",
	} {
		gametest.RefusesSetup(t, games, setup, reason)
	}
}

func TestASumThatCouldNotBeReadBackIsRefused(t *testing.T) {
	var amounts []string
	for n := 101; len(amounts) < 93; n += 2 {
		amounts = append(amounts, fmt.Sprint(n))
	}
	gametest.RefusesSetup(t, games, "nim 500 take="+strings.Join(amounts, ",")+" + nim 3", "too long")
}

func TestADealtPartReplays(t *testing.T) {
	m := gametest.Start(t, sums, "nim 2 + houses last=wins + coins 3", 7)
	m, err := m.Play(0, "2: 9 from A", time.Time{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := match.Replay(games, m.Record()); err != nil || again.State().Key() != m.State().Key() || !m.Setup().Seeded {
		t.Errorf("%+v does not replay, or has no seed: %v", m.Record(), err)
	}
}

// A record holds only the sum's own revision.
func TestNoPartHasBeenRevised(t *testing.T) {
	for _, g := range sums.Sum.Of {
		if g.Revision != sums.Revision {
			t.Errorf("%s has revision %d, so sums must now choose a revision for each part", g.Name, g.Revision)
		}
	}
}

func TestEachSetOfPartsIsItsOwnGame(t *testing.T) {
	gameOf := func(setup string) *rules.Game { return gametest.Start(t, sums, setup, 1).Setup().Game }
	nim, _ := games.Find("nim")
	one := gameOf("coins 10 take=1,3,4 + nim 3")
	if !one.SameRules(gameOf("nim 5 6 + coins 20 take=1,3,4")) || one.SameRules(gameOf("coins 10 take=1,3,5 + nim 3")) || one.SameRules(nim) {
		t.Error("sums are told apart by something other than the rules of their parts")
	}
	if a, b := gametest.Play(t, sums, "cram 2 3 + nim 3"), gametest.Play(t, sums, "nim 3 + cram 2 3"); a.Key() != b.Key() {
		t.Errorf("the order of the parts changes %q to %q", a.Key(), b.Key())
	}
}

func TestTheNotebookOfTwoPiles(t *testing.T) {
	m := gametest.Start(t, sums, "coins 5 take=2 + nim 2", 1)
	book, ok := notebook.Open(m.Setup())
	if !ok {
		t.Fatal("there is no notebook")
	}
	if again, ok := notebook.Open(gametest.Start(t, sums, book.String(), 1).Setup()); !ok || again.String() != book.String() {
		t.Errorf("%q does not open the same book", book)
	}
	page := book.Pages(nil)[0]
	var met []notebook.Entry
	for i := range 8 * 8 {
		met = append(met, notebook.EntryOf(page.Position(notebook.Spot{X: i % 8, Y: i / 8}).State()))
	}
	for _, cell := range page.Fill(t.Context(), met, gametest.Budget(0, 1)).Cells {
		if safe := cell.X%3 == cell.Y; cell.Mark == notebook.Blank || safe != (cell.Mark == notebook.Safe) {
			t.Errorf("%v has the mark %v", cell.Spot, cell.Mark)
		}
	}
}

func TestEveryNotebookOfASumOpens(t *testing.T) {
	for _, part := range smallParts {
		if book, ok := notebook.Open(gametest.Start(t, sums, part+" + coins 5 take=2-3", 1).Setup()); ok {
			for _, cell := range book.Pages(nil)[0].Sieve(nil).Cells {
				if strings.Count(string(notebook.EntryOf(cell.State())), ".") != 2 {
					t.Errorf("%s: the cell %v holds %s, which has no cell", book, cell.Spot, notebook.EntryOf(cell.State()))
					break
				}
			}
		}
	}
}

func TestLevels(t *testing.T) { gametest.Ladder(t, sums, "coins 10 take=1,3,4 + nim 3 5", 20_000) }

// BenchmarkProof times a sum of four parts, and then each part with one stone beside it.
func BenchmarkProof(b *testing.B) {
	parts := []string{"cram 4 7", "chomp 9 10", "grundy 5000", "octal 1000 code=0.16"}
	gametest.MeasureProof(b, sums, strings.Join(parts, " + "))
	for _, part := range parts {
		gametest.MeasureProof(b, sums, part+" + nim 1")
	}
	gametest.MeasureProof(b, sums, "domineering 4 4 + domineering 4 4 + nim 3")
}
