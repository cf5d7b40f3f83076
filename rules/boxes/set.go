package boxes

import (
	"math"
	"math/bits"
)

// A line is an index of a grid's lines.
type line uint8

// A set holds lines.
type set [3]uint64

var everyLine = set{math.MaxUint64, math.MaxUint64, math.MaxUint64}

func (s set) has(l line) bool { return s[l>>6]>>(l&63)&1 != 0 }

func (s set) with(l line) set {
	s[l>>6] |= 1 << (l & 63)
	return s
}

func (s set) union(t set) set { return set{s[0] | t[0], s[1] | t[1], s[2] | t[2]} }
func (s set) meet(t set) set  { return set{s[0] & t[0], s[1] & t[1], s[2] & t[2]} }
func (s set) minus(t set) set { return set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2]} }

func (s set) size() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2])
}

// first returns the lowest line of a set that is not empty.
func (s set) first() line {
	word := 0
	for s[word] == 0 {
		word++
	}
	return line(64*word + bits.TrailingZeros64(s[word]))
}

// all yields the lines, lowest first.
func (s set) all(yield func(line) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(line(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
