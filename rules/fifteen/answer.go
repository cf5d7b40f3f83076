package fifteen

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	start := position{sheet.Sheet{Size: cards}}
	return []answer.Stage{explainWays(), start.explainSquare(), start.explainReplies()}
}

// eachInWays reports whether each of some numbers is in so many of the ways to make 15.
func eachInWays(ways int, numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return len(hands{}.ways(sheet.Of(n))) != ways })
}

func explainWays() answer.Stage {
	var c claim.List
	diagram := answer.Diagram{Title: say.T("The ways to make 15"), Rows: make([][]answer.Cell, len(triples)/2)}
	for i, triple := range triples {
		row := &diagram.Rows[i/2]
		if i%2 == 1 {
			*row = append(*row, answer.Heading(say.Plain("·")))
		}
		for n := range triple.All() {
			*row = append(*row, answer.Cell{Label: say.Number(n), Mark: answer.Boxed, Lit: n == 5})
		}
	}
	return c.Stage(say.T("Count the ways"), c.Fact(
		say.T("There are eight ways to make 15 from three different cards. The 5 is in four of them. Each even number is in three. Each of 1, 3, 7 and 9 is in only two."),
		func() bool {
			return len(triples) == 8 && eachInWays(4, 5) && eachInWays(3, 2, 4, 6, 8) && eachInWays(2, 1, 3, 7, 9)
		}), diagram)
}

func (p position) explainSquare() answer.Stage {
	var c claim.List
	return c.Stage(say.T("A magic square"), say.Lines(
		say.T("A 3 by 3 square has eight lines too: three rows, three columns and two diagonals. Its centre is on four of them, each corner on three, and the rest on two. "+
			"So put 5 in the centre, and the even numbers in the corners."),
		c.Fact(say.T("Now the lines are exactly the ways to make 15. You have been playing **tic-tac-toe** (noughts and crosses)!"), func() bool {
			return Scene{Layout: []int{2, 7, 6, 9, 5, 1, 4, 3, 8}}.LineSums() == [8]int{15, 15, 15, 15, 15, 15, 15, 15}
		})), Scene{Magic: true})
}

func (p position) explainReplies() answer.Stage {
	var c claim.List
	after := func(first, second int) rules.State { return claim.After(p, sheet.Claim(first), sheet.Claim(second)) }
	var corners, sides, centres []rules.State
	for n := range sheet.UpTo(cards).Without(5).All() {
		if centres = append(centres, after(n, 5)); n%2 == 0 {
			corners = append(corners, after(5, n))
		} else {
			sides = append(sides, after(5, n))
		}
	}
	scene := claim.After(p, sheet.Claim(5)).scene()
	scene.Magic, scene.Advised = true, 2
	return c.Stage(say.T("How not to lose"), say.Sentences(
		c.Drawn(say.T("If your opponent starts with 5, take an even number: a corner."), corners...),
		c.Unsafe(say.T("An odd one loses."), sides...),
		c.Drawn(say.T("If they start with anything else, take 5."), centres...),
		say.T("After that, block each line in which they have two, and do not let them make two such lines at once.")), scene)
}
