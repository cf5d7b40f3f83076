package search_test

import (
	"context"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/search"
)

type arc struct {
	to, gain int
	again    bool
}

// A maze is a random game, in which every move leads to a lower position.
type maze struct {
	arcs   [][]arc
	values []int // by plain minimax
	game   search.Game[int, arc]
}

func newMaze(seed uint64, size int) *maze {
	rng, scored := gametest.Rand(seed), seed%2 == 0
	m := &maze{arcs: make([][]arc, size), values: make([]int, size)}
	for p := range size {
		if p < 4 || p < size-1 && rng.IntN(20) == 0 {
			m.values[p] = (rng.IntN(3) - 1) * search.Win
			if scored {
				m.values[p] = rng.IntN(9) - 4
			}
			continue
		}
		m.values[p] = -search.Win
		for _, back := range rng.Perm(min(p, 25))[:1+rng.IntN(4)] {
			a := arc{to: p - 1 - back, again: rng.IntN(5) == 0}
			if scored {
				a.gain = rng.IntN(12) - 2
			}
			m.arcs[p], m.values[p] = append(m.arcs[p], a), max(m.values[p], m.value(a))
		}
	}
	m.game = search.Game[int, arc]{
		Moves:    func(p int, moves []arc) []arc { return append(moves, m.arcs[p]...) },
		Play:     func(_ int, a arc) (int, int, bool) { return a.to, a.gain, a.again },
		Key:      func(p int) search.Key { return search.Key{uint64(p)} },
		Spell:    func(arc) rules.Move { return "go" },
		Final:    func(p int) int { return m.values[p] },
		Estimate: func(p int) int { return p%7 - 3 },
	}
	if scored {
		m.game.Unit = 1
	}
	if seed%4 == 0 {
		m.game.Bounds = func(p int) (int, int) { return m.values[p] - p%5*3, m.values[p] + p%3*4 }
	}
	return m
}

func (m *maze) value(a arc) int {
	if a.again {
		return a.gain + m.values[a.to]
	}
	return a.gain - m.values[a.to]
}

func (m *maze) best(p int) []arc {
	return slices.DeleteFunc(slices.Clone(m.arcs[p]), func(a arc) bool { return m.value(a) != m.values[p] })
}

func TestWhateverIsCalledProvedAgreesWithMinimax(t *testing.T) {
	const size, start = 200, 199
	for _, tc := range []struct {
		name         string
		nodes, bytes int64
	}{
		{"no limit", 0, 1 << 20},
		{"a table that overflows", 0, 4 << 10},
		{"one node", 1, 1 << 20},
		{"few nodes", 300, 1 << 20},
		{"nearly enough nodes", 1200, 1 << 20},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for seed := range uint64(200) {
				m, all := newMaze(seed, size), tc.nodes == 0
				fresh := func() *search.Searcher[int, arc] {
					return search.New(t.Context(), m.game, rules.Budget{Nodes: tc.nodes, Bytes: tc.bytes, Rand: gametest.Rand(seed)})
				}
				for _, got := range []search.Result[arc]{fresh().Solve(start), fresh().Advise(start), fresh().Look(start, search.ToEnd)} {
					m.check(t, seed, got, all)
				}
				if got := fresh().Solve(start); all && !got.Complete {
					t.Errorf("seed %d: got %+v; want every best move", seed, got)
				}
				if got, proved := fresh().Value(start); all && !proved || proved && got != m.values[start] {
					t.Errorf("seed %d: value is %d (proved: %v); want %d", seed, got, proved, m.values[start])
				}
				m.checkRanks(t, seed, fresh(), all)
			}
		})
	}
}

func (m *maze) checkRanks(t *testing.T, seed uint64, s *search.Searcher[int, arc], mustProve bool) {
	t.Helper()
	for _, got := range s.Rank(len(m.arcs)-1, search.ToEnd) {
		if want := m.value(got.Move); mustProve && !got.Proved || got.Proved && got.Value != want {
			t.Errorf("seed %d: got %+v; want a value of %d", seed, got, want)
		}
	}
}

func (m *maze) check(t *testing.T, seed uint64, got search.Result[arc], mustProve bool) {
	t.Helper()
	start := len(m.arcs) - 1
	best := m.best(start)
	stray := slices.ContainsFunc(got.Best, func(a arc) bool { return !slices.Contains(best, a) })
	if mustProve && !got.Proved || !slices.Contains(got.Best, got.Move) ||
		got.Proved && (got.Value != m.values[start] || stray) || got.Complete && !slices.Equal(got.Best, best) {
		t.Errorf("seed %d: got %+v; want %d by %v", seed, got, m.values[start], best)
	}
}

func TestAnEndedContextStillGetsAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := newMaze(2, 200)
	for _, level := range rules.Levels() {
		s := search.New(ctx, m.game, gametest.Budget(0, 1))
		if got := s.Pick(199, level); !slices.Contains(m.arcs[199], got) {
			t.Errorf("%s picks %v; want one of %v", level, got, m.arcs[199])
		}
		if got := s.Judge(199, 0); got.Exact || got.Result != rules.Unknown || len(got.Best) != 1 {
			t.Errorf("got %+v; want one move, unproved", got)
		}
	}
}

func TestMeterAllowsExactlyItsBudget(t *testing.T) {
	for _, nodes := range []int64{1, 511, 512, 513, 2000} {
		m := search.NewMeter(t.Context(), search.Cap(gametest.Budget(0, 1), nodes))
		var got int64
		for m.Spend(1) {
			got++
		}
		if got != nodes || !m.Stopped() || m.Spend(0) {
			t.Errorf("got %d nodes (stopped: %v); want %d, and then no more", got, m.Stopped(), nodes)
		}
	}
}
