package geom

import "slices"

// Step returns the vector from A to the next lattice point on s, whose ends
// must differ.
func (s Segment) Step() Point {
	v := s.Vector()
	a, b := abs(v.X), abs(v.Y)
	if a == 1 || b == 1 {
		return v
	}
	for b != 0 {
		a, b = b, a%b
	}
	return Point{v.X / a, v.Y / a}
}

// Border returns the same polygon with a corner at every lattice point on it.
func (p Polygon) Border() Polygon {
	var border Polygon
	for i := range p {
		for s := p.Side(i); s.A != s.B; s.A = s.A.Add(s.Step()) {
			border = append(border, s.A)
		}
	}
	return border
}

// Corners returns the same polygon with no straight corner, anticlockwise from
// the lowest of its leftmost corners, so that equal shapes are equal slices.
func (p Polygon) Corners() Polygon {
	p = p.Anticlockwise()
	var corners Polygon
	first := 0
	for i := range p {
		s := p.Side(i)
		if Orient(s.A, s.B, p.Side(i+1).B) == 0 {
			continue
		}
		corners = append(corners, s.B)
		if least := corners[first]; s.B.X < least.X || s.B.X == least.X && s.B.Y < least.Y {
			first = len(corners) - 1
		}
	}
	return slices.Concat(corners[first:], corners[:first])
}

// Covers reports whether every point of q is in p or on its border.
func (p Polygon) Covers(q Polygon) bool {
	if p.anySides(q, Segment.Crosses) {
		return false
	}
	// So q's border can leave p only at a lattice point, and the middle of each
	// step from one to the next speaks for the whole step.
	q = q.Border()
	for i := range q {
		if s := q.Side(i); p.locate(s.A.Add(s.B), 2) == Outside {
			return false
		}
	}
	return true
}
