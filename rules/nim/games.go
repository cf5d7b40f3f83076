// Package nim is the game of several piles, from one of which each move takes
// any number: told as nim, with stones, and as houses, with an ogre.
//
// By Bouton's theorem the mover has lost exactly when the piles' sizes cancel
// in binary. When the last one loses the same holds, except that positions
// with no pile above 1 have their results swapped.
//
// An empty pile stays in the position, so that the others keep their letters.
package nim

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const (
	maxPiles = 10
	maxPile  = 1000

	// The number of children that a house is dealt.
	fewestDealt, mostDealt = 10, 20
)

// Houses returns the game of two piles, told with an ogre's houses.
func Houses() *rules.Game {
	return &rules.Game{
		Name: "houses", Title: say.Mark("Two Houses"), Family: rules.Piles, RuleSet: "nim", Resizable: true,
		Summary: say.Mark("Rescue any number of children from one of two houses, but not the last child."),
		Manual: rules.Manual{
			Story: say.Mark("The ogre has built a second house, and shut children up in both. He is hiding among them again, " +
				"and the magician's spell still holds: whichever house it is from, the last to come out will be the ogre."),
			Rules: say.Mark("Take turns to choose one house and rescue any number of children from it: one, some or all. " +
				"Whoever takes the very last child has taken the ogre, and loses."),
			Moves: say.Mark("Type `take 4 from A`, or just `4 A`. `all A` empties a house."),
			Rulings: []string{
				say.Mark("Unless you give two numbers, as in `houses 12 15`, each house is dealt 10 to 20 children, and never the same number in both."),
			},
			Credit:   say.Mark("Nim with two piles. Charles Bouton published the whole theory in 1901."),
			Question: say.Mark("Which pairs of numbers would you always like to leave your opponent?"),
			Answer: say.Mark("Make the two houses match, then copy each move in the other house. If the last child loses, stop copying " +
				"when a house is down to 1 or 0, and leave just one child in all. If the last child wins, copy to the very end."),
		},
		Numbers:  rules.Numbers{About: say.Mark("the number of children in a house"), Fewest: 2, Most: 2, Min: 1, Max: maxPile},
		Options:  []rules.Option{heaps.TakeOption(heaps.Any), impartial.LastOption("loses")},
		Examples: []string{"houses 4 6", "houses 12 15", "houses last=wins", "houses 9 14 take=2,3"},
		Settle:   settle, Identity: identity, Wording: Street.wording,
		Deal:  dealHouses,
		Start: startHouses,
		Next: func(s rules.Setup) []rules.Offer {
			return fitting(otherEnding(s, Street))
		},
	}
}

// Nim returns the game told with piles of stones.
func Nim() *rules.Game {
	return &rules.Game{
		Name: "nim", Title: say.Mark("Nim"), Family: rules.Piles, RuleSet: "nim", Resizable: true,
		Summary: say.Mark("Take any number of stones from one pile. Whoever takes the last stone wins."),
		Manual: rules.Manual{
			Story: say.Mark("A few piles of stones are all that you need for one of the first games that mathematics solved completely."),
			Rules: say.Mark("Take turns to choose one pile and take any number of stones from it: one, some or all. " +
				"Whoever takes the very last stone wins. Piles keep their letters, even when others are empty."),
			Moves:    say.Mark("Type `take 4 from C`, or just `4 C`. `all C` takes the whole pile."),
			Credit:   say.Mark("A traditional game. Charles Bouton named it and published its theory in 1901."),
			Question: say.Mark("Which piles would you always like to leave your opponent? Start with two piles, and then try three."),
			Answer: say.Mark("Break each pile into groups of 1, 2, 4, 8 and so on, using no size twice in a pile: that is binary. " +
				"Always leave an even number of groups of every size. The sizes that come out odd add up to the **nim-sum**, so you are leaving a nim-sum of 0. " +
				"If the last stone loses, play the same way until only one pile has more than 1, then leave an odd number of single stones."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the number of stones in a pile"),
			Default: []int64{3, 5, 7}, Fewest: 1, Most: maxPiles, Min: 1, Max: maxPile,
		},
		Options:  []rules.Option{heaps.TakeOption(heaps.Any), impartial.LastOption("wins")},
		Examples: []string{"nim 3 4 5", "nim 1 3 5 7 last=loses", "nim 9 14 21 27 60", "nim 5 8 11 take=1,3,4"},
		Settle:   settle, Identity: identity, Wording: Trays.wording,
		Start: func(s rules.Setup, _ string) (rules.State, error) { return start(Trays, s, s.Numbers), nil },
		Next:  nextNim,
	}
}

// dealHouses deals two different numbers, so that the starter can always win.
func dealHouses(s rules.Setup, rng *rand.Rand) string {
	if len(s.Numbers) > 0 {
		return ""
	}
	order := rng.Perm(mostDealt - fewestDealt + 1)
	size := func(house int) int64 { return enlarged(int64(fewestDealt+order[house]), heaps.AmountsOf(s)) }
	return fmt.Sprint(size(0), size(1))
}

func startHouses(s rules.Setup, deal string) (rules.State, error) {
	if len(s.Numbers) > 0 {
		return start(Street, s, s.Numbers), nil
	}
	var a, b int64
	if _, err := fmt.Sscan(deal, &a, &b); err != nil || deal != fmt.Sprint(a, b) || min(a, b) < 1 || max(a, b) > maxPile ||
		max(a, b) < int64(heaps.AmountsOf(s).Least()) {
		return nil, fmt.Errorf("a deal is two numbers from 1 to %d, which allow a move", maxPile)
	}
	return start(Street, s, []int64{a, b}), nil
}

func start(look Look, s rules.Setup, sizes []int64) rules.State {
	piles := make([]int, len(sizes))
	for i, n := range sizes {
		piles[i] = int(n)
	}
	amounts := heaps.AmountsOf(s)
	return position{look: look, turn: impartial.FirstTurn(s), start: piles, piles: piles, amounts: amounts, least: amounts.Least()}.coached()
}

// nextNim offers the other ending, and one more pile while they are few.
func nextNim(s rules.Setup) []rules.Offer {
	const few = 6
	if len(s.Numbers) > few {
		return nil
	}
	offers := []rules.Offer{otherEnding(s, Trays)}
	if size := slices.Max(s.Numbers) + 2; len(s.Numbers) < few && size <= maxPile {
		s.Numbers, s.Seeded = append(slices.Clone(s.Numbers), size), false
		offers = append(offers, rules.Offer{Label: s.Language.T("Add a pile of {n}", "n", size), Setup: s.String()})
	}
	return fitting(offers...)
}

// fitting keeps the offers that a button can hold.
func fitting(offers ...rules.Offer) []rules.Offer {
	return slices.DeleteFunc(offers, func(o rules.Offer) bool { return len(o.Setup) > rules.MaxPayload })
}

// otherEnding offers the same piles, with the rule of the last move reversed.
func otherEnding(s rules.Setup, look Look) rules.Offer {
	last, label := "wins", look.either(say.T("Try it where the last child wins"), say.T("Try it where the last stone wins"))
	if impartial.FirstTurn(s).LastWins {
		last, label = "loses", look.either(say.T("Try it where the last child loses"), say.T("Try it where the last stone loses"))
	}
	s.Options, s.Seeded = map[string]string{"take": s.Options["take"], "last": last}, false
	return rules.Offer{Label: s.Language.Say(label), Setup: s.String()}
}
