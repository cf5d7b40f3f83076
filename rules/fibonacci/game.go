// Package fibonacci is Fibonacci nim, in which a move takes up to twice as many as
// the one before.
//
// Write the pile as a sum of Fibonacci numbers, taking the largest that fits each
// time. The mover wins exactly when the smallest of those may be taken. When the
// last one loses, the same holds of the pile less one.
package fibonacci

import (
	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxPile = 1000

// Fibonacci returns the game.
func Fibonacci() *rules.Game {
	return &rules.Game{
		Name: "fibonacci", Title: say.Mark("Fibonacci Nim"), Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Take up to twice as many acorns as your opponent just took. The last acorn wins."),
		Manual: rules.Manual{
			Story: say.Mark("Two squirrels have found a heap of acorns. The greedier one of them is, the greedier the other is allowed to be."),
			Rules: say.Mark("The first move takes any number of acorns, but not all of them. After that, take turns to take at least one, " +
				"and at most twice as many as your opponent just took. Whoever takes the last acorn wins."),
			Moves:    say.Mark("Type `take 2`, or just `2`."),
			Credit:   say.Mark("Michael Whinihan published this game and its solution in 1963."),
			Question: say.Mark("From which heaps would you rather go second? Try 2, 3, 4 and 5 first."),
			Answer: say.Mark("Go second from 2, 3, 5, 8, 13, 21 and so on: the Fibonacci numbers. Build any other heap from Fibonacci numbers, biggest first, " +
				"as in 20 = 13 + 5 + 2, and take the smallest part. Your opponent can never take the whole of the next part, and you can do the same again."),
		},
		Numbers:  rules.Numbers{About: say.Mark("the number of acorns"), Default: []int64{20}, Fewest: 1, Most: 1, Min: 2, Max: maxPile},
		Options:  []rules.Option{impartial.AddedLastOption()},
		Examples: []string{"fibonacci 12", "fibonacci 34", "fibonacci 100", "fibonacci 15 last=loses"},
		Identity: impartial.MisereIdentity("fibonacci"),
		Wording: impartial.Wording(
			say.T("The first move from the heap takes any number of acorns, but not all. Each later one takes at least one, and at most twice as many as the one before."),
			say.T("Whoever takes the last acorn loses.")),
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			n := int(s.Numbers[0])
			return position{turn: impartial.FirstTurn(s), start: n, left: n}, nil
		},
		Next: func(s rules.Setup) []rules.Offer { return impartial.Larger(s, s.Numbers[0]+13) },
	}
}
