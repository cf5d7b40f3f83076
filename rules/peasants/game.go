// Package peasants is the Factor Game with sums: claim a spot, and your
// opponent claims two that add up to it and are not next to it.
package peasants

import (
	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// Peasants returns the game.
func Peasants() *rules.Game {
	return &rules.Game{
		Name:    "peasants",
		Title:   say.Mark("Peasants"),
		Family:  rules.Arithmetic,
		Summary: say.Mark("Claim a spot, and your opponent claims two that add up to it. More peasants wins."),
		Manual:  manual(),
		Start: func(rules.Setup, string) (rules.State, error) {
			return position{sheet: sheet.Sheet{Size: spots}}, nil
		},
	}
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("Two lords are gathering peasants from twenty spots round a castle. Each spot holds as many peasants as its number says."),
		Rules: say.Mark("1. The mover claims any free spot outside the castle walls.\n" +
			"2. The other player must, if able, claim **two** different free spots that add up to it. " +
			"Neither may be adjacent to it: next to it across, down or diagonally. If there is no such pair, this step is skipped.\n" +
			"3. The players swap roles.\n" +
			"Spots 8 and 13 are inside the walls. They are adjacent to nothing, and can be claimed only in a reply. " +
			"The game ends when the eighteen outer spots are full and the last reply is made. More peasants wins."),
		Moves: say.Mark("Type `claim 9`, or just `9`. Reply with `claim 2 7`, or `2 + 7`."),
		Rulings: []string{
			say.Mark("The spots stand in four rows of five, with walls round 8 and 13. That is the plain grid that fits the traditional sheet."),
			say.Mark("The corners of the walls block four diagonals: 3 and 7, 3 and 9, 12 and 18, and 14 and 18 are not adjacent."),
			say.Mark("One spot alone is never a reply."),
		},
		Credit: say.Mark("A traditional classroom game: the Factor Game with sums, for younger players."),
		Figures: []rules.Figure{{
			Title: say.Mark("What is adjacent"),
			Text: say.Mark("Here 9 has been claimed. The spots with a cross are adjacent to it, so 4 + 5 is no reply. " +
				"The walls keep it apart from 8 and 13, and their corner keeps it apart from 3. So 1 + 8, 2 + 7 and 3 + 6 will all do."),
			Scene: Scene{Held: [2][]int{{9}}, Spot: 9, Replying: true, Adjacent: adjacent[9].List()},
		}},
		Question: say.Mark("A reply is always worth just as much as the spot that it answers. So how does anyone get ahead?"),
		Answer: say.Mark("Only a spot that cannot be answered gains anything. Each reply uses up two smaller spots, so the big ones slowly become unanswerable, " +
			"and the fight is over who is to move when that happens. When you reply you also move next, so choose the pair that spoils " +
			"the sums of a big spot, and then claim it. With best play the first player wins by 8, starting with 6."),
	}
}
