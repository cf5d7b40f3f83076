// Package kayles is the game of picking one piece, or two neighbours, from a
// ring or a row: told as daisy, with petals, and as kayles, with coins.
//
// Gaps never close, so the pieces fall into runs that are games of their own.
// Each run has a nim-value, and the mover loses exactly when the exclusive or
// of those values is 0. An unbroken ring is no run, and is always lost.
package kayles

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const minRing, maxPieces = 3, 100

// Daisy returns the game told with the petals of a flower.
func Daisy() *rules.Game {
	g := game(Flower, 13, minRing)
	g.Name, g.Title = "daisy", say.Mark("Daisy")
	g.Summary = say.Mark("Pick one petal, or two that grew side by side. Whoever picks the last petal wins.")
	g.Numbers.About = say.Mark("the number of petals")
	g.Examples = []string{"daisy 8", "daisy 21", "daisy 100", "daisy 10 last=loses"}
	g.Manual.Story = say.Mark("Two friends share a daisy, and pull its petals off in turn. Nothing is left to luck.")
	g.Manual.Rules = say.Mark("The petals are numbered round the flower. Take turns to pick one petal, or two that were neighbours from the start: " +
		"gaps never close. Whoever picks the last petal wins.")
	g.Manual.Moves = say.Mark("Type `pick 3` or `pick 3 4`, or just the numbers. The last petal is next to the first, as in `pick 13 1`.")
	g.Manual.Credit = say.Mark("A puzzle by Sam Loyd.")
	g.Manual.Question = say.Mark("Would you rather go first or second? Does it depend on the number of petals?")
	g.Manual.Answer = say.Mark("Go second, on any daisy. Answer the first move by picking one petal or two from the far side, so that two runs of the same length are left. " +
		"Then be a mirror: whatever your opponent does to one run, do to its twin. You always have a move, so you make the last one.")
	return g
}

// Kayles returns the game told with coins, in a ring or a row.
func Kayles() *rules.Game {
	g := game(Table, 12, 1)
	g.Name, g.Title, g.Aliases = "kayles", say.Mark("Kayles"), []string{"circular kayles"}
	g.Summary = say.Mark("Pick one coin or two neighbours, from a ring or a row. Whoever picks the last coin wins.")
	g.Numbers.About = say.Mark("the number of coins")
	g.Examples = []string{"kayles 11 shape=row", "kayles 20", "kayles 30 shape=row", "kayles 14 shape=row last=loses"}
	g.Options = slices.Insert(g.Options, 0, rules.Option{Name: "shape", About: say.Mark("how the coins are laid out"), Default: "ring", Words: []string{"ring", "row"}})
	g.Settle = func(s *rules.Setup) error {
		if len(s.Numbers) > 0 && s.Numbers[0] < minRing && isRing(*s) {
			return rules.RefuseWith(say.T("A ring needs at least 3 coins. Try `kayles 3`, or {row}.", "row", say.Code(rowSetup(s.Numbers[0]))))
		}
		return nil
	}
	g.Manual.Story = say.Mark("Kayles is an old word for skittles: a good bowler can knock down any one pin, or any two that stand side by side. Here the pins are coins.")
	g.Manual.Rules = say.Mark("The coins are numbered, and lie in a ring of 3 or more, or with `shape=row` in a row. " +
		"Take turns to pick one coin, or two that were neighbours from the start: gaps never close. Whoever picks the last coin wins.")
	g.Manual.Moves = say.Mark("Type `pick 3` or `pick 3 4`, or just the numbers. In a ring the last coin is next to the first, as in `pick 12 1`.")
	g.Manual.Credit = say.Mark("A puzzle by Henry Dudeney. Richard Guy worked out its nim-values.")
	g.Manual.Question = say.Mark("Would you rather go first or second? Which runs of coins would you like to leave your opponent?")
	g.Manual.Answer = say.Mark("Whoever moves first in a whole ring loses, as the other player can cut what is left into two equal runs, and then copy. " +
		"Once there is a gap, every run plays like a pile in Nim, whose size is the run's nim-value. Runs of 1 to 12 coins are worth 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4. " +
		"Split each value into 8s, 4s, 2s and 1s, and cross out equal pairs. If nothing remains, the position is safe to leave. " +
		"A run of 1 and a run of 4 are both worth 1, so they cancel just as twins do.")
	return g
}

func game(look Look, size, least int64) *rules.Game {
	return &rules.Game{
		Family: rules.Piles, RuleSet: "kayles", Resizable: true,
		Numbers:  rules.Numbers{Default: []int64{size}, Fewest: 1, Most: 1, Min: least, Max: maxPieces},
		Start:    func(s rules.Setup, _ string) (rules.State, error) { return start(look, s).coached(), nil },
		Options:  []rules.Option{impartial.AddedLastOption()},
		Identity: identity, Wording: look.wording,
		Next: look.next,
	}
}

func rowSetup(size int64) string { return fmt.Sprintf("kayles %d shape=row", size) }

func isRing(s rules.Setup) bool { return s.Options["shape"] != "row" }

// next offers a size of the other parity, which changes the move that makes
// twins, and for coins the other shape.
func (l Look) next(s rules.Setup) []rules.Offer {
	var offers []rules.Offer
	if s.Options["shape"] == "ring" {
		row := s
		row.Options, row.Seeded = map[string]string{"shape": "row", "last": s.Options["last"]}, false
		offers = append(offers, rules.Offer{Label: s.Language.T("Try them in a row"), Setup: row.String()})
	}
	if size := s.Numbers[0] + 5; size <= maxPieces {
		s.Numbers, s.Seeded = []int64{size}, false
		label := l.either(say.T("Try {n, plural, other {# petals}}", "n", size), say.T("Try {n, plural, other {# coins}}", "n", size))
		offers = append(offers, rules.Offer{Label: s.Language.Say(label), Setup: s.String()})
	}
	return offers
}
