// Package boxes is Dots and Boxes.
//
// A position is a set of lines drawn on a shared grid. With plain boxes it is
// broken down into chains and loops, which package coins plays. When squares of
// any size count, chains no longer tell the whole story, and the shared search
// works on the lines themselves.
package boxes

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

// Boxes returns the game.
func Boxes() *rules.Game {
	return &rules.Game{
		Name: "boxes", Title: say.Mark("Dots and Boxes"), Aliases: []string{"dots"},
		Family:  rules.Paper,
		Summary: say.Mark("Join the dots. Close a box to claim it and go again. Most boxes wins."),
		Manual: rules.Manual{
			Story: say.Mark("Almost everyone has played this in the back of an exercise book, and almost nobody has played it well. " +
				"There is a whole book about how."),
			Rules: say.Mark("Take turns to join two neighbouring dots, across or down. Draw the fourth side of a box and it is yours, " +
				"whoever drew the other three, and you must then draw another line. When every line is drawn, whoever has more boxes wins. " +
				"The traditional board has at least 6 by 6 dots; smaller ones are good for learning."),
			Moves: say.Mark("Dots have a column letter and a row number, with a1 at the bottom left. Type `a1-a2`, or `a1 up`. " +
				"When there are boxes to take, `take all` takes them in one go, and `leave 2` (or `leave 4`, in a loop) stops short and ends your turn."),
			Rulings: []string{
				say.Mark("You never have to take a box that is on offer."),
				say.Mark("A line that closes two boxes claims both, and earns one more line, not two."),
				say.Mark("With `squares=any`, each square of any size scores one when its outline is completed, whatever is inside it, and earns another line."),
			},
			Credit:   say.Mark("A traditional game, described by Édouard Lucas in the 19th century. Elwyn Berlekamp worked out much of its theory."),
			Question: say.Mark("Is it always best to take every box that you can?"),
			Answer: say.Mark("No. Late in the game the boxes form chains, and whoever takes the whole of one has to open the next. " +
				"So take all but the last two, and hand those over with one line: the **double-deal**. " +
				"Your opponent gets two boxes but must open the next chain, and you keep **control** to the end. In a loop it costs four.\n" +
				"The real fight is therefore to make the other player open the first **long chain**, of three boxes or more. " +
				"The **long-chain rule** says how: the first player wants the number of dots plus the number of long chains to be even, " +
				"and the second wants it odd. Loops do not count. On 6 by 6 dots, the first player wants 2 or 4 long chains, and the second 1 or 3."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the number of columns and of rows of dots"),
			Default: []int64{6, 6}, Fewest: 1, Most: 2, Min: fewestDots, Max: mostDots,
		},
		Options: []rules.Option{
			{Name: "squares", About: say.Mark("whether larger squares score too"), Default: "unit", Words: []string{"unit", "any"}},
		},
		Examples: []string{"boxes 4 4", "boxes 8 6", "boxes 5 5 squares=any"},
		Settle: func(s *rules.Setup) error {
			if len(s.Numbers) == 1 {
				s.Numbers = append(s.Numbers, s.Numbers[0])
			}
			return nil
		},
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			return position{grid: gridOf(int(s.Numbers[0]), int(s.Numbers[1]), s.Options["squares"] == "any")}, nil
		},
		Next: next,
	}
}

// next offers a larger board, and the other way of scoring.
func next(s rules.Setup) []rules.Offer {
	var offers []rules.Offer
	columns, rows, squares := s.Numbers[0], s.Numbers[1], s.Options["squares"]
	if side := min(columns, rows) + 1; side <= mostDots {
		offers = append(offers, rules.Offer{
			Label: s.Language.T("Try {columns} by {rows}", "columns", max(columns, side), "rows", max(rows, side)),
			Setup: fmt.Sprintf("boxes %d %d squares=%s", max(columns, side), max(rows, side), squares),
		})
	}
	if squares == "unit" && min(columns, rows) > fewestDots {
		offers = append(offers, rules.Offer{Label: s.Language.T("Count larger squares too"), Setup: fmt.Sprintf("boxes %d %d squares=any", columns, rows)})
	}
	return offers
}
