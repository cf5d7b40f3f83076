// Package picking is Addition Picking: cross out numbers, and add them up to
// hit a target exactly.
package picking

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

const (
	defaultTarget, defaultNumbers = 40, 10
	minNumbers, maxNumbers        = 3, 14
)

// Picking returns the game.
func Picking() *rules.Game {
	return &rules.Game{
		Name:    "picking",
		Title:   say.Mark("Addition Picking"),
		Family:  rules.Arithmetic,
		Summary: say.Mark("Cross out numbers and add them up. Hit the target exactly to win."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the target"),
			Default: []int64{defaultTarget}, Fewest: 1, Most: 1, Min: 1, Max: int64(sheet.UpTo(maxNumbers).Sum()),
		},
		Options: []rules.Option{
			{Name: "numbers", About: say.Mark("the highest number on the sheet"), Default: fmt.Sprint(defaultNumbers), Min: minNumbers, Max: maxNumbers},
			{Name: "totals", About: say.Mark("whether each player has a total, or both add to one"), Default: "own", Words: []string{"own", "shared"}},
		},
		Featured: "picking 40 totals=shared",
		Examples: []string{"picking 40 totals=shared", "picking 25 numbers=8 totals=shared", "picking 60 numbers=14 totals=shared"},
		Settle:   settle,
		Start: func(s rules.Setup, _ string) (rules.State, error) {
			return position{sheet: sheet.Sheet{Size: s.Int("numbers")}, target: int(s.Numbers[0]), shared: isShared(s)}, nil
		},
		Next: next,
	}
}

func isShared(s rules.Setup) bool { return s.Options["totals"] == "shared" }

// bestHand returns the most that one player could pick from a new sheet.
func bestHand(size int) sheet.Set { return sheet.UpTo(size).Minus(sheet.UpTo(size / 2)) }

// settle refuses a target that nobody could hit, and lowers the default one to
// suit a small sheet.
func settle(s *rules.Setup) error {
	size := s.Int("numbers")
	if size == 0 {
		size = defaultNumbers
	}
	most := bestHand(size)
	if len(s.Numbers) == 0 {
		s.Numbers = []int64{int64(min(defaultTarget, most.Sum()))}
	}
	if isShared(*s) {
		most = sheet.UpTo(size)
	}
	if s.Numbers[0] > int64(most.Sum()) {
		return rules.RefuseWith(say.T("With the numbers 1 to {size}, a total can be at most {sum} = {most}, so nobody could hit {target}. "+
			"Lower the target, or raise `numbers`.", "size", size, "sum", most.Addition(), "most", most.Sum(), "target", s.Numbers[0]))
	}
	return nil
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("A row of numbers, a target, and a pencil each. Every number can be used only once."),
		Rules: say.Mark("Take turns to cross out one of the numbers 1 to 10, and add it to your own total. Whoever makes exactly 40 wins.\n" +
			"With `totals=shared` you both add to one total. Whoever makes exactly the target wins, and whoever goes over loses."),
		Moves: say.Mark("Type `claim 7`, or just `7`."),
		Rulings: []string{
			say.Mark("With your own totals, it is a draw as soon as neither player can still hit the target with the picks left to them. Going over does not lose."),
			say.Mark("With a shared total, running out of numbers is a draw."),
			say.Mark("A target that nobody could hit is refused."),
		},
		Credit:   say.Mark("From *Five-Minute Warmups for the Middle Grades* (1994)."),
		Question: say.Mark("Can either player force a win? Does it matter whose total the numbers go on?"),
		Answer: say.Mark("With your own totals, list the ways to hit the target. For 40 from 1 to 10 you get five picks, and only 6 + 7 + 8 + 9 + 10 will do, " +
			"so taking just one of those stops your opponent. In fact only one number can ever finish your total, so your opponent can always take it first. " +
			"A shared total is a real fight: never leave a gap that one free number fills, " +
			"and keep track of which answers have been used up. For a shared 40 the first player wins, but only by starting with 1, 7, 8 or 9."),
	}
}

// next offers a shared total first, as that is the better game.
func next(s rules.Setup) []rules.Offer {
	target, size := s.Numbers[0], s.Int("numbers")
	if !isShared(s) {
		return []rules.Offer{{Label: s.Language.T("Try a shared total"), Setup: fmt.Sprintf("picking %d numbers=%d totals=shared", target, size)}}
	}
	if size+2 > maxNumbers {
		return nil
	}
	return []rules.Offer{{
		Label: s.Language.T("Try {target}, from 1 to {size}", "target", target+7, "size", size+2),
		Setup: fmt.Sprintf("picking %d numbers=%d totals=shared", target+7, size+2),
	}}
}
