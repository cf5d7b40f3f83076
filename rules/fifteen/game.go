// Package fifteen is the game of collecting three numbers that add up to 15.
//
// The eight such triples are the lines of a magic square, so the game is
// tic-tac-toe in disguise. Only the last hint and the manual's answer say so.
package fifteen

import (
	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// Fifteen returns the game.
func Fifteen() *rules.Game {
	return &rules.Game{
		Name:    "fifteen",
		Title:   say.Mark("Fifteen"),
		Aliases: []string{"15", "number scrabble"},
		Family:  rules.Arithmetic,
		Summary: say.Mark("Claim numbers from 1 to 9. The first to hold three that add up to 15 wins."),
		Manual: rules.Manual{
			Story: say.Mark("Nine cards lie face up on a fairground stall. It looks like simple adding, yet the stallholder never loses."),
			Rules: say.Mark("Take turns to claim one of the numbers 1 to 9. The first to hold **three** numbers that add up to exactly 15 wins, " +
				"whatever else they hold. Two numbers do not count, and nor do four. If all nine go and nobody has won, it is a draw."),
			Moves:    say.Mark("Type `claim 5`, or just `5`."),
			Credit:   say.Mark("A traditional puzzle game, also known as Number Scrabble."),
			Question: say.Mark("There are eight ways to make 15. Can you arrange the nine numbers so as to see all eight at once?"),
			Answer: say.Mark("Write them as a magic square:\n```\n2 7 6\n9 5 1\n4 3 8\n```\n" +
				"Its three rows, three columns and two diagonals are the eight ways to make 15. " +
				"So you have been playing tic-tac-toe (noughts and crosses): 5 is the centre, and the even numbers are the corners. " +
				"Best play draws. Answer 5 with an even number, and anything else with 5."),
		},
		Start: func(rules.Setup, string) (rules.State, error) {
			return position{sheet.Sheet{Size: cards}}, nil
		},
	}
}
