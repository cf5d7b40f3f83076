package sonar

import (
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// A Quiz is the picture of an exercise: points or shapes on a map, with nothing
// to tell their kinds. Where there are several they are lettered from A, and
// each is the target of its letter.
type Quiz struct {
	Points []Point
	Shapes []geom.Polygon
}

// Letter names one of a quiz's points or shapes, or is "" if it is alone.
func (q Quiz) Letter(i int) string {
	if len(q.Points)+len(q.Shapes) == 1 {
		return ""
	}
	return string(rune('A' + i))
}

func (q Quiz) options() []rules.ExerciseOption {
	options := make([]rules.ExerciseOption, len(q.Points)+len(q.Shapes))
	for i := range options {
		options[i] = rules.ExerciseOption{Name: q.Letter(i), Label: say.Plain(q.Letter(i))}
	}
	return options
}

func drills() []rules.Drill {
	return []rules.Drill{
		{Name: "coordinates", Title: say.T("Coordinates"), Ask: askCoordinates},
		{Name: "shapes", Title: say.T("The names of shapes"), Ask: askShapes},
	}
}

// askCoordinates has a point found from its coordinates, or the other way about.
// The wrong options are the usual mistakes: the two numbers swapped, or a sign lost.
func askCoordinates(rng *rand.Rand) rules.Exercise {
	// The points keep clear of the axes' numbers, and of each other.
	small := 2 + rng.IntN(Reach-3)
	p := Quadrant(rng.IntN(int(quadrants))).mirror(geom.Pt(small, small+2+rng.IntN(Reach-small-1)))
	points := []Point{p, geom.Pt(p.Y, p.X), geom.Pt(-p.X, p.Y), geom.Pt(p.Y, -p.X)}
	rng.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	e := rules.Exercise{Right: rng.IntN(len(points))}
	p = points[e.Right]
	e.Why = say.T("Go across first, and then up or down: {point} is {way}.", "point", spell(p), "way", WayTo(p))
	quiz := Quiz{Points: points}
	if rng.IntN(2) == 0 {
		e.Prompt, e.Options = say.T("Which point is at {point}?", "point", spell(p)), quiz.options()
	} else {
		e.Prompt, quiz.Points = say.T("What are the coordinates of the marked point?"), []Point{p}
		e.Options = each(points, func(p Point) rules.ExerciseOption {
			return rules.ExerciseOption{Name: spell(p), Label: say.Plain(spell(p))}
		})
	}
	e.Scene = Scene{Quiz: &quiz}
	return e
}

// WayTo says how to reach a point, which is on neither axis, from the origin.
func WayTo(p Point) say.Text {
	quadrant, _ := quadrantOf(p)
	return say.T("{quadrant, select, NE {{x} to the right and {y} up} NW {{x} to the left and {y} up} SW {{x} to the left and {y} down} other {{x} to the right and {y} down}}",
		"quadrant", quadrant.String(), "x", abs(p.X), "y", abs(p.Y))
}

// askShapes has a shape picked out by its name, or named.
func askShapes(rng *rand.Rand) rules.Exercise {
	ships := randomFleet(rng).ships()
	for i, q := range rng.Perm(int(quadrants)) {
		ships[i] = ships[i].in(Quadrant(q))
	}
	slices.SortFunc(ships, func(a, b Ship) int { return int(a.Quadrant() - b.Quadrant()) })
	e := rules.Exercise{Right: rng.IntN(len(ships))}
	ship := ships[e.Right]
	e.Why = kindFacts[ship.Kind].rule
	quiz := Quiz{Shapes: each(ships, func(s Ship) geom.Polygon { return s.Corners })}
	if rng.IntN(2) == 0 {
		e.Options = quiz.options()
		e.Prompt = say.T("{kind, select, rectangle {Which shape is a rectangle?} triangle {Which shape is a triangle?} "+
			"parallelogram {Which shape is a parallelogram with no right angle?} other {Which shape is a trapezoid, with just one pair of parallel sides?}}", "kind", ship.Kind.String())
	} else {
		e.Prompt, e.Right, quiz.Shapes = say.T("Which name fits this shape best?"), int(ship.Kind), []geom.Polygon{ship.Corners}
		for k := range kinds {
			e.Options = append(e.Options, rules.ExerciseOption{Name: k.String(), Label: say.Capital(k.text())})
		}
	}
	e.Scene = Scene{Quiz: &quiz}
	return e
}
