package match_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
	"referee/rules/match"
)

// play makes each move for whoever is to move; "back 1" is seat 1's take-back.
func play(tb testing.TB, setup string, moves ...string) *match.Match {
	tb.Helper()
	game, err := catalogue.Games().Find(setup)
	if err != nil {
		tb.Fatal(err)
	}
	m := gametest.Start(tb, game, setup, 1)
	for _, move := range moves {
		if seat, ok := strings.CutPrefix(move, "back "); ok {
			m, err = m.TakeBack(rules.Seat(seat[0]-'1'), time.Time{})
		} else {
			m, err = m.Play(m.Movers()[0], move, time.Time{}, gametest.Rand(1))
		}
		if err != nil {
			tb.Fatalf("%s: %q: %v", setup, move, err)
		}
	}
	return m
}

func samePosition(t *testing.T, got, want *match.Match) {
	t.Helper()
	if got.State().Key() != want.State().Key() || !slices.Equal(got.Movers(), want.Movers()) {
		t.Errorf("got %s for %v; want %s for %v", got.State().Key(), got.Movers(), want.State().Key(), want.Movers())
	}
}

func replayed(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	again, err := match.Replay(catalogue.Games(), m.Record())
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestTakeBack(t *testing.T) {
	for name, tc := range map[string]struct {
		setup        string
		moves, stand []string
	}{
		"one's own last move": {"poison", []string{"1", "2", "3", "back 1"}, []string{"1", "2"}},
		"and the reply to it": {"poison", []string{"1", "2", "3", "back 2"}, []string{"1"}},
		"twice, and play on":  {"poison", []string{"1", "2", "3", "1", "back 1", "back 1", "2"}, []string{"2"}},
		"a turn of two moves": {"factor", []string{"6", "1", "2 3", "8", "back 1"}, []string{"6", "1"}},
	} {
		t.Run(name, func(t *testing.T) {
			m, want := play(t, tc.setup, tc.moves...), play(t, tc.setup, tc.stand...)
			samePosition(t, m, want)
			samePosition(t, replayed(t, m), want)
			if len(m.Line()) != len(tc.stand) || len(m.Record().Actions) != len(tc.moves) || m.Stamp(0) == want.Stamp(0) {
				t.Errorf("the line is %v, the record %v, and the stamp %s", m.Line(), m.Record().Actions, m.Stamp(0))
			}
		})
	}
	if _, err := play(t, "poison", "1").TakeBack(1, time.Time{}); err == nil {
		t.Error("a seat that has not moved took a move back")
	}
}

func TestAForkStartsWhereItsParentStands(t *testing.T) {
	parent := play(t, "poison", "1", "2", "back 2", "3", "1")
	fork := parent.Fork()
	if _, err := fork.TakeBack(0, time.Time{}); err == nil || fork.Moves(0) != 0 {
		t.Error("the opening counts as the players' own moves")
	}
	fork, err := fork.Play(1, "2", time.Time{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	positions, err := replayed(t, fork).Positions()
	if err != nil || len(positions) != 2 {
		t.Fatalf("the positions are %v, %v", positions, err)
	}
	samePosition(t, positions[0], parent)
	samePosition(t, positions[1], play(t, "poison", "1", "3", "1", "2"))
}

func TestADamagedRecordNamesItsAction(t *testing.T) {
	record := play(t, "poison", "1", "2").Record()
	record.Actions = append(record.Actions, match.Action{Kind: match.Moved, Move: "take 9"})
	_, err := match.Replay(catalogue.Games(), record)
	if _, refusal := errors.AsType[*rules.Refusal](err); err == nil || refusal || !strings.Contains(err.Error(), "action 3") {
		t.Errorf("got %v; want a fault that names action 3", err)
	}
}

func TestTrivial(t *testing.T) {
	for setup, want := range map[string]bool{"coins 2": true, "coins 6": true, "coins 7": false, "nim 1 1": true, "nim 3 5 7": false, "fifteen": false} {
		if got := play(t, setup).Trivial(t.Context()); got != want {
			t.Errorf("%s is trivial: %v; want %v", setup, got, want)
		}
	}
}

func TestTimeControls(t *testing.T) {
	for text, want := range map[string]string{
		"3+2": "3+2", " ３ + ２.": "3+2", "3|0": "3m", "10m": "10m", "10 Minutes": "10m", "15s": "15s", "0.5+1": "30s+1", "1h": "60m", "1d": "1d", "3 days": "3d",
		"1h30m": "90m", "1h30+30s": "90+30", "2 min + 1m": "2+60", "1 week": "7d", "1d12h": "", "3+": "", "+2": "", "3+0.5": "",
		"": "", "10": "", "0s": "", "1d+2": "", "15d": "", "0.5d": "", "25h": "", "3+999": "", "999999h": "", "-3+2": "", "5ms": "",
	} {
		c, err := match.ParseTimeControl(text)
		if (err != nil) != (want == "") || err == nil && c.String() != want {
			t.Errorf("%q reads as %v, %v; want %q", text, c, err, want)
		}
		if back, _ := match.ParseTimeControl(want); back != c {
			t.Errorf("%q parses back as %+v; want %+v", want, back, c)
		}
	}
}

func FuzzRecord(f *testing.F) {
	for _, m := range []*match.Match{play(f, "poison", "1", "2", "back 1"), play(f, "houses", "1 A").Fork(), play(f, "train"), play(f, "sonar", "random", "ready")} {
		text, _ := json.Marshal(m.Record())
		f.Add(text)
	}
	f.Add([]byte(`{"setup":"nim","seats":2,"actions":[{"kind":"resign","seat":9},{"kind":"back","seat":-5}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var record match.Record
		if json.Unmarshal(text, &record) != nil {
			return
		}
		if m, err := match.Replay(catalogue.Games(), record); err == nil {
			samePosition(t, replayed(t, m), m)
		}
	})
}

func TestForegone(t *testing.T) {
	for setup, want := range map[string]bool{"coins 5 take=1": true, "nim 1 1 1 1 1": true, "coins 5": false, "nim 1 1 2": false} {
		m := play(t, setup)
		for !m.Over() {
			moves, _ := rules.FirstMoves(m.State().Moves(m.Movers()[0]), 1)
			m, _ = m.Play(m.Movers()[0], string(moves[0]), time.Time{}, nil)
		}
		if got := m.Foregone(); got != want {
			t.Errorf("%s is foregone: %v; want %v", setup, got, want)
		}
	}
}
