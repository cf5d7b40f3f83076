package sonar

import (
	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("Somewhere in the fog lie four enemy ships. You have sonar, a few spies, and geometry."),
		Rules: say.Mark("In secret, place a rectangle, a triangle, a parallelogram and a trapezoid. Each has its corners on grid points, " +
			"at least two horizontal or vertical sides, and an area of at least 6. " +
			"One quadrant stays empty, one holds two ships, and the other two hold one each.\n" +
			"Then take turns to put one question to another player. I answer from their fleet. The first to guess the quadrant of all four of a rival's ships wins.\n" +
			"With more than two players, only the asker and the one asked hear an answer. " +
			"In a `series`, each round's winner scores the area of their own fleet, and the first turn rotates."),
		Moves: say.Mark("Place with `random` or `place triangle (1,1) (5,1) (1,4)`, then `ready`. On your turn:\n" +
			"- `sweep x=3`: has any ship a **corner** on that line? Sonar passes through sides.\n" +
			"- `spy (2,3)`: which ship, if any, is at that point?\n" +
			"- `report NE acute`: has a ship in that quadrant an `acute`, `right` or `obtuse` angle, or `parallel` or `perpendicular` sides?\n" +
			"- `guess rectangle=NE triangle=NE parallelogram=SW trapezoid=SE`\n" +
			"With more than two players, add the seat: `at 3`."),
		Rulings: []string{
			say.Mark("The kinds exclude each other. A square is a rectangle, a parallelogram has no right angle, and a trapezoid has exactly one pair of parallel sides."),
			say.Mark("A ship lies strictly inside one quadrant, off the axes. Two ships share no point. A sweep or a spy on an axis is refused, and costs nothing."),
			say.Mark("Corners may be given in any order, and no three are in a line."),
			say.Mark("For a spy, a ship's sides and corners count as inside it."),
			say.Mark("A report is a yes or no about one quadrant. Parallel or perpendicular sides need not be neighbours."),
			say.Mark("A guess is a turn of its own, and `wrong` says nothing more. One that no fleet could fit is refused, and costs nothing."),
			say.Mark("A player who resigns or runs out of time leaves with their fleet, and the rest play on."),
			say.Mark("When a round ends, every fleet is shown."),
		},
		Credit:   say.Mark("A classroom cousin of the pencil game Battleship, for practising coordinates and shapes."),
		Figures:  figures(),
		Blank:    Scene{Page: BlankPage},
		Question: say.Mark("Which questions tell you most, and which two ships are hardest to tell apart?"),
		Answer: say.Mark("There are 144 layouts, and no yes or no is sure to rule out more than half of them, so ask what you cannot predict. Reports do that well. " +
			"A rectangle has no acute angle, a triangle no parallel sides, a parallelogram no right angle, and only the parallelogram and the trapezoid have obtuse angles.\n" +
			"Those last two can give the very same reports. To part them, send a spy to the middle of a quadrant, which is where a ship most often is. " +
			"With two or three layouts left, just guess: it tests one of them, and may win at once."),
	}
}

func figures() []rules.Figure {
	example := exampleFleet()
	clues := each([]Question{
		sweep(SweepX, 5), sweep(SweepY, -4), spy(geom.Pt(-5, -5)), spy(geom.Pt(-4, 5)), report(NE, Acute), report(NW, Right), guess(Layout{NE, SE, SW, SE}),
	}, func(q Question) Clue { return Clue{q, example.answer(q)} })
	return []rules.Figure{
		{
			Title: say.Mark("A fleet"),
			Text: say.Mark("Here NW is empty, NE holds two ships, and SW and SE hold one each. No ship touches an axis or another ship. The number on each is its area.\n" +
				"To win against this fleet, you would say `guess rectangle=NE triangle=NE parallelogram=SW trapezoid=SE`."),
			Scene: Scene{Page: FleetPage, Maps: []Map{{Ships: example.ships()}}},
		},
		{
			Title: say.Mark("Reading a map"),
			Text: say.Mark("This is what a rival might learn of the example fleet. A solid line is a sweep that found a corner, and a dashed line is one that did not. A spy leaves the shape of the ship that it found, or a cross for nothing.\n" +
				"Reports stand beside their quadrant: dark for yes, white with a red cross for no, and faint if not yet asked. Their signs are, in order, acute, right, obtuse, parallel and perpendicular. Wrong guesses are numbered underneath, each after a red cross."),
			Scene: Scene{Maps: []Map{{Seat: 1, Clues: clues}}},
		},
		{
			Title: say.Mark("Angles"),
			Text:  say.Mark("A **right** angle is a square corner, of 90°. An **acute** angle is sharper than that, and an **obtuse** angle is wider."),
			Scene: Scene{Page: AnglesPage},
		},
		{
			Title: say.Mark("Parallel and perpendicular"),
			Text: say.Mark("**Parallel** sides run the same way, and would never meet. **Perpendicular** sides meet at a right angle, or would if they were longer. " +
				"So a ship can have perpendicular sides and no right angle."),
			Scene: Scene{Page: SidesPage},
		},
		{
			Title: say.Mark("The four shapes"),
			Text: say.Mark("- A **rectangle** has four right angles. A square counts.\n" +
				"- A **triangle** has three sides. Here two must be horizontal or vertical, so it has a right angle.\n" +
				"- A **parallelogram** has two pairs of parallel sides, and here no right angle.\n" +
				"- A **trapezoid**, or trapezium, has exactly one pair of parallel sides."),
			Scene: Scene{Page: ShapesPage},
		},
		{
			Title: say.Mark("Axes and coordinates"),
			Text: say.Mark("The **axes** are the two number lines: x runs across, and y runs up. They cut the map into four **quadrants**: NE, NW, SW and SE, or I to IV.\n" +
				"A point's **coordinates** go across first, then up. So (5,3) is 5 to the right and 3 up, and (−4,−2) is 4 to the left and 2 down."),
			Scene: Scene{Page: AxesPage},
		},
		{
			Title: say.Mark("A board to print"),
			Text:  say.Mark("Open the picture and print it, to play on paper or to keep notes. Each player needs one for their own fleet, and one for each rival's."),
			Scene: Scene{Page: BlankPage},
		},
	}
}

func exampleFleet() fleet {
	return fleet{
		{Rectangle, geom.Polygon{{X: 4, Y: 5}, {X: 8, Y: 5}, {X: 8, Y: 8}, {X: 4, Y: 8}}},
		{Triangle, geom.Polygon{{X: 1, Y: 1}, {X: 5, Y: 1}, {X: 1, Y: 4}}},
		{Parallelogram, geom.Polygon{{X: -8, Y: -7}, {X: -4, Y: -7}, {X: -2, Y: -3}, {X: -6, Y: -3}}},
		{Trapezoid, geom.Polygon{{X: 2, Y: -7}, {X: 8, Y: -7}, {X: 6, Y: -2}, {X: 3, Y: -2}}},
	}
}
