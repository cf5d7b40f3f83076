package geom

// A Segment is the straight line from A to B, both included. They may be the same point.
type Segment struct{ A, B Point }

// Seg is shorthand for Segment{a, b}.
func Seg(a, b Point) Segment { return Segment{a, b} }

// Vector returns the step from A to B.
func (s Segment) Vector() Point { return s.B.Sub(s.A) }

// Contains reports whether p lies on s, at an end or between them.
func (s Segment) Contains(p Point) bool {
	a, b := s.A.Sub(p), s.B.Sub(p)
	return a.Cross(b) == 0 && a.Dot(b) <= 0
}

// Crosses reports whether s and t properly cross: they share exactly one
// point, and it is an end of neither.
func (s Segment) Crosses(t Segment) bool {
	return Orient(s.A, s.B, t.A)*Orient(s.A, s.B, t.B) < 0 &&
		Orient(t.A, t.B, s.A)*Orient(t.A, t.B, s.B) < 0
}

// Touches reports whether s and t share any point.
func (s Segment) Touches(t Segment) bool {
	return s.Crosses(t) || s.Contains(t.A) || s.Contains(t.B) || t.Contains(s.A) || t.Contains(s.B)
}

// RunsAlong reports whether s and t share a length: more than a single point.
func (s Segment) RunsAlong(t Segment) bool {
	if Orient(s.A, s.B, t.A) != 0 || Orient(s.A, s.B, t.B) != 0 {
		return false
	}
	v := s.Vector()
	a, b := t.A.Sub(s.A).Dot(v), t.B.Sub(s.A).Dot(v)
	return max(min(a, b), 0) < min(max(a, b), v.Dot(v))
}
