package geoboard

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"sync"

	"referee/rules/internal/bitset"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

const minSize, maxSize, maxPegs = 4, 8, maxSize * maxSize

// A peg is numbered by column and then by row, so pegs sort as their names do.
type peg uint8

func pegAt(p geom.Point) peg { return peg(p.X*maxSize + p.Y) }

func (p peg) at() geom.Point { return geom.Pt(int(p/maxSize), int(p%maxSize)) }
func (p peg) set() pegSet    { return 1 << (p % maxPegs) }
func (p peg) String() string { return Peg(p.at()).String() }

func (p peg) text() say.Text { return say.Plain(p.String()) }

// A Peg is a place on the board, with a1 at (0,0).
type Peg struct{ X, Y int }

func (p Peg) String() string { return fmt.Sprintf("%c%d", 'a'+p.X, p.Y+1) }

// An Area is counted in quarters of a square, since a pocket may be halved.
type Area int

const half, square Area = 2, 4

func areaOf(p geom.Polygon) Area { return Area(p.DoubleArea()) * half }

// String writes an area that is not negative: "3", "3½", "¼".
func (a Area) String() string {
	fraction := [square]string{"", "¼", "½", "¾"}[a%square]
	if a < square && a > 0 {
		return fraction
	}
	return strconv.Itoa(int(a/square)) + fraction
}

func (a Area) text() say.Text { return say.Plain(a.String()) }

func (a Area) squares() float64 { return float64(a) / float64(square) }

// A pegSet has a bit for each peg.
type pegSet uint64

func (s pegSet) has(p peg) bool { return s&p.set() != 0 }
func (s pegSet) size() int      { return bits.OnesCount64(uint64(s)) }
func (s pegSet) first() peg     { return peg(bits.TrailingZeros64(uint64(s))) }

func (s pegSet) all() iter.Seq[peg] { return bitset.All[peg](s) }

// shortList names the pegs, or the first of many.
func (s pegSet) shortList() say.Text {
	const most = 8
	names := say.Each(slices.Collect(s.all()), peg.text)
	if len(names) > most {
		names = append(names[:most-1], say.T("{n} more", "n", len(names)-most+1))
	}
	return say.And(names...)
}

// pegsWhere is those of a board's pegs that pass a test.
func pegsWhere(size int, test func(geom.Point) bool) pegSet {
	var pegs pegSet
	for i := range size * size {
		if at := geom.Pt(i/size, i%size); test(at) {
			pegs |= pegAt(at).set()
		}
	}
	return pegs
}

// covered is the pegs in or on a shape.
func covered(size int, shape geom.Polygon) pegSet {
	return pegsWhere(size, func(at geom.Point) bool { return shape.Locate(at) != geom.Outside })
}

// A stepSet holds, for each peg, those that a step may lead to. A step
// is a straight line from one peg to another with no peg between.
type stepSet [maxPegs]pegSet

func (s *stepSet) remove(steps *stepSet) {
	for p := range s {
		s[p] &^= steps[p]
	}
}

// A lattice is the geometry of the largest board, of which any other is a corner.
type lattice struct {
	steps     stepSet
	short     stepSet                    // the steps to the eight neighbours
	crossings [maxPegs][maxPegs]*stepSet // for each step, those that cross it
}

var theLattice = sync.OnceValue(func() *lattice {
	l := new(lattice)
	var steps []geom.Segment
	for a := range peg(maxPegs) {
		for b := range a {
			if s := geom.Seg(a.at(), b.at()); s.Step() == s.Vector() {
				steps = append(steps, s)
			}
		}
	}
	add := func(w *stepSet, s geom.Segment) {
		w[pegAt(s.A)] |= pegAt(s.B).set()
		w[pegAt(s.B)] |= pegAt(s.A).set()
	}
	for i, s := range steps {
		add(&l.steps, s)
		if v := s.Vector(); v.Dot(v) <= 2 {
			add(&l.short, s)
		}
		crossing := new(stepSet)
		l.crossings[pegAt(s.A)][pegAt(s.B)], l.crossings[pegAt(s.B)][pegAt(s.A)] = crossing, crossing
		for _, t := range steps[:i] {
			if s.Crosses(t) {
				add(crossing, t)
				add(l.crossings[pegAt(t.A)][pegAt(t.B)], s)
			}
		}
	}
	return l
})
