package sonar

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"referee/rules/internal/geom"
)

// A shipIndex holds every legal ship in NE. The other quadrants are its mirror
// images, which no rule can tell apart.
type shipIndex struct {
	ships [kinds][]indexedShip

	// apart is the chance that two ships, drawn at random, share no point.
	apart [kinds][kinds]float64
}

// allShips is built on first use, and never changed.
var allShips = sync.OnceValue(func() *shipIndex {
	index := new(shipIndex)
	for _, design := range designs() {
		index.addEverywhere(design)
	}
	const trials = 20_000
	rng := fixedRand()
	for b, others := range index.ships {
		for a, ships := range index.ships[:b] {
			for range trials {
				if !ships[rng.IntN(len(ships))].touches(&others[rng.IntN(len(others))]) {
					index.apart[a][b] += 1.0 / trials
				}
			}
		}
	}
	return index
})

// fixedRand returns random numbers for sampling that should come out the same every time.
func fixedRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// designs lists every legal ship that touches the lines x=1 and y=1.
func designs() (all []Ship) {
	seen := map[[4]Point]bool{}
	offer := func(corners ...Point) {
		low, _ := bounds(corners)
		corners = each(slices.Compact(corners), func(p Point) Point { return p.Sub(low).Add(geom.Pt(1, 1)) })
		for _, corners := range [][]Point{corners, each(corners, func(p Point) Point { return geom.Pt(p.Y, p.X) })} {
			outline, _ := geom.ConvexOn(corners)
			var key [4]Point
			copy(key[:], outline)
			if kind, ok := kindOf(outline); ok && !seen[key] && outline.GridSides() >= 2 && outline.DoubleArea() >= 2*minArea {
				seen[key], all = true, append(all, Ship{kind, outline})
			}
		}
	}
	var spans [][2]int
	for to := range Reach {
		for from := range to + 1 {
			spans = append(spans, [2]int{from, to})
		}
	}
	for _, a := range spans {
		for _, b := range spans {
			// A level top and bottom, one of which is a point in a triangle.
			for height := 1; height < Reach && min(a[0], b[0]) == 0; height++ {
				offer(geom.Pt(a[0], 0), geom.Pt(a[1], 0), geom.Pt(b[0], height), geom.Pt(b[1], height))
			}
			// A trapezoid whose parallel sides slope, between a level side and an upright one.
			for q := NE; q < quadrants && a[0]*b[1] == a[1]*b[0]; q++ {
				offer(q.mirror(geom.Pt(a[0], 0)), q.mirror(geom.Pt(a[1], 0)), q.mirror(geom.Pt(0, b[0])), q.mirror(geom.Pt(0, b[1])))
			}
		}
	}
	return all
}

// An indexedShip is a ship in NE, with its answer to every question worked out.
type indexedShip struct {
	cover  pointSet
	design *Ship
	xs, ys uint16 // the coordinates of its corners, with bit 0 for 1
	traits uint8
	dx, dy uint8 // how far it lies from its design
}

// addEverywhere adds a design in every place that it fits.
func (index *shipIndex) addEverywhere(design Ship) {
	first := indexedShip{design: &design}
	_, high := bounds(design.Corners)
	for n := range high.X * high.Y {
		if p := geom.Pt(1+n%high.X, 1+n/high.X); spy(p).finds(design) {
			first.cover.add(p)
		}
	}
	for _, c := range design.Corners {
		first.xs |= 1 << (c.X - 1)
		first.ys |= 1 << (c.Y - 1)
	}
	for t := range traits {
		if design.has(t) {
			first.traits |= 1 << t
		}
	}
	for dy := range uint8(Reach - high.Y + 1) {
		for dx := range uint8(Reach - high.X + 1) {
			h := first
			h.cover, h.xs, h.ys, h.dx, h.dy = h.cover.shifted(dy*Reach+dx), h.xs<<dx, h.ys<<dy, dx, dy
			index.ships[design.Kind] = append(index.ships[design.Kind], h)
		}
	}
}

func (s *indexedShip) appendCorners(to geom.Polygon) geom.Polygon {
	for _, c := range s.design.Corners {
		to = append(to, c.Add(geom.Pt(int(s.dx), int(s.dy))))
	}
	return to
}

func (s *indexedShip) ship() Ship { return Ship{s.design.Kind, s.appendCorners(nil)} }

// touches reports whether two ships in one quadrant share any point. Most
// pairs are settled without geometry.
func (s *indexedShip) touches(other *indexedShip) bool {
	beyond := func(a, b uint16) bool { return bits.TrailingZeros16(a) >= bits.Len16(b) }
	switch {
	case s.cover.meets(other.cover):
		return true
	case beyond(s.xs, other.xs) || beyond(other.xs, s.xs) || beyond(s.ys, other.ys) || beyond(other.ys, s.ys):
		return false
	}
	var a, b [4]Point
	return s.appendCorners(a[:0]).Touches(other.appendCorners(b[:0]))
}

// A pointSet is a set of one quadrant's points.
type pointSet [2]uint64

const quadrantPoints = Reach * Reach

// cell numbers a point within its quadrant.
func cell(p Point) int { return (abs(p.Y)-1)*Reach + abs(p.X) - 1 }

func (s *pointSet) add(p Point) { s[cell(p)/64] |= 1 << (cell(p) % 64) }

func (s pointSet) meets(t pointSet) bool { return s[0]&t[0]|s[1]&t[1] != 0 }

func (s pointSet) holds(t pointSet) bool { return t[0]&^s[0]|t[1]&^s[1] == 0 }

// shifted adds n to the number of every cell.
func (s pointSet) shifted(n uint8) pointSet {
	if n >= 64 {
		return pointSet{0, s[0] << (n - 64)}
	}
	return pointSet{s[0] << n, s[1]<<n | s[0]>>(64-n)}
}

// A yesSet is a set of sweeps and reports, a bit for each. A fleet says yes to
// those that any of its ships does.
type yesSet uint64

// The bits are the sweeps east, west, north and south of the origin, and then
// the reports by quadrant.
const (
	firstReportBit = 4 * Reach
	yesBits        = firstReportBit + int(quadrants)*int(traits)
)

var (
	firstXBit = [quadrants]uint8{NE: 0, SE: 0, NW: Reach, SW: Reach}
	firstYBit = [quadrants]uint8{NE: 2 * Reach, NW: 2 * Reach, SE: 3 * Reach, SW: 3 * Reach}
)

func (s *indexedShip) yesSet(q Quadrant) yesSet {
	return yesSet(s.xs)<<firstXBit[q] | yesSet(s.ys)<<firstYBit[q] | yesSet(s.traits)<<(firstReportBit+uint(q)*uint(traits))
}

// yesBit reports false unless q is a report, or a sweep off the axes.
func (q Question) yesBit() (int, bool) {
	side, _ := quadrantOf(q.At)
	switch q.Sort {
	case SweepX:
		return int(firstXBit[side]) + abs(q.At.X) - 1, q.At.X != 0
	case SweepY:
		return int(firstYBit[side]) + abs(q.At.Y) - 1, q.At.Y != 0
	case Report:
		return firstReportBit + int(q.Quadrant)*int(traits) + int(q.Trait), true
	default:
		return 0, false
	}
}
