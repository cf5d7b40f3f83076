// Package puppies is Puppies and Kittens, which mathematicians know as
// Wythoff's game.
//
// The mover loses exactly at the safe pairs: (0,0), (1,2), (3,5), (4,7) and so
// on, either way round. Every number is in one pair, and every gap belongs to
// one pair, so a position has at most three winning moves. They are found in
// base Fibonacci, since floating-point φ goes wrong well inside the limits.
//
// A move is spelled by what it leaves, not by what it buys.
package puppies

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const maxPets = 1_000_000_000_000_000

// challenges are the classic starting positions, easiest first.
var challenges = []Pets{{5, 6}, {10, 7}, {25, 16}, {100, 150}, {169, 212}}

// Puppies returns the game.
func Puppies() *rules.Game {
	return &rules.Game{
		Name:    "puppies",
		Title:   say.Mark("Puppies and Kittens"),
		Aliases: []string{"wythoff", "wythoff's game"},
		Family:  rules.Piles, Resizable: true,
		Summary: say.Mark("Buy puppies, kittens, or the same number of both. Whoever buys the last pet wins."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the numbers of puppies and kittens"),
			Default: challenges[0].numbers(), Fewest: 2, Most: 2, Max: maxPets,
		},
		Options: []rules.Option{
			{Name: "challenge", About: say.Mark("a classic starting position, in place of the numbers"), Min: 1, Max: int64(len(challenges))},
			impartial.AddedLastOption(),
		},
		Examples: []string{"puppies challenge=2", "puppies challenge=3", "puppies challenge=4", "puppies challenge=5", "puppies 1000000 1500000", "puppies 5 6 last=loses"},
		Identity: impartial.MisereIdentity("puppies"),
		Wording: impartial.Wording(
			say.T("Buy any number of puppies, or any number of kittens, or the same number of both. You must buy at least one pet."),
			say.T("Whoever buys the last pet loses.")),
		Settle: settle,
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			if p := start(s); !p.turn.LastWins {
				return misere{p}, nil
			}
			return start(s), nil
		},
		Next: next,
	}
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("A pet shop has one pen of puppies and one of kittens, and two customers who each want to take the last pet home."),
		Rules: say.Mark("Take turns to buy any number of puppies, or any number of kittens, or the same number of both. " +
			"You must buy at least one pet. Whoever buys the last one wins. " +
			"There are five classic challenges, from `puppies challenge=1` to `puppies challenge=5`."),
		Moves: say.Mark("Say what is left, puppies first: `leave 1 2`, `1 2` or `1p 2k left`. " +
			"Or say what you buy: `buy one kitten`, `buy four of each`."),
		Credit:   say.Mark("Willem Wythoff published this game and its solution in 1907."),
		Question: say.Mark("Which pairs of numbers would you always like to leave your opponent? How does the list go on?"),
		Answer: say.Mark("The safe pairs are (1, 2), (3, 5), (4, 7), (6, 10), (8, 13) and so on, either way round. " +
			"Each starts with the smallest number not used yet, and its gap is one more than the last.\n" +
			"There are two short cuts. Multiply a gap by the golden ratio, 1.618…, and round down: that is the smaller number of its pair. " +
			"Or build any number from Fibonacci numbers, biggest first. If the smallest is 1, 3, 8, 21 and so on (every other one), move each up to the next: " +
			"6 = 5 + 1 goes with 8 + 2 = 10. Otherwise move each down: 7 = 5 + 2 goes with 3 + 1 = 4."),
	}
}

// settle turns a challenge into its numbers, so that a position has one setup.
func settle(s *rules.Setup) error {
	if n := s.Int("challenge"); n > 0 {
		c := challenges[n-1]
		if len(s.Numbers) > 0 && !slices.Equal(s.Numbers, c.numbers()) {
			return rules.RefuseWith(say.T("Challenge {n} is {setup}, which does not go with {pets}. Give the numbers or the challenge, not both.",
				"n", n, "setup", say.Code(c.setup()), "pets", Pets{s.Numbers[0], s.Numbers[1]}.inWords()))
		}
		s.Numbers = c.numbers()
		delete(s.Options, "challenge")
	}
	if slices.Equal(s.Numbers, []int64{0, 0}) {
		return rules.RefuseWith(say.T("The shop needs at least one pet to sell. Try {setup}.", "setup", say.Code(challenges[0].setup())))
	}
	return nil
}

// next offers the first challenge with more pets than the game just played.
func next(s rules.Setup) []rules.Offer {
	for i, c := range challenges {
		if c.total() > s.Numbers[0]+s.Numbers[1] {
			s.Numbers, s.Seeded = c.numbers(), false
			return []rules.Offer{{Label: s.Language.T("Challenge {n}: {pets}", "n", i+1, "pets", c.inWords()), Setup: s.String()}}
		}
	}
	return nil
}
