// Package geoboard is the game of stretching rubber bands for territory.
//
// A move is judged by applying the rules to polygons. Moves are listed, and
// searched, on a board that keeps a set of the steps between pegs that are still
// open. The tests check that the two agree.
package geoboard

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

// Geoboard returns the game.
func Geoboard() *rules.Game {
	return &rules.Game{
		Name:    "geoboard",
		Title:   say.Mark("Geoboard"),
		Family:  rules.Paper,
		Summary: say.Mark("Stretch your rubber band one peg at a time, and fence in the larger area."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the number of pegs a side"),
			Default: []int64{5}, Fewest: 1, Most: 1, Min: minSize, Max: maxSize,
		},
		Examples: []string{"geoboard 4", "geoboard 8"},
		Start:    start,
		Next:     next,
	}
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("Two farmers, two rubber bands, and one field of pegs to fence."),
		Rules: say.Mark("1. Each player makes one obstacle.\n2. Each claims a different corner, with a small triangle.\n" +
			"3. Take turns to stretch your band over **exactly one more peg**: pull the band between two of its pegs into two straight lines through the new one. " +
			"You keep all that you had. You may border an obstacle or the other territory, and share its pegs, but never overlap it.\n" +
			"When neither can move, the leftover pockets are shared out, and more area wins."),
		Moves: say.Mark("Pegs are a column and a row, with a1 at the bottom left. Type `obstacle b2 c2 c3` or `random`, then `corner a1`, then `peg b2 from a2 to b1`. " +
			"`peg b2` alone takes the largest gain for that peg."),
		Rulings: []string{
			say.Mark("An obstacle is a loop on pegs that does not touch itself, with at most an eighth of the board's area. " +
				"It may not overlap the other obstacle or any corner's triangle, and must leave every corner a first stretch."),
			say.Mark("A corner's triangle is the one with an area of ½."),
			say.Mark("A stretch may run between any two pegs of your band, neighbours or not. Your band may never touch itself. Two stretches that give the same territory are the same move."),
			say.Mark("A player with no move is skipped. The other may then say `finish`: I make the rest of their stretches, each time taking the most ground. That is not always perfect play."),
			say.Mark("A pocket goes to the one territory that shares a length of border with it, is halved if both do, and counts as obstacle if neither does. " +
				"Pockets that meet only at a point are separate."),
		},
		Credit:   say.Mark("A classroom game for the geoboard, which Caleb Gattegno made popular. Georg Pick published his theorem in 1899."),
		Figures:  []rules.Figure{stretchFigure()},
		Question: say.Mark("Can you tell a territory's area just by counting pegs? And which matters more: gaining area, or where you gain it?"),
		Answer: say.Mark("**Pick's theorem**: area = pegs inside + half the pegs on the band − 1. So a new peg is always worth ½, however far you stretch, " +
			"and each old peg that ends up inside is worth ½ more. Gains are small either way, so it is the place that matters. " +
			"Long thin stretches cost no more than short ones: use them to build a wall to an edge or an obstacle. " +
			"All the ground behind it that the other band does not border will be yours, with no need to hurry."),
	}
}

func stretchFigure() rules.Figure {
	return rules.Figure{
		Title: say.Mark("A stretch"),
		Text: say.Mark("The dashed lines show `peg b3 from a2 to c2`. The band lets go of b2, and runs through b3 instead, so it holds exactly one more peg than before. " +
			"Its area grows from 2 to 3: by ½ for the new peg, and by ½ for b2, which is now inside."),
		Scene: Scene{
			Size: 5, Open: 11 * square,
			Obstacles: []Shape{{{0, 3}, {1, 3}, {0, 2}}, {{3, 1}, {4, 1}, {4, 2}, {3, 2}}},
			Territories: [2]Territory{
				{Band: Shape{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}}, Area: 2 * square},
				{Band: Shape{{4, 4}, {3, 4}, {2, 4}, {3, 3}, {4, 3}}, Area: 3 * half},
			},
			Advised: Shape{{2, 1}, {1, 1}, {0, 1}, {1, 2}},
		},
	}
}

func next(s rules.Setup) []rules.Offer {
	if size := s.Numbers[0] + 1; size <= maxSize {
		return []rules.Offer{{Label: s.Language.T("Try {n} pegs a side", "n", size), Setup: fmt.Sprintf("geoboard %d", size)}}
	}
	return nil
}
