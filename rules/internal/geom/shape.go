package geom

import (
	"cmp"
	"slices"
)

// ThreeInLine returns three of the points that lie in a line, if any do. Two
// equal points are in a line with any third.
func ThreeInLine(points []Point) (three [3]Point, found bool) {
	for i, a := range points {
		for j, b := range points[:i] {
			for _, c := range points[:j] {
				if Orient(a, b, c) == 0 {
					return [3]Point{c, b, a}, true
				}
			}
		}
	}
	return three, false
}

// ConvexOn joins corners, given in any order, into a convex polygon. That runs
// anticlockwise from the leftmost of the lowest corners, so equal shapes are
// equal slices. It reports false if a corner would be straight or dented in.
func ConvexOn(corners []Point) (Polygon, bool) {
	if _, straight := ThreeInLine(corners); straight || len(corners) < 3 {
		return nil, false
	}
	p := Polygon(slices.Clone(corners))
	slices.SortFunc(p, func(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	slices.SortFunc(p[1:], func(a, b Point) int { return Orient(p[0], b, a) })
	for i := range p {
		if p.Side(i).Vector().Cross(p.Side(i+1).Vector()) < 0 {
			return nil, false
		}
	}
	return p, true
}

// SortsOfAngle counts the acute, right and obtuse angles of a convex polygon.
func (p Polygon) SortsOfAngle() (acute, right, obtuse int) {
	for i := range p {
		// A side that doubles back on the one before makes a sharp corner.
		switch onward := p.Side(i).Vector().Dot(p.Side(i + 1).Vector()); {
		case onward < 0:
			acute++
		case onward == 0:
			right++
		default:
			obtuse++
		}
	}
	return acute, right, obtuse
}

// ParallelPairs counts the pairs of sides that are parallel.
func (p Polygon) ParallelPairs() int { return p.pairsWithZero(Point.Cross) }

// PerpendicularPairs counts the pairs of sides that are perpendicular, whether
// or not they are neighbours.
func (p Polygon) PerpendicularPairs() int { return p.pairsWithZero(Point.Dot) }

func (p Polygon) pairsWithZero(product func(a, b Point) int) int {
	n := 0
	for i := range p {
		for j := range i {
			if product(p.Side(i).Vector(), p.Side(j).Vector()) == 0 {
				n++
			}
		}
	}
	return n
}

// GridSides counts the sides that are horizontal or vertical.
func (p Polygon) GridSides() int {
	n := 0
	for i := range p {
		if v := p.Side(i).Vector(); v.X == 0 || v.Y == 0 {
			n++
		}
	}
	return n
}

// A Shape is the name of a convex polygon. The names exclude each other.
type Shape int

// The shapes that have names.
const (
	Unnamed       Shape = iota
	Triangle            // any three sides
	Rectangle           // squares included
	Parallelogram       // with no right angle
	Trapezoid           // with exactly one pair of parallel sides
)

// Shape names a convex polygon that has no straight corner.
func (p Polygon) Shape() Shape {
	switch parallel := p.ParallelPairs(); {
	case len(p) == 3:
		return Triangle
	case len(p) != 4 || parallel == 0:
		return Unnamed
	case parallel == 1:
		return Trapezoid
	case p.PerpendicularPairs() > 0:
		return Rectangle
	}
	return Parallelogram
}
