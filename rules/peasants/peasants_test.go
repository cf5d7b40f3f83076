package peasants_test

import (
	"slices"
	"strconv"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/peasants"
)

func after(tb testing.TB, moves ...string) rules.State {
	tb.Helper()
	return gametest.Play(tb, peasants.Peasants(), "peasants", moves...)
}

func TestKnownAnswer(t *testing.T) { gametest.Proves(t, after(t), rules.Win, 8, "claim 6") }

func TestSolverAgreesWithBruteForce(t *testing.T) {
	gametest.AgreesWithBruteForce(t, after(t, "20", "9 11", "17", "7 10", "19", "3 16"))
}

func TestWallsBlockAdjacency(t *testing.T) {
	for spot, want := range map[int][]int{
		7:  {1, 2, 6, 11, 12},
		9:  {4, 5, 10, 14, 15},
		12: {6, 7, 11, 16, 17},
		14: {9, 10, 15, 19, 20},
		18: {17, 19},
		20: {14, 15, 19},
	} {
		if got := after(t, strconv.Itoa(spot)).View(1).Scene().(peasants.Scene).Adjacent; !slices.Equal(got, want) {
			t.Errorf("%d is adjacent to %v; want %v", spot, got, want)
		}
	}
}

func TestWhoMovesNext(t *testing.T) {
	for _, tc := range []struct {
		name  string
		moves []string
		mover rules.Seat
		legal int64
	}{
		{"a reply is due", []string{"9"}, 1, 3},
		{"the roles swap", []string{"9", "1 8"}, 1, 16},
		{"the only pair is adjacent", []string{"3"}, 1, 17},
	} {
		s := after(t, tc.moves...)
		if legal, _ := rules.CountMoves(s, tc.mover); s.Movers()[0] != tc.mover || legal != tc.legal {
			t.Errorf("%s: seat %v has %d moves; want %+v", tc.name, s.Movers(), legal, tc)
		}
	}
}

func TestTyping(t *testing.T) {
	s := after(t, "9")
	gametest.Reads(t, s, "claim 2 7", "2 7", "7+2", "claim 2 and 7", "two, seven")
	gametest.Refuses(t, s, "4 5", "adjacent to 9", "1 + 8, 2 + 7 or 3 + 6")
	gametest.Refuses(t, s, "2 6", "2 + 6 = 8, not 9")
	gametest.Refuses(t, s, "1 2 6", "two spots, not 3")
	gametest.Refuses(t, s, "pass", "must claim")
	gametest.Refuses(t, after(t), "13", "inside the walls")
	gametest.Refuses(t, after(t), "2 7", "one number")
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, peasants.Peasants(), "peasants", 30_000)
}

func TestABeginnerCanBeatEasy(t *testing.T) {
	const games = 100
	won := 0
	for seed := range uint64(games) {
		s, budget := after(t), gametest.Budget(20_000, seed)
		for !s.Outcome().Over {
			mover := s.Movers()[0]
			moves := slices.Collect(s.Moves(mover))
			move := moves[budget.Rand.IntN(len(moves))]
			if mover == 1 {
				move = s.View(mover).Choose(t.Context(), rules.Easy, budget)
			}
			var err error
			if s, err = s.Play(mover, move); err != nil {
				t.Fatal(err)
			}
		}
		if slices.Equal(s.Outcome().Winners, []rules.Seat{0}) {
			won++
		}
	}
	if won < games/5 {
		t.Errorf("claiming by lot beat easy in %d games of %d; want a fifth or more", won, games)
	}
}

func BenchmarkLadder(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, peasants.Peasants(), "peasants", 100, 0)
	}
}

func BenchmarkProof(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		gametest.Proves(b, after(b), rules.Win, 8, "claim 6")
	}
}
