package sonar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// Reach is how far the axes run from the origin, each way.
const Reach = 9

const minArea = 6

// A Point is a place on a map, with fields X and Y.
type Point = geom.Point

func spell(p Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

func abs(n int) int { return max(n, -n) }

// A Quadrant is a quarter of a map, without the axes.
type Quadrant int

// The quadrants, from I to IV.
const (
	NE Quadrant = iota
	NW
	SW
	SE
	quadrants
)

func (q Quadrant) String() string { return [...]string{"NE", "NW", "SW", "SE"}[q] }

func (q Quadrant) text() say.Text { return say.Plain(q.String()) }

// Signs returns the point of q that is nearest the origin, such as (−1,1).
func (q Quadrant) Signs() Point {
	return [...]Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}[q]
}

// mirror reflects any point into q.
func (q Quadrant) mirror(p Point) Point {
	return geom.Pt(abs(p.X)*q.Signs().X, abs(p.Y)*q.Signs().Y)
}

// quadrantOf reports false for a point on an axis.
func quadrantOf(p Point) (Quadrant, bool) {
	for q := range quadrants {
		if q.mirror(p) == p {
			return q, p.X != 0 && p.Y != 0
		}
	}
	return 0, false
}

// A Kind is the shape of a ship. A fleet has one of each.
type Kind int

// The kinds, in the order that a guess names them.
const (
	Rectangle Kind = iota
	Triangle
	Parallelogram
	Trapezoid
	kinds
)

var kindFacts = [kinds]struct {
	name    string // also what a spy who finds it is told
	shape   geom.Shape
	rule    say.Text
	example string
}{
	{say.Mark("rectangle"), geom.Rectangle, say.T("A rectangle has four right angles."), "(2,2) (6,2) (6,5) (2,5)"},
	{say.Mark("triangle"), geom.Triangle, say.T("A triangle has three sides."), "(1,1) (5,1) (1,4)"},
	{say.Mark("parallelogram"), geom.Parallelogram, say.T("A parallelogram has two pairs of parallel sides, and no right angle."), "(2,2) (6,2) (8,5) (4,5)"},
	{say.Mark("trapezoid"), geom.Trapezoid, say.T("A trapezoid has exactly one pair of parallel sides."), "(2,2) (8,2) (6,5) (3,5)"},
}

func (k Kind) String() string { return kindFacts[k].name }

// text is the name of the kind in a sentence, where String is its notation.
func (k Kind) text() say.Text { return say.Marked(k.String()) }

func (k Kind) corners() int {
	if k == Triangle {
		return 3
	}
	return 4
}

// kindOf names a convex polygon, if it is the shape of any ship.
func kindOf(outline geom.Polygon) (Kind, bool) {
	shape := outline.Shape()
	for k := range kinds {
		if kindFacts[k].shape == shape {
			return k, true
		}
	}
	return 0, false
}

// A Trait is something that a report can ask about.
type Trait int

// The traits: three sorts of angle, and two ways for a pair of sides to lie.
const (
	Acute Trait = iota
	Right
	Obtuse
	Parallel
	Perpendicular
	traits
)

func (t Trait) String() string {
	return [...]string{"acute", "right", "obtuse", "parallel", "perpendicular"}[t]
}

// label names the trait on a button.
func (t Trait) label() say.Text {
	return say.T("{trait, select, acute {Acute} right {Right} obtuse {Obtuse} parallel {Parallel} other {Perpendicular}}", "trait", t.String())
}

// A Ship is a shape that keeps every rule that one ship can keep alone.
type Ship struct {
	Kind    Kind
	Corners geom.Polygon // anticlockwise, from the leftmost of the lowest
}

