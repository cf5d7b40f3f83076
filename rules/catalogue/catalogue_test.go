package catalogue_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func eachGame(t *testing.T, test func(*testing.T, *rules.Game)) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

func TestConformance(t *testing.T) { eachGame(t, gametest.Conform) }

func TestEveryNameFindsItsOwnGame(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		for _, name := range append([]string{game.Name, game.Title}, game.Aliases...) {
			if got, err := catalogue.Games().Find(name); err != nil || got.Name != game.Name {
				t.Errorf("Find(%q) = %v, %v; want %s", name, got, err, game.Name)
			}
		}
	})
}

// TestPlaythroughs keeps a readable match of each game, with the prompts and
// hints of its first and last moves.
func TestPlaythroughs(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		checkGolden(t, filepath.Join("testdata", game.Name+".txt"), playthrough(t, game))
	})
}

func playthrough(t *testing.T, game *rules.Game) string {
	m, budget := gametest.Start(t, game, game.Name, 1), gametest.Budget(5000, 1)
	var views []rules.View
	var lines []string
	for !m.Over() {
		mover := m.Movers()[0]
		move := m.View(mover).Choose(t.Context(), rules.Hard, budget)
		views, lines = append(views, m.View(mover)), append(lines, fmt.Sprintf("seat %d: %s", mover.Number(), move))
		var err error
		if m, err = m.Play(mover, string(move), time.Time{}, budget.Rand); err != nil {
			t.Fatalf("%q: %v", move, err)
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\n", m.Setup())
	for i, line := range lines {
		if i < 2 || i == len(lines)/2 || i >= len(lines)-2 {
			menu, _ := views[i].Menu("")
			fmt.Fprintf(&b, "  prompt: %s\n", menu.Prompt)
			for step := rules.Nudge; step <= rules.Solution; step++ {
				fmt.Fprintf(&b, "  hint %d: %s\n", step, views[i].Hint(t.Context(), step, gametest.Budget(5000, 1)).Text)
			}
		}
		fmt.Fprintln(&b, line)
	}
	outcome := m.Outcome()
	fmt.Fprintf(&b, "\n%s\n", outcome.Reason)
	for _, seat := range outcome.Winners {
		fmt.Fprintf(&b, "winner: seat %d\n", seat.Number())
	}
	if outcome.Scores != nil {
		fmt.Fprintf(&b, "scores: %v\n", outcome.Scores)
	}
	return b.String()
}

func checkGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil || got != string(want) {
		t.Errorf("%s is out of date (%v): run this test with -update, and read the diff", path, err)
	}
}

func FuzzSetupAndMove(f *testing.F) {
	games := catalogue.Games()
	for _, game := range games {
		m := gametest.Start(f, game, game.Name, 1)
		f.Add(m.Setup().String(), string(m.View(0).Choose(f.Context(), rules.Easy, gametest.Budget(100, 1))))
	}
	f.Fuzz(func(t *testing.T, setupText, moveText string) {
		var refusal *rules.Refusal
		setup, err := games.ParseSetup(setupText)
		if err != nil {
			if !errors.As(err, &refusal) {
				t.Fatalf("setup %q: %v is no refusal", setupText, err)
			}
			return
		}
		m := gametest.Start(t, setup.Game, setup.String(), 1)
		if m.Over() {
			t.Fatalf("setup %q is over before it starts", setupText)
		}
		_, playErr := m.Play(0, moveText, time.Time{}, gametest.Rand(1))
		_, menuErr := m.View(0).Menu(moveText)
		for _, err := range []error{playErr, menuErr} {
			if err != nil && !errors.As(err, &refusal) {
				t.Fatalf("setup %q, text %q: %v is no refusal", setupText, moveText, err)
			}
		}
	})
}

func TestWhichGamesShareTheirRules(t *testing.T) {
	var pairs []string
	games := catalogue.Games()
	for i, a := range games {
		for _, b := range games[:i] {
			if a.SameRules(b) {
				pairs = append(pairs, b.Name+"/"+a.Name)
			}
		}
		if !a.SameRules(a) {
			t.Errorf("%s does not have its own rules", a.Name)
		}
	}
	if got, want := strings.Join(pairs, " "), "poison/coins houses/nim daisy/kayles"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}
