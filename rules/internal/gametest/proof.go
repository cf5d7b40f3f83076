package gametest

import (
	"slices"
	"testing"

	"referee/rules"
)

// Proves checks that a position is proved to have this result and margin, and
// exactly these best moves, within [Bytes].
func Proves(tb testing.TB, s rules.State, result rules.Result, margin float64, best ...rules.Move) {
	tb.Helper()
	got := Judge(tb, s)
	same := slices.Equal(slices.Sorted(slices.Values(got.Best)), slices.Sorted(slices.Values(best)))
	if !got.Exact || !got.Complete || got.Result != result || got.Margin != margin || !same {
		tb.Errorf("got %+v; want a proved %s, with a margin of %v, by just %q", got, result, margin, best)
	}
}
