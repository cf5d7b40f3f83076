package coins

import (
	"cmp"
	"math/bits"
)

// A Mirror is a reflection or a turn of the board. It gives the junction that
// each junction becomes.
type Mirror map[End]End

// mostMirrors is how many ways a square board can lie, the usual one included.
const mostMirrors = 8

// A lens hashes ropes as they look in one mirror. It has a random number for
// each end.
type lens [256]uint64

var plainLens = newLens(nil)

func newLens(mirror Mirror) *lens {
	var l lens
	for i := range l {
		l[i] = mix(mix(uint64(cmp.Or(mirror[End(i)], End(i)))))
	}
	return &l
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, x^0xbf58476d1ce4e5b9)
	return high ^ low
}

func (l *lens) rope(r Rope) uint64 { return mix(l[r.a] + l[r.b] + uint64(r.boxes)) }

// web is the same for webs with the same ropes in any order. So where on the
// board a loose chain or loop lies makes no difference, nor how a rope winds.
func (l *lens) web(w Web) uint64 {
	var sum uint64
	for _, r := range w {
		sum += l.rope(r)
	}
	return sum
}

// key names a web in the table of proofs. It comes from the least of the web's
// hashes in the engine's mirrors, so mirror images share it.
func (e *Engine) key(w Web) uint64 {
	least := ^uint64(0)
	for _, l := range e.lenses {
		least = min(least, l.web(w))
	}
	return spread(least)
}

// spread undoes the leaning of a least hash towards small numbers.
func spread(hash uint64) uint64 { return hash * 0x9e3779b97f4a7c15 }
