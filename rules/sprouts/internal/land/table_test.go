package land

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"referee/rules"
)

var generate = flag.Bool("generate", false, "rewrite table.txt, which takes minutes")

// BenchmarkGenerateTable solves every position of the opening, each with a new
// solver as a live game would, and keeps the nimbers that were costly.
func BenchmarkGenerateTable(b *testing.B) {
	if !*generate {
		b.Skip("needs -generate")
	}
	const costly = 20_000 // nodes
	known := table{}
	for _, rule := range []struct {
		lastWins bool
		moves    int
	}{{true, 2}, {false, 1}} {
		for spots := 1; spots <= 12; spots++ {
			positions := openings(spots, rule.moves)
			for _, keys := range positions {
				s := newSolver(rule.lastWins, 1<<40, always, known)
				s.Solve(s.positionOf(keys))
				for _, g := range s.games {
					if g.nimber != unknown && g.nimber <= 9 && g.work >= costly {
						known[g.key] = g.nimber
					}
				}
			}
			b.Logf("last wins: %v, %d spots: %d positions, %d entries so far", rule.lastWins, spots, len(positions), len(known))
		}
	}
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(known)) {
		fmt.Fprintln(&text, key, known[key])
	}
	if err := os.WriteFile("table.txt", []byte(text.String()), 0o644); err != nil {
		b.Fatal(err)
	}
}

// openings lists the positions within so many moves of the start, latest first.
func openings(spots, moves int) [][]string {
	s := unaided(true)
	all := []Position{s.Position(Start(spots))}
	for from := 0; moves > 0; moves-- {
		latest := all[from:]
		from = len(all)
		for _, p := range latest {
			options, _ := s.Options(p)
			for _, o := range options {
				if !slices.ContainsFunc(all[from:], o.Equal) {
					all = append(all, o)
				}
			}
		}
	}
	var keys [][]string
	for _, p := range slices.Backward(all) {
		keys = append(keys, s.keys(p))
	}
	return keys
}

// reprove proves an entry from the others. Its proof meets only games with
// fewer moves left, so a table whose entries all pass is right.
func reprove(tb testing.TB, key string) {
	others := maps.Clone(embedded())
	delete(others, key)
	sum, isSum := strings.CutPrefix(key, sumMark)
	s := newSolver(!isSum, 1<<40, always, others)
	var parts []id
	for part := range strings.SplitSeq(sum, "+") {
		if strings.ContainsAny(part, "*{") {
			tree, _ := s.misere.readTree(part)
			parts = append(parts, tree)
		} else {
			parts = append(parts, s.asWritten(part))
		}
	}
	g := s.games[parts[0]]
	if isSum {
		g, _, _ = s.misere.couple(parts, 0)
	}
	want := embedded()[key]
	if s.search(g, int(want), endless); g.key != key || g.nimber != want {
		tb.Errorf("%s is not worth %d", key, want)
	}
}

// asWritten returns the land with this very key, which naming it afresh might not give.
func (s *Solver) asWritten(key string) id {
	like := s.games[s.landsOf(Read(key), nil)[0]]
	land, _ := s.intern([]byte(key), int(like.lives))
	s.games[land].size = like.size
	return land
}

// readTree undoes [misere.spell].
func (m *misere) readTree(text string) (tree id, rest string) {
	var options []id
	if text[0] == '*' {
		for range text[1] - '0' {
			options = append(options, tree)
			tree = m.simplest(slices.Clone(options))
		}
		return tree, text[2:]
	}
	for rest = text[1:]; rest[0] != '}'; options = append(options, tree) {
		tree, rest = m.readTree(rest)
	}
	return m.simplest(options), rest[1:]
}

func TestASampleOfTheTable(t *testing.T) {
	const sample = 12
	keys := slices.Sorted(maps.Keys(embedded()))
	if len(keys) < sample {
		t.Fatalf("the table has %d entries", len(keys))
	}
	for i := range sample {
		reprove(t, keys[(2*i+1)*len(keys)/(2*sample)])
	}
}

func TestTheTableSavesWork(t *testing.T) {
	for _, lastWins := range []bool{true, false} {
		s := NewSolver(lastWins, 1<<30, always)
		if got := s.Solve(s.Position(Start(12))); got == rules.Unknown || s.spent > 1000 {
			t.Errorf("12 spots (last wins: %v) is a %s after %d nodes", lastWins, got, s.spent)
		}
	}
}

// BenchmarkWholeTable proves every entry again.
func BenchmarkWholeTable(b *testing.B) {
	for b.Loop() {
		for key := range embedded() {
			reprove(b, key)
		}
	}
}
