package kayles

import (
	"slices"
	"testing"
)

// The values are Guy's, from OEIS A002186.
func TestPublishedNimValues(t *testing.T) {
	want := []int{
		0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1,
		4, 6, 7, 4, 1, 2, 8, 5, 4, 7, 2, 1, 8, 6, 7, 4, 1, 2, 3, 1,
	}
	if got := nimValues[:len(want)]; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
	if !slices.Equal(nimValues[71:maxPieces-11], nimValues[83:]) || nimValues[70] == nimValues[82] {
		t.Errorf("from 70 on the values are %v; want a period of 12 from 71", nimValues[70:])
	}
	if slices.Contains(nimValues[1:], 0) {
		t.Errorf("a run is worth 0, so some ring is not lost: %v", nimValues)
	}
}
