package boxes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func at(tb testing.TB, setup string, moves ...string) position {
	tb.Helper()
	return gametest.Play(tb, Boxes(), setup, moves...).(position)
}

// wander draws lines until so few are left: mostly safe ones while there are
// any, and with so much carelessness any at all.
func (p position) wander(left int, careless float64, rng *rand.Rand) position {
	for len(p.lines)-p.played > left {
		lines := slices.Collect(p.threats(p.drawn).scoring.all)
		if lines == nil {
			lines = p.safe(p.drawn)
		}
		if len(lines) == 0 || rng.Float64() < careless {
			lines = p.undrawn(p.drawn)
		}
		p.draw(lines[rng.IntN(len(lines))])
	}
	return p
}

// The margin of 4 by 4 dots is David Wilson's, as is the fact that every first
// line keeps it. The smaller ones are from brute force.
func TestKnownMargins(t *testing.T) {
	for setup, want := range map[string]float64{
		"boxes 2 2": -1, "boxes 2 3": 0, "boxes 3 3": 2, "boxes 3 4": -2, "boxes 4 3": -2, "boxes 4 4": -3,
	} {
		got := gametest.Judge(t, at(t, setup))
		if !got.Exact || !got.Complete || got.Margin != want || setup == "boxes 4 4" && len(got.Best) != 24 {
			t.Errorf("%s: got %+v; want a proved margin of %v", setup, got, want)
		}
	}
}

func TestEveryPositionOfSmallBoards(t *testing.T) {
	for _, setup := range []string{"boxes 2 4", "boxes 3 3", "boxes 3 3 squares=any"} {
		gametest.AgreesWithBruteForce(t, at(t, setup))
	}
}

// bruteForce values every subset of the undrawn lines, from the full board back.
func (p position) bruteForce() (value int, best []rules.Move) {
	lines := p.undrawn(p.drawn)
	values := make([]int, 1<<len(lines))
	for subset := len(values) - 2; subset >= 0; subset-- {
		drawn := p.drawn
		for i, l := range lines {
			if subset>>i&1 != 0 {
				drawn = drawn.with(l)
			}
		}
		value, best = math.MinInt, best[:0]
		for i, l := range lines {
			if drawn.has(l) {
				continue
			}
			v := -values[subset|1<<i]
			if scored := p.completes(drawn, l); scored > 0 {
				v = scored - v
			}
			if v > value {
				value, best = v, best[:0]
			}
			if v == value {
				best = append(best, p.lines[l].name)
			}
		}
		values[subset] = value
	}
	return value, best
}

func TestEndgamesAgreeWithBruteForce(t *testing.T) {
	for _, setup := range []string{"boxes 4 4", "boxes 5 4", "boxes 6 6", "boxes 10 10", "boxes 4 4 squares=any", "boxes 9 9 squares=any"} {
		for seed := range uint64(45) {
			p := at(t, setup).wander(10+int(seed%4), float64(seed%3)*0.4, gametest.Rand(seed))
			value, best := p.bruteForce()
			got := gametest.Judge(t, p)
			if !got.Exact || !got.Complete || got.Margin != float64(p.lead()+value) || !slices.Equal(got.Best, best) {
				t.Fatalf("%s, seed %d: got %+v; want the margin %d, by %q", setup, seed, got, p.lead()+value, best)
			}
			move := p.Choose(t.Context(), rules.Expert, gametest.Budget(0, seed))
			if first := p.spellOut(move)[0]; !slices.Contains(best, first) {
				t.Fatalf("%s, seed %d: expert plays %q; want one of %q", setup, seed, move, best)
			}
		}
	}
}

// The search for squares of any size knows nothing of ropes, and plays plain
// boxes too, so it can check the engine where brute force is too slow.
func TestTheTwoSearchesAgree(t *testing.T) {
	for seed := range uint64(30) {
		p := at(t, "boxes 6 5").wander(21, 0.05, gametest.Rand(seed))
		want, _ := p.searcher(t.Context(), gametest.Budget(0, 1)).Value(p.node())
		if got := gametest.Judge(t, p); !got.Exact || got.Margin != float64(p.lead()+want) {
			t.Errorf("seed %d: got %+v; want the margin %d", seed, got, p.lead()+want)
		}
	}
}

func TestAProofCutShortIsNeverWrong(t *testing.T) {
	p := at(t, "boxes 6 6").wander(32, 0, gametest.Rand(1))
	want := gametest.Judge(t, p)
	var unproved, partial int
	for nodes := int64(1); nodes < 30_000; nodes += 1 + nodes/4 {
		got := p.Judge(t.Context(), gametest.Budget(nodes, 1))
		stray := slices.ContainsFunc(got.Best, func(m rules.Move) bool { return !slices.Contains(want.Best, m) })
		switch {
		case !got.Exact:
			unproved++
		case got.Margin != want.Margin || stray || got.Complete && len(got.Best) != len(want.Best):
			t.Errorf("with %d nodes: got %+v; want part of %+v", nodes, got, want)
		case !got.Complete:
			partial++
		}
	}
	if unproved == 0 || partial == 0 {
		t.Errorf("%d verdicts were unproved and %d incomplete; want some of each", unproved, partial)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, Boxes(), "boxes 5 5", 10_000)
}

// againstGreedy plays seeded games, in which a level and the greedy player take
// turns at starting, and returns the level's wins and its mean margin.
func againstGreedy(tb testing.TB, setup string, level rules.Level, games int, nodes int64) (wins int, margin float64) {
	for i := range games {
		p, seat, budget := at(tb, setup), rules.Seat(i%2), gametest.Budget(nodes, uint64(i))
		for !p.over() {
			if p.mover == seat {
				p = p.after(p.Choose(tb.Context(), level, budget))
			} else {
				p = p.after(p.greedy(p.survey(p.drawn), budget.Rand))
			}
		}
		lead := p.scores[seat] - p.scores[seat.Other()]
		if margin += float64(lead) / float64(games); lead > 0 {
			wins++
		}
	}
	return wins, margin
}

func TestTheGreedyPlayerLosesToExpertAndBeatsEasy(t *testing.T) {
	if wins, _ := againstGreedy(t, "boxes 6 6", rules.Expert, 10, 20_000); wins < 9 {
		t.Errorf("expert wins %d of 10; want 9 or more", wins)
	}
	if wins, _ := againstGreedy(t, "boxes 6 6", rules.Easy, 100, 0); wins > 35 {
		t.Errorf("easy wins %d of 100; want at most 35", wins)
	}
}
