// Package angles is the game of joining dots in threes, for the widest angles.
//
// No three dots are in a line, so a line never runs through a dot, and all that
// matters of the drawing is which pairs of unused dots can still see each
// other. The search works on that alone.
package angles

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

// Extent is the largest coordinate of a dot. The smallest is 0.
const Extent = 20

// Games have a multiple of dotStep dots, so that both players may have equal turns.
const dotStep, maxDots = 6, 24

// Angles returns the game.
func Angles() *rules.Game {
	return &rules.Game{
		Name:    "angles",
		Title:   say.Mark("Angles"),
		Family:  rules.Paper,
		Summary: say.Mark("Join dots in threes to draw wide angles, and wall off your opponent's."),
		Manual:  manual(),
		Numbers: rules.Numbers{
			About:   say.Mark("the number of dots (a multiple of 6)"),
			Default: []int64{12}, Fewest: 1, Most: 1, Min: dotStep, Max: maxDots,
		},
		Options: []rules.Option{
			{Name: "dots", About: say.Mark("whether the referee deals the dots or the players place them"), Default: "dealt", Words: []string{"dealt", "placed"}},
		},
		Examples: []string{"angles 6 dots=placed", "angles 18", "angles 24"},
		Settle:   settle,
		Deal:     deal,
		Start:    start,
		Next:     next,
	}
}

func settle(s *rules.Setup) error {
	if len(s.Numbers) == 1 && s.Numbers[0]%dotStep != 0 {
		return rules.RefuseWith(say.T("In angles, the number of dots can be 6, 12, 18 or 24, not {n}.", "n", s.Numbers[0]))
	}
	return nil
}

func manual() rules.Manual {
	return rules.Manual{
		Story: say.Mark("A page of scattered dots, a ruler and a protractor. Who has the better eye for a wide angle?"),
		Rules: say.Mark("Take turns to join three unused dots with two straight lines, and add the angle between them to your score. " +
			"Lines may not cross or touch an earlier line, and each dot is used once. Play ends when no angle can be drawn, and more degrees wins.\n" +
			"With `dots=placed`, you first take turns to place the dots."),
		Moves: say.Mark("Type `angle A B C`, or just `abc`, with the vertex (the corner) in the middle. " +
			"Place a dot with `dot (3,7)`, across first and then up, or leave it to chance with `random`."),
		Rulings: []string{
			say.Mark("The referee deals the dots unless you ask to place them, which is the traditional way."),
			say.Mark("Dots have whole coordinates from 0 to 20, and are lettered in order."),
			say.Mark("No three dots may be in a line. If that leaves nowhere for the next dot, play starts with those placed, and the turns go on alternating."),
			say.Mark("The angle that counts is the one under 180°. It is rounded to the nearest whole degree from 1 to 179, as a protractor would read it."),
		},
		Credit:   say.Mark("A traditional classroom game, for practice with a protractor."),
		Figures:  []rules.Figure{sortsOfAngle()},
		Question: say.Mark("Is the widest angle on the page always the best one to draw?"),
		Answer: say.Mark("No. Wide angles are easy to find, so they tend to cancel out. What wins is having one more turn than your opponent, " +
			"or leaving them only sharp angles. Every line is a wall, and an angle needs a dot that can see two others. " +
			"So count the dots on each side of your wall: one or two that are shut away by themselves are lost to both players. " +
			"Give up a few degrees if that lets you draw the last angle."),
	}
}

func sortsOfAngle() rules.Figure {
	p, _ := fromDeal(9, "2,17 9,18 7,12 13,19 14,13 20,14 1,4 9,7 19,2")
	for i := range dot(3) {
		p = p.withAngle(p.measure(3*i, 3*i+1, 3*i+2))
	}
	return rules.Figure{
		Title: say.Mark("Reading an angle"),
		Text: say.Mark("An angle measures the opening between two lines, at the dot where they meet: its **vertex**. Longer lines do not make it larger.\n" +
			"`angle A B C` has its vertex at B. It is **acute**: under 90°. `angle D E F` is a **right** angle, like the corner of a page. " +
			"`angle G H I` is **obtuse**: over 90°. The nearer three dots are to a straight line, the nearer the middle one's angle is to 180°."),
		Scene: p.scene(),
	}
}

// next offers more dots, and the other way of getting them.
func next(s rules.Setup) []rules.Offer {
	n, how := s.Numbers[0], s.Options["dots"]
	offers := []rules.Offer{{Label: s.Language.T("Place the dots yourselves"), Setup: fmt.Sprintf("angles %d dots=placed", n)}}
	if how == "placed" {
		offers[0] = rules.Offer{Label: s.Language.T("Have the dots dealt"), Setup: fmt.Sprintf("angles %d", n)}
	}
	if n += dotStep; n <= maxDots {
		offers = append(offers, rules.Offer{Label: s.Language.T("Try {n, plural, one {# dot} other {# dots}}", "n", n), Setup: fmt.Sprintf("angles %d dots=%s", n, how)})
	}
	return offers
}
