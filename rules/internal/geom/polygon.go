package geom

import "slices"

// A Polygon is its corners in order, either way round, without repeating the
// first. Methods that speak of its inside expect it to be [Polygon.Simple].
type Polygon []Point

// Side returns the side from corner i to the next. It counts on round the
// polygon, so i may be the number of corners or more.
func (p Polygon) Side(i int) Segment { return Segment{p[i%len(p)], p[(i+1)%len(p)]} }

// Simple reports whether the border is one loop that never meets itself. A
// corner may lie straight between its neighbours.
func (p Polygon) Simple() bool {
	for i := range p {
		s, next := p.Side(i), p.Side(i+1)
		if s.A == s.B || s.RunsAlong(next) {
			return false
		}
		for j := i + 2; j < len(p); j++ {
			if (j+1)%len(p) != i && s.Touches(p.Side(j)) {
				return false
			}
		}
	}
	return len(p) >= 3
}

// DoubleArea returns twice the area.
func (p Polygon) DoubleArea() int {
	a := p.shoelace()
	return max(a, -a)
}

// Anticlockwise returns the polygon with its inside to the left of every side:
// p itself, or a reversed copy.
func (p Polygon) Anticlockwise() Polygon {
	if p.shoelace() < 0 {
		p = slices.Clone(p)
		slices.Reverse(p)
	}
	return p
}

// shoelace returns twice the area, negated if the corners run clockwise.
func (p Polygon) shoelace() int {
	sum := 0
	for i := range p {
		s := p.Side(i)
		sum += s.A.Cross(s.B)
	}
	return sum
}

// A Place is where a point lies in relation to a polygon.
type Place int

// The three places.
const (
	Outside Place = iota
	On
	Inside
)

// Locate tells whether q is inside p, on its border or outside it.
func (p Polygon) Locate(q Point) Place { return p.locate(q, 1) }

// locate places the point q/scale, by counting the sides that pass to its right.
func (p Polygon) locate(q Point, scale int) Place {
	inside := false
	for i := range p {
		s := p.Side(i)
		a, b := s.A.Mul(scale), s.B.Mul(scale)
		if Seg(a, b).Contains(q) {
			return On
		}
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y <= q.Y && q.Y < b.Y && Orient(a, b, q) > 0 {
			inside = !inside
		}
	}
	if inside {
		return Inside
	}
	return Outside
}

// Touches reports whether p and q share any point, of border or inside.
func (p Polygon) Touches(q Polygon) bool {
	if len(p) == 0 || len(q) == 0 {
		return false
	}
	return p.anySides(q, Segment.Touches) || p.Locate(q[0]) != Outside || q.Locate(p[0]) != Outside
}

// Overlaps reports whether the insides of p and q share any area. Polygons
// that only border each other do not overlap.
func (p Polygon) Overlaps(q Polygon) bool {
	p, q = p.Anticlockwise(), q.Anticlockwise()
	// Sides that run the same way along one line have both insides on their left.
	return p.anySides(q, func(s, t Segment) bool {
		return s.Crosses(t) || s.Vector().Dot(t.Vector()) > 0 && s.RunsAlong(t)
	}) || p.enters(q) || q.enters(p)
}

func (p Polygon) anySides(q Polygon, related func(s, t Segment) bool) bool {
	for i := range p {
		for j := range q {
			if related(p.Side(i), q.Side(j)) {
				return true
			}
		}
	}
	return false
}

// enters reports whether part of p's border is inside q, given that no sides
// properly cross. A side can then go in or out only at a corner of q, so the
// middle of each piece between such corners speaks for the whole piece.
func (p Polygon) enters(q Polygon) bool {
	for i := range p {
		for rest := p.Side(i); rest.A != rest.B; {
			piece := rest
			for _, c := range q {
				if c != piece.A && piece.Contains(c) {
					piece.B = c
				}
			}
			if q.locate(piece.A.Add(piece.B), 2) == Inside {
				return true
			}
			rest.A = piece.B
		}
	}
	return false
}
