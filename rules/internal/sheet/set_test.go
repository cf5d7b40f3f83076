package sheet_test

import (
	"slices"
	"testing"

	"referee/rules/internal/sheet"
)

func TestSetsHoldNumbersInBothWords(t *testing.T) {
	for n := range 128 {
		s := sheet.UpTo(n)
		if s.Len() != n || s.Sum() != n*(n+1)/2 || s.Has(0) || s.Has(n+1) || n > 0 && (s.Max() != n || s.Without(n) != sheet.UpTo(n-1)) {
			t.Errorf("UpTo(%d) holds %v", n, s.List())
		}
	}
	s := sheet.Of(100, 3, 64, 63)
	if got, want := s.List(), []int{3, 63, 64, 100}; !slices.Equal(got, want) || s.Has(-1) || s.Has(128+3) {
		t.Errorf("got %v; want only %v", got, want)
	}
}
