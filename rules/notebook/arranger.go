package notebook

import "referee/rules"

// An Arranger is a [rules.State] whose pieces a player may lay out in their own
// way, to look for a pattern. It takes the place of a book, and gives no strategy.
type Arranger interface {
	// Arrange returns the position's pieces as a draft lays them out, with choices
	// that lead to other drafts. The first draft is "". Any draft suits any position
	// of the game, and one that it could not have produced is refused.
	Arrange(draft string) (rules.Menu, error)
}