// newShip joins corners given in any order, or names the rule that they break.
func newShip(kind Kind, corners []Point) (Ship, error) {
	if len(corners) != kind.corners() {
		return Ship{}, rules.RefuseWith(say.T("A {ship} has {want} corners, not {n}. Try {move}.",
			"ship", kind.text(), "want", kind.corners(), "n", len(corners), "move", say.Code("place "+kind.String()+" "+kindFacts[kind].example)))
	}
	if err := checkQuadrant(corners); err != nil {
		return Ship{}, err
	}
	outline, err := join(corners)
	if err != nil {
		return Ship{}, err
	}
	ship := Ship{kind, outline}
	switch actual, named := kindOf(outline); {
	case !named:
		return Ship{}, rules.RefuseWith(say.T("That shape has no parallel sides, so it is not a {ship}.", "ship", kind.text()), kindFacts[kind].rule)
	case actual != kind:
		return Ship{}, rules.RefuseWith(say.T("Look again: that is a {actual}, not a {ship}.", "actual", actual.text(), "ship", kind.text()), kindFacts[kind].rule)
	case outline.GridSides() < 2:
		return Ship{}, rules.RefuseWith(say.T("A ship needs at least two sides that are horizontal or vertical, and that {ship} has {n, plural, =0 {none} other {only one}}.",
			"ship", kind.text(), "n", outline.GridSides()))
	case ship.Area() < minArea:
		return Ship{}, rules.RefuseWith(say.T("That {ship} is too small: its area is {area}, and must be at least {least}.",
			"ship", kind.text(), "area", decimal(ship.Area()), "least", minArea))
	}
	return ship, nil
}

// checkQuadrant refuses corners that are not all strictly inside one quadrant.
func checkQuadrant(corners []Point) error {
	first, _ := quadrantOf(corners[0])
	for _, c := range corners {
		switch q, inside := quadrantOf(c); {
		case max(abs(c.X), abs(c.Y)) > Reach:
			return rules.RefuseWith(say.T("The corner {point} is off the map, whose axes run from {span}.", "point", spell(c), "span", say.Span(-Reach, Reach)))
		case !inside:
			return rules.RefuseWith(say.T("The corner {point} is on an axis. A ship lies strictly inside one quadrant, so no coordinate can be 0.", "point", spell(c)))
		case q != first:
			return rules.RefuseWith(say.T("A ship lies inside one quadrant, but {point} is in {quadrant} and {other} is in {otherQuadrant}.",
				"point", spell(corners[0]), "quadrant", first.text(), "other", spell(c), "otherQuadrant", q.text()))
		}
	}
	return nil
}

// join makes a convex polygon of corners, or says why they make none.
func join(corners []Point) (geom.Polygon, error) {
	if outline, convex := geom.ConvexOn(corners); convex {
		return outline, nil
	}
	for i, c := range corners {
		if slices.Contains(corners[:i], c) {
			return nil, rules.RefuseWith(say.T("The corner {point} is given twice. Every corner must be a different point.", "point", spell(c)))
		}
	}
	if three, found := geom.ThreeInLine(corners); found {
		return nil, rules.RefuseWith(say.T("No three corners may be in a line, and {points} are.", "points", say.And(say.Each(each(three[:], spell), say.Plain)...)))
	}
	return nil, rules.RefuseWith(say.T("One of those corners is inside the triangle of the other three, so the shape has a dent. Every corner of a ship points outwards."))
}

// Area is a whole number or a half.
func (s Ship) Area() float64 { return float64(s.Corners.DoubleArea()) / 2 }

// Quadrant is where the ship lies.
func (s Ship) Quadrant() Quadrant {
	q, _ := quadrantOf(s.Corners[0])
	return q
}

// String is the ship as a move names it: "triangle (1,1) (5,1) (1,4)".
func (s Ship) String() string {
	return s.Kind.String() + " " + strings.Join(each(s.Corners, spell), " ")
}

func (s Ship) move() rules.Move { return rules.Move("place " + s.String()) }

func (s Ship) placed() bool { return s.Corners != nil }

func (s Ship) has(t Trait) bool {
	acute, right, obtuse := s.Corners.SortsOfAngle()
	return [...]int{acute, right, obtuse, s.Corners.ParallelPairs(), s.Corners.PerpendicularPairs()}[t] > 0
}

// in returns the ship's mirror image in a quadrant.
func (s Ship) in(q Quadrant) Ship {
	s.Corners, _ = geom.ConvexOn(each(s.Corners, q.mirror))
	return s
}

// bounds returns the lowest and highest coordinates among some points.
func bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = geom.Pt(min(low.X, p.X), min(low.Y, p.Y)), geom.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return low, high
}

// extent returns the width and height of some points.
func extent(points []Point) Point {
	low, high := bounds(points)
	return high.Sub(low)
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func each[T, U any](list []T, f func(T) U) []U {
	mapped := make([]U, len(list))
	for i, item := range list {
		mapped[i] = f(item)
	}
	return mapped
}
