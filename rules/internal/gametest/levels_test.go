package gametest

import (
	"testing"

	"referee/rules"
	"referee/rules/picking"
	"referee/rules/takeaway"
)

// passes counts the trials that are convinced within so many pairs.
func passes(trials, pairs int, lead func() float64) int {
	passed := 0
	for range trials {
		t := newTrial()
		for !t.convinced && t.pairs < pairs {
			t.add(lead())
		}
		if t.convinced {
			passed++
		}
	}
	return passed
}

func TestATrialTellsLuckFromStrength(t *testing.T) {
	const trials = 2000
	for _, tc := range []struct {
		name               string
		starting, replying float64 // the level's chance of winning from each seat
		fewest, most       int     // passes
	}{
		{"equal", 0.5, 0.5, 0, trials/20 - 1},
		{"equal, where the starter nearly always wins", 0.9, 0.1, 0, trials/20 - 1},
		{"weaker", 0.45, 0.45, 0, trials / 100},
		{"a little stronger", 0.57, 0.57, trials * 99 / 100, trials},
	} {
		rng := Rand(1)
		got := passes(trials, mostPairs, func() float64 {
			return indicator(rng.Float64() < tc.starting) + indicator(rng.Float64() < tc.replying) - 1
		})
		if got < tc.fewest || got > tc.most {
			t.Errorf("%s: %d of %d trials pass; want %d to %d", tc.name, got, trials, tc.fewest, tc.most)
		}
	}
}

func TestALevelSeldomBeatsItself(t *testing.T) {
	const trials, pairs = 100, 30
	d, pair := duel{takeaway.Coins(), "coins", rules.Easy, rules.Easy, 0}, uint64(0)
	got := passes(trials, pairs, func() float64 { pair++; return d.lead(t, pair) })
	if 20*got >= trials {
		t.Errorf("easy is found stronger than easy in %d of %d trials; want under one in twenty", got, trials)
	}
}

// A tally counts failures in place of reporting them.
type tally struct {
	testing.TB
	failures int
}

func (t *tally) Errorf(string, ...any) { t.failures++ }

// With totals of their own, no level misses a block, so every game is drawn.
func TestALadderOfEqualLevelsFails(t *testing.T) {
	got := &tally{TB: t}
	if Ladder(got, picking.Picking(), "picking 5 numbers=4", 0); got.failures != 3 {
		t.Errorf("%d steps of the ladder fail; want all 3", got.failures)
	}
}
