// Package octal is the family of games of taking and breaking, each named by its
// code in the notation of Guy and Smith, and told with strings of beads.
//
// Beads keep their numbers, and a move picks some that are neighbours. This package
// has the moves and the picture's scene; package heaps does the thinking.
package octal

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const (
	maxStrings  = 10
	maxBeads    = 1000
	maxDigits   = 40
	defaultCode = "0.137"
)

// Octal returns the game.
func Octal() *rules.Game {
	return &rules.Game{
		Name: "octal", Title: say.Mark("Take and Break"), Aliases: []string{"octal game"}, Family: rules.Piles, Resizable: true,
		Summary: say.Mark("Pick neighbouring beads from a string, by a rule of your choice. The last move wins."),
		Manual: rules.Manual{
			Story: say.Mark("Some beads are threaded on a string. Pick a few from the middle, and it falls into two shorter strings."),
			Rules: say.Mark("Take turns to pick neighbouring beads from one string. You may pick 1 only if it is all alone, 2 only from an end or as a whole string, " +
				"and 3 from anywhere. Whoever makes the last move wins.\n" +
				"That is `code=0.137`. The digits after the point are for picking 1, 2, 3 and so on. " +
				"To make each, add 1 if that may be a whole string, 2 if it may be from an end, and 4 if it may be from the middle."),
			Moves:    say.Mark("Type the first bead and the last: `pick 4 to 6`, or just `4-6`. For one bead, type `pick 4`."),
			Rulings:  []string{say.Mark("A code that starts `4.` also lets a move cut a string in two, and pick nothing. Type `cut 4` to cut it after bead 4.")},
			Credit:   say.Mark("Richard Guy and Cedric Smith invented the codes in 1956. `0.137` is Dawson's Chess, and `0.77` is Kayles."),
			Question: say.Mark("Which lengths of string are safe to leave all by themselves? Which two are safe together?"),
			Answer: say.Mark("Every string plays like a pile in Nim, whose size is the string's nim-value. With `code=0.137`, strings of 1 to 12 are worth " +
				"1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2. Split each value into 4s, 2s and 1s, and cross out equal pairs. If nothing remains, the position is safe to leave."),
		},
		Numbers: rules.Numbers{About: say.Mark("the number of beads on a string"), Default: []int64{20}, Fewest: 1, Most: maxStrings, Min: 1, Max: maxBeads},
		Options: []rules.Option{
			{
				Name: "code", About: say.Mark("what a move may pick, and from where"), Default: defaultCode, Read: readCode,
				Allowed: say.T("`0.` or `4.`, and then up to {most} digits from 0 to 7", "most", maxDigits),
			},
			impartial.AddedLastOption(),
		},
		Examples: []string{"octal 11", "octal 15 code=0.07", "octal 5 8 11 code=0.16", "octal 12 code=4.03", "octal 13 last=loses", "octal 120 code=0.156"},
		Settle:   settle, Wording: wording,
		Identity: func(s rules.Setup) string {
			return heaps.Octal(codeOf(s)).Identity(impartial.FirstTurn(s).LastWins, len(s.Numbers) == 1)
		},
		Start: func(s rules.Setup, _ string) (rules.State, error) { return start(s), nil },
		Next:  next,
	}
}

var codeForm = regexp.MustCompile(`^([0-7]?)(?:\.([0-7]*))?$`)

func readCode(text string) (string, error) {
	parts := codeForm.FindStringSubmatch(text)
	if parts == nil || text == "" {
		return "", rules.RefuseWith(say.T("I cannot read {text} as a code. It is `0.` and then digits from 0 to 7, as in `code=0.137`.", "text", rules.Quoted(text)))
	}
	first, digits := cmp.Or(parts[1], "0"), strings.TrimRight(parts[2], "0")
	switch {
	case first != "0" && first != "4":
		return "", rules.RefuseWith(say.T("A code that starts with {digit} lets a move pick nothing and change nothing, so the game would never end. Start it with `0.` or `4.`", "digit", first))
	case first == "0" && digits == "":
		return "", rules.RefuseWith(say.T("That code allows no move at all. Give it a digit other than 0, as in `code=0.137`."))
	case len(digits) > maxDigits:
		return "", rules.RefuseWith(say.T("A code can have at most {most} digits after the point, not {n}.", "most", maxDigits, "n", len(digits)))
	}
	return first + "." + cmp.Or(digits, "0"), nil
}

func codeOf(s rules.Setup) string { return cmp.Or(s.Options["code"], defaultCode) }

// settle refuses strings that have no move. If none is given and the usual one has
// no move, it finds one that has.
func settle(s *rules.Setup) error {
	code := digitsOf(codeOf(*s))
	inPlay := func(length int64) bool { return code.moves(int(length)) > 0 }
	for length := int64(maxDigits + 2); len(s.Numbers) == 0 && !inPlay(s.Game.Numbers.Default[0]); length-- {
		if inPlay(length) {
			s.Numbers = []int64{length}
		}
	}
	if len(s.Numbers) > 0 && !slices.ContainsFunc(s.Numbers, inPlay) {
		return rules.RefuseWith(say.T("Nobody could move: {code} allows no move on a string of {lengths}. Try other lengths.",
			"code", say.Code("code="+codeOf(*s)), "lengths", say.Or(say.Each(s.Numbers, say.Number)...)))
	}
	return nil
}

// next offers one longer string, if that has a move.
func next(s rules.Setup) []rules.Offer {
	length := slices.Max(s.Numbers) + 7
	if digitsOf(codeOf(s)).moves(int(length)) == 0 {
		return nil
	}
	return impartial.Larger(s, length)
}

func wording(s rules.Setup) say.Text {
	turn := impartial.FirstTurn(s)
	if codeOf(s) == defaultCode && turn.LastWins && !s.InSum {
		return say.Text{}
	}
	return say.Lines(say.T("A move picks neighbouring beads from one string, in one of these ways."), digitsOf(codeOf(s)).text(), turn.LastMoveRule())
}
