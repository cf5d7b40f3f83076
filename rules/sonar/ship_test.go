package sonar

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"referee/rules/internal/gametest"
	"referee/rules/internal/geom"
)

func TestABadShipIsRefusedWithTheRuleThatItBreaks(t *testing.T) {
	s := gametest.Play(t, Sonar(), "sonar", "place rectangle (1,1) (7,1) (7,7) (1,7)", "place parallelogram (-8,1) (-5,1) (-4,3) (-7,3)")
	for _, tc := range []struct{ name, move, want string }{
		{"too small", "triangle (-1,-1) (-4,-1) (-1,-4)", "its area is 4.5, and must be at least 6"},
		{"two parallel pairs", "trapezoid (2,-2) (6,-2) (8,-5) (4,-5)", "that is a parallelogram, not a trapezoid"},
		{"right angles", "parallelogram (1,-1) (4,-1) (4,-4) (1,-4)", "that is a rectangle, not a parallelogram"},
		{"one parallel pair", "rectangle (1,-1) (6,-1) (4,-4) (1,-4)", "that is a trapezoid, not a rectangle"},
		{"no parallel pair", "trapezoid (1,-1) (6,-1) (5,-5) (1,-4)", "no parallel sides"},
		{"tilted", "rectangle (3,-1) (5,-3) (3,-5) (1,-3)", "horizontal or vertical, and that rectangle has none"},
		{"one level side", "triangle (1,-1) (7,-1) (4,-5)", "has only one"},
		{"concave", "trapezoid (1,-1) (7,-1) (3,-3) (1,-7)", "dent"},
		{"in a line", "trapezoid (1,-1) (3,-1) (7,-1) (1,-7)", "(1,-1), (3,-1) and (7,-1) are"},
		{"a repeat", "triangle (1,-1) (1,-1) (4,-5)", "(1,-1) is given twice"},
		{"on an axis", "triangle (0,-1) (5,-1) (0,-4)", "(0,-1) is on an axis"},
		{"across an axis", "triangle (-1,-1) (5,-1) (-1,-4)", "(-1,-1) is in SW and (5,-1) is in SE"},
		{"off the map", "triangle (1,-1) (10,-1) (1,-4)", "10 is off the map"},
		{"a fraction", "triangle (1,-1) (5.5,-1) (1,-4)", "whole numbers"},
		{"too few corners", "rectangle (1,-1) (5,-1) (1,-4)", "4 corners, not 3"},
		{"half a corner", "triangle (1,-1) (5,-1) (1)", "one is missing"},
		{"nested", "triangle (2,2) (6,2) (2,5)", "touch or overlap your rectangle"},
		{"enclosing", "trapezoid (-9,1) (-1,1) (-1,9) (-9,5)", "touch or overlap your parallelogram"},
		{"sharing a corner", "triangle (-5,1) (-1,1) (-1,4)", "share no point"},
		{"sharing a side", "triangle (7,1) (9,1) (7,7)", "share no point"},
	} {
		t.Run(tc.name, func(t *testing.T) { gametest.Refuses(t, s, "place "+tc.move, tc.want) })
	}
}

// someCorners draws the corners of a legal ship, perhaps with one moved.
func someCorners(t *rapid.T) (Kind, []Point) {
	kind := Kind(rapid.IntRange(0, int(kinds)-1).Draw(t, "kind"))
	ships := allShips().ships[kind]
	corners := ships[rapid.IntRange(0, len(ships)-1).Draw(t, "hull")].ship().Corners
	if rapid.Bool().Draw(t, "bent") {
		corners[0] = corners[0].Add(geom.Pt(rapid.IntRange(-3, 3).Draw(t, "dx"), rapid.IntRange(-3, 3).Draw(t, "dy")))
	}
	return kind, corners
}

