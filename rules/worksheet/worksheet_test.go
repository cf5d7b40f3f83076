package worksheet_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/notebook"
	"referee/rules/worksheet"
)

func sheetOf(t *testing.T, text string) worksheet.Sheet {
	t.Helper()
	setup, err := catalogue.Games().ParseSetup(text)
	if err != nil {
		t.Fatal(err)
	}
	s, err := worksheet.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range worksheet.Steps() {
		s = step(t.Context(), rules.Budget{Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(rand.Uint64(), 0))}, s)
	}
	return s
}

// moverWins works a game in which turns alternate out by trying every move.
func moverWins(t *testing.T, s rules.State, known map[string]bool) bool {
	won, ok := known[s.Key()]
	if !ok {
		won = len(winningMoves(t, s, known)) > 0
		known[s.Key()] = won
	}
	return won
}

func winningMoves(t *testing.T, s rules.State, known map[string]bool) (wins []rules.Move) {
	mover := s.Movers()[0]
	for move := range s.Moves(mover) {
		next, err := s.Play(mover, move)
		if err != nil {
			t.Fatal(err)
		}
		if end := next.Outcome(); end.Over && slices.Contains(end.Winners, mover) || !end.Over && !moverWins(t, next, known) {
			wins = append(wins, move)
		}
	}
	return wins
}

func TestTheKeyIsRight(t *testing.T) {
	for _, text := range []string{"poison 21", "coins 20 take=5", "nim 3 5 7 last=loses", "puppies", "thirtyseven"} {
		s, lost := sheetOf(t, text), 0
		for i, p := range s.Problems {
			want := winningMoves(t, p.State(), map[string]bool{})
			if !slices.Equal(slices.Sorted(slices.Values(p.Wins)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s: problem %d is said to be won by %q, and is won by %q", text, i+1, p.Wins, want)
			}
			if len(want) == 0 {
				lost++
			}
		}
		if len(s.Problems) != 6 || lost == 0 || lost > 3 {
			t.Errorf("%s has %d problems, of which %d are lost", text, len(s.Problems), lost)
		}
		if marked := s.Chart.Marked(notebook.Safe, notebook.Unsafe); len(marked) > 0 {
			t.Errorf("%s: the pupil's chart has %d marks", text, len(marked))
		}
		for _, cell := range s.Solved.Cells {
			if state := cell.State(); !state.Outcome().Over && (cell.Mark == notebook.Unsafe) != moverWins(t, state, map[string]bool{}) {
				t.Errorf("%s: the key's chart is wrong at %v", text, cell.Spot)
			}
		}
	}
}

func TestAChartIsLeftOutIfItCannotBeProved(t *testing.T) {
	for text, want := range map[string]bool{"poison": true, "nim": true, "cram": false} {
		if got := len(sheetOf(t, text).Chart.Cells) > 0; got != want {
			t.Errorf("%s has a chart: %t", text, got)
		}
	}
}

func TestOnlyTheSeedChangesASheet(t *testing.T) {
	positions := func(text string) (keys []string) {
		for _, p := range sheetOf(t, text).Problems {
			keys = append(keys, p.State().Key())
		}
		return keys
	}
	first, again, other := positions("nim"), positions("nim"), positions("nim seed=2")
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("nim gave %q and then %q, and another seed gave %q", first, again, other)
	}
}
