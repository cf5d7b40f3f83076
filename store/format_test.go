package store

import (
	"errors"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyFlippedBitIsNoticed(t *testing.T) {
	sealed, err := seal(&counter{Name: "a", Count: 7})
	must(t, err)
	for bit := range 8 * len(sealed) {
		sealed[bit/8] ^= 1 << (bit % 8)
		if err := unseal(sealed, new(counter)); !errors.Is(err, ErrDamaged) {
			t.Errorf("with bit %d flipped, got error %v", bit, err)
		}
		sealed[bit/8] ^= 1 << (bit % 8)
	}
}

func TestKeysSortAsNumbersDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.Int64().Draw(t, "a"), rapid.Int64().Draw(t, "b")
		if (ascending(a) < ascending(b)) != (a < b) || (descending(a) < descending(b)) != (a > b) {
			t.Fatalf("%d and %d are out of order", a, b)
		}
	})
}
