package toads

import (
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestAgainstBruteForce(t *testing.T) {
	for _, last := range []string{"wins", "loses"} {
		for _, row := range []string{"TT..FF", "TTT..FF", "T.FT.TF.F", ".FT.TF.FT.", "T..................F"} {
			gametest.AgreesWithBruteForce(t, gametest.Play(t, Toads(), "toads row="+row+" last="+last))
		}
	}
}

// One toad and one frog: whoever must close the gap is jumped, which costs the jumper a move.
func TestOneOfEach(t *testing.T) {
	for gap := 1; gap <= maxSquares-2; gap++ {
		want := []rules.Result{rules.Loss, rules.Win}[gap%2]
		if got := gametest.Judge(t, gametest.Play(t, Toads(), "toads row=T"+strings.Repeat(".", gap)+"F")); got.Result != want {
			t.Errorf("a gap of %d gives %+v; want a %s", gap, got, want)
		}
	}
}

func TestPastReach(t *testing.T) {
	view, budget := gametest.Play(t, Toads(), "toads row=TTTTTT........FFFFFF").View(0), gametest.Budget(3000, 1)
	if v, hint := view.Judge(t.Context(), budget), view.Hint(t.Context(), rules.Solution, budget); v.Exact || !strings.Contains(hint.Text, "not proved") {
		t.Errorf("got %+v, and the hint %q", v, hint.Text)
	}
}

func TestMoves(t *testing.T) {
	s := gametest.Play(t, Toads(), "toads row=TTF.T.FF")
	gametest.Reads(t, s, "move 2 to 4", "2", "2-4", "jump 2", "2 → 4", "toad from 2 to 4")
	gametest.Refuses(t, s, "1", "stuck")
	gametest.Refuses(t, s, "3", "You move the toads")
	gametest.Refuses(t, s, "5 4", "forwards", "to 6")
	gametest.Refuses(t, s, "9", "1 to 8")
	frogs := gametest.Play(t, Toads(), "toads row=T.T.FF", "3")
	gametest.Reads(t, frogs, "move 5 to 3", "5")
	gametest.Refuses(t, frogs, "6", "stuck")
}

func TestSetups(t *testing.T) {
	games := rules.Catalogue{Toads()}
	gametest.ReadsSetup(t, games, "toads row=T...F...", "toads row=t…f…", "Toads and Frogs row: T...F... ", "frogs row=Т...F...")
	gametest.ReadsSetup(t, games, "toads row=TF.", "toads row=TF.?")
	for setup, reason := range map[string]string{
		"toads row=TF": "No toad can move", "toads row=...": "No toad can move", "toads row=T_F": "cannot read", "toads row=T…………………F": "at most 20", "toads 5": "no numbers",
	} {
		gametest.RefusesSetup(t, games, setup, reason)
	}
}

func TestLevels(t *testing.T) { gametest.Ladder(t, Toads(), "toads row=T.T.T..F.F.F", 20_000) }

func BenchmarkProof(b *testing.B) {
	for _, row := range []string{"TTTT.....FFFF", "TTTT.......FFFF"} {
		gametest.MeasureProof(b, Toads(), "toads row="+row)
	}
}
