package geoboard

import (
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

func pegNames(shape geom.Polygon) string {
	names := make([]string, len(shape))
	for i, at := range shape {
		names[i] = Peg(at).String()
	}
	return strings.Join(names, " ")
}

func obstacleMove(shape geom.Polygon) rules.Move {
	if shape.Simple() {
		shape = shape.Corners()
	}
	return rules.Move("obstacle " + pegNames(shape))
}

func (p position) wholeArea() Area { return Area((p.size-1)*(p.size-1)) * square }

// obstacleLimit is the largest area of whole halves within an eighth of the board.
func (p position) obstacleLimit() Area { return p.wholeArea() / 8 / half * half }

// obstacleProblem says which rule an obstacle breaks. It is zero if there is none.
func (p position) obstacleProblem(shape geom.Polygon) say.Text {
	switch {
	case !shape.Simple():
		return say.T("An obstacle is one loop that does not cross or touch itself. Name its corners in order round it, and not all in a line.")
	case areaOf(shape) > p.obstacleLimit():
		return say.T("An obstacle may cover an eighth of the board, which here allows an area of {limit}. That one has {area}.",
			"limit", p.obstacleLimit().text(), "area", areaOf(shape).text())
	case slices.ContainsFunc(p.obstacles, shape.Overlaps):
		return say.T("The obstacles may border each other, but not overlap. Keep out of {obstacle}.", "obstacle", say.Code(obstacleMove(p.obstacles[0])))
	}
	obstacles := append(slices.Clip(p.obstacles), shape)
	for corner := range p.corners().all() {
		triangle := cornerTriangle(corner)
		if shape.Overlaps(triangle) {
			return say.T("An obstacle must keep out of each corner's triangle, and that one overlaps {pegs}.", "pegs", pegNames(triangle))
		}
		if !canStretch(triangle, obstacles) {
			return say.T("Every corner must be left a first stretch, and that would shut in {corner}. Leave it more room.", "corner", corner.text())
		}
	}
	return say.Text{}
}

// canStretch reports whether a corner's triangle has a first stretch. Only its
// long side can move, and only to one of the three pegs just beyond that.
func canStretch(triangle geom.Polygon, obstacles []geom.Polygon) bool {
	var a, b, corner geom.Point
	for i := range triangle {
		if s := triangle.Side(i); s.A.X != s.B.X && s.A.Y != s.B.Y {
			a, b, corner = s.A, s.B, triangle.Side(i+1).B
		}
	}
	return slices.ContainsFunc([]geom.Point{a.Add(b), a.Mul(2), b.Mul(2)}, func(sum geom.Point) bool {
		return !slices.ContainsFunc(obstacles, geom.Polygon{a, b, sum.Sub(corner)}.Overlaps)
	})
}

// allows reports whether an obstacle is legal. It tests the area first, which
// quickly rules most shapes out.
func (p position) allows(shape geom.Polygon) bool {
	area := areaOf(shape)
	return area > 0 && area <= p.obstacleLimit() && p.obstacleProblem(shape).IsZero()
}

// extensions is the pegs that could come next in a sketch of an obstacle. From
// the third on they make one that is allowed, so a sketch never gets stuck.
func (p position) extensions(sketch geom.Polygon) pegSet {
	return pegsWhere(p.size, func(at geom.Point) bool { return p.extends(sketch, at) })
}

func (p position) extends(sketch geom.Polygon, at geom.Point) bool {
	if slices.Contains(sketch, at) {
		return false
	}
	if sketch = append(slices.Clip(sketch), at); len(sketch) >= 3 {
		return p.allows(sketch)
	}
	for i := range p.size * p.size {
		if p.extends(sketch, geom.Pt(i/p.size, i%p.size)) {
			return true
		}
	}
	return false
}

// randomObstacle grows a triangle within a small window, so that it stays
// compact and does not cut the board in two.
func (p position) randomObstacle(rng *rand.Rand) geom.Polygon {
	window := max(3, (p.size+1)/2) // pegs a side
	var origin geom.Point
	anyPeg := func() geom.Point { return origin.Add(geom.Pt(rng.IntN(window), rng.IntN(window))) }
	var shape geom.Polygon
	for !p.allows(shape) {
		origin = geom.Pt(rng.IntN(p.size-window+1), rng.IntN(p.size-window+1))
		shape = geom.Polygon{anyPeg(), anyPeg(), anyPeg()}
	}
	const tries = 20
	wanted := p.obstacleLimit()/2 + Area(rng.IntN(int(p.obstacleLimit())/2+1))
	for try := 0; try < tries && areaOf(shape) < wanted; try++ {
		if grown := slices.Insert(slices.Clone(shape), rng.IntN(len(shape)), anyPeg()); areaOf(grown) > areaOf(shape) && p.allows(grown) {
			shape = grown
		}
	}
	return shape.Corners()
}
