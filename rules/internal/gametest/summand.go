package gametest

import (
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/internal/summand"
)

// ValuesAgreeWithBruteForce checks NimValue and Leaving against their definitions, in
// every position that can follow from s when it is part of a sum.
func ValuesAgreeWithBruteForce(tb testing.TB, s rules.State) {
	tb.Helper()
	checkValue(tb, s.(summand.Part).InSum(0), map[string]int64{})
}

func checkValue(tb testing.TB, s rules.State, known map[string]int64) (value int64) {
	if value, ok := known[s.Key()]; ok {
		return value
	}
	leaving := map[int64][]rules.Move{}
	for _, mover := range s.Movers() {
		for move := range s.Moves(mover) {
			next, err := s.Play(mover, move)
			if err != nil {
				tb.Fatalf("position %s: listed move %q: %v", s.Key(), move, err)
			}
			left := checkValue(tb, next, known)
			leaving[left] = append(leaving[left], move)
		}
	}
	for leaving[value] != nil {
		value++
	}
	valued, budget := s.(summand.Valued), Budget(0, 1)
	budget.Proof = new(rules.Proof)
	if got, proved := valued.NimValue(tb.Context(), budget); got != value || !proved {
		tb.Fatalf("position %s is worth %d (proved: %v); want %d", s.Key(), got, proved, value)
	}
	for left := range value + 3 {
		got, complete := valued.Leaving(tb.Context(), left, budget)
		if !complete || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(leaving[left]))) {
			tb.Fatalf("position %s: %q leave %d (complete: %v); want %q", s.Key(), got, left, complete, leaving[left])
		}
	}
	known[s.Key()] = value
	return value
}
