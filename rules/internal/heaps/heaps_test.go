package heaps

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/pattern"
)

// plainValues works out nim-values by their definition.
func plainValues(r Rule, n int) []int32 {
	values, steps := make([]int32, n), r.steps(n)
	for size := range values {
		reached := make([]bool, 2*n)
		for c := range r.cuts(steps, size) {
			reached[values[c.Small]^values[c.Large]] = true
		}
		values[size] = int32(slices.Index(reached, false))
	}
	return values
}

func TestSparseValuesAreThePlainOnes(t *testing.T) {
	all := []Rule{Grundy, Octal("4.0"), Octal("4.56"), Octal("0.7654321"), Taking("primes")}
	for code := 1; code < 0o1000; code += 7 {
		all = append(all, Octal(fmt.Sprintf("0.%03o", code)))
	}
	for _, r := range all {
		if got := newValuer(r).terms(t.Context(), 600); !slices.Equal(got, plainValues(r, 600)) {
			t.Errorf("%v: got %v", r, got)
		}
	}
}

func findPeriod(ctx context.Context, code string) pattern.Repeat {
	return pattern.Find(ctx, Octal(code).Series(true, 0), 0, 1<<20).Repeat
}

func TestPublishedPeriods(t *testing.T) {
	for code, want := range map[string]pattern.Repeat{
		"0.77":  {Period: 12, From: 71, Proved: true},    // Guy and Smith
		"0.07":  {Period: 34, From: 53, Proved: true},    // Guy and Smith
		"0.156": {Period: 349, From: 3479, Proved: true}, // Kenyon
	} {
		if got := findPeriod(t.Context(), code); got != want {
			t.Errorf("%s: got %+v; want %+v", code, got, want)
		}
	}
}

// BenchmarkPeriod proves the period of 0.16, which Gangolli and Plambeck found.
func BenchmarkPeriod(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if got, want := findPeriod(b.Context(), "0.16"), (pattern.Repeat{Period: 149_459, From: 105_351, Proved: true}); got != want {
			b.Fatalf("got %+v; want %+v", got, want)
		}
	}
}

// A period that a theorem proves from few terms must hold in many more.
func TestAProvedPeriodGoesOn(t *testing.T) {
	const few, many = 40, 400
	proved := 0
	for code := 1; code < 0o2000; code += 3 {
		r := Octal(fmt.Sprintf("%d.%03o", code/0o1000*4, code%0o1000))
		p, values := pattern.Find(t.Context(), r.Series(true, 0), 0, few), newValuer(r).terms(t.Context(), many)
		if p.Repeat.Proved {
			proved++
			if from, period := p.Repeat.From, p.Repeat.Period; !slices.Equal(values[from:many-period], values[from+period:]) {
				t.Errorf("%v: %+v does not go on", r, p.Repeat)
			}
		}
		for size := 0; p.Safe.Proved && size < many; size++ {
			if p.Predicts(size) != (values[size] == 0) {
				t.Fatalf("%v: %+v is wrong about %d", r, p.Safe, size)
			}
		}
	}
	if proved == 0 {
		t.Error("no period was proved")
	}
}

// Sibert and Conway's families have runs of up to 25, which is too many for brute
// force. The search, which the games' tests compare with that, can reach them.
func TestKaylesExceptionsAgreeWithTheSearch(t *testing.T) {
	s := NewSolver(Kayles, false, 30).newSearch(rules.Budget{Bytes: 1 << 30})
	var check func(runs []int, room int)
	check = func(runs []int, room int) {
		if got, want := (s.tally(runs...).total == 0) != isException(runs), s.lost(t.Context(), slices.Clone(runs)); got != want {
			t.Errorf("%v: lost is %v; want %v", runs, got, want)
		}
		for _, length := range []int{1, 2, 4, 5, 7, 9, 12, 17, 20, 25} {
			if length <= room && (len(runs) == 0 || length <= runs[len(runs)-1]) {
				check(append(slices.Clone(runs), length), room-length)
			}
		}
	}
	check(nil, 44)
}
