package layout

import (
	"math"
	"slices"
)

// An edge runs between two numbered points.
type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// A mesh is one region, cut into triangles. Each triangle has three sides of
// its own, numbered together, which run anticlockwise round it.
type mesh struct {
	points []Point
	sides  []edge
	index  map[edge]int
	across []int // the same edge as a side of the triangle beyond, or wall
}

// wall is what is across a side that lies on a line or on the sheet's edge.
const wall = -1

func next(side int) int { return side - side%3 + (side+1)%3 }

func previous(side int) int { return next(next(side)) }

// triangulate makes the constrained Delaunay mesh of the region on the left of
// one wall of a net, by wrapping a triangle on to each open side in turn.
func triangulate(n net, start edge) *mesh {
	m := &mesh{points: n.points, index: map[edge]int{}}
	var edges []edge
	walls := map[edge]bool{}
	for _, chain := range n.chains {
		for i, to := range chain[1:] {
			e := edge{chain[i], to}
			edges, walls[e], walls[e.reversed()] = append(edges, e), true, true
		}
	}
	for open := []edge{start}; len(open) > 0; {
		base := open[len(open)-1]
		open = open[:len(open)-1]
		if _, done := m.index[base]; done {
			continue
		}
		apex := m.apex(base, edges, open)
		for _, side := range []edge{base, {base.to, apex}, {apex, base.from}} {
			m.index[side], m.sides = len(m.sides), append(m.sides, side)
			if _, done := m.index[side.reversed()]; !done && !walls[side] {
				open = append(open, side.reversed())
			}
		}
	}
	for _, side := range m.sides {
		if m.across = append(m.across, wall); !walls[side] {
			m.across[len(m.across)-1] = m.index[side.reversed()]
		}
	}
	return m
}

// apex finds the point that makes a clear triangle on the left of base, with
// the widest angle. A part of a mesh can always be completed, so there is one.
func (m *mesh) apex(base edge, walls, open []edge) int {
	a, b := m.points[base.from], m.points[base.to]
	var hidden []int
	for {
		best, least := -1, math.Inf(1)
		for i, p := range m.points {
			toA, toB := a.Sub(p), b.Sub(p)
			if sine := toA.cross(toB); sine > 0 && toA.dot(toB) < least*sine && !slices.Contains(hidden, i) {
				best, least = i, toA.dot(toB)/sine
			}
		}
		c := m.points[best]
		if !m.blocked(a, b, c, walls) && !m.blocked(a, b, c, open) && !occupied(a, b, c, m.points) {
			return best
		}
		hidden = append(hidden, best)
	}
}

// blocked reports whether any edge crosses ac or bc.
func (m *mesh) blocked(a, b, c Point, edges []edge) bool {
	left, right := min(a.X, b.X, c.X), max(a.X, b.X, c.X)
	for _, e := range edges {
		p, q := m.points[e.from], m.points[e.to]
		if (p.X > left || q.X > left) && (p.X < right || q.X < right) && (crosses(a, c, p, q) || crosses(b, c, p, q)) {
			return true
		}
	}
	return false
}

// ends returns where a side starts and finishes.
func (m *mesh) ends(side int) (from, to Point) {
	return m.points[m.sides[side].from], m.points[m.sides[side].to]
}

// round turns about the end of a wall. It returns the next wall, and the sides
// crossed on the way there.
func (m *mesh) round(side int) (following int, crossed []int) {
	for side = next(side); m.across[side] != wall; side = next(m.across[side]) {
		crossed = append(crossed, side)
	}
	return side, crossed
}

// walls lists the walls from one up to another, which may be the same.
func (m *mesh) walls(from, to int) []int {
	walls := []int{from}
	for side, _ := m.round(from); side != to; side, _ = m.round(side) {
		walls = append(walls, side)
	}
	return walls
}

// boundary lists the walls of the boundary that a point is on.
func (m *mesh) boundary(point int) []int {
	side := slices.IndexFunc(m.sides, func(e edge) bool { return e.to == point })
	first, _ := m.round(side)
	return m.walls(first, first)
}

// fan lists the triangles in the corner where a wall starts.
func (m *mesh) fan(side int) []int {
	triangles := []int{side / 3}
	for side = m.across[previous(side)]; side != wall; side = m.across[previous(side)] {
		triangles = append(triangles, side/3)
	}
	return triangles
}
