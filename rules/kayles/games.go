// Package kayles is the game of picking one piece, or two neighbours, from a
// ring or a row: told as daisy, with petals, and as kayles, with coins.
//
// Gaps never close, so the pieces fall into runs that are games of their own.
// Each run has a nim-value, and the mover loses exactly when the exclusive or
// of those values is 0. An unbroken ring is no run, and is always lost.
package kayles

import (
	"fmt"

	"referee/rules"
)

const minRing, maxPieces = 3, 100

// Daisy returns the game told with the petals of a flower.
func Daisy() *rules.Game {
	g := game(tale{look: Flower, thing: "petal", mirror: true}, 13, minRing)
	g.Name, g.Title = "daisy", "Daisy"
	g.Summary = "Pick one petal, or two that grew side by side. Whoever picks the last petal wins."
	g.Examples = []string{"daisy 8", "daisy 21", "daisy 100"}
	g.Manual.Story = "Two friends share a daisy, and pull its petals off in turn. Nothing is left to luck."
	g.Manual.Rules = "The petals are numbered round the flower. Take turns to pick one petal, or two that were neighbours from the start: " +
		"gaps never close. Whoever picks the last petal wins."
	g.Manual.Moves = "Type `pick 3` or `pick 3 4`, or just the numbers. The last petal is next to the first, as in `pick 13 1`."
	g.Manual.Credit = "A puzzle by Sam Loyd."
	g.Manual.Question = "Would you rather go first or second? Does it depend on the number of petals?"
	g.Manual.Answer = "Go second, on any daisy. Answer the first move by picking one petal or two from the far side, so that two runs of the same length are left. " +
		"Then be a mirror: whatever your opponent does to one run, do to its twin. You always have a move, so you make the last one."
	return g
}

// Kayles returns the game told with coins, in a ring or a row.
func Kayles() *rules.Game {
	g := game(tale{look: Table, thing: "coin"}, 12, 1)
	g.Name, g.Title, g.Aliases = "kayles", "Kayles", []string{"circular kayles"}
	g.Summary = "Pick one coin or two neighbours, from a ring or a row. Whoever picks the last coin wins."
	g.Examples = []string{"kayles 11 shape=row", "kayles 20", "kayles 30 shape=row"}
	g.Options = []rules.Option{{Name: "shape", About: "how the coins are laid out", Default: "ring", Words: []string{"ring", "row"}}}
	g.Settle = func(s *rules.Setup) error {
		if len(s.Numbers) > 0 && s.Numbers[0] < minRing && isRing(*s) {
			return rules.Refuse("A ring needs at least %d coins. Try `kayles %[1]d`, or `kayles %d shape=row`.", minRing, s.Numbers[0])
		}
		return nil
	}
	g.Manual.Story = "Kayles is an old word for skittles: a good bowler can knock down any one pin, or any two that stand side by side. Here the pins are coins."
	g.Manual.Rules = "The coins are numbered, and lie in a ring of 3 or more, or with `shape=row` in a row. " +
		"Take turns to pick one coin, or two that were neighbours from the start: gaps never close. Whoever picks the last coin wins."
	g.Manual.Moves = "Type `pick 3` or `pick 3 4`, or just the numbers. In a ring the last coin is next to the first, as in `pick 12 1`."
	g.Manual.Credit = "A puzzle by Henry Dudeney. Richard Guy worked out its nim-values."
	g.Manual.Question = "Two runs of the same length are safe to leave. So are a run of 1 and a run of 4. Why?"
	g.Manual.Answer = "Every run plays like a pile in Nim, whose size is the run's nim-value. Runs of 1 to 12 coins are worth 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4. " +
		"Split each value into 8s, 4s, 2s and 1s, and cross out equal pairs. If nothing remains, the position is safe to leave. " +
		"A run of 1 and a run of 4 are both worth 1, so they cancel just as twins do."
	return g
}

// A tale holds what differs between the two tellings.
type tale struct {
	look   Look
	thing  string // "petal"
	mirror bool   // hints teach the mirror, wherever it is enough
}

func game(t tale, size, least int64) *rules.Game {
	return &rules.Game{
		Family: rules.Piles, RuleSet: "kayles", Resizable: true,
		Numbers: rules.Numbers{
			About:   "the number of " + t.thing + "s",
			Default: []int64{size}, Fewest: 1, Most: 1, Min: least, Max: maxPieces,
		},
		Start: func(s rules.Setup, _ string) (rules.State, error) { return start(t, s), nil },
		Next:  t.next,
	}
}

func isRing(s rules.Setup) bool { return s.Options["shape"] != "row" }

// next offers a size of the other parity, which changes the move that makes
// twins, and for coins the other shape.
func (t tale) next(s rules.Setup) []rules.Offer {
	var offers []rules.Offer
	if s.Options["shape"] == "ring" {
		offers = append(offers, rules.Offer{Label: "Try them in a row", Setup: fmt.Sprintf("kayles %d shape=row", s.Numbers[0])})
	}
	if size := s.Numbers[0] + 5; size <= maxPieces {
		s.Numbers, s.Seeded = []int64{size}, false
		offers = append(offers, rules.Offer{Label: fmt.Sprintf("Try %d %ss", size, t.thing), Setup: s.String()})
	}
	return offers
}
