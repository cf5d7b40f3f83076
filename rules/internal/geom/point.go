// Package geom is exact plane geometry in integers, for every question that
// decides a rule: do these lines touch, is this point inside that shape.
//
// The y axis points up, so a positive turn is anticlockwise. A [Segment]
// includes its ends and a [Polygon] its border. Areas are doubled, which keeps
// them whole. Nothing checks for overflow: bound what a player types before it
// gets here. Coordinates within ±10,000 are safe on every machine.
package geom

import "cmp"

// A Point is a place on the integer lattice, or the vector from the origin to it.
type Point struct{ X, Y int }

// Pt is shorthand for Point{x, y}.
func Pt(x, y int) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q, the vector from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k int) Point { return Point{p.X * k, p.Y * k} }

// Dot is positive if the vectors make an acute angle, zero for a right angle
// and negative for an obtuse one.
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q points to the left of p, zero if they are parallel
// and negative if it points to the right. Its size is twice the area of the
// triangle that they span.
func (p Point) Cross(q Point) int { return p.X*q.Y - p.Y*q.X }

// Orient tells which way the path a, b, c turns: +1 for left (anticlockwise),
// -1 for right, and 0 if the three points are in a line.
func Orient(a, b, c Point) int { return cmp.Compare(b.Sub(a).Cross(c.Sub(a)), 0) }
