package notebook_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/notebook"
)

func budget() rules.Budget { return rules.Budget{Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 1))} }

func open(t *testing.T, text string) notebook.Book {
	t.Helper()
	setup, err := catalogue.Games().ParseSetup(text)
	if err != nil {
		t.Fatal(err)
	}
	book, ok := notebook.Open(setup)
	if !ok {
		t.Fatalf("%s has no notebook", text)
	}
	return book
}

func labels(sheet notebook.Sheet, marks ...notebook.Mark) string {
	var all []string
	for _, cell := range sheet.Marked(marks...) {
		all = append(all, sheet.Page.Label(cell.Spot))
	}
	return strings.Join(all, " ")
}

// playOut plays a game, and says how each of its positions should be marked.
func playOut(t *testing.T, game *rules.Game) (*match.Match, map[notebook.Entry]notebook.Mark) {
	b := budget()
	m, _ := match.Start(game.Default(), 1)
	want := map[notebook.Entry]notebook.Mark{}
	for !m.Over() {
		mover, entry := m.Movers()[0], notebook.EntryOf(m.State())
		want[entry] = map[rules.Result]notebook.Mark{rules.Win: notebook.Unsafe, rules.Loss: notebook.Safe}[m.View(mover).Judge(t.Context(), b).Result]
		m, _ = m.Play(mover, string(m.View(mover).Choose(t.Context(), rules.Easy, b)), time.Time{}, nil)
		want[notebook.EntryOf(m.State())] = map[bool]notebook.Mark{true: notebook.Safe, false: notebook.Unsafe}[m.Outcome().Won(mover)]
	}
	return m, want
}

// Whatever was met is on some page, in a cell that is judged as it was itself,
// and that a stored match can start from.
func TestEveryPileGamePlotsWhatItMeets(t *testing.T) {
	for _, game := range slices.DeleteFunc(catalogue.Games(), func(g *rules.Game) bool { return g.Family != rules.Piles }) {
		t.Run(game.Name, func(t *testing.T) {
			book, b := open(t, game.Name), budget()
			m, want := playOut(t, game)
			met, err := notebook.Met(m)
			if err != nil {
				t.Fatal(err)
			}
			shown := map[notebook.Entry]bool{}
			for _, page := range book.Pages(met) {
				for _, cell := range page.Fill(t.Context(), met, b).Cells {
					entry := notebook.EntryOf(cell.State())
					if shown[entry] = true; cell.Mark != want[entry] {
						t.Errorf("%s, %v: mark %d; want %d", page.Title(), cell.Spot, cell.Mark, want[entry])
					}
					if again, err := match.Replay(catalogue.Games(), page.Position(cell.Spot).Record()); err != nil || notebook.EntryOf(again.State()) != entry {
						t.Errorf("%s, %v does not replay: %v", page.Title(), cell.Spot, err)
					}
				}
			}
			for entry := range want {
				if !shown[entry] {
					t.Errorf("%s is on no page", entry)
				}
			}
		})
	}
}

// The pairs are Wythoff's (1907).
func TestSievingFindsThePublishedPattern(t *testing.T) {
	for setup, want := range map[string]string{
		"coins take=3": "0 4 8 12 16 20 24 28 32 36",
		"puppies":      "(0, 0) (2, 1) (1, 2) (5, 3) (7, 4) (3, 5) (10, 6) (4, 7) (13, 8) (15, 9) (6, 10) (8, 13) (9, 15)",
	} {
		page := open(t, setup).Pages(nil)[0]
		var claims []notebook.Claim
		sheet := page.Sieve(nil)
		for ; len(sheet.Marked(notebook.Blank)) > 0; sheet = page.Sieve(claims) {
			claims = append(claims, notebook.Claim{Entry: notebook.EntryOf(sheet.Marked(notebook.Blank)[0].State())})
		}
		if got := labels(sheet, notebook.Claimed); got != want {
			t.Errorf("%s: %s; want %s", setup, got, want)
		}
	}
}

func TestAWrongClaimClashes(t *testing.T) {
	sheet := open(t, "poison").Pages(nil)[0].Sieve([]notebook.Claim{{Entry: "0.1", Defended: true}, {Entry: "0.4"}})
	got := []string{labels(sheet, notebook.Safe), labels(sheet, notebook.Clashing), labels(sheet, notebook.Unsafe)}
	if want := []string{"1", "4", "0 2 3 5 6 7"}; !slices.Equal(got, want) {
		t.Errorf("safe, clashing and crossed out: %q; want %q", got, want)
	}
}

func TestPagesAndSpotsFromOutside(t *testing.T) {
	book := open(t, "kayles")
	for _, id := range []string{"", "2", "-1", "0.x", "1.3", "0.100", "0.1.1.1.1.1", "99999999999999999999"} {
		if _, ok := book.Page(id); ok {
			t.Errorf("there is a page %q", id)
		}
	}
	if huge, _ := book.Page("0.99.99"); len(huge.Sieve(nil).Cells) != 0 {
		t.Error("a page has positions beyond the game's limit")
	}
	page, _ := book.Page("0")
	for text, ok := range map[string]bool{"(3, 5)": true, "3,5": true, "3 5": true, "3": false, "3 16": false, "-1 2": false, "a b": false, "": false} {
		if at, err := page.ParseSpot(text); (err == nil) != ok || ok && at != (notebook.Spot{X: 3, Y: 5}) {
			t.Errorf("ParseSpot(%q) = %v, %v", text, at, err)
		}
	}
}

func TestAGameWithChartsHasANotebookWithoutAsking(t *testing.T) {
	setup, err := catalogue.Games().ParseSetup("poison 21")
	if err != nil {
		t.Fatal(err)
	}
	game := *setup.Game
	game.Resizable, setup.Game = false, &game
	if _, ok := notebook.Open(setup); !ok {
		t.Error("a game of piles that does not set Resizable has no notebook")
	}
	game.Family = rules.Paper
	if _, ok := notebook.Open(setup); !ok {
		t.Error("a game with charts has no notebook, because it cannot be resized")
	}
}
