package geom

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestDegrees(t *testing.T) {
	for to, want := range map[Point]int{{5, 0}: 0, {20, 1}: 3, {4, 3}: 37, {7, 7}: 45, {0, -2}: 90, {-1, 1}: 135, {-200, 1}: 180, {-3, 0}: 180} {
		if got := Degrees(Pt(3, 1), Pt(2, 1), to.Add(Pt(2, 1))); got != want {
			t.Errorf("the angle to %v is %d°; want %d°", to, got, want)
		}
	}
}

// Among directions this short, floating point is never near enough to a half
// degree to be wrong, so each method can check the other.
func TestWindingAgreesWithArctangents(t *testing.T) {
	for x := -40; x <= 40; x++ {
		for y := 1; y <= 40; y++ {
			halves := math.Atan2(float64(y), float64(x)) * 360 / math.Pi
			if got, want := halfDegrees(x, y), int(halves+1e-9); got != want {
				t.Fatalf("(%d,%d) makes %d half degrees; want %d", x, y, got, want)
			}
			if got, want := Degrees(Pt(1, 0), Point{}, Pt(x, y)), int(math.Round(halves/2)); got != want {
				t.Fatalf("(%d,%d) makes %d°; want %d°", x, y, got, want)
			}
		}
	}
}

func TestSignOfASurd(t *testing.T) {
	term := func(multiple int64, square float64) *big.Float {
		root := new(big.Float).SetPrec(256).Sqrt(big.NewFloat(square))
		return root.Mul(root, big.NewFloat(float64(multiple)))
	}
	rapid.Check(t, func(t *rapid.T) {
		multiple := rapid.Int64Range(-5000, 5000)
		s := surd{root2: multiple.Draw(t, "√2") / 2, root3: multiple.Draw(t, "√3") / 2, root6: multiple.Draw(t, "√6") / 5}
		sum := term(s.root2, 2)
		sum.Add(sum, term(s.root3, 3)).Add(sum, term(s.root6, 6))
		// The hard cases are those that nearly cancel.
		nearest, _ := sum.Int64()
		s.one = rapid.Int64Range(-1, 1).Draw(t, "offset") - nearest
		if got, want := s.sign(), sum.Add(sum, term(s.one, 1)).Sign(); got != want {
			t.Fatalf("%+v has the sign %d; want %d", s, got, want)
		}
	})
}

func TestSticksThatJustTouch(t *testing.T) {
	for name, c := range map[string]struct {
		a, b Stick
		want bool
	}{
		"side by side":                 {Stick{Pt(0, 0), 0, 18}, Stick{Pt(3, 1), 0, 18}, true},
		"a width apart":                {Stick{Pt(0, 0), 0, 18}, Stick{Pt(3, 2), 0, 18}, false},
		"corner to corner":             {Stick{Pt(0, 0), 0, 18}, Stick{Pt(18, 1), 0, 18}, true},
		"end to end, with a gap":       {Stick{Pt(0, 0), 0, 18}, Stick{Pt(19, 0), 0, 18}, false},
		"a T":                          {Stick{Pt(0, 0), 0, 5}, Stick{Pt(0, 3), 6, 5}, true},
		"at 30°, as 2 sin 30° is 1":    {Stick{Pt(0, 0), 2, 18}, Stick{Pt(2, 0), 2, 18}, true},
		"at 60°, as 2 cos 60° is 1":    {Stick{Pt(0, 0), 4, 18}, Stick{Pt(0, -2), 4, 18}, true},
		"at 45°, as √2 is more than 1": {Stick{Pt(0, 0), 3, 18}, Stick{Pt(2, 0), 3, 18}, false},
	} {
		if c.a.Touches(c.b) != c.want || c.b.Touches(c.a) != c.want {
			t.Errorf("%s: touching is not %v", name, c.want)
		}
	}
}

// enlarged is a stick made a little fatter or thinner, magnified and rounded to the lattice.
func enlarged(s Stick, fatter float64) Polygon {
	sin, cos := math.Sincos(float64(s.Slant) * SlantStep * math.Pi / 180)
	var p Polygon
	for _, corner := range []Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		along, across := float64(corner.X)*(float64(s.Length)/2+fatter), float64(corner.Y)*(0.5+fatter)
		x, y := float64(s.Centre.X)+along*cos-across*sin, float64(s.Centre.Y)+along*sin+across*cos
		p = append(p, Pt(int(math.Round(400*x)), int(math.Round(400*y))))
	}
	return p
}

func TestSticksAgreeWithPolygons(t *testing.T) {
	const margin, side = 0.01, 10
	table := Polygon{{-200 * side, -200 * side}, {200 * side, -200 * side}, {200 * side, 200 * side}, {-200 * side, 200 * side}}
	for slants := range Slants * Slants {
		a := Stick{Slant: slants / Slants, Length: 7}
		for place := range 15 * 15 {
			b := Stick{Pt(place/15-7, place%15-7), slants % Slants, 6}
			surely, perhaps := enlarged(a, -margin).Touches(enlarged(b, -margin)), enlarged(a, margin).Touches(enlarged(b, margin))
			if got := a.Touches(b); got != surely && got != perhaps {
				t.Fatalf("%+v touches %+v: %v", a, b, got)
			}
			sideways, upOrDown := b.Overhangs(side, side)
			out := func(fatter float64) bool {
				return !table.Touches(enlarged(b, fatter)) || table.anySides(enlarged(b, fatter), Segment.Touches)
			}
			if got := sideways || upOrDown; got != out(-margin) && got != out(margin) {
				t.Fatalf("%+v overhangs: %v", b, got)
			}
		}
	}
}
