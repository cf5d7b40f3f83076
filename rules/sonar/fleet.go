package sonar

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/say"
)

var layoutRule = say.T("One quadrant stays empty, one holds two ships, and the other two hold one each.")

// A Layout gives the quadrant of each [Kind] of ship. It is what a guess names.
type Layout [kinds]Quadrant

// layouts holds the 144 layouts that the rules allow.
var layouts = func() (all []Layout) {
	for n := range Quadrant(256) {
		if l := (Layout{n >> 6, n >> 4 & 3, n >> 2 & 3, n & 3}); l.legal() {
			all = append(all, l)
		}
	}
	return all
}()

// empty lists the quadrants with no ship. Four ships that leave just one empty
// can only lie two, one and one.
func (l Layout) empty() (empty []Quadrant) {
	for q := range quadrants {
		if !slices.Contains(l[:], q) {
			empty = append(empty, q)
		}
	}
	return empty
}

// legal reports whether a layout leaves exactly one quadrant empty.
func (l Layout) legal() bool { return len(l.empty()) == 1 }

// emptyList names the quadrants with no ship. It is zero if there are none.
func (l Layout) emptyList() say.Text { return say.And(say.Each(l.empty(), Quadrant.text)...) }

// pair returns the two kinds that share a quadrant.
func (l Layout) pair() (Kind, Kind) {
	for b := range kinds {
		if a := Kind(slices.Index(l[:], l[b])); a != b {
			return a, b
		}
	}
	panic("sonar: a layout with no pair")
}

// String is the layout as a guess names it.
func (l Layout) String() string {
	parts := make([]string, kinds)
	for k := range kinds {
		parts[k] = fmt.Sprintf("%s=%s", k, l[k])
	}
	return strings.Join(parts, " ")
}

// A fleet is one player's ships by kind, some perhaps not yet placed.
type fleet [kinds]Ship

func (f fleet) ships() []Ship {
	return slices.DeleteFunc(f[:], func(s Ship) bool { return !s.placed() })
}

func (f fleet) missing() (absent []Kind) {
	for k := range kinds {
		if !f[k].placed() {
			absent = append(absent, k)
		}
	}
	return absent
}

func (f fleet) area() (total float64) {
	for _, s := range f {
		total += s.Area()
	}
	return total
}

// layout is for a fleet with every ship placed.
func (f fleet) layout() (l Layout) {
	for k, s := range f {
		l[k] = s.Quadrant()
	}
	return l
}

// with places a ship, or moves it. How ships are shared among the quadrants is
// left to check, so that they can be rearranged one at a time.
func (f fleet) with(ship Ship) (fleet, error) {
	for _, other := range f.ships() {
		if other.Kind != ship.Kind && other.Corners.Touches(ship.Corners) {
			return f, rules.RefuseWith(say.T("That {ship} would touch or overlap your {other}, and two ships may share no point. Leave water between them.",
				"ship", ship.Kind.text(), "other", other.Kind.text()))
		}
	}
	f[ship.Kind] = ship
	return f, nil
}

// problem says why a fleet is not ready to play. It is zero if the fleet is.
func (f fleet) problem() say.Text {
	if missing := f.missing(); missing != nil {
		return say.T("Your fleet still needs its {ships}. Go on placing, or take a whole fleet with `random`.", "ships", say.And(say.Each(missing, Kind.text)...))
	}
	l := f.layout()
	if l.legal() {
		return say.Text{}
	}
	fault := say.T("Your fleet leaves {quadrants} empty.", "quadrants", l.emptyList())
	if l.empty() == nil {
		fault = say.T("Your fleet leaves no quadrant empty.")
	}
	return say.Sentences(fault, layoutRule, say.T("Move a ship."))
}

// check refuses a fleet that is not ready to play.
func (f fleet) check() error {
	if problem := f.problem(); !problem.IsZero() {
		return rules.RefuseWith(problem)
	}
	return nil
}

// allowedQuadrants lists the quadrants in which a ship would keep the layout rule
// within reach, given where the other ships are.
func (f fleet) allowedQuadrants(kind Kind) (open []Quadrant) {
	for _, l := range layouts {
		astray := func(s Ship) bool { return s.Kind != kind && s.Quadrant() != l[s.Kind] }
		if !slices.Contains(open, l[kind]) && !slices.ContainsFunc(f.ships(), astray) {
			open = append(open, l[kind])
		}
	}
	return open
}

// fit finds a place for one ship that suits the others, if it easily can.
func (f fleet) fit(kind Kind, rng *rand.Rand) (Ship, bool) {
	const tries = 50
	allowedQuadrants := f.allowedQuadrants(kind)
	for range tries * len(allowedQuadrants) {
		ship := randomShip(kind, sizes[1], rng).in(allowedQuadrants[rng.IntN(len(allowedQuadrants))])
		if _, err := f.with(ship); err == nil {
			return ship, true
		}
	}
	return Ship{}, false
}

// A size is a range of areas.
type size struct{ least, most float64 }

// A random fleet has a ship of each of these sizes.
var sizes = [kinds]size{{minArea, 10}, {9, 15}, {12, 20}, {16, 30}}

// randomShip draws a ship in NE that is no mere sliver.
func randomShip(kind Kind, want size, rng *rand.Rand) Ship {
	ships := allShips().ships[kind]
	for {
		h := &ships[rng.IntN(len(ships))]
		area, box := h.design.Area(), extent(h.design.Corners)
		if area >= want.least && area <= want.most && min(box.X, box.Y) > 1 && 2*area >= float64(box.X*box.Y) {
			return h.ship()
		}
	}
}

// randomFleet draws a fleet whose layout is equally likely to be any.
func randomFleet(rng *rand.Rand) fleet {
	return fleetIn(layouts[rng.IntN(len(layouts))], func() (f fleet) {
		for k, i := range rng.Perm(len(sizes)) {
			f[k] = randomShip(Kind(k), sizes[i], rng)
		}
		return f
	})
}

// fleetIn lays ships out, and draws them afresh until the pair lie apart.
func fleetIn(l Layout, draw func() fleet) fleet {
	for {
		f := draw()
		for k, ship := range f {
			f[k] = ship.in(l[k])
		}
		if a, b := l.pair(); !f[a].Corners.Touches(f[b].Corners) {
			return f
		}
	}
}
