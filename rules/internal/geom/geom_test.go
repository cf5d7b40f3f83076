package geom_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"referee/rules/internal/geom"
)

// The lattice is tiny, so that shared corners and sides, where the mistakes
// are, come up all the time.
const latticeMax = 4

func latticePoints() *rapid.Generator[geom.Point] {
	return rapid.Custom(func(t *rapid.T) geom.Point {
		return geom.Pt(rapid.IntRange(0, latticeMax).Draw(t, "x"), rapid.IntRange(0, latticeMax).Draw(t, "y"))
	})
}

// simplePolygons puts in random corners one by one, keeping those that leave the polygon simple.
func simplePolygons() *rapid.Generator[geom.Polygon] {
	return rapid.Custom(func(t *rapid.T) geom.Polygon {
		var p geom.Polygon
		for _, c := range rapid.SliceOfNDistinct(latticePoints(), 4, 9, rapid.ID).Draw(t, "corners") {
			next := slices.Insert(slices.Clone(p), rapid.IntRange(0, len(p)).Draw(t, "at"), c)
			if len(next) < 3 || next.Simple() {
				p = next
			}
		}
		return p
	}).Filter(geom.Polygon.Simple)
}

func polygonOf(xy ...int) geom.Polygon {
	var p geom.Polygon
	for c := range slices.Chunk(xy, 2) {
		p = append(p, geom.Pt(c[0], c[1]))
	}
	return p
}

func TestSegmentsMeet(t *testing.T) {
	s := geom.Seg(geom.Pt(0, 0), geom.Pt(4, 2))
	for _, c := range []struct {
		name                    string
		other                   geom.Polygon
		touches, crosses, along bool
	}{
		{"crossing", polygonOf(1, 2, 2, 0), true, true, false},
		{"end on the middle", polygonOf(2, 1, 2, 5), true, false, false},
		{"end to end in a line", polygonOf(4, 2, 6, 3), true, false, false},
		{"sharing a length", polygonOf(6, 3, 2, 1), true, false, true},
		{"apart in a line", polygonOf(6, 3, 8, 4), false, false, false},
		{"parallel", polygonOf(0, 1, 4, 3), false, false, false},
		{"stopping short", polygonOf(1, 1, 1, 5), false, false, false},
		{"a point on it", polygonOf(2, 1, 2, 1), true, false, false},
		{"a point off it", polygonOf(2, 2, 2, 2), false, false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := [3]bool{c.touches, c.crosses, c.along}
			for _, pair := range [][2]geom.Segment{{s, c.other.Side(0)}, {c.other.Side(1), s}} {
				a, b := pair[0], pair[1]
				if got := [3]bool{a.Touches(b), a.Crosses(b), a.RunsAlong(b)}; got != want {
					t.Errorf("%v and %v: touches, crosses, runs along = %v, want %v", a, b, got, want)
				}
			}
		})
	}
}

func TestSimple(t *testing.T) {
	for _, c := range []struct {
		name string
		p    geom.Polygon
		want bool
	}{
		{"triangle", polygonOf(0, 0, 1, 0, 0, 1), true},
		{"straight corner", polygonOf(0, 0, 1, 0, 2, 0, 0, 1), true},
		{"dart", polygonOf(0, 0, 2, 1, 4, 0, 2, 4), true},
		{"nothing", nil, false},
		{"two corners", polygonOf(0, 0, 1, 1), false},
		{"flat", polygonOf(0, 0, 1, 1, 2, 2), false},
		{"bow tie", polygonOf(0, 0, 1, 1, 1, 0, 0, 1), false},
		{"repeated corner", polygonOf(0, 0, 1, 0, 1, 0, 0, 1), false},
		{"corner on a side", polygonOf(0, 0, 4, 0, 4, 2, 2, 0, 0, 2), false},
		{"spike", polygonOf(0, 0, 3, 0, 2, 0, 0, 2), false},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := c.p.Simple(); got != c.want {
				t.Errorf("Simple() = %v, want %v", got, c.want)
			}
		})
	}
}

func TestPolygonsMeet(t *testing.T) {
	ell := polygonOf(0, 0, 6, 0, 6, 3, 3, 3, 3, 6, 0, 6)
	for _, c := range []struct {
		name              string
		other             geom.Polygon
		touches, overlaps bool
	}{
		{"itself", ell, true, true},
		{"well inside", polygonOf(1, 1, 2, 1, 1, 2), true, true},
		{"inside on its corners", polygonOf(0, 0, 6, 0, 0, 6), true, true},
		{"filling the notch", polygonOf(6, 3, 3, 3, 3, 6), true, false},
		{"one corner", polygonOf(6, 3, 7, 3, 7, 4), true, false},
		{"loose in the notch", polygonOf(4, 4, 5, 4, 4, 5), false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, want := [2]bool{ell.Touches(c.other), ell.Overlaps(c.other)}, [2]bool{c.touches, c.overlaps}
			if got != want {
				t.Errorf("touches, overlaps = %v, want %v", got, want)
			}
		})
	}
}

// Pick's theorem ties Simple, Locate and DoubleArea together.
func TestPicksTheorem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := simplePolygons().Draw(t, "p")
		count := map[geom.Place]int{}
		for x := range latticeMax + 1 {
			for y := range latticeMax + 1 {
				count[p.Locate(geom.Pt(x, y))]++
			}
		}
		if got, want := p.DoubleArea(), 2*count[geom.Inside]+count[geom.On]-2; got != want {
			t.Fatalf("DoubleArea() = %d, want %d", got, want)
		}
	})
}

func TestOverlapsAgreesWithClipping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, q := simplePolygons().Draw(t, "p"), simplePolygons().Draw(t, "q")
		for range latticeMax + 1 {
			area := sharedArea(p, q)
			want := area > 1e-9
			if p.Overlaps(q) != want || q.Overlaps(p) != want {
				t.Fatalf("%v and %v share an area of %g, but Overlaps disagrees", p, q, area)
			}
			if p.Touches(q) != q.Touches(p) || want && !p.Touches(q) {
				t.Fatalf("%v and %v: Touches is lopsided, or misses an overlap", p, q)
			}
			for i := range q {
				q[i].X++
			}
		}
	})
}

// sharedArea clips p to each triangle of a signed fan over q, in floating point.
func sharedArea(p, q geom.Polygon) float64 {
	at := func(c geom.Point) complex128 { return complex(float64(c.X), float64(c.Y)) }
	cross := func(a, b complex128) float64 { return real(a)*imag(b) - imag(a)*real(b) }
	sum := 0.0
	for i := 2; i < len(q); i++ {
		var left []complex128
		for _, c := range p {
			left = append(left, at(c))
		}
		fan := geom.Polygon{q[0], q[i-1], q[i]}.Anticlockwise()
		for j := range fan {
			from, v := at(fan[j]), at(fan.Side(j).Vector())
			var kept []complex128
			for k, a := range left {
				b := left[(k+1)%len(left)]
				da, db := cross(v, a-from), cross(v, b-from)
				if da >= 0 {
					kept = append(kept, a)
				}
				if da*db < 0 {
					kept = append(kept, a+(b-a)*complex(da/(da-db), 0))
				}
			}
			left = kept
		}
		for k, a := range left {
			sum += float64(geom.Orient(q[0], q[i-1], q[i])) * cross(a, left[(k+1)%len(left)]) / 2
		}
	}
	return math.Abs(sum)
}
