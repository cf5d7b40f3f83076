package train

import (
	"fmt"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/search"
)

func dealt(tb testing.TB, size, differ int, seed uint64) position {
	tb.Helper()
	return gametest.Start(tb, Train(), fmt.Sprintf("train %d differ=%d", size, differ), seed).State().(position)
}

func TestEveryDealCanBeWon(t *testing.T) {
	for differ := 1; differ <= 2; differ++ {
		for size := minBlocks; size <= setSize; size++ {
			for seed := range uint64(5) {
				p := dealt(t, size, differ, seed)
				_, route := findLoop(p, search.NewMeter(t.Context(), gametest.Budget(0, 1)))
				for _, b := range route {
					if err := p.check(b); err != nil {
						t.Fatalf("%d blocks, differ=%d, seed %d: %v", size, differ, seed, err)
					}
					p = p.with(b)
				}
				if !p.closed() || len(p.train) != size {
					t.Errorf("%d blocks, differ=%d, seed %d: the train %v is no loop of them all", size, differ, seed, p.train)
				}
			}
		}
	}
}

// In a shuffled deal, blocks that lie side by side fit no more often than any
// other two.
func TestADealsOrderSaysNothing(t *testing.T) {
	const size, deals = 12, 300
	var beside, anywhere float64
	for seed := range uint64(deals) {
		p := dealt(t, size, 1, seed)
		blocks := slices.Concat(p.train, p.dealt)
		for i, b := range blocks {
			anywhere += float64(p.partners(b).size()) / (size - 1)
			if p.graph()[b].has(blocks[(i+1)%size]) {
				beside++
			}
		}
	}
	if ratio := beside / anywhere; ratio < 0.9 || ratio > 1.1 {
		t.Errorf("neighbours in a deal fit %.2f times as often as chance; want about 1", ratio)
	}
}

func TestSearchAgreesWithBruteForce(t *testing.T) {
	for _, tc := range []struct{ size, differ, deals int }{{4, 1, 10}, {5, 2, 10}, {9, 2, 10}, {12, 1, 20}, {12, 2, 2}, {18, 1, 3}} {
		for seed := range uint64(tc.deals) {
			bruteForce(t, dealt(t, tc.size, tc.differ, seed), map[string]bool{})
		}
	}
}

// bruteForce tries every order, and checks the verdict at each position.
func bruteForce(t *testing.T, p position, known map[string]bool) bool {
	if won, ok := known[p.Key()]; ok || p.over() {
		return won || p.closed()
	}
	var wins set
	for b := range p.fitting().all() {
		if bruteForce(t, p.with(b), known) {
			wins |= only(b)
		}
	}
	got, want := gametest.Judge(t, p), slices.Collect(wins.moves())
	if !got.Exact || (got.Result == rules.Win) != (wins != 0) || wins != 0 && (!got.Complete || !slices.Equal(got.Best, want)) {
		t.Fatalf("train %v, hand %v: got %+v; want the winning moves %q", p.train, slices.Collect(p.hand.all()), got, want)
	}
	known[p.Key()] = wins != 0
	return wins != 0
}

func TestAStarvedSearchProvesNothing(t *testing.T) {
	p := dealt(t, setSize, 1, 1)
	if got := p.Judge(t.Context(), gametest.Budget(10, 1)); got.Exact || got.Complete || got.Result != rules.Unknown {
		t.Errorf("with 10 nodes, got %+v; want it unknown", got)
	}
	if got := p.Judge(t.Context(), gametest.Budget(400, 1)); !got.Exact || got.Complete {
		t.Errorf("with 400 nodes, got %+v; want a win, with some moves not judged", got)
	}
}

// BenchmarkFindLoop decides every position of 200 games of careless play.
func BenchmarkFindLoop(b *testing.B) {
	const limit = 1_000_000
	for differ := 1; differ <= 2; differ++ {
		for _, size := range []int{12, 30, 45, 60} {
			b.Run(fmt.Sprintf("train %d differ=%d", size, differ), func(b *testing.B) {
				var positions []position
				for seed := range uint64(200) {
					rng := gametest.Rand(seed)
					for p := dealt(b, size, differ, seed); !p.over(); p = p.with(p.fitting().random(rng)) {
						positions = append(positions, p)
					}
				}
				var unproved, most, total int64
				for b.Loop() {
					for _, p := range positions {
						meter := search.NewMeter(b.Context(), gametest.Budget(limit, 1))
						if result, _ := findLoop(p, meter); result == rules.Unknown {
							unproved++
						}
						most, total = max(most, meter.Spent()), total+meter.Spent()
					}
				}
				b.ReportMetric(float64(len(positions)), "positions")
				b.ReportMetric(float64(unproved)/float64(b.N), "unproved")
				b.ReportMetric(float64(most), "most-nodes")
				b.ReportMetric(float64(b.Elapsed())/float64(total), "ns/node")
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(positions)), "µs/position")
			})
		}
	}
}
