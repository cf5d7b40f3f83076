package paged

import "testing"

// An odd size leaves a gap at the end of each page.
type triple [3]int32

func TestValuesStayPutAndReusedPagesAreBlank(t *testing.T) {
	const length = 20_000
	for round := range int32(3) {
		var a Array[triple]
		for i := range length {
			a.Grow(i + 1)
			if got := *a.At(i); got != (triple{}) {
				t.Fatalf("round %d: new value %d is %v; want zeros", round, i, got)
			}
			*a.At(i) = triple{int32(i), round, -1}
		}
		for i := range a.Len() {
			if got, want := *a.At(i), (triple{int32(i), round, -1}); got != want {
				t.Fatalf("value %d is %v; want %v", i, got, want)
			}
		}
		a.Release()
	}
}

func TestWhatFitsTakesNoMoreBytes(t *testing.T) {
	for _, bytes := range []int64{PageBytes, 3*PageBytes - 1, 1 << 20} {
		var a Array[triple]
		if a.Grow(Fit[triple](bytes)); a.Bytes() > bytes {
			t.Errorf("%d values take %d bytes; want at most %d", a.Len(), a.Bytes(), bytes)
		}
		if a.Grow(a.Len() + 1); a.Bytes() <= bytes {
			t.Errorf("%d values fit in %d bytes, which is more than Fit says", a.Len(), bytes)
		}
	}
}

func TestANegativeLengthTakesNoPages(t *testing.T) {
	var a Array[triple]
	if a.Grow(-1); a.Len() != 0 || a.Bytes() != 0 {
		t.Errorf("got %d values in %d bytes; want none", a.Len(), a.Bytes())
	}
}
