// Package bitset reads a set of small numbers that is kept as the bits of one word.
package bitset

import (
	"iter"
	"math/bits"
)

// All yields the members of a set, from the lowest up.
func All[Member ~uint8, Set ~uint32 | ~uint64](set Set) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for rest := uint64(set); rest != 0 && yield(Member(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}
