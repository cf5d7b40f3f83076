package pencils

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"referee/rules"
	"referee/rules/internal/geom"
)

// A placement is where a pencil lies.
type placement struct {
	x, y  int
	slant int // in steps of 15°, from 0 to 11
}

func (p placement) degrees() int     { return p.slant * geom.SlantStep }
func (p placement) centre() string   { return fmt.Sprintf("(%d,%d)", p.x, p.y) }
func (p placement) String() string   { return fmt.Sprint(p.centre(), " ", p.degrees()) }
func (p placement) move() rules.Move { return rules.Move("place " + p.String()) }

// image is the placement after the table is given a half turn.
func (p placement) image() placement { return placement{-p.x, -p.y, p.slant} }

// A table is the sizes of a game, in centimetres.
type table struct{ width, height, length int }

func (t table) stick(p placement) geom.Stick {
	return geom.Stick{Centre: geom.Pt(p.x, p.y), Slant: p.slant, Length: t.length}
}

func (t table) holds(p placement) bool {
	sideways, upOrDown := t.stick(p).Overhangs(t.width, t.height)
	return !sideways && !upOrDown
}

// holdsOne reports whether any pencil fits. It need only try the centre, where
// there is the most room.
func (t table) holdsOne() bool {
	for slant := range geom.Slants {
		if t.holds(placement{slant: slant}) {
			return true
		}
	}
	return false
}

// A span is the whole numbers from low to high.
type span struct{ low, high int }

// A shortSpan is a span that is small enough to keep many of.
type shortSpan struct{ low, high int8 }

// A touchZone is the placements that touch a pencil at the centre. For each slant
// it has a span of x for y = 0, 1, 2 and so on; the rest follow by a half turn.
// One span is enough, as the centres of touching rectangles fill a convex shape.
type touchZone [geom.Slants][]shortSpan

// touchZones keeps each zone, by length and slant, once it has been needed. All
// of them together take under 2 MB.
var touchZones [maxSize + 1][geom.Slants]struct {
	once sync.Once
	touchZone
}

func (t table) touchZone(slant int) *touchZone {
	kept := &touchZones[t.length][slant]
	kept.once.Do(func() {
		pencil, far := t.stick(placement{slant: slant}), t.length+1
		for other := range geom.Slants {
			kept.touchZone[other] = make([]shortSpan, far+1)
			for y := range far + 1 {
				s := span{-far, far}
				for s.low <= s.high && !pencil.Touches(t.stick(placement{s.low, y, other})) {
					s.low++
				}
				for s.low <= s.high && !pencil.Touches(t.stick(placement{s.high, y, other})) {
					s.high--
				}
				kept.touchZone[other][y] = shortSpan{int8(s.low), int8(s.high)}
			}
		}
	})
	return &kept.touchZone
}

// touch is [geom.Stick.Touches], looked up.
func (t table) touch(a, b placement) bool {
	x, y := b.x-a.x, b.y-a.y
	if y < 0 {
		x, y = -x, -y
	}
	spans := t.touchZone(a.slant)[b.slant]
	return y < len(spans) && int(spans[y].low) <= x && x <= int(spans[y].high)
}

// A row has a bit for each x, with 0 at bit origin.
type row [2]uint64

const origin = 64

func rowOf(s span) (r row) {
	for i := range r {
		if low, high := max(s.low+origin-64*i, 0), min(s.high+origin-64*i, 63); low <= high {
			r[i] = (2<<high - 1) &^ (1<<low - 1)
		}
	}
	return r
}

// A freeSpace is the placements that are still free on a table.
type freeSpace struct {
	table
	rows []row // by slant, and then by y
}

func newFreeSpace(t table) freeSpace {
	r := freeSpace{table: t, rows: make([]row, geom.Slants*t.rowsPerSlant())}
	for slant := range geom.Slants {
		// How far a pencil can go across does not depend on how far up it is.
		across := -1
		for t.holds(placement{across + 1, 0, slant}) {
			across++
		}
		for y := 0; t.holds(placement{0, y, slant}); y++ {
			*r.row(y, slant), *r.row(-y, slant) = rowOf(span{-across, across}), rowOf(span{-across, across})
		}
	}
	return r
}

func (t table) rowsPerSlant() int { return t.height/2*2 + 1 }

func (r freeSpace) row(y, slant int) *row { return &r.rows[slant*r.rowsPerSlant()+r.height/2+y] }

// hasCentre reports whether a placement's centre is on the table.
func (t table) hasCentre(p placement) bool {
	return max(p.x, -p.x) <= t.width/2 && max(p.y, -p.y) <= t.height/2
}

func (r freeSpace) has(p placement) bool {
	return r.hasCentre(p) && r.row(p.y, p.slant)[(p.x+origin)/64]>>((p.x+origin)%64)&1 != 0
}

func (r freeSpace) size() int {
	n := 0
	for _, row := range r.rows {
		n += bits.OnesCount64(row[0]) + bits.OnesCount64(row[1])
	}
	return n
}

// all yields the placements by slant, then from the bottom, then from the left.
func (r freeSpace) all() iter.Seq[placement] {
	return func(yield func(placement) bool) {
		for i, row := range r.rows {
			for w, word := range row {
				for ; word != 0; word &= word - 1 {
					if !yield(r.lowest(i, w, word)) {
						return
					}
				}
			}
		}
	}
}

// lowest is the placement of the lowest bit of a word, which is word w of row i.
func (r freeSpace) lowest(i, w int, word uint64) placement {
	return placement{64*w + bits.TrailingZeros64(word) - origin, i%r.rowsPerSlant() - r.height/2, i / r.rowsPerSlant()}
}

// nth is the placement that [freeSpace.all] yields after n others.
func (r freeSpace) nth(n int) placement {
	for at := 0; ; at++ {
		i, w := at/len(row{}), at%len(row{})
		word := r.rows[i][w]
		if count := bits.OnesCount64(word); n >= count {
			n -= count
			continue
		}
		for range n {
			word &= word - 1
		}
		return r.lowest(i, w, word)
	}
}

// after is the free space that a pencil leaves.
func (r freeSpace) after(p placement) freeSpace {
	r.rows = slices.Clone(r.rows)
	strike := func(y, slant int, s span) {
		if max(y, -y) <= r.height/2 {
			row, gone := r.row(y, slant), rowOf(s)
			row[0], row[1] = row[0]&^gone[0], row[1]&^gone[1]
		}
	}
	for slant, spans := range r.touchZone(p.slant) {
		for y, s := range spans {
			low, high := int(s.low), int(s.high)
			strike(p.y+y, slant, span{p.x + low, p.x + high})
			strike(p.y-y, slant, span{p.x - high, p.x - low})
		}
	}
	return r
}

// nearest is the free placement that is most like p, if there is one.
// A step of turning counts for as much as it moves the pencil's ends.
func (r freeSpace) nearest(p placement) placement {
	distance := func(q placement) int {
		turn := max(q.slant-p.slant, p.slant-q.slant)
		turn = min(turn, geom.Slants-turn) * r.length
		return 64*((q.x-p.x)*(q.x-p.x)+(q.y-p.y)*(q.y-p.y)) + turn*turn
	}
	return slices.MinFunc(slices.Collect(r.all()), func(a, b placement) int { return distance(a) - distance(b) })
}
