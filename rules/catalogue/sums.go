package catalogue

import (
	"slices"

	"referee/rules"
	"referee/rules/sum"
)

// summableBoards are the games that can be parts of a sum, besides the pile games.
var summableBoards = []string{"chomp", "domineering", "cram", "toads"}

// withSums puts the game of sums after the last game that can be a part of one.
func withSums(games rules.Catalogue) rules.Catalogue {
	var parts, others rules.Catalogue
	at := 0
	for i, g := range games {
		if g.Family == rules.Piles || slices.Contains(summableBoards, g.Name) {
			parts, at = append(parts, g), i+1
		} else {
			others = append(others, g)
		}
	}
	return slices.Insert(games, at, sum.Of(parts, others))
}
