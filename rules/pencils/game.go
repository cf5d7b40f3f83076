// Package pencils is the game of laying pencils on a table until no more fit.
//
// A position keeps the set of placements that are still free, so it knows at
// once when there are none. If that set is its own half-turn image the mirror
// strategy decides the game; otherwise it is solved when it is small enough.
package pencils

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// maxSize limits the table's sides and the pencils' length, in centimetres.
const maxSize = 100

var defaultTable = []int64{40, 30}

const defaultLength = 18

// Pencils returns the game.
func Pencils() *rules.Game {
	return &rules.Game{
		Name:    "pencils",
		Title:   say.Mark("Pencils on a Table"),
		Family:  rules.Paper,
		Summary: say.Mark("Lay pencils on a table so that none touch. Whoever finds no room loses."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the table's width and height"),
			Default: slices.Clone(defaultTable), Fewest: 2, Most: 2, Min: 1, Max: maxSize,
		},
		Options: []rules.Option{
			{Name: "length", About: say.Mark("how long a pencil is, in centimetres"), Default: fmt.Sprint(defaultLength), Min: 2, Max: maxSize},
		},
		Examples: []string{"pencils 16 12 length=10", "pencils 24 24 length=12"},
		Settle:   settle,
		Start:    start,
		Next:     next,
	}
}

// settle refuses a table with no room for even one pencil.
func settle(s *rules.Setup) error {
	sides, t := s.Numbers, table{length: defaultLength}
	if len(sides) == 0 {
		sides = defaultTable
	}
	if s.Options["length"] != "" {
		t.length = s.Int("length")
	}
	t.width, t.height = int(sides[0]), int(sides[1])
	if t.holdsOne() {
		return nil
	}
	shorter := t
	for shorter.length > 1 && !shorter.holdsOne() {
		shorter.length--
	}
	advice := say.T("Try a larger table.")
	if shorter.length > 1 {
		advice = say.T("Try a larger table, or {option} or less.", "option", say.Code(fmt.Sprint("length=", shorter.length)))
	}
	return rules.RefuseWith(say.T("A pencil {length} cm long does not fit on a table {width} by {height}.",
		"length", t.length, "width", t.width, "height", t.height), advice)
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("An empty table, and a box with more pencils than it could ever hold."),
		Rules: say.Mark("Take turns to put a pencil anywhere on the table, so that it touches no other. Whoever cannot, loses."),
		Moves: say.Mark("Press **Place a pencil** to move and turn one in private, and then confirm it. Or type `place (3,-4) 45`: " +
			"the pencil's centre is 3 cm to the right of the middle of the table and 4 cm down, and it is turned 45° anticlockwise from lying across."),
		Rulings: []string{
			say.Mark("A pencil is a rectangle 1 cm wide, point and all. It lies wholly on the table, flush with the edge at most."),
			say.Mark("Sharing even one point is touching."),
			say.Mark("A pencil's centre is on whole centimetres, and its angle is a multiple of 15°. It does not matter which way it points: 195° is 15°."),
			say.Mark("The referee finds out by itself when no placement is left."),
		},
		Credit: say.Mark("A form of an old puzzle, which Henry Dudeney posed with cigars in *Amusements in Mathematics* (1917)."),
		Figures: []rules.Figure{{
			Title: say.Mark("Places and angles"),
			Text: say.Mark("The first number is how far right the pencil's centre is, and the second how far up; left and down are negative. The third is its angle.\n" +
				"Pencil 1 is `place (-10,10) 0`, pencil 2 is `place (10,5) 45`, pencil 3 is `place (-15,-5) 90` and pencil 4 is `place (5,-10) 165`."),
			Scene: Scene{Width: 40, Height: 30, Length: defaultLength, Pencils: []Pencil{{-10, 10, 0}, {10, 5, 45}, {-15, -5, 90}, {5, -10, 165}}},
		}},
		Question: say.Mark("There are thousands of ways to start. Could one simple plan be enough to win every time?"),
		Answer: say.Mark("Go first, and put your pencil on the very **centre**. Then answer each of your opponent's pencils with its **half-turn image**: " +
			"the same angle, on the opposite side of the centre. `place (3,-4) 45` is answered by `place (-3,4) 45`. " +
			"After each of your turns the table looks the same upside down, so if there was room for their pencil, there is room for yours. " +
			"A pencil could get in the way of its own image only by covering the centre, and that is taken. You never run out of moves, so they must."),
	}
}

// next offers a table small enough to think right through, or the usual one.
func next(s rules.Setup) []rules.Offer {
	if slices.Equal(s.Numbers, defaultTable) {
		return []rules.Offer{{Label: s.Language.T("Try a small table"), Setup: "pencils 16 12 length=10"}}
	}
	return []rules.Offer{{Label: s.Language.T("Try the usual table"), Setup: "pencils"}}
}
