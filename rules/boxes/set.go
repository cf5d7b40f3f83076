package boxes

import (
	"math"
	"math/bits"
)

// A line is an index of a grid's lines.
type line uint8

// A set holds lines. Its words are fields, not an array, so that the compiler
// keeps them in registers.
type set struct{ low, middle, high uint64 }

var everyLine = set{math.MaxUint64, math.MaxUint64, math.MaxUint64}

// only returns the set of one line. A shift of 64 or more gives 0.
func only(l line) set { return set{1 << l, 1 << (l - 64), 1 << (l - 128)} }

func (s set) union(t set) set { return set{s.low | t.low, s.middle | t.middle, s.high | t.high} }
func (s set) meet(t set) set  { return set{s.low & t.low, s.middle & t.middle, s.high & t.high} }
func (s set) minus(t set) set { return set{s.low &^ t.low, s.middle &^ t.middle, s.high &^ t.high} }

func (s set) empty() bool     { return s.low|s.middle|s.high == 0 }
func (s set) has(l line) bool { return !s.meet(only(l)).empty() }
func (s set) with(l line) set { return s.union(only(l)) }

func (s set) size() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.middle) + bits.OnesCount64(s.high)
}

// first returns the lowest line of a set that is not empty.
func (s set) first() line {
	switch {
	case s.low != 0:
		return line(bits.TrailingZeros64(s.low))
	case s.middle != 0:
		return line(64 + bits.TrailingZeros64(s.middle))
	}
	return line(128 + bits.TrailingZeros64(s.high))
}

// all yields the lines, lowest first.
func (s set) all(yield func(line) bool) {
	for !s.empty() && yield(s.first()) {
		s = s.minus(only(s.first()))
	}
}
