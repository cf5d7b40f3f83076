// Package thirtyseven is the game of moving a marker between numbered squares,
// each move adding to one running total.
//
// A position is only the gap to the target and the marker's square, so a table
// worked out from the end judges every position at once.
package thirtyseven

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxTarget, maxSquares = 500, 12

// ThirtySeven returns the game.
func ThirtySeven() *rules.Game {
	return &rules.Game{
		Name:    "thirtyseven",
		Title:   say.Mark("Thirty-Seven"),
		Aliases: []string{"37"},
		Family:  rules.Arithmetic, Resizable: true,
		Summary: say.Mark("Move the marker and add its number to the total. Make exactly 37 to win."),
		Manual: rules.Manual{
			Story: say.Mark("Six squares, one marker, and a total that belongs to both of you. The marker may never stand still."),
			Rules: say.Mark("The marker starts on the highest square. Take turns to move it to a **different** square, and add that number to the running total. " +
				"Whoever makes exactly 37 wins. Whoever goes over loses."),
			Moves: say.Mark("Type `move 2`, or just `2`."),
			Rulings: []string{
				say.Mark("The total starts at 0: the marker's first square is not counted."),
				say.Mark("Going over the target is a legal move, and loses."),
			},
			Credit:   say.Mark("A traditional counting game."),
			Question: say.Mark("Which totals would you always like to leave your opponent?"),
			Answer: say.Mark("With six squares you can answer any move so that the two add up to 7, and as 7 is odd the answer is never the same square. " +
				"So count back from 37 in sevens: 30, 23, 16, 9, 2. The first player wins, but only by starting with 2. " +
				"With five squares that breaks down, as 3 cannot answer 3, and the pattern is much harder to find."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the target"),
			Default: []int64{37}, Fewest: 1, Most: 1, Min: 1, Max: maxTarget,
		},
		Options:  []rules.Option{{Name: "squares", About: say.Mark("how many squares there are"), Default: "6", Min: 2, Max: maxSquares}},
		Examples: []string{"thirtyseven 37 squares=5", "thirtyseven 100 squares=9"},
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			target, squares := int(s.Numbers[0]), s.Int("squares")
			return position{turn: impartial.FirstTurn(s), target: target, squares: squares, marker: squares, wins: solve(target, squares)}, nil
		},
		Next: next,
	}
}

// next offers an odd number of squares, which spoils the simple pattern.
func next(s rules.Setup) []rules.Offer {
	squares := s.Int("squares")
	other := squares - 1
	if squares%2 == 1 || squares == 2 {
		other = squares + 1 + squares%2
	}
	if other > maxSquares {
		return nil
	}
	return []rules.Offer{{
		Label: s.Language.T("Try {n, plural, other {# squares}}", "n", other),
		Setup: fmt.Sprintf("thirtyseven %d squares=%d", s.Numbers[0], other),
	}}
}
