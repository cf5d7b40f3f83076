package takeaway

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	return []answer.Stage{p.explainEnd(), p.explainPattern()}
}

// leaving is the position with so many left, and seat 0 to move.
func (p position) leaving(left int) rules.State {
	p.left, p.turn.Mover = left, 0
	return p
}

// cellsFrom shows a safe number and the unsafe ones above it, or a few of many.
func (p position) cellsFrom(c *claim.List, safe int) []answer.Cell {
	const most, kept = 9, 3
	var cells []answer.Cell
	for above := 0; above <= p.take; above++ {
		if p.take > most && above == kept {
			cells, above = append(cells, answer.Heading(say.Plain("…"))), p.take
		}
		cells = append(cells, c.Cell(say.Number(safe+above), p.leaving(safe+above), above == 0))
	}
	return cells
}

func (p position) explainEnd() answer.Stage {
	var c claim.List
	goal, next := p.goal(), p.goal()+p.round()
	end := p.either(say.T("Leaving 1 is safe: your opponent has to take the last child."), say.T("Leaving 1 is safe: your opponent has to take the last coin."))
	if p.turn.LastWins {
		end = p.either(say.T("Leaving 0 is safe: you have just taken the last child."), say.T("Leaving 0 is safe: you have just taken the last coin."))
	}
	var between []rules.State
	for n := goal + 1; n < next; n++ {
		between = append(between, p.leaving(n))
	}
	text := say.Sentences(
		say.T("Call a number **safe** if you can be sure of winning once you have left it."),
		c.Safe(end, p.leaving(goal)),
		say.T("Leaving {span} is not safe, as your opponent can get to {goal} in one move. "+
			"But leave **{next}**, and {goal} is just out of their reach. Whatever they take, you can get there. So {next} is safe too.",
			"span", c.Unsafe(say.Span(goal+1, next-1), between...), "goal", goal, "next", c.Safe(say.Number(next), p.leaving(next))),
		say.T("Keep going, and the good numbers to leave are {safe} and so on.", "safe", c.SafeNumbers([]int{goal, next, next + p.round()}, p.leaving)))
	row := append(p.cellsFrom(&c, goal), c.Cell(say.Number(next), p.leaving(next), true))
	top, below := answer.Place{Column: len(row) - 1}, answer.Place{Column: len(row) - 2}
	return c.Stage(say.T("Start from the end"), text, answer.Diagram{
		Title: say.T("They take 1, you take {n}", "n", p.take), Rows: [][]answer.Cell{row},
		Arrows: []answer.Arrow{{From: top, To: below}, {From: below}},
	})
}

func (p position) explainPattern() answer.Stage {
	const fewestRows, mostRows = 4, 7
	var c claim.List
	diagram := answer.Diagram{Title: say.T("In rows of {n}", "n", p.round())}
	var safe []int
	for n := p.goal(); len(safe) < fewestRows || n <= p.left && len(safe) < mostRows; n += p.round() {
		safe, diagram.Rows = append(safe, n), append(diagram.Rows, p.cellsFrom(&c, n))
	}
	rule := say.T("Each is 1 more than a multiple of {n}.", "n", p.round())
	if p.turn.LastWins {
		rule = say.T("They are the multiples of {n}.", "n", p.round())
	}
	here := say.T("This game starts from {n}, which is one of them. So let your opponent go first!", "n", p.left)
	if p.excess() > 0 {
		here = say.T("This game starts from {n}, so go first, and leave {safe}.", "n", p.left,
			"safe", c.Safe(say.Number(p.left-p.excess()), p.leaving(p.left-p.excess())))
		c.Unsafe(here, p)
	} else {
		c.Safe(here, p)
	}
	return c.Stage(say.T("Make {n} every time", "n", p.round()), say.Lines(
		say.Sentences(
			say.T("That trick works again and again. Whatever your opponent takes, you can take enough for the two moves to add up to **{sum}**. "+
				"So the safe numbers are {sum} apart: {safe} and so on.", "sum", p.round(), "safe", c.SafeNumbers(safe, p.leaving)),
			c.Rule(rule, claim.Numbers(0, maxPile, func(n int) (rules.State, bool) { return p.leaving(n), n%p.round() == p.goal() }))),
		here), diagram)
}
