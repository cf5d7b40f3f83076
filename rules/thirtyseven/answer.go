package thirtyseven

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	return []answer.Stage{p.explainPairs(), p.explainTotals(), p.explainMarker()}
}

// short is the position so far from the target, with the marker on a square and seat 0 to move.
func (p position) short(gap, marker int) position {
	p.turn.Mover, p.total, p.marker = 0, p.target-gap, marker
	return p
}

// everyMarker lists the positions with a gap.
func (p position) everyMarker(gap int) (positions []rules.State) {
	for marker := 1; marker <= p.squares; marker++ {
		positions = append(positions, p.short(gap, marker))
	}
	return positions
}

func (p position) explainPairs() answer.Stage {
	var c claim.List
	round := p.squares + 1
	theirs, yours := []answer.Cell{answer.Heading(say.T("them"))}, []answer.Cell{answer.Heading(say.T("you"))}
	for square := 1; square <= p.squares; square++ {
		reply := answer.Box(round - square)
		reply.Lit = 2*square == round
		theirs, yours = append(theirs, answer.Box(square)), append(yours, reply)
	}
	text := say.T("Whatever square your opponent moves to, you can answer so that the two add up to **{sum}**. "+
		"The marker has to move, but that never stops you: {sum} is odd, so the two squares are always different.", "sum", round)
	if round%2 == 0 {
		text = say.T("It would be good to answer each move so that the two add up to **{sum}**. That nearly works. "+
			"But if they move to {half}, you would need {half} as well, and the marker has to move.", "sum", round, "half", round/2)
	}
	return c.Stage(say.T("Answer in pairs"), text, answer.Diagram{Title: say.T("Pairs that make {n}", "n", round), Rows: claim.Table(6, theirs, yours)})
}

func (p position) explainTotals() answer.Stage {
	const mostRows, mostListed = 7, 6
	var c claim.List
	round := p.squares + 1
	var cells []answer.Cell
	var totals []say.Text
	for gap := 0; gap <= p.target; gap++ {
		cell := answer.Box(p.target - gap)
		if p.safe(gap) {
			cell.Mark = answer.Safe
			c.Safe(say.Text{}, p.everyMarker(gap)...)
			totals = append(totals, cell.Label)
		}
		if gap < mostRows*round {
			cells = append(cells, cell)
		}
	}
	if len(totals) > mostListed {
		totals = append(totals[:mostListed], say.Plain("…"))
	}
	text := say.T("So count back from {target} in steps of {step} ({totals}). Leave one of those, and you can reach the next whatever your opponent does.",
		"target", p.target, "step", round, "totals", say.Commas(totals...))
	if round%2 == 0 {
		text = say.T("So work back from {target}, one total at a time. The starred totals ({totals}) are safe to leave wherever the marker is. "+
			"Can you see a pattern in the stars?", "target", p.target, "totals", say.Commas(totals...))
	}
	return c.Stage(say.T("Count back from the target"), text,
		answer.Diagram{Title: say.T("Totals, counting down"), Rows: slices.Collect(slices.Chunk(cells, round))})
}

func (p position) explainMarker() answer.Stage {
	const gaps = 11
	var c claim.List
	p.wins = solve(gaps, p.squares)
	diagram, foot := answer.Diagram{Title: say.T("Points to go across, marker up")}, []answer.Cell{{}}
	for marker := p.squares; marker > 0; marker-- {
		row := []answer.Cell{answer.Heading(say.Number(marker))}
		for gap := range gaps {
			row = append(row, c.Cell(say.Text{}, p.short(gap, marker), p.short(gap, marker).winning().Empty()))
		}
		diagram.Rows = append(diagram.Rows, row)
	}
	for gap := range gaps {
		foot = append(foot, answer.Heading(say.Number(gap)))
	}
	diagram.Rows = append(diagram.Rows, foot)
	return c.Stage(say.T("Use the marker too"), say.Sentences(
		say.T("Other totals can be safe as well, if you leave the marker on the only square that would win."),
		c.Safe(say.T("Say that there is 1 to go, and you have just moved to square 1. Your opponent cannot stay there, so they have to go over."), p.short(1, 1)),
		say.T("The picture shows every safe place near the end.")), diagram)
}
