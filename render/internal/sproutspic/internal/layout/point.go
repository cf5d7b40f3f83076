package layout

import "math"

// A Point is a place on the sheet, in pixels, or a vector. The y axis points up.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Distance is how far p is from q.
func (p Point) Distance(q Point) float64 { return p.Sub(q).length() }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

func (p Point) length() float64 { return math.Sqrt(p.dot(p)) }

func (p Point) unit() Point { return p.Mul(1 / p.length()) }

// right returns a vector turned a quarter turn clockwise.
func (p Point) right() Point { return Point{p.Y, -p.X} }

// Bounds returns the corners of the box round some paths on the sheet.
func Bounds(paths ...[]Point) (low, high Point) {
	low = Point{Width, Height}
	for _, path := range paths {
		for _, p := range path {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return low, high
}

// towards returns the point that is a share of the way to q.
func (p Point) towards(q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// snapped moves a point on to a grid that is fine enough not to show, and
// coarse enough for [turn] to be exact.
func (p Point) snapped() Point {
	const grid = 1024
	return Point{math.Round(p.X*grid) / grid, math.Round(p.Y*grid) / grid}
}

// turn is positive if the path a, b, c turns left, and negative if right.
func turn(a, b, c Point) float64 { return b.Sub(a).cross(c.Sub(a)) }

// crosses reports whether the segments ab and cd cross, away from their ends.
func crosses(a, b, c, d Point) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

// along says where on the line ab, from 0 at a to 1 at b, p is nearest.
func along(p, a, b Point) float64 {
	ab := b.Sub(a)
	return p.Sub(a).dot(ab) / ab.dot(ab)
}

func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	}
	return x
}

// gap is how far p is from the segment ab.
func gap(p, a, b Point) float64 { return p.Distance(a.towards(b, clamp(along(p, a, b), 0, 1))) }

// occupied reports whether any point but its corners is in or on a triangle.
func occupied(a, b, c Point, points []Point) bool {
	if turn(a, b, c) < 0 {
		a, b = b, a
	}
	left, right := min(a.X, b.X, c.X), max(a.X, b.X, c.X)
	low, high := min(a.Y, b.Y, c.Y), max(a.Y, b.Y, c.Y)
	for _, p := range points {
		if p.X < left || p.X > right || p.Y < low || p.Y > high || p == a || p == b || p == c {
			continue
		}
		if turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 {
			return true
		}
	}
	return false
}

func pathLength(path []Point) float64 {
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += path[i].Distance(path[i-1])
	}
	return length
}

// area is that of a polygon: positive if it runs anticlockwise.
func area(polygon []Point) float64 {
	twice := 0.0
	for i, p := range polygon {
		twice += p.cross(polygon[(i+1)%len(polygon)])
	}
	return twice / 2
}

// inside reports whether a polygon holds a point.
func inside(p Point, polygon []Point) bool {
	in := false
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && (turn(a, b, p) > 0) == (b.Y > a.Y) {
			in = !in
		}
	}
	return in
}
