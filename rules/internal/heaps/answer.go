package heaps

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/pattern"
	"referee/rules/say"
)

// An answer shows rows of piles, from 0.
const (
	widestRow, usualRow = 14, 10
	mostRows            = 5
	pilesExplained      = widestRow * mostRows
)

// Question implements [answer.Asker].
func (g coached) Question() say.Text {
	if g.hasOnePile() {
		return say.T("With these rules, which numbers would you always like to leave your opponent? Is there a pattern?")
	}
	return say.T("With these rules, which sizes are safe to leave all by themselves? Which two are safe together?")
}

// hasOnePile reports whether there will never be a second.
func (g coached) hasOnePile() bool { return len(g.Piles()) == 1 && !g.solver.rule.splits() }

// Explain implements [answer.Explainer].
func (g coached) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	stages := []answer.Stage{g.explainEnd(), g.explainPattern()}
	switch {
	case g.hasOnePile():
	case g.solver.addsUp():
		stages = append(stages, g.explainValues())
	default:
		stages = append(stages, g.explainLookingAhead())
	}
	return stages
}

func (g coached) with(piles ...int) rules.State { return g.on(g.With(piles...)) }

// table shows which of the first piles are safe.
func (g coached) table(c *claim.List, title say.Text, width, rows int) answer.Diagram {
	diagram, found := answer.Diagram{Title: title}, g.solver.pattern().Found
	for size := range min(width*rows, len(found)) {
		if size%width == 0 {
			diagram.Rows = append(diagram.Rows, nil)
		}
		row := &diagram.Rows[size/width]
		*row = append(*row, c.Cell(say.Number(size), g.with(size), found[size] == 0))
	}
	return diagram
}

func (g coached) explainEnd() answer.Stage {
	var c claim.List
	var end say.Text
	if g.solver.lastWins {
		end = c.Safe(say.T("Leaving no move at all is safe: you have just made the last one, and won."), g.with(0))
	} else {
		end = c.Unsafe(say.T("Leaving no move at all is not safe: you have just made the last one, and lost."), g.with(0))
	}
	text := say.Sentences(g.runsArePiles(), say.T("Call a pile **safe** if you can be sure of winning once you have left it."), end,
		say.T("Now work upwards, one size at a time. If some move from a pile leaves something safe, cross it out. If none does, it is safe: give it a star."))
	scene := g.table(&c, say.T("Work up from 0"), usualRow/2, 3)
	return c.Stage(say.T("Start from the end"), text, scene)
}

func (g coached) explainPattern() answer.Stage {
	var c claim.List
	p, width := g.solver.pattern(), usualRow
	if period := p.Safe.Period; period > 0 && period <= widestRow {
		width = period * max(1, usualRow/period)
	}
	rule := c.Rule(p.Text(), func(yield func(rules.State, bool) bool) {
		for size := range min(len(p.Found), g.solver.largest+1) {
			if !yield(g.with(size), p.Predicts(size)) {
				return
			}
		}
	})
	replies := c.Fact(p.RepliesText(), func() bool { return repliesWin(p) })
	scene := g.table(&c, say.T("In rows of {n}", "n", width), width, mostRows)
	return c.Stage(say.T("The pattern"), say.Lines(rule, replies), scene)
}

// repliesWin checks a pattern's replies on every pile that was worked out.
func repliesWin(p pattern.Pattern) bool {
	replies, least := p.Replies()
	for _, size := range p.SafePiles(least, len(p.Found)) {
		for _, r := range replies {
			left := size - r.Theirs
			if size%p.Safe.Period == r.Remainder && left >= p.Amounts[0] && (left < r.Ours || p.Found[left-r.Ours] != 0) {
				return false
			}
		}
	}
	return true
}

func (g coached) explainValues() answer.Stage {
	const shown = 2 * usualRow
	var c claim.List
	diagram := answer.Diagram{Title: say.T("Piles, and their nim-values")}
	for low := 1; low <= shown; low += usualRow {
		var sizes, values []answer.Cell
		for size := low; size < low+usualRow; size++ {
			sizes, values = append(sizes, answer.Heading(say.Number(size))), append(values, answer.Box(g.solver.value(size)))
			c.Worth(say.Text{}, g.with(size), g.solver.value(size))
		}
		diagram.Rows = append(diagram.Rows, sizes, values)
	}
	rule := c.Rule(g.valuesIdea(shown), func(yield func(rules.State, bool) bool) {
		for n := range usualRow * usualRow {
			if a, b := n/usualRow+1, n%usualRow+1; !yield(g.with(a, b), g.solver.tally(a, b).lost(g.solver.lastWins)) {
				return
			}
		}
	})
	return c.Stage(say.T("Several piles"), say.Lines(rule, g.valuesOf(g.Piles())), diagram)
}

// explainLookingAhead shows which pairs of small piles are safe.
func (g coached) explainLookingAhead() answer.Stage {
	const largest, bytes = 9, 1 << 20
	var c claim.List
	s := g.solver.newSearch(rules.Budget{Bytes: bytes})
	diagram := answer.Diagram{Title: say.T("Two piles"), Rows: [][]answer.Cell{{{}}}}
	for a := 1; a <= largest; a++ {
		row := []answer.Cell{answer.Heading(say.Number(a))}
		for b := 1; b <= largest; b++ {
			row = append(row, c.Cell(say.Text{}, g.with(a, b), s.lost(context.Background(), []int{a, b})))
		}
		diagram.Rows[0] = append(diagram.Rows[0], row[0])
		diagram.Rows = append(diagram.Rows, row)
	}
	text := say.Sentences(g.lookAheadIdea(), say.T("The stars show which pairs of small piles are safe to leave."))
	if g.wholeRing() {
		text = say.Lines(text, ringText())
	}
	return c.Stage(say.T("Several piles"), text, diagram)
}
