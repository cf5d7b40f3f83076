// Package takeaway is the game of one pile, from which each move takes a few:
// told as poison, with an ogre, and as coins.
//
// Whatever one player takes, the other can take enough to make the two moves
// add up to take+1. So the remainder of the pile on division by take+1 decides
// everything. A list of amounts has a pattern of its own, which package heaps finds.
package takeaway

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxPile = 1000

// Poison returns the game told with an ogre's house.
func Poison() *rules.Game {
	g := game(House, 21, "3", "loses")
	g.Name, g.Title, g.Aliases = "poison", say.Mark("Poison"), []string{"ogre"}
	g.Summary = say.Mark("Rescue children from the ogre's house, but do not take the last one.")
	g.Numbers.About = say.Mark("the number of children")
	g.Examples = []string{"poison 10", "poison 30 take=4", "poison 100 take=9", "poison 21 take=1,3,4", "poison 60 take=2-4"}
	g.Manual.Story = say.Mark("An ogre has shut children up in his house and hidden among them, for he can look like anyone. " +
		"A magician has made sure of one thing: the ogre will be the last to come out. Heroes from two kingdoms ride to the rescue.")
	g.Manual.Rules = say.Mark("Take turns to rescue 1, 2 or 3 children. Whoever takes the last one has taken the ogre, and loses.")
	g.Manual.Answer = say.Mark("Whatever they take, you can answer so that the two moves add up to one more than the biggest move. " +
		"So the good numbers are that far apart. Count up from 0 if the last one wins, and from 1 if it loses. " +
		"With moves of 1 to 3 and a last one that loses, leave 1, 5, 9, 13, 17, 21.")
	g.Manual.Credit = say.Mark("A traditional counting game. Lisa Rougetet has studied the history of such games.")
	return g
}

// Coins returns the game told with coins.
func Coins() *rules.Game {
	g := game(Table, 10, "2", "wins")
	g.Name, g.Title = "coins", say.Mark("Coins")
	g.Summary = say.Mark("Take one coin or two. Whoever takes the last coin wins.")
	g.Numbers.About = say.Mark("the number of coins")
	g.Examples = []string{"coins 15", "coins 20 take=3", "coins 12 last=loses", "coins 20 take=1,3,4", "coins 50 take=squares"}
	g.Manual.Story = say.Mark("Some coins lie on a table. All are plain copper but the last, and that one is gold.")
	g.Manual.Rules = say.Mark("Take turns to take 1 or 2 coins. Whoever takes the last coin wins.")
	g.Manual.Answer = say.Mark("With moves of 1 or 2, you can always answer so that the two moves add up to 3. " +
		"When the last coin wins you want to leave 0, so leave 3, 6, 9 and so on.")
	g.Manual.Credit = say.Mark("A traditional counting game, and the gentlest of the Nim family.")
	return g
}

func game(look Look, size int64, take, last string) *rules.Game {
	return &rules.Game{
		Family: rules.Piles, RuleSet: "takeaway", Resizable: true,
		Manual: rules.Manual{
			Moves:    say.Mark("Type `take 2`, or just `2`."),
			Question: say.Mark("Which numbers would you always like to leave your opponent?"),
		},
		Numbers: rules.Numbers{Default: []int64{size}, Fewest: 1, Most: 1, Min: 1, Max: maxPile},
		Options: []rules.Option{
			heaps.TakeOption(take),
			impartial.LastOption(last),
		},
		Settle: settle, Identity: identity, Wording: look.wording,
		Start: look.start,
		Next:  next,
	}
}

// next offers a larger pile with a larger move, which changes the pattern.
func next(s rules.Setup) []rules.Offer {
	size, take := s.Numbers[0]+9, s.Int("take")+1
	if size > maxPile || take > maxPile {
		return nil
	}
	if _, upTo := heaps.AmountsOf(s).UpTo(); !upTo {
		return impartial.Larger(s, size)
	}
	return []rules.Offer{{
		Label: s.Language.T("Try {size}, taking up to {most}", "size", size, "most", take),
		Setup: fmt.Sprintf("%s %d take=%d last=%s", s.Game.Name, size, take, s.Options["last"]),
	}}
}
