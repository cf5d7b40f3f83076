package canvas

import "testing"

func TestNumeral(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 9999: "9999", 10_000: "10,000", 123_456: "123,456", 1e15: "1,000,000,000,000,000"} {
		if got := Numeral(n); got != want {
			t.Errorf("Numeral(%d) = %q; want %q", n, got, want)
		}
	}
}
