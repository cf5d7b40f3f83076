// Package train is the attribute train, in which a team lays blocks in a loop
// so that neighbours differ in exactly one attribute, or exactly two.
//
// Blocks that may be neighbours make a graph, and a win is a Hamiltonian cycle
// in it. There is no formula for that, so verdicts come from a search, and may
// be unknown if its budget is small.
//
// Spotting the blocks that fit is the skill. So the controls and autocomplete
// offer the whole hand, and only hints and [rules.State.Moves] tell which fit.
package train

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

const minBlocks, maxTeam = 4, 4

// Train returns the game.
func Train() *rules.Game {
	return &rules.Game{
		Name:    "train",
		Title:   say.Mark("Attribute Train"),
		Aliases: []string{"attribute blocks"},
		Family:  rules.Arithmetic,
		Summary: say.Mark("Alone or as a team, lay blocks in a loop, changing one attribute at every step."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the number of blocks"),
			Default: []int64{12}, Fewest: 1, Most: 1, Min: minBlocks, Max: setSize,
		},
		Options: []rules.Option{
			{Name: "differ", About: say.Mark("how many attributes change at each step"), Default: "1", Min: 1, Max: 2},
		},
		Examples: []string{"train 6", "train 12 differ=2", "train 24", "train 60"},
		Team:     true,
		Seats:    func(rules.Setup) (int, int) { return 1, maxTeam },
		Deal:     deal,
		Start:    start,
		Next:     next,
	}
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("Every block has four attributes: a size, a thickness, a colour and a shape. " +
			"Load them on to a train so long that its engine meets its own last wagon."),
		Rules: say.Mark("You get a starting block and a hand of others. Take turns to add a block that differs from the one before it in exactly one attribute, " +
			"or with `differ=2` in exactly two. You all win if every block is used, and the last one also makes a valid step to the first.\n" +
			"`/play train` plays alone. Add `open:true` to gather a team of up to four."),
		Moves: say.Mark("Type `add small thin red circle`, with the words in any order. Fewer will do, such as `red circle`, if only one block in the hand matches."),
		Rulings: []string{
			say.Mark("The referee picks the starting block, which counts towards the number of blocks. Each team draws on a set of its own."),
			say.Mark("The team shares one hand. If a player leaves, the rest play on."),
			say.Mark("A deal is a random loop, shuffled, so it can always be won."),
			say.Mark("The team loses when it is stuck, or when its last block does not lead back to the first."),
			say.Mark("Teams race each other by playing the same `seed`."),
		},
		Credit: say.Mark("A classroom game for attribute blocks, which Zoltán Dienes made popular for teaching logic."),
		Figures: []rules.Figure{{
			Title: say.Mark("The blocks"),
			Text: say.Mark("The set has 60 blocks, no two alike: 2 sizes × 2 thicknesses × 3 colours × 5 shapes. Each carries the first letter of its colour.\n" +
				"The small thin red circle and the small thin **blue** circle differ in one attribute. " +
				"The small thin red circle and the **large** thin red **square** differ in two."),
			Scene: Scene{Key: true},
		}},
		Question: say.Mark("When several blocks fit, how can you tell which to add first?"),
		Answer: say.Mark("Every block needs two neighbours, so count each block's possible partners. A block with only two must go between them, " +
			"which uses those partners up and often forces more. Place the awkward blocks while you still can, " +
			"and keep one that fits the starting block for the very end. Mathematicians call such a loop a Hamiltonian cycle, " +
			"and nobody knows a quick way to find one in every network."),
	}
}

// next offers a longer train, and the other rule.
func next(s rules.Setup) []rules.Offer {
	size, differ := s.Numbers[0], s.Int("differ")
	offer := func(label string, size int64, differ int) rules.Offer {
		return rules.Offer{Label: label, Setup: fmt.Sprintf("train %d differ=%d", size, differ)}
	}
	other := 3 - differ
	offers := []rules.Offer{offer(s.Language.T("Try changing {n, plural, one {# attribute} other {# attributes}}", "n", other), size, other)}
	if longer := min(size+6, setSize); longer > size {
		offers = append(offers, offer(s.Language.T("Try {n, plural, other {# blocks}}", "n", longer), longer, differ))
	}
	return offers
}
