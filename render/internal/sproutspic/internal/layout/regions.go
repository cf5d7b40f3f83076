package layout

import (
	"cmp"
	"math"
	"slices"
)

// A walk is a line in one direction, with a region on its left. Walk 2i goes
// along line i, and walk 2i+1 comes back.
type walk int

func (w walk) line() int { return int(w / 2) }

func (w walk) backwards() bool { return w%2 == 1 }

// A region is one of the parts into which the lines cut the sheet.
type region struct {
	rim   []walk // nil for the outside
	walks []walk // those of the rim and of every island
	spots []int
	lives int // the line ends that those can still take
}

// open reports whether a move is left in the region.
func (r region) open() bool { return r.lives >= 2 }

func heading(from, to Point) float64 { return math.Atan2(to.Y-from.Y, to.X-from.X) }

// ends returns the spot that a walk leaves, and the point that it goes to first.
func (n *net) ends(w walk) (spot, next int) {
	chain := n.chains[w.line()]
	if w.backwards() {
		return chain[len(chain)-1], chain[len(chain)-2]
	}
	return chain[0], chain[1]
}

// boundaries lists the cycles of walks.
func (l *Layout) boundaries() [][]walk {
	n := l.net()
	leaving, bearings := make([][]walk, len(l.spots)), make([]float64, 2*len(l.lines))
	for w := range walk(len(bearings)) {
		spot, next := n.ends(w)
		leaving[spot], bearings[w] = append(leaving[spot], w), heading(n.points[spot], n.points[next])
	}
	following := make([]walk, len(bearings))
	for _, out := range leaving {
		slices.SortFunc(out, func(a, b walk) int { return cmp.Compare(bearings[a], bearings[b]) })
		for i, w := range out {
			following[out[(i+1)%len(out)]^1] = w
		}
	}
	var cycles [][]walk
	walked := make([]bool, len(following))
	for w := range walk(len(following)) {
		var cycle []walk
		for ; !walked[w]; w = following[w] {
			cycle, walked[w] = append(cycle, w), true
		}
		if cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// outline joins the paths of the lines along a cycle of walks.
func outline(cycle []walk, paths [][]Point) []Point {
	var polygon []Point
	for _, w := range cycle {
		start := len(polygon)
		if polygon = append(polygon, paths[w.line()]...); w.backwards() {
			slices.Reverse(polygon[start:])
		}
		polygon = polygon[:len(polygon)-1]
	}
	return polygon
}

// regions lists the outside, and then the others from the largest rim down, so
// that each comes after those around it.
func (l *Layout) regions() []region {
	paths, lives := make([][]Point, len(l.lines)), l.lives()
	for i, ln := range l.lines {
		paths[i] = l.path(ln)
	}
	spotsOn := func(cycle []walk) (spots []int) {
		for _, w := range cycle {
			spots = append(spots, l.lines[w.line()].from, l.lines[w.line()].to)
		}
		return spots
	}
	cycles := l.boundaries()
	slices.SortStableFunc(cycles, func(a, b []walk) int { return cmp.Compare(area(outline(b, paths)), area(outline(a, paths))) })

	regions, rims := []region{{}}, [][]Point{nil}
	addIsland := func(cycle []walk, spots []int) {
		i := len(regions) - 1
		for i > 0 && (slices.Contains(regions[i].spots, spots[0]) || !inside(l.spots[spots[0]], rims[i])) {
			i--
		}
		regions[i].walks, regions[i].spots = append(regions[i].walks, cycle...), append(regions[i].spots, spots...)
	}
	for _, cycle := range cycles {
		// A rim runs anticlockwise.
		if polygon := outline(cycle, paths); area(polygon) > 1 {
			regions, rims = append(regions, region{rim: cycle, walks: slices.Clip(cycle), spots: spotsOn(cycle)}), append(rims, polygon)
		} else {
			addIsland(cycle, spotsOn(cycle))
		}
	}
	for spot := range l.spots {
		if lives[spot] == fullLives {
			addIsland(nil, []int{spot})
		}
	}
	for i := range regions {
		r := &regions[i]
		slices.Sort(r.spots)
		r.spots = slices.Compact(r.spots)
		for _, spot := range r.spots {
			r.lives += lives[spot]
		}
	}
	return regions
}

const fullLives = 3

// lives counts the line ends that each spot can still take.
func (l *Layout) lives() []int {
	lives := slices.Repeat([]int{fullLives}, len(l.spots))
	for _, ln := range l.lines {
		lives[ln.from]--
		lives[ln.to]--
	}
	return lives
}
