package chomp

import (
	"fmt"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestAgainstBruteForce(t *testing.T) {
	for _, setup := range []string{"chomp 1 1", "chomp 4 6", "chomp 5 5", "chomp 7 3"} {
		gametest.AgreesWithBruteForce(t, gametest.Play(t, Chomp(), setup))
	}
	gametest.ValuesAgreeWithBruteForce(t, bar(5, 6))
}

// The winning bites are Gale's, and the two of 8 by 10 were found by Ken Thompson and M. Beeler.
func TestPublishedValues(t *testing.T) {
	for i := 1; i < 64; i++ {
		if v := gametest.Judge(t, bar(1+i/8, 1+i%8)); v.Result != rules.Win {
			t.Errorf("%d by %d gives %+v; want a win", 1+i/8, 1+i%8, v)
		}
	}
	gametest.Proves(t, bar(2, 20), rules.Win, 0, "eat t2")
	gametest.Proves(t, bar(10, 10), rules.Win, 0, "eat b2")
	gametest.Proves(t, bar(3, 4), rules.Win, 0, "eat c2")
	if v := gametest.Judge(t, bar(8, 10)); len(v.Best) != 2 || !v.Complete {
		t.Errorf("8 by 10 gives %+v; want its two winning bites", v)
	}
}

func TestTheLargestTablesNumberTheirShapes(t *testing.T) {
	if got := newTable(bar(3, maxSide).left, gametest.Budget(0, 1)).number(bar(3, maxSide).left) + 1; got != 23*22*21/6 {
		t.Errorf("3 by 20 has %d shapes", got)
	}
	gametest.Proves(t, bar(maxSide, 2), rules.Win, 0, "eat b20")
	if value, proved := bar(maxSide, 1).NimValue(t.Context(), gametest.Budget(0, 1)); value != maxSide-1 || !proved {
		t.Errorf("one column is worth %d (proved: %v)", value, proved)
	}
}

func TestPastReach(t *testing.T) {
	budget := gametest.Budget(5000, 1)
	if v := bar(19, 20).Judge(t.Context(), budget); v.Exact || v.Result != rules.Unknown {
		t.Errorf("19 by 20 gives %+v", v)
	}
	if hint := bar(19, 20).Hint(t.Context(), rules.Solution, budget); !strings.Contains(hint.Text, "not proved") {
		t.Errorf("the hint is %q", hint.Text)
	}
	if v := bar(20, 20).Judge(t.Context(), budget); !v.Exact || v.Best[0] != "eat b2" {
		t.Errorf("20 by 20 gives %+v", v)
	}
}

func TestMoves(t *testing.T) {
	s := gametest.Play(t, Chomp(), "chomp 4 6", "eat e3")
	if got, want := s.Key(), fmt.Sprint([]int{6, 6, 4, 4}); got != want {
		t.Errorf("the rows are %s; want %s", got, want)
	}
	gametest.Reads(t, s, "eat c2", "C2", "2c", "bite c 2", "chomp the square c2")
	gametest.Refuses(t, s, "f4", "has been eaten")
	gametest.Refuses(t, s, "g1", "no square", "f4")
	gametest.Refuses(t, s, "3 4", "letter")
	if over := gametest.Play(t, Chomp(), "chomp", "a1").Outcome(); !over.Won(1) {
		t.Errorf("eating the poison gives %+v", over)
	}
	gametest.Refuses(t, bar(2, 2).InSum(0), "a1", "nobody may eat")
}

func TestSetups(t *testing.T) {
	games := rules.Catalogue{Chomp()}
	gametest.ReadsSetup(t, games, "chomp 3 4", "Chomp 3x4", "chomp 3 by 4 last=loses")
	gametest.RefusesSetup(t, games, "chomp 3 4 last=wins", "`loses`")
	gametest.RefusesSetup(t, games, "chomp 21 4", "1 to 20")
}

func TestLevels(t *testing.T) { gametest.Ladder(t, Chomp(), "chomp", 20_000) }

func BenchmarkProof(b *testing.B) {
	for _, setup := range []string{"chomp 9 10", "chomp 11 12"} {
		gametest.MeasureProof(b, Chomp(), setup)
	}
	// A rule wins a square bar at once, so this fills the table to list every winning bite.
	b.Run("chomp 10 10", func(b *testing.B) {
		for b.Loop() {
			gametest.Proves(b, bar(10, 10), rules.Win, 0, "eat b2")
		}
	})
}
