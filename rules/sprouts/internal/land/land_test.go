package land

import (
	"fmt"
	"slices"
	"testing"

	"referee/rules"
)

func always(int64) bool { return true }

// unaided returns a solver with no table and no limits.
func unaided(lastWins bool) *Solver { return newSolver(lastWins, 1<<40, always, nil) }

// A forest numbers game trees, each the set of its options' trees.
type forest struct {
	solver    *Solver
	positions map[string]int
	trees     map[string]int
	options   [][]int // by tree, which always comes after its options
	visit     func(p Position, tree int)
}

func newForest() *forest {
	return &forest{solver: unaided(true), positions: map[string]int{}, trees: map[string]int{}, visit: func(Position, int) {}}
}

func (f *forest) grow(p Position) int {
	key := fmt.Sprint(p.lands)
	if tree, ok := f.positions[key]; ok {
		return tree
	}
	var below []int
	options, _ := f.solver.Options(p)
	for _, o := range options {
		below = append(below, f.grow(o))
	}
	slices.Sort(below)
	below = slices.Compact(below)
	tree, ok := f.trees[fmt.Sprint(below)]
	if !ok {
		tree = len(f.trees)
		f.trees[fmt.Sprint(below)], f.options = tree, append(f.options, below)
	}
	f.positions[key] = tree
	f.visit(p, tree)
	return tree
}

// The counts are Lemoine and Viennot's, as in OEIS A164951.
var publishedTrees = map[int]int{2: 10, 3: 55, 4: 713, 5: 10461, 6: 150147}

func checkTrees(tb testing.TB, spots int) {
	f := newForest()
	f.grow(f.solver.Position(Start(spots)))
	if got, want := len(f.trees), publishedTrees[spots]; got != want {
		tb.Errorf("%d spots have %d game trees; want %d", spots, got, want)
	}
}

func TestPublishedTreeCounts(t *testing.T) {
	for spots := 2; spots <= 5; spots++ {
		checkTrees(t, spots)
	}
}

func BenchmarkTreesOfSixSpots(b *testing.B) {
	for b.Loop() {
		checkTrees(b, 6)
	}
}

// The outcomes for 1 to 12 spots, by whether the last move wins, are those of
// Applegate, Jacobson and Sleator, and of Lemoine and Viennot.
var publishedOutcomes = map[bool]string{true: "LLWWWLLLWWWL", false: "WLLLWWLLLWWW"}

func checkOutcome(tb testing.TB, s *Solver, spots int) {
	lastWins, want := s.misere == nil, rules.Loss
	if publishedOutcomes[lastWins][spots-1] == 'W' {
		want = rules.Win
	}
	if got := s.Solve(s.Position(Start(spots))); got != want {
		tb.Errorf("%d spots (last wins: %v) is a %s; want a %s", spots, lastWins, got, want)
	}
}

func TestPublishedOutcomes(t *testing.T) {
	for lastWins, unaidedTo := range map[bool]int{true: 11, false: 7} {
		for spots := 1; spots <= 12; spots++ {
			checkOutcome(t, NewSolver(lastWins, 1<<30, always), spots)
			if spots <= unaidedTo {
				checkOutcome(t, unaided(lastWins), spots)
			}
		}
	}
}

// BenchmarkOutcomes proves each published outcome with no table.
func BenchmarkOutcomes(b *testing.B) {
	for _, last := range []string{"wins", "loses"} {
		for spots := 1; spots <= 12; spots++ {
			b.Run(fmt.Sprintf("last=%s/%d", last, spots), func(b *testing.B) {
				for b.Loop() {
					s := unaided(last == "wins")
					checkOutcome(b, s, spots)
					b.ReportMetric(float64(s.spent), "nodes")
				}
			})
		}
	}
}

// Every position of five spots is solved from its whole game tree, with no
// couples or simplest forms. Those of several lands get a new solver each, so
// that it has to find their nimbers in the middle of a search.
func TestSolverAgreesWithGameTrees(t *testing.T) {
	f, seasoned, misere := newForest(), unaided(true), unaided(false)
	nimbers, misereWins := map[int]int{}, map[int]bool{}
	f.visit = func(p Position, tree int) {
		nimber, below := 0, f.options[tree]
		for slices.ContainsFunc(below, func(t int) bool { return nimbers[t] == nimber }) {
			nimber++
		}
		nimbers[tree] = nimber
		misereWins[tree] = len(below) == 0 || slices.ContainsFunc(below, func(t int) bool { return !misereWins[t] })

		keys, normal := f.solver.keys(p), seasoned
		if p.Lands() > 1 {
			normal = unaided(true)
		}
		if got, _ := normal.Nimber(normal.positionOf(keys)); got != nimber {
			t.Errorf("%q has the nimber %d; want %d", keys, got, nimber)
		}
		if got := misere.Solve(misere.positionOf(keys)); (got == rules.Win) != misereWins[tree] {
			t.Errorf("%q is a %s when the last move loses", keys, got)
		}
	}
	f.grow(f.solver.Position(Start(5)))
}

func TestTwinLandsCancel(t *testing.T) {
	s := unaided(true)
	if got, _ := s.Nimber(s.positionOf([]string{"A.B|A.B", "A.B|A.B", "2.2"})); got != 1 {
		t.Errorf("twins beside a single move are worth %d; want 1", got)
	}
}

func (s *Solver) keys(p Position) []string {
	var keys []string
	for _, land := range p.lands {
		keys = append(keys, s.games[land].key)
	}
	return keys
}

func (s *Solver) positionOf(keys []string) Position {
	var p Position
	for _, key := range keys {
		p.lands = s.landsOf(Read(key), p.lands)
	}
	return p
}

func TestKeys(t *testing.T) {
	for name, same := range map[string][]string{
		"order of boundaries": {"0.0.1a1a", "1a1a.0.0", "0.a1a1.0"},
		"order of regions":    {"0.AB|1.AB", "AB.1|0.BA"},
		"mirror image":        {"12AB1|0.A|1.1.B", "1BA21|0.A|1.1.B"},
		"nothing between":     {"0.2", "0.aa"},
		"three lives":         {"222", "2.2.2", "a2a2"},
	} {
		for _, text := range same[1:] {
			if got, want := Read(text).Key(), Read(same[0]).Key(); got != want {
				t.Errorf("%s: %q has the key %q; want %q", name, text, got, want)
			}
		}
	}
	if got, want := Read("0.A|A|1").Key(), "0.2+1"; got != want {
		t.Errorf("two lands and a dead region have the key %q; want %q", got, want)
	}
}

func TestASearchStopsAndResumes(t *testing.T) {
	for _, lastWins := range []bool{true, false} {
		var left int64
		s := newSolver(lastWins, 1<<30, func(nodes int64) bool { left -= nodes; return left >= 0 }, nil)
		stops := 0
		for s.Solve(s.Position(Start(6))) == rules.Unknown {
			left = 500
			stops++
		}
		if checkOutcome(t, s, 6); stops < 5 {
			t.Errorf("the search stopped %d times; want at least 5", stops)
		}
	}
}

func TestAFullSolverGivesUp(t *testing.T) {
	s := newSolver(true, 100_000, always, nil)
	if got := s.Solve(s.Position(Start(12))); got != rules.Unknown || len(s.games) > 100_000/gameBytes {
		t.Errorf("got %s after meeting %d lands", got, len(s.games))
	}
}
