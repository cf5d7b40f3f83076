package dominoes

import (
	"fmt"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/summand"
)

func TestAgainstBruteForce(t *testing.T) {
	for _, last := range []string{"wins", "loses"} {
		for _, size := range []string{"3 4", "2 6", "board=#.../..../.#../...#"} {
			for _, game := range []*rules.Game{Domineering(), Cram()} {
				gametest.AgreesWithBruteForce(t, gametest.Play(t, game, game.Name+" "+size+" last="+last))
			}
		}
	}
	gametest.ValuesAgreeWithBruteForce(t, gametest.Play(t, Cram(), "cram 3 4"))
}

func result(t *testing.T, game *rules.Game, setup string) rules.Result {
	return gametest.Play(t, game, setup).View(0).(position).engine().Advise(t.Context(), gametest.Budget(0, 1)).Result
}

// Breuker, Uiterwijk and van den Herik.
func TestDomineeringOnSquares(t *testing.T) {
	for side, want := range map[int]rules.Result{2: rules.Win, 3: rules.Win, 4: rules.Win, 5: rules.Loss, 6: rules.Win, 7: rules.Win} {
		if got := result(t, Domineering(), fmt.Sprint("domineering ", side, side)); got != want {
			t.Errorf("%d by %[1]d gives a %s; want a %s", side, got, want)
		}
	}
}

func TestCramWithAnEvenSide(t *testing.T) {
	for rows := 2; rows <= 8; rows += 2 {
		for columns := 1; columns <= 8; columns++ {
			want := []rules.Result{rules.Loss, rules.Win}[columns%2]
			budget := gametest.Budget(1000, 1)
			if got := gametest.Play(t, Cram(), fmt.Sprint("cram ", rows, columns)).View(0).Judge(t.Context(), budget); got.Result != want {
				t.Errorf("%d by %d gives %+v; want a %s", rows, columns, got, want)
			}
		}
	}
}

// One row is the octal game 0.07. The other values are Martin Schneider's.
func TestCramValues(t *testing.T) {
	for size, want := range map[string]int64{
		"1 2": 1, "1 3": 1, "1 4": 2, "1 5": 0, "1 6": 3, "1 7": 1, "1 8": 1,
		"3 3": 0, "3 4": 1, "3 5": 1, "3 6": 4, "3 7": 1, "3 8": 3, "4 5": 2, "5 5": 0,
	} {
		got, proved := gametest.Play(t, Cram(), "cram "+size).(summand.Valued).NimValue(t.Context(), gametest.Budget(0, 1))
		if got != want || !proved {
			t.Errorf("%s is worth %d (proved: %v); want %d", size, got, proved, want)
		}
	}
}

func TestPastReach(t *testing.T) {
	for setup, game := range map[string]*rules.Game{"domineering 8 8": Domineering(), "cram 7 7": Cram(), "cram 8 8 last=loses": Cram()} {
		view, budget := gametest.Play(t, game, setup).View(0), gametest.Budget(3000, 1)
		if v, hint := view.Judge(t.Context(), budget), view.Hint(t.Context(), rules.Solution, budget); v.Exact || !strings.Contains(hint.Text, "not proved") {
			t.Errorf("%s gives %+v, and the hint %q", setup, v, hint.Text)
		}
	}
}

func TestMoves(t *testing.T) {
	upright := gametest.Play(t, Domineering(), "domineering board=..#/.../...")
	gametest.Reads(t, upright, "b1-b2", "B2 B1", "b1b2", "b1 up", "lay b2 down", "b1", "domino on b1 and b2")
	gametest.Refuses(t, upright, "b2", "`b1-b2`", "`b2-b3`")
	gametest.Refuses(t, upright, "a1-b1", "upright")
	gametest.Refuses(t, upright, "c2-c3", "c3 is a hole")
	gametest.Refuses(t, upright, "a1-b2", "share a side")
	gametest.Refuses(t, upright, "a3 up", "edge")
	gametest.Refuses(t, upright, "d1-d2", "no square")
	flat := gametest.Play(t, Domineering(), "domineering 3 3", "b1-b2")
	gametest.Refuses(t, flat, "a1-a2", "flat")
	gametest.Refuses(t, flat, "a1-b1", "b1 is covered")
	gametest.Refuses(t, flat, "a1", "no room")
	gametest.Reads(t, gametest.Play(t, Cram(), "cram"), "a1-b1", "a1 right", "b1-a1")
}

func TestSetups(t *testing.T) {
	games := rules.Catalogue{Domineering(), Cram()}
	gametest.ReadsSetup(t, games, "cram board=..#/...", "cram board=..#/…", "Cram 2 3 board: ..#/...", "`cram board=..#/...`", "cram board=..#/...!", "cram board=．．＃／。。。 ")
	gametest.ReadsSetup(t, games, "cram board=.../... last=loses", "cram board=…/… last=loses.", "cram last=loses board=.../...")
	gametest.ReadsSetup(t, games, "cram board=....", "cram board=….")
	gametest.ReadsSetup(t, games, "cram 4 5", "cram 4 5.", "cram...")
	for setup, reason := range map[string]string{
		"cram board=../...": "as long as the first", "cram board=.x/..": "cannot read", "cram board=": "cannot read", "cram board=..//..": "cannot read",
		"cram board=.........": "at most 8", "cram 3 3 board=../..": "2 by 2", "cram board=.#/#.": "No domino", "domineering 1 5": "No upright", "cram 9 2": "1 to 8",
	} {
		gametest.RefusesSetup(t, games, setup, reason)
	}
}

func TestLevels(t *testing.T) {
	gametest.Ladder(t, Domineering(), "domineering", 20_000)
	gametest.Ladder(t, Cram(), "cram", 20_000)
}

func BenchmarkProof(b *testing.B) {
	gametest.MeasureProof(b, Domineering(), "domineering 7 7")
	for _, setup := range []string{"cram 5 5", "cram 5 5 last=loses", "cram 3 7"} {
		gametest.MeasureProof(b, Cram(), setup)
	}
}
