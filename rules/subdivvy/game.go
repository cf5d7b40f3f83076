// Package subdivvy is the game in which a move subtracts from a number one of
// its smaller factors.
//
// An odd number has only odd factors, so every move from it leaves an even
// one; and from an even number, subtracting any odd factor leaves an odd one.
// The game ends at 1, which is odd, so the mover wins exactly at even numbers.
package subdivvy

import (
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxNumber = 1_000_000_000

// Subdivvy returns the game.
func Subdivvy() *rules.Game {
	return &rules.Game{
		Name: "subdivvy", Title: say.Mark("Subdivvy"), Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Subtract a factor of the number. Whoever makes 1 wins."),
		Manual: rules.Manual{
			Story: say.Mark("Two friends are eating a bar of chocolate. To be polite, each takes only a fair share: a number of squares that divides exactly into what is there."),
			Rules: say.Mark("Take turns to subtract a factor of the current number: a whole number that divides into it exactly. " +
				"It may be 1, but not the number itself. So from 30 you may subtract 1, 2, 3, 5, 6, 10 or 15. Whoever makes 1 wins."),
			Moves:    say.Mark("Type `subtract 5`, or just `5`."),
			Credit:   say.Mark("By Daniel Fendel and Diane Resek."),
			Question: say.Mark("Which numbers would you always like to leave your opponent?"),
			Answer: say.Mark("Odd ones. An odd number has only odd factors, and odd minus odd is even, so your opponent must hand you an even number. " +
				"Subtract an odd factor (1 always works) and it is odd again. Only the player who leaves odd numbers can leave 1."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the starting number"),
			Default: []int64{30}, Fewest: 1, Most: 1, Min: 2, Max: maxNumber,
		},
		Examples: []string{"subdivvy 12", "subdivvy 45", "subdivvy 100", "subdivvy 55440", "subdivvy 24 last=loses"},
		Options:  []rules.Option{impartial.AddedLastOption()},
		Identity: impartial.MisereIdentity("subdivvy"),
		Wording: impartial.Wording(
			say.T("Subtract a factor of the current number: a whole number that divides into it exactly. It may be 1, but not the number itself."),
			say.T("Whoever makes 1 loses.")),
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			p := position{turn: impartial.FirstTurn(s), number: int(s.Numbers[0])}
			if !p.turn.LastWins {
				return misere{p}, nil
			}
			return p, nil
		},
		Next: next,
	}
}

// next offers a larger number, which the other seat should win.
func next(s rules.Setup) []rules.Offer {
	n := s.Numbers[0] + 15
	if n > maxNumber {
		return nil
	}
	s.Numbers, s.Seeded = []int64{n}, false
	return []rules.Offer{{Label: s.Language.T("Try starting from {n}", "n", strconv.FormatInt(n, 10)), Setup: s.String()}}
}
