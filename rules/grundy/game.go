// Package grundy is Grundy's game, in which a move splits a pile into two of
// different sizes.
//
// Piles are independent, so by the Sprague–Grundy theorem the mover has lost
// exactly when their nim-values cancel. No formula for those values is known;
// they are worked out once, on first use.
//
// Piles have no names: a move speaks of a size, and a position holds how many
// piles there are of each.
package grundy

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const (
	maxPiles = 10 // at the start
	maxPile  = 10_000

	// leastSplit is the smallest pile that can be split.
	leastSplit = 3
)

// Grundy returns the game.
func Grundy() *rules.Game {
	return &rules.Game{
		Name: "grundy", Title: say.Mark("Grundy's Game"), Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Split a pile into two piles of different sizes. Whoever makes the last split wins."),
		Manual: rules.Manual{
			Story: say.Mark("A tower of coins stands on the table. Nobody ever takes one away: the towers only get shorter, and more numerous."),
			Rules: say.Mark("Take turns to split any one pile into two piles of different sizes. So 6 can become 5 and 1, or 4 and 2, but not 3 and 3, " +
				"and a pile of 1 or 2 cannot be split at all. Whoever makes the last split wins."),
			Moves:    say.Mark("Type `split 6 into 4 2`, or just `4+2`."),
			Rulings:  []string{say.Mark("A game must start with a pile of at least 3, so that there is a move to make.")},
			Credit:   say.Mark("By P. M. Grundy. Nobody knows whether its pattern of wins and losses ever repeats."),
			Question: say.Mark("Which single piles would you always like to leave your opponent?"),
			Answer: say.Mark("Piles of 4, 7, 10, 20, 23, 26 and 50. To find them, give each pile a **nim-value**. Piles of 1 and 2 are worth 0. " +
				"Any other is worth the smallest number, from 0 up, that none of its splits is worth. To add values, break each into 1s, 2s, 4s and so on, " +
				"and cancel equal parts in pairs, as in Nim. Piles of 3 to 13 are worth 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3. Always leave a total of 0."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the number of coins in a pile"),
			Default: []int64{13}, Fewest: 1, Most: maxPiles, Min: 1, Max: maxPile,
		},
		Examples: []string{"grundy 7", "grundy 20", "grundy 5 8 11", "grundy 60", "grundy 14 last=loses"},
		Options:  []rules.Option{impartial.AddedLastOption()},
		Identity: impartial.MisereIdentity("grundy"),
		Wording: impartial.Wording(
			say.T("Split any one pile into two piles of different sizes. So 6 can become 5 and 1, or 4 and 2, but not 3 and 3."),
			say.T("Whoever makes the last split loses.")),
		Settle: settle,
		Start:  start,
		Next:   next,
	}
}

func settle(s *rules.Setup) error {
	if len(s.Numbers) > 0 && slices.Max(s.Numbers) < leastSplit {
		return rules.RefuseWith(say.T("A pile of 1 or 2 cannot be split into different sizes, so nobody could move. " +
			"Start with a pile of at least 3, as in `grundy 13`."))
	}
	return nil
}

func start(s rules.Setup, _ string) (rules.State, error) {
	p := position{turn: impartial.FirstTurn(s)}
	for _, size := range s.Numbers {
		p.add(int(size), 1)
	}
	return p.coached(), nil
}

// next offers a taller pile.
func next(s rules.Setup) []rules.Offer {
	size := slices.Max(s.Numbers) + 5
	if size > maxPile {
		return nil
	}
	s.Numbers, s.Seeded = []int64{size}, false
	return []rules.Offer{{Label: s.Language.T("Try a pile of {size}", "size", numeral(int(size))), Setup: s.String()}}
}
