// Package factor is the Factor Game: claim a number, and your opponent gets
// its free factors.
//
// With factors=find, spotting the factors is the skill. So the controls,
// autocomplete and the plain scene treat all free squares alike, and only
// hints and [rules.State.Moves] tell which are factors.
package factor

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

const minSize, maxSize = 4, 100

// Factor returns the game.
func Factor() *rules.Game {
	return &rules.Game{
		Name:    "factor",
		Title:   say.Mark("The Factor Game"),
		Aliases: []string{"factors", "factor game"},
		Family:  rules.Arithmetic,
		Summary: say.Mark("Claim a number, but your opponent gets its factors. The higher sum wins."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the highest square"),
			Default: []int64{30}, Fewest: 1, Most: 1, Min: minSize, Max: maxSize,
		},
		Options: []rules.Option{
			{Name: "factors", About: say.Mark("whether players find the factors, or are handed them"), Default: "find", Words: []string{"find", "auto"}},
			{Name: "rules", About: say.Mark("whether any square may be claimed, or only one with a free factor"), Default: "open", Words: []string{"open", "classroom"}},
		},
		Examples: []string{"factor 16 factors=auto", "factor 30 rules=classroom", "factor 36"},
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			return position{
				sheet: sheet.Sheet{Size: int(s.Numbers[0])},
				auto:  s.Options["factors"] == "auto", classroom: s.Options["rules"] == "classroom",
			}, nil
		},
		Next: next,
	}
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("Every square is worth its own number. But big numbers have many factors, and those go to your opponent."),
		Rules: say.Mark("Take turns as the mover. A turn has three steps:\n" +
			"1. The mover claims any free square.\n" +
			"2. The other player claims as many of its free proper factors as they can spot, or passes. " +
			"A proper factor divides the number exactly, and is smaller than it.\n" +
			"3. The mover claims any that were missed, or passes.\n" +
			"When every square has gone, the higher sum wins.\n" +
			"`factors=auto` hands the factors over at once. `rules=classroom` allows only a square that still has a free proper factor, " +
			"and ends when there is none."),
		Moves: say.Mark("Type `claim 24`, or just `24`. Claim factors all together, as in `claim 1 2 3`, or type `pass`."),
		Rulings: []string{
			say.Mark("The three steps of a turn are as above, and what both players miss stays free."),
			say.Mark("A step with nothing to claim is skipped."),
			say.Mark("A claim that holds a number which is no factor is refused, and costs nothing."),
			say.Mark("Under `rules=classroom`, squares left at the end count for nobody."),
		},
		Credit:   say.Mark("A traditional classroom game, and a cousin of the solitaire game Taxman."),
		Question: say.Mark("Is the biggest number the best first move? What does each move really gain?"),
		Answer: say.Mark("A move gains its square, less the free factors that it gives away. On the first move 30 gives away 42 and so loses 12, " +
			"while the prime 29 gives away only 1. Gains change as factors go: once 1 has gone, a prime or the square of a claimed prime costs nothing. " +
			"But look ahead too, as each factor that you give away makes its other multiples cheaper for your opponent. " +
			"With best play on 30 squares the first player wins by 15, starting with 29. Under classroom rules they win by 17, starting with 25."),
	}
}

// next offers a larger sheet, and the other rules.
func next(s rules.Setup) []rules.Offer {
	offer := func(label string, size int64, rule string) rules.Offer {
		return rules.Offer{Label: label, Setup: fmt.Sprintf("factor %d factors=%s rules=%s", size, s.Options["factors"], rule)}
	}
	size, rule := s.Numbers[0], s.Options["rules"]
	offers := []rules.Offer{offer(s.Language.T("Try classroom rules"), size, "classroom")}
	if rule == "classroom" {
		offers[0] = offer(s.Language.T("Try open rules"), size, "open")
	}
	for _, larger := range []int64{30, 36, 49, maxSize} {
		if larger > size {
			return append(offers, offer(s.Language.T("Try 1 to {size}", "size", larger), larger, rule))
		}
	}
	return offers
}
