package layout

import "slices"

// tighten turns the sides that a curve crosses, between two points of the
// mesh, into a short path. That keeps a margin from the corners of the
// triangles where it can. It is nil for a loop that goes round nothing.
func (m *mesh) tighten(from, to int, crossed []int, margin float64) []Point {
	crossed = m.withoutDetours(from, to, crossed)
	if from == to && len(crossed) == 0 {
		return nil
	}
	path := make([]Point, len(crossed)+2)
	path[0], path[len(path)-1] = m.points[from], m.points[to]
	gates, shares := m.gates(crossed), make([]float64, len(crossed))
	for _, g := range gates {
		for rank, i := range g.crossings {
			shares[i] = float64(rank+1) / float64(len(g.crossings)+1)
			path[i+1] = g.a.towards(g.b, shares[i])
		}
	}
	const sweeps = 60
	for range sweeps {
		for _, g := range gates {
			g.straighten(path, shares, margin)
		}
	}
	return path
}

// withoutDetours drops each crossing that is undone at once, and those that
// only turn about an end of the curve.
func (m *mesh) withoutDetours(from, to int, crossed []int) []int {
	var kept []int
	for _, side := range crossed {
		if last := len(kept) - 1; last >= 0 && m.across[kept[last]] == side {
			kept = kept[:last]
		} else {
			kept = append(kept, side)
		}
	}
	touches := func(side, point int) bool { return m.sides[side].from == point || m.sides[side].to == point }
	for len(kept) > 0 && touches(kept[0], from) {
		kept = kept[1:]
	}
	for len(kept) > 0 && touches(kept[len(kept)-1], to) {
		kept = kept[:len(kept)-1]
	}
	return kept
}

// A gate is an edge of the mesh, and the curve's crossings of it from a to b.
type gate struct {
	side      int
	a, b      Point
	crossings []int
}

// gates orders the crossings of each edge so that the curve does not cross itself.
func (m *mesh) gates(crossed []int) []gate {
	var gates []gate
	for i, side := range crossed {
		side = min(side, m.across[side])
		at := slices.IndexFunc(gates, func(g gate) bool { return g.side == side })
		if at < 0 {
			a, b := m.ends(side)
			at, gates = len(gates), append(gates, gate{side: side, a: a, b: b})
		}
		gates[at].crossings = append(gates[at].crossings, i)
	}
	for _, g := range gates {
		slices.SortFunc(g.crossings, func(i, j int) int {
			if order := slices.Compare(m.turns(crossed, i, g.side), m.turns(crossed, j, g.side)); order != 0 {
				return order
			}
			return slices.Compare(m.turns(crossed, j, m.across[g.side]), m.turns(crossed, i, m.across[g.side]))
		})
	}
	return gates
}

// turns follows the curve from its ith crossing into the triangle of one side
// of that edge, and on to an end. Of two strands that run together, the one
// nearer the start of that side is the first to turn left (-1) or the last to
// turn right (1). Ending, at the corner straight ahead, is 0.
func (m *mesh) turns(crossed []int, i, side int) []int {
	step := 1
	if crossed[i] == side {
		step = -1
	}
	var turns []int
	for i += step; i >= 0 && i < len(crossed); i += step {
		exit := crossed[i]
		if step < 0 {
			exit = m.across[exit]
		}
		if exit == previous(side) {
			turns = append(turns, -1)
		} else {
			turns = append(turns, 1)
		}
		side = m.across[exit]
	}
	return append(turns, 0)
}

// straighten slides each crossing towards the line between its neighbours on
// the path, and keeps them in order.
func (g gate) straighten(path []Point, shares []float64, margin float64) {
	apart := min(margin/g.a.Distance(g.b), 0.9/float64(len(g.crossings)+1))
	for rank, i := range g.crossings {
		low, high := apart, 1-apart
		if rank > 0 {
			low = shares[g.crossings[rank-1]] + apart
		}
		if rank+1 < len(g.crossings) {
			high = shares[g.crossings[rank+1]] - apart
		}
		if fromA, fromB := turn(path[i], path[i+2], g.a), turn(path[i], path[i+2], g.b); fromA != fromB {
			shares[i] = clamp(fromA/(fromA-fromB), low, high)
			path[i+1] = g.a.towards(g.b, shares[i])
		}
	}
}
