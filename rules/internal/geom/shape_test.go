package geom_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"referee/rules/internal/geom"
)

// A description is everything that shape.go says of a set of corners.
type description struct {
	convex                        bool
	shape                         geom.Shape
	acute, right, obtuse          int
	parallel, perpendicular, grid int
}

func describe(corners []geom.Point) description {
	p, ok := geom.ConvexOn(corners)
	if !ok {
		return description{}
	}
	acute, right, obtuse := p.SortsOfAngle()
	return description{true, p.Shape(), acute, right, obtuse, p.ParallelPairs(), p.PerpendicularPairs(), p.GridSides()}
}

func TestShapes(t *testing.T) {
	for name, c := range map[string]struct {
		corners geom.Polygon
		want    description
	}{
		"right triangle":     {polygonOf(0, 0, 4, 0, 0, 3), description{true, geom.Triangle, 2, 1, 0, 0, 1, 2}},
		"crossed square":     {polygonOf(0, 0, 2, 2, 2, 0, 0, 2), description{true, geom.Rectangle, 0, 4, 0, 2, 4, 4}},
		"tilted rectangle":   {polygonOf(1, 0, 3, 2, 2, 3, 0, 1), description{true, geom.Rectangle, 0, 4, 0, 2, 4, 0}},
		"rhombus":            {polygonOf(0, 0, 5, 0, 8, 4, 3, 4), description{true, geom.Parallelogram, 2, 0, 2, 2, 0, 2}},
		"right trapezoid":    {polygonOf(0, 0, 5, 0, 3, 2, 0, 2), description{true, geom.Trapezoid, 1, 2, 1, 1, 2, 3}},
		"perpendicular legs": {polygonOf(2, 0, 4, 0, 0, 4, 0, 2), description{true, geom.Trapezoid, 2, 0, 2, 1, 1, 2}},
		"kite":               {polygonOf(0, 0, 2, 0, 3, 3, 0, 2), description{true, geom.Unnamed, 1, 1, 2, 0, 1, 2}},
		"concave":            {polygonOf(0, 0, 4, 0, 1, 1, 0, 4), description{}},
		"straight corner":    {polygonOf(0, 0, 2, 0, 4, 0, 0, 4), description{}},
		"repeated corner":    {polygonOf(0, 0, 4, 0, 4, 0, 0, 4), description{}},
		"two corners":        {polygonOf(0, 0, 4, 0), description{}},
	} {
		if got := describe(c.corners); got != c.want {
			t.Errorf("%s: got %+v; want %+v", name, got, c.want)
		}
	}
}

func TestShapeSurvivesReorderingAndMirrors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corners := rapid.SliceOfN(latticePoints(), 3, 4).Draw(t, "corners")
		shuffled := rapid.Permutation(corners).Draw(t, "shuffled")
		p, ok := geom.ConvexOn(corners)
		if q, _ := geom.ConvexOn(shuffled); !slices.Equal(p, q) || ok && !p.Simple() {
			t.Fatalf("the corners join up as %v, and reordered as %v", p, q)
		}
		var mirrored, swapped []geom.Point
		for _, c := range shuffled {
			mirrored, swapped = append(mirrored, geom.Pt(-c.X, c.Y)), append(swapped, geom.Pt(c.Y, c.X))
		}
		if want := describe(corners); describe(mirrored) != want || describe(swapped) != want {
			t.Fatalf("got %+v mirrored and %+v swapped; want %+v", describe(mirrored), describe(swapped), want)
		}
	})
}
