package geom_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"referee/rules/internal/geom"
)

func TestCoversAgreesWithClipping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, q := simplePolygons().Draw(t, "p"), simplePolygons().Draw(t, "q")
		for _, inner := range []geom.Polygon{q, p[:3], p[1:]} {
			if !inner.Simple() {
				continue
			}
			if got, want := p.Covers(inner), math.Abs(2*sharedArea(p, inner)-float64(inner.DoubleArea())) < 1e-9; got != want {
				t.Fatalf("%v covers %v: got %v; want %v", p, inner, got, want)
			}
		}
	})
}

func TestCornersNameAShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := simplePolygons().Draw(t, "p")
		other := p.Border()
		from := rapid.IntRange(0, len(other)-1).Draw(t, "from")
		other = slices.Concat(other[from:], other[:from])
		slices.Reverse(other)
		if a, b := p.Corners(), other.Corners(); !slices.Equal(a, b) || a.DoubleArea() != p.DoubleArea() {
			t.Fatalf("%v has the corners %v, and %v has %v", p, a, other, b)
		}
	})
}

func TestPockets(t *testing.T) {
	type pocket struct {
		doubleArea int
		share      [2]int
	}
	for name, c := range map[string]struct {
		pieces []geom.Polygon
		want   []pocket
	}{
		"between two corners": {
			[]geom.Polygon{polygonOf(0, 0, 1, 0, 0, 1), polygonOf(4, 4, 3, 4, 4, 3)},
			[]pocket{{30, [2]int{30, 30}}},
		},
		"meeting only at a point": {
			[]geom.Polygon{polygonOf(0, 0, 2, 0, 2, 2, 0, 2), polygonOf(2, 2, 4, 2, 4, 4, 2, 4)},
			[]pocket{{8, [2]int{8, 8}}, {8, [2]int{8, 8}}},
		},
		"touching a piece only at a point": {
			[]geom.Polygon{polygonOf(0, 0, 4, 0, 2, 4), polygonOf(2, 4, 3, 2, 4, 4)},
			[]pocket{{4, [2]int{4, 4}}, {8, [2]int{16, 0}}},
		},
		"walled off by a third piece": {
			[]geom.Polygon{polygonOf(0, 0, 4, 0, 4, 1, 0, 1), polygonOf(0, 1, 4, 1, 4, 2, 0, 2), polygonOf(0, 2, 4, 2, 4, 3, 0, 3)},
			[]pocket{{8, [2]int{0, 0}}},
		},
		"round an island": {
			[]geom.Polygon{polygonOf(0, 1, 1, 0, 1, 4), polygonOf(2, 1, 3, 1, 3, 2)},
			[]pocket{{1, [2]int{2, 0}}, {3, [2]int{6, 0}}, {23, [2]int{23, 23}}},
		},
		"inside an island": {
			[]geom.Polygon{polygonOf(1, 1, 3, 1, 3, 3, 2, 2), nil, polygonOf(1, 1, 2, 3, 1, 3), polygonOf(2, 2, 3, 3, 2, 3)},
			[]pocket{{1, [2]int{2, 0}}, {24, [2]int{48, 0}}},
		},
		"none": {[]geom.Polygon{polygonOf(0, 0, 4, 0, 4, 4), polygonOf(0, 0, 4, 4, 0, 4)}, nil},
	} {
		var got []pocket
		for _, p := range (&geom.Surveyor{Side: latticeMax}).Pockets(c.pieces...) {
			got = append(got, pocket{p.DoubleArea, p.Share()})
		}
		slices.SortFunc(got, func(a, b pocket) int { return cmp.Compare(a.doubleArea, b.doubleArea) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v; want %v", name, got, c.want)
		}
	}
}

func TestPocketsAndPiecesFillTheSquare(t *testing.T) {
	surveyor := geom.Surveyor{Side: latticeMax}
	rapid.Check(t, func(t *rapid.T) {
		var pieces []geom.Polygon
		total := 0
		for range 12 {
			p := simplePolygons().Draw(t, "piece")[:3].Anticlockwise()
			if p.Simple() && !slices.ContainsFunc(pieces, p.Overlaps) {
				pieces, total = append(pieces, p), total+p.DoubleArea()
			}
		}
		for _, pocket := range surveyor.Pockets(pieces...) {
			if total += pocket.DoubleArea; pocket.DoubleArea <= 0 {
				t.Fatalf("%v leave the pocket %+v", pieces, pocket)
			}
		}
		if total != 2*latticeMax*latticeMax {
			t.Fatalf("%v and their pockets make %d halves", pieces, total)
		}
	})
}
