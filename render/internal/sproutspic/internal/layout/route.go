package layout

import (
	"math"
	"slices"

	"referee/rules/sprouts"
)

// route returns a path for a curve, which touches nothing between its ends.
func (l *Layout) route(c sprouts.Curve) []Point {
	n := l.net()
	from, to, loop := c.From.Spot-1, c.To.Spot-1, c.From.Spot == c.To.Spot
	// A mesh knows only walls, so each bare spot grows a stub. The spot of a
	// loop grows a long one, for the loop to go round if it holds nothing else.
	for spot, p := range l.spots {
		if loop && spot == from {
			n.chains = append(n.chains, []int{spot, n.add(l.stubTip(&n, spot))})
		} else if len(n.neighbours(spot)) == 0 {
			n.chains = append(n.chains, []int{spot, n.add(p.Add(Point{X: 0.5, Y: 0.25}))})
		}
	}
	n.addFrame()

	start, finish := edge{from, n.leaving(c.From)}, edge{to, n.leaving(c.To)}
	if loop {
		start = edge{from, n.neighbours(from)[0]}
	}
	m := triangulate(n, start)
	first, last, margin := m.index[start], m.index[finish], l.room()/4
	if !slices.Contains(m.walls(first, first), last) {
		return m.tighten(from, to, m.join(first, last), margin)
	}

	// The curve can keep to the walls on its right, or to those on its left. If
	// the region is the outside, that decides which side it encloses.
	byRight := m.tighten(from, to, m.skirt(first, last, c.Right), margin)
	byLeft := m.tighten(to, from, m.skirt(last, first, c.Left), margin)
	slices.Reverse(byLeft)
	cost := func(path []Point) float64 {
		if loop && area(path) <= 0 {
			return Width*Height + pathLength(path) // its left is not its inside
		}
		return pathLength(path)
	}
	if byLeft == nil || byRight != nil && cost(byRight) < cost(byLeft) {
		return byRight
	}
	return byLeft
}

// stubTip finds the clearest place near a spot that a straight line can reach.
func (l *Layout) stubTip(n *net, spot int) Point {
	const directions, steps = 16, 6
	origin, centre := l.spots[spot], Point{Width / 2, Height / 2}
	best, most := origin, math.Inf(-1)
	for i := range directions {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
		for step := range steps {
			tip := origin.Add(Point{cos, sin}.Mul(l.room() * 0.35 / float64(int(1)<<step))).snapped()
			score := min(l.clearance(tip, spot), 2*tip.Distance(origin)) - tip.Distance(centre)/100
			if score > most && l.clearance(tip, spot) > 0 && n.clear(origin, tip) {
				best, most = tip, score
			}
			if score <= most && 2*tip.Distance(origin) < most {
				break
			}
		}
	}
	return best
}

// clear reports whether a line from a to b would touch the net only at a.
func (n *net) clear(a, b Point) bool {
	for _, chain := range n.chains {
		for i, to := range chain[1:] {
			if crosses(a, b, n.points[chain[i]], n.points[to]) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(n.points, func(p Point) bool { return p != a && gap(p, a, b) < 0.1 })
}

// addFrame walls the sheet in.
func (n *net) addFrame() {
	const steps = 8
	corners := []Point{{0, 0}, {Width, 0}, {Width, Height}, {0, Height}}
	var chain []int
	for i, corner := range corners {
		for step := range steps {
			chain = append(chain, n.add(corner.towards(corners[(i+1)%len(corners)], float64(step)/steps)))
		}
	}
	n.chains = append(n.chains, append(chain, chain[0]))
}

// join returns the sides that a short curve crosses between the corners where
// two walls start.
func (m *mesh) join(first, last int) []int {
	from, _ := m.ends(first)
	to, _ := m.ends(last)
	t := m.newTrail()
	for _, triangle := range m.fan(first) {
		t.start(triangle, from)
	}
	t.spread()
	cost := func(triangle int) float64 { return t.costs[triangle] + t.entries[triangle].Distance(to) }
	crossed, _ := t.to(cheapest(m.fan(last), cost))
	return crossed
}

// skirt returns the sides crossed by a curve that follows the walls from first
// up to last, and also keeps some islands on its right.
//
// Each island is tied to those walls by a tether through the triangles. The
// tethers form trees, so a walk beside the walls and round every tether never
// meets itself.
func (m *mesh) skirt(first, last int, islands []int) []int {
	tethered := m.tether(m.walls(first, last), islands)
	var crossed []int
	for side := first; ; {
		for onTether := tethered[side]; onTether; {
			if side = previous(side); !tethered[side] {
				side = previous(side)
			}
			if onTether = m.across[side] != wall; onTether {
				crossed, side = append(crossed, side), m.across[side]
			}
		}
		following, turned := m.round(side)
		if following == last {
			return crossed
		}
		crossed, side = append(crossed, turned...), following
	}
}

// tether ties the islands that some spots are on to a run of walls, the
// nearest first. It marks each side that a tether crosses or ends on.
func (m *mesh) tether(held, islands []int) []bool {
	marked := make([]bool, len(m.sides))
	var loose []int
	for _, spot := range islands {
		loose = append(loose, m.boundary(spot-1)...)
	}
	middle := func(side int) Point {
		a, b := m.ends(side)
		return a.towards(b, 0.5)
	}
	for len(loose) > 0 {
		t := m.newTrail()
		anchors := map[int]int{} // by triangle, the wall that a tether from it starts on
		for _, side := range held {
			anchors[side/3] = side
			t.start(side/3, middle(side))
		}
		for side, on := range marked {
			if on {
				delete(anchors, side/3) // the tether there will do
				t.start(side/3, middle(side))
			}
		}
		t.spread()
		nearest := cheapest(loose, func(side int) float64 { return t.costs[side/3] + t.entries[side/3].Distance(middle(side)) })
		crossed, origin := t.to(nearest / 3)
		if side, ok := anchors[origin]; ok {
			marked[side] = true
		}
		for _, side := range crossed {
			marked[side], marked[m.across[side]] = true, true
		}
		marked[nearest] = true
		island := m.walls(nearest, nearest)
		held = append(held, island...)
		loose = slices.DeleteFunc(loose, func(side int) bool { return slices.Contains(island, side) })
	}
	return marked
}

func cheapest(items []int, cost func(int) float64) int {
	best := items[0]
	for _, item := range items {
		if cost(item) < cost(best) {
			best = item
		}
	}
	return best
}
