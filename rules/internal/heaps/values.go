package heaps

import (
	"context"
	"math/bits"
	"slices"
)

// A valuer works out the nim-values of a rule's piles, in order of size.
//
// Trying every way to break every pile would take quadratic time, so it uses the
// sparse-space method of Winning Ways. In most octal games there is a mask under
// which nearly all values have an odd number of bits set. Call those common, and
// the rest rare. Two common values add up to a rare one, so only a break with a
// rare part can leave a common value, and those few breaks show the least common
// value that is missing. The other breaks are tried only until they have left
// every rare value below that.
type valuer struct {
	rule   Rule
	steps  []step
	values []int32

	reached []int // by value, one more than the last pile from which a move left it
	mask    int32
	rare    []int // the piles from 1 whose values are rare
}

func newValuer(r Rule) *valuer { return &valuer{rule: r, reached: make([]int, 2)} }

// terms returns the values of the first n piles, or fewer if ctx ends.
func (v *valuer) terms(ctx context.Context, n int) []int32 {
	const betweenLooks, firstMask = 256, 64
	v.steps = v.rule.steps(n)
	v.values = slices.Grow(v.values, max(0, n-len(v.values)))
	for size := len(v.values); size < n; size++ {
		if size%betweenLooks == betweenLooks-1 && ctx.Err() != nil {
			return v.values
		}
		if size >= firstMask && size&(size-1) == 0 && v.rule.splits() {
			v.chooseMask()
		}
		v.add(v.valueOf(size))
	}
	return v.values[:n]
}

func (v *valuer) add(value int32) {
	if size := len(v.values); size > 0 && v.rule.splits() && v.isRare(value) {
		v.rare = append(v.rare, size)
	}
	v.values = append(v.values, value)
	// Keep a power of two that is over twice every value, so that any sum of two has
	// a place, and some value is always missing.
	if int(value) >= len(v.reached)/2 {
		v.reached = make([]int, 2*len(v.reached))
	}
}

func (v *valuer) isRare(value int32) bool { return bits.OnesCount32(uint32(value&v.mask))%2 == 0 }

func (v *valuer) valueOf(size int) int32 {
	values, reached, stamp := v.values, v.reached, size+1
	for _, s := range v.steps {
		rest := size - s.take
		if rest < 0 {
			break
		}
		if s.leavesWhole(rest) {
			reached[values[rest]] = stamp
		}
		if s.leaves&LeavesTwo == 0 {
			continue
		}
		for _, part := range v.rare {
			if part >= rest {
				break
			}
			if !v.rule.unequal || 2*part != rest {
				reached[values[part]^values[rest-part]] = stamp
			}
		}
	}
	if v.mask != 0 {
		v.reachRareValues(size)
	}
	return int32(slices.IndexFunc(reached, func(by int) bool { return by != stamp }))
}

// reachRareValues tries breaks of a pile, until they have left all the rare values
// below the least common one that is missing.
func (v *valuer) reachRareValues(size int) {
	values, reached, stamp := v.values, v.reached, size+1
	var common int32
	missing := 0
	for ; int(common) < len(reached) && (reached[common] == stamp || v.isRare(common)); common++ {
		if reached[common] != stamp {
			missing++
		}
	}
	// The steps take turns, since some values may come from only one of them.
	const turn = 64
	for low := 1; missing > 0 && 2*low <= size; low += turn {
		for _, s := range v.steps {
			if s.leaves&LeavesTwo == 0 {
				continue
			}
			rest := size - s.take
			for small, most := low, min(low+turn-1, v.rule.mostSmall(rest)); small <= most; small++ {
				if sum := values[small] ^ values[rest-small]; sum < common && reached[sum] != stamp {
					reached[sum] = stamp
					missing--
				}
			}
		}
	}
}

// chooseMask finds the mask that makes fewest of the values so far rare. The
// Walsh-Hadamard transform of their counts gives rare less common, for every mask.
func (v *valuer) chooseMask() {
	excess := make([]int, len(v.reached)/2)
	for _, value := range v.values {
		excess[value]++
	}
	for bit := 1; bit < len(excess); bit *= 2 {
		for i := range excess {
			if i&bit == 0 {
				excess[i], excess[i|bit] = excess[i]+excess[i|bit], excess[i]-excess[i|bit]
			}
		}
	}
	v.mask, v.rare = int32(slices.Index(excess, slices.Min(excess))), v.rare[:0]
	for size := 1; size < len(v.values); size++ {
		if v.isRare(v.values[size]) {
			v.rare = append(v.rare, size)
		}
	}
}
