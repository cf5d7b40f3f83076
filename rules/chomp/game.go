// Package chomp is the game of eating a bar of chocolate, all but its poisoned corner.
//
// Nobody eats the corner until they must. So the engine plays a game in which it
// is never eaten and the last bite wins, which is also how Chomp is played in a sum.
package chomp

import (
	"referee/rules"
	"referee/rules/say"
)

// maxSide is the most rows, and the most columns, in a bar.
const maxSide = 20

// Chomp returns the game.
func Chomp() *rules.Game {
	return &rules.Game{
		Name: "chomp", Title: say.Mark("Chomp"), Family: rules.Paper,
		Summary: say.Mark("Take bites from a bar of chocolate, and leave your opponent the poisoned square."),
		Manual: rules.Manual{
			Story: say.Mark("Two friends share a bar of chocolate. It is delicious, apart from the bottom left square, which is poisoned."),
			Rules: say.Mark("Take turns to choose a square and eat it, along with every square that is above it, to its right, or both. " +
				"Whoever eats the bottom left square loses."),
			Moves:    say.Mark("Columns have letters and rows have numbers, with `a1` at the bottom left. Type `eat c2`, or just `c2`."),
			Credit:   say.Mark("By David Gale, 1974."),
			Question: say.Mark("Which shapes are safe to leave? And would you rather go first or second on a whole bar?"),
			Answer: say.Mark("With two rows, leave the bottom row one square longer than the top. On a square bar, leave an L with equal arms, " +
				"and then copy each bite on the other arm. Whoever goes first can win on every bar of more than one square, but nobody knows a rule that says how."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the number of rows, then of columns"),
			Default: []int64{4, 6}, Fewest: 2, Most: 2, Min: 1, Max: maxSide,
		},
		Options: []rules.Option{{
			Name: "last", About: say.Mark("what the last square does, which in Chomp is always to lose"),
			Words: []string{"loses"},
		}},
		Examples: []string{"chomp 2 7", "chomp 5 5", "chomp 3 5", "chomp 8 10"},
		Settle:   settle, Wording: wording, Next: next,
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			return bar(int(s.Numbers[0]), int(s.Numbers[1])), nil
		},
	}
}

// settle drops last=loses, which changes nothing. In a sum it refuses it, since it
// could be taken for the sum's own rule.
func settle(s *rules.Setup) error {
	if s.InSum && s.Options["last"] != "" {
		return rules.RefuseWith(say.T("A sum takes no `last=loses`. There, the poisoned square is simply never eaten."))
	}
	delete(s.Options, "last")
	return nil
}

func wording(s rules.Setup) say.Text {
	if !s.InSum {
		return say.Text{}
	}
	return say.T("Eat a square, and every square that is above it, to its right, or both. The bottom left square is never eaten.")
}

func bar(rows, columns int) position {
	p := position{rows: rows, columns: columns}
	for row := range rows {
		p.left[row] = uint8(columns)
	}
	return p
}

// next offers a bar with one more row, while bars are small enough to think about.
func next(s rules.Setup) []rules.Offer {
	const mostRows = 6
	if s.Numbers[0] >= mostRows {
		return nil
	}
	s.Numbers, s.Seeded = []int64{s.Numbers[0] + 1, s.Numbers[1]}, false
	return []rules.Offer{{Label: s.Language.T("Add a row"), Setup: s.String()}}
}
