package gametest

import (
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/summand"
)

// ValuesAgreeWithBruteForce checks a part's nim-value, and its moves to each value, in
// every position that can follow from s. It returns the value of s.
func ValuesAgreeWithBruteForce(tb testing.TB, s rules.State) int64 {
	tb.Helper()
	known := map[string]int64{}
	var valueOf func(summand.Valued) int64
	valueOf = func(p summand.Valued) int64 {
		value, ok := known[p.Key()]
		if ok {
			return value
		}
		leaving, highest := map[int64][]rules.Move{}, int64(0)
		for _, mover := range p.Movers() {
			for move := range p.Moves(mover) {
				next, err := p.Play(mover, move)
				if err != nil {
					tb.Fatalf("position %s: listed move %q: %v", p.Key(), move, err)
				}
				v := valueOf(next.(summand.Valued))
				leaving[v], highest = append(leaving[v], move), max(highest, v)
			}
		}
		for leaving[value] != nil {
			value++
		}
		if got, proved := p.NimValue(tb.Context(), Budget(0, 1)); !proved || got != value {
			tb.Fatalf("position %s is said to be worth %d (proved: %v); want %d", p.Key(), got, proved, value)
		}
		for v := range highest + 2 {
			got, complete := p.Leaving(tb.Context(), v, Budget(0, 1))
			if !complete || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(leaving[v]))) {
				tb.Fatalf("position %s: %q leave %d (complete: %v); want %q", p.Key(), got, v, complete, leaving[v])
			}
		}
		known[p.Key()] = value
		return value
	}
	return valueOf(s.(summand.Part).InSum(0).(summand.Valued))
}
