package sonar

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	count := c.Stage(say.T("Count the layouts"), say.Lines(
		c.Fact(say.T("You need only each ship's quadrant. There are 6 ways to choose the two ships that share, 4 quadrants for them, "+
			"then 3 for the next ship and 2 for the last. That makes 6 × 4 × 3 × 2 = **144** layouts."), func() bool { return len(layouts) == 144 }),
		say.T("A yes or no rules out some of them. You cannot choose the answer, so the best question splits them about in half. Ask what you cannot predict!")),
		Scene{Page: FleetPage, Maps: []Map{{Ships: exampleFleet().ships()}}})
	if p.reports == 0 {
		return []answer.Stage{count, explainSpies(say.T("This game has no reports, so use spies. One that finds a ship tells you which ship it is."))}
	}
	return []answer.Stage{count, p.explainReports(), explainSpies(
		say.T("A trapezoid with no perpendicular sides gives the very same reports as a parallelogram. To tell those two apart, send a spy."))}
}

// A frequency is how often a kind of ship has a trait.
type frequency int

const (
	never frequency = iota
	sometimes
	always
)

var traitsOf = [kinds][traits]frequency{
	Rectangle:     {Acute: never, Right: always, Obtuse: never, Parallel: always, Perpendicular: always},
	Triangle:      {Acute: always, Right: always, Obtuse: never, Parallel: never, Perpendicular: always},
	Parallelogram: {Acute: always, Right: never, Obtuse: always, Parallel: always, Perpendicular: never},
	Trapezoid:     {Acute: always, Right: sometimes, Obtuse: always, Parallel: always, Perpendicular: sometimes},
}

// everyShipAgrees checks traitsOf against every legal ship.
func everyShipAgrees() bool {
	var with, without [kinds][traits]bool
	for k, ships := range allShips().ships {
		for _, ship := range ships {
			for t := range traits {
				has := ship.traits>>t&1 == 1
				with[k][t], without[k][t] = with[k][t] || has, without[k][t] || !has
			}
		}
	}
	for k := range kinds {
		for t, often := range traitsOf[k] {
			if with[k][t] != (often != never) || without[k][t] != (often != always) {
				return false
			}
		}
	}
	return true
}

func (p position) explainReports() answer.Stage {
	var c claim.List
	head := []answer.Cell{{}}
	for k := range kinds {
		head = append(head, answer.Heading(say.Number(k+1)))
	}
	rows := [][]answer.Cell{head}
	for t := range traits {
		row := []answer.Cell{answer.Heading(t.label())}
		for k := range kinds {
			label := [...]say.Text{never: say.T("no"), sometimes: say.Plain("?"), always: say.T("yes")}[traitsOf[k][t]]
			row = append(row, answer.Cell{Label: label, Mark: answer.Boxed, Lit: traitsOf[k][t] == always})
		}
		rows = append(rows, row)
	}
	var limit say.Text
	if p.reports != unlimited {
		limit = say.T("You may ask only {n, plural, one {# report} other {# reports}} about each fleet, so choose with care.", "n", p.reports)
	}
	return c.Stage(say.T("What a report tells you"), say.Lines(
		c.Fact(say.T("The picture shows what each ship always has, and never has: 1 is the rectangle, 2 the triangle, 3 the parallelogram and 4 the trapezoid. "+
			"Only the parallelogram and the trapezoid have obtuse angles. Only the rectangle has no acute angle, and only the triangle has no parallel sides."), everyShipAgrees),
		say.Sentences(c.Fact(say.T("So asking a quadrant about obtuse angles is a good start: the answer is yes in 66 of the 144 layouts, which is nearly half."), func() bool {
			return len(slices.DeleteFunc(slices.Clone(layouts), func(l Layout) bool { return l[Parallelogram] != NE && l[Trapezoid] != NE })) == 66
		}), limit)),
		answer.Diagram{Title: say.T("What each ship has"), Rows: rows})
}

func explainSpies(why say.Text) answer.Stage {
	var c claim.List
	fleet, middle := exampleFleet(), spy(geom.Pt(-5, -5))
	return c.Stage(say.T("Send a spy to the middle"), say.Lines(
		say.Sentences(why, c.Fact(say.T("The middle of a quadrant is the best place to try, since more of the possible ships cover it than cover any other point."), middleIsBest)),
		say.T("When only two or three layouts are left, just guess. That tests one of them, and it may win at once.")),
		Scene{Maps: []Map{{Ships: fleet.ships(), Clues: []Clue{{middle, fleet.answer(middle)}}}}})
}

// middleIsBest counts the legal ships that cover each point of a quadrant.
func middleIsBest() bool {
	covering := func(at Point) (n int) {
		var point pointSet
		point.add(at)
		for _, ships := range allShips().ships {
			for i := range ships {
				if ships[i].cover.holds(point) {
					n++
				}
			}
		}
		return n
	}
	middle := geom.Pt(5, 5)
	for n, most := 0, covering(middle); n < Reach*Reach; n++ {
		if at := geom.Pt(1+n%Reach, 1+n/Reach); at != middle && covering(at) >= most {
			return false
		}
	}
	return true
}