func TestOrderAndSymmetryChangeNoVerdict(t *testing.T) {
	symmetries := []func(Point) Point{
		func(p Point) Point { return p },
		func(p Point) Point { return geom.Pt(-p.X, p.Y) },
		func(p Point) Point { return geom.Pt(p.X, -p.Y) },
		func(p Point) Point { return geom.Pt(p.Y, p.X) },
	}
	rapid.Check(t, func(t *rapid.T) {
		kind, corners := someCorners(t)
		ship, err := newShip(kind, corners)
		for _, turn := range symmetries {
			// Most orders of four corners cross themselves.
			image, imageErr := newShip(kind, each(rapid.Permutation(corners).Draw(t, "order"), turn))
			if (err == nil) != (imageErr == nil) || image.Area() != ship.Area() {
				t.Fatalf("%v gives %v, %v; its image gives %v, %v", corners, ship, err, image, imageErr)
			}
			for _, q := range questions {
				switch {
				case err != nil:
				case q.Sort == Spy && q.finds(ship) != spy(turn(q.At)).finds(image):
					t.Fatalf("%s differs between %v and %v", q, ship, image)
				case q.Sort == Report && ship.has(q.Trait) != image.has(q.Trait):
					t.Fatalf("%s differs between %v and %v", q.Trait, ship, image)
				}
			}
		}
	})
}

// TestTheYardHoldsEveryLegalShip tries every set of corners that reaches the
// lines x=1 and y=1.
func TestTheYardHoldsEveryLegalShip(t *testing.T) {
	var want [kinds]int
	var extend func(corners []Point, from int)
	extend = func(corners []Point, from int) {
		if low, high := bounds(corners); len(corners) >= 3 && low.X == 1 {
			outline, _ := geom.ConvexOn(corners)
			if kind, ok := kindOf(outline); ok {
				if _, err := newShip(kind, corners); err == nil {
					want[kind] += (Reach + 1 - high.X) * (Reach + 1 - high.Y)
				}
			}
		}
		for n := from; n < quadrantPoints && len(corners) < 4; n++ {
			extend(append(corners, geom.Pt(1+n%Reach, 1+n/Reach)), n+1)
		}
	}
	for n := range Reach {
		extend([]Point{geom.Pt(1+n, 1)}, n+1)
	}
	for k := range kinds {
		if got := len(allShips().ships[k]); got != want[k] {
			t.Errorf("the index has %d of the %s; want %d", got, k, want[k])
		}
	}
	t.Log("ships in a quadrant:", want)
}

func TestAHullAnswersAsItsShipDoes(t *testing.T) {
	rng := gametest.Rand(1)
	draw := func() *indexedShip {
		ships := allShips().ships[rng.IntN(int(kinds))]
		return &ships[rng.IntN(len(ships))]
	}
	for range 300 {
		h, quadrant := draw(), Quadrant(rng.IntN(int(quadrants)))
		ship := h.ship().in(quadrant)
		for _, q := range questions {
			var got bool
			if bit, ok := q.yesBit(); ok {
				got = h.yesSet(quadrant)>>bit&1 == 1
			} else if at, inside := quadrantOf(q.At); inside && at == quadrant {
				var point pointSet
				point.add(q.At)
				got = h.cover.holds(point)
			}
			if got != q.finds(ship) {
				t.Fatalf("the index entry of %v answers %v to %s", ship, got, q)
			}
		}
		for range 20 {
			if other := draw(); h.touches(other) != h.ship().Corners.Touches(other.ship().Corners) {
				t.Fatalf("the index entries of %v and %v are wrong about touching", h.ship(), other.ship())
			}
		}
	}
}

func TestRandomFleetsAreLegalAndVaried(t *testing.T) {
	rng, seen, smallest := gametest.Rand(1), map[Layout]bool{}, map[Kind]bool{}
	for range 1500 {
		var placed fleet
		ships := randomFleet(rng).ships()
		for _, drawn := range ships {
			ship, err := newShip(drawn.Kind, drawn.Corners)
			if err == nil {
				placed, err = placed.with(ship)
			}
			if err != nil {
				t.Fatalf("%v: %v", ships, err)
			}
		}
		if err := placed.check(); err != nil {
			t.Fatalf("%v: %v", ships, err)
		}
		areas := each(ships, Ship.Area)
		if slices.Max(areas) < 1.5*slices.Min(areas) {
			t.Fatalf("the ships of %v are much of a size", ships)
		}
		seen[placed.layout()], smallest[Kind(slices.Index(areas, slices.Min(areas)))] = true, true
	}
	if len(seen) != 144 || len(smallest) != int(kinds) {
		t.Errorf("%d layouts turned up, and %d kinds were smallest; want 144 and 4", len(seen), len(smallest))
	}
}
