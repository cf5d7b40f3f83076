package fifteen_test

import (
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/fifteen"
	"referee/rules/internal/gametest"
)

func after(tb testing.TB, moves ...string) rules.State {
	tb.Helper()
	return gametest.Play(tb, fifteen.Fifteen(), "fifteen", moves...)
}

func TestSolverAgreesWithBruteForce(t *testing.T) { gametest.AgreesWithBruteForce(t, after(t)) }

func TestEveryFirstMoveDraws(t *testing.T) {
	if got := gametest.Judge(t, after(t)); got.Result != rules.Draw || !got.Exact || len(got.Best) != 9 {
		t.Errorf("got %+v; want a draw, by all nine moves", got)
	}
}

// Tic-tac-toe has 255,168 complete games (OEIS A061526).
func TestThereAreAsManyGamesAsInTicTacToe(t *testing.T) {
	type tally struct{ first, second, drawn int }
	known := map[string]tally{}
	var count func(rules.State) tally
	count = func(s rules.State) tally {
		switch outcome := s.Outcome(); {
		case outcome.Won(0):
			return tally{first: 1}
		case outcome.Won(1):
			return tally{second: 1}
		case outcome.Over:
			return tally{drawn: 1}
		}
		sum, seen := known[s.Key()]
		if seen {
			return sum
		}
		for move := range s.Moves(s.Movers()[0]) {
			next, err := s.Play(s.Movers()[0], move)
			if err != nil {
				t.Fatal(err)
			}
			games := count(next)
			sum = tally{sum.first + games.first, sum.second + games.second, sum.drawn + games.drawn}
		}
		known[s.Key()] = sum
		return sum
	}
	if got, want := count(after(t)), (tally{131_184, 77_904, 46_080}); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestOnlyThreeNumbersCount(t *testing.T) {
	for _, tc := range []struct {
		name, moves string
		won         bool
	}{
		{"two", "7 1 8", false},
		{"four", "1 4 2 6 3 7 9", false},
		{"three of four", "1 2 3 4 5 6 9", true},
	} {
		if got := after(t, strings.Fields(tc.moves)...).Outcome(); got.Over != tc.won || got.Won(0) != tc.won {
			t.Errorf("%s: got %+v; want won to be %v", tc.name, got, tc.won)
		}
	}
}

func TestTyping(t *testing.T) {
	s := after(t, "4")
	gametest.Reads(t, s, "claim 5", "5", "Five", "take 5", "claim5", "pick: ５")
	gametest.Refuses(t, s, "4", "claimed already", "1, 2, 3, 5, 6, 7, 8 and 9")
	gametest.Refuses(t, s, "10", "1 to 9")
	gametest.Refuses(t, s, "1 2", "Claim one number")
	gametest.Refuses(t, s, "pass", "`claim 9`")
}

func TestOnlyTheLastHintShowsTheMagicSquare(t *testing.T) {
	view := after(t, "2").View(1)
	for step := rules.Nudge; step <= rules.Solution; step++ {
		hint := view.Hint(t.Context(), step, gametest.Budget(0, 1))
		scene, _ := hint.Scene.(fifteen.Scene)
		if last := step == rules.Solution; scene.Magic != last || strings.Contains(hint.Text, "magic") != last || last && hint.Move != "claim 5" {
			t.Errorf("hint %d is %+v", step, hint)
		}
	}
}

func TestEveryLevelWinsAndBlocksWhenItCan(t *testing.T) {
	for want, moves := range map[rules.Move][]string{"claim 9": {"1", "2", "5", "6"}, "claim 7": {"2", "1", "6"}} {
		s := after(t, moves...)
		for seed := range uint64(40) {
			level := rules.Levels()[seed%4]
			if got := s.View(s.Movers()[0]).Choose(t.Context(), level, gametest.Budget(0, seed)); got != want {
				t.Errorf("after %q, %s plays %q; want %q", moves, level, got, want)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, fifteen.Fifteen(), "fifteen", 0)
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, fifteen.Fifteen(), "fifteen", 1000, 0)
	}
}

func BenchmarkProof(b *testing.B) {
	s := after(b)
	b.ReportAllocs()
	for b.Loop() {
		gametest.Judge(b, s)
	}
}
