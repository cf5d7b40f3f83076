// Package euclid is the game of Euclid, in which a move takes a multiple of the
// smaller of two numbers from the larger.
//
// A player who has a choice of moves can always win, by leaving either the remainder
// or one multiple more. Following that down shows that the mover loses exactly when
// the numbers differ, and the larger is less than φ times the smaller. When making 0
// loses, the only change is that equal numbers lose too.
package euclid

import (
	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxNumber = 1_000_000_000

// Euclid returns the game.
func Euclid() *rules.Game {
	return &rules.Game{
		Name: "euclid", Title: say.Mark("Euclid"), Aliases: []string{"euclid's game"}, Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Take a multiple of the smaller number from the larger. Whoever makes 0 wins."),
		Manual: rules.Manual{
			Story: say.Mark("Two friends are cutting squares from one sheet of paper. Each square must be as big as the sheet allows, and both want the last piece."),
			Rules: say.Mark("There are two numbers: the sides of the sheet. Take turns to take a multiple of the smaller number from the larger, without going below 0. " +
				"So from 25 and 7 you may take 7, 14 or 21. Whoever makes 0 wins."),
			Moves:    say.Mark("Type `take 14`, or just `14`."),
			Credit:   say.Mark("By A. J. Cole and A. J. T. Davie, 1969, after Euclid's way to find the highest common factor."),
			Question: say.Mark("Is it good to have a choice of moves? Which shapes of sheet would you like to leave your opponent?"),
			Answer: say.Mark("Leave a sheet that is nearly square: the numbers must differ, and the larger must be less than 1.618… times the smaller. " +
				"That is the golden ratio. Your opponent then has only one move, and you can leave such a sheet again, or finish."),
		},
		Numbers:  rules.Numbers{About: say.Mark("the two numbers"), Default: []int64{25, 7}, Fewest: 2, Most: 2, Min: 1, Max: maxNumber},
		Options:  []rules.Option{impartial.AddedLastOption()},
		Examples: []string{"euclid 11 4", "euclid 34 21", "euclid 100 37", "euclid 2025 19", "euclid 31 12 last=loses"},
		Identity: impartial.MisereIdentity("euclid"),
		Wording: impartial.Wording(
			say.T("Take a multiple of the smaller number from the larger, without going below 0."),
			say.T("Whoever makes 0 loses.")),
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			return position{turn: impartial.FirstTurn(s), sides: [2]int{int(s.Numbers[0]), int(s.Numbers[1])}}, nil
		},
		Next: func(s rules.Setup) []rules.Offer {
			a, b := s.Numbers[0], s.Numbers[1]
			return impartial.Larger(s, 2*max(a, b)+min(a, b), max(a, b))
		},
	}
}
