package nim

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// Question implements [answer.Asker].
func (p position) Question() say.Text {
	switch {
	case len(p.piles) == 1:
		return say.T("One pile is easy. What would you like to leave your opponent if there were two?")
	case len(p.piles) > 2:
		return say.Text{}
	}
	return say.T("Which pairs of numbers would you always like to leave your opponent?")
}

// Explain implements [answer.Explainer]. Three piles or more are explained as if
// the last stone won, and the other ending comes as a twist on that.
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	if p = p.with(p.start...); len(p.piles) <= 2 {
		return []answer.Stage{p.explainCopying()}
	}
	usual := p
	usual.turn.LastWins = true
	stages := []answer.Stage{usual.explainCopying(), usual.explainGroups()}
	if usual.nimSum() == 0 {
		stages = append(stages, usual.explainUpset(), usual.after(usual.oneFromLargest()).explainRepair())
	} else {
		stages = append(stages, usual.explainRepair(), usual.after(usual.wins()[0]).explainUpset())
	}
	usual.conclude(&stages[len(stages)-1])
	if p.turn.LastWins {
		return stages
	}
	for i := range stages {
		stages[i].Text = say.Lines(say.Italic(say.T("For now, pretend that the last stone wins.")), stages[i].Text)
	}
	return append(stages, p.explainTwist())
}

// with is the position with other piles, and seat 0 to move.
func (p position) with(piles ...int) position {
	p.turn.Mover, p.start, p.piles, p.last = 0, piles, piles, take{}
	return p
}

func (p position) oneFromLargest() take { return take{1, slices.Index(p.piles, slices.Max(p.piles))} }

// smallGames yields each position of three small piles, and what a rule says of it.
func (p position) smallGames(safe func(position) bool) iter.Seq2[rules.State, bool] {
	const sizes = 9
	return claim.Numbers(1, sizes*sizes*sizes-1, func(n int) (rules.State, bool) {
		q := p.with(n%sizes, n/sizes%sizes, n/sizes/sizes)
		return q, safe(q)
	})
}

func (p position) explainCopying() answer.Stage {
	const size = 7
	var c claim.List
	var text say.Text
	if p.turn.LastWins {
		text = say.Sentences(
			p.look.either(
				say.T("Leave the two houses **equal**. Whatever your opponent takes from one house, take the same from the other, and they are equal again."),
				say.T("Start with just two piles, and leave them **equal**. Whatever your opponent takes from one pile, take the same from the other, and they are equal again.")),
			c.Safe(say.T("If they had a move, so do you, so the last move is yours."), p.with(1, 1), p.with(2, 2), p.with(9, 9)))
	} else {
		text = say.Lines(p.look.either(
			say.T("Leave the two houses **equal**, with 2 or more in each. Whatever your opponent takes from one house, take the same from the other."),
			say.T("With two piles, leave them **equal**, with 2 or more in each. Whatever your opponent takes from one pile, take the same from the other.")),
			c.Safe(say.T("But copying to the very end would give you the last one, so stop in time. If they cut one side down to 1, empty the other. "+
				"If they empty one side, cut the other down to 1. Either way, just one is left, and they have to take it."), p.with(2, 2), p.with(9, 9), p.with(0, 1)))
	}
	grid := claim.Grid(size, func(a, b int) answer.Cell {
		if !p.turn.LastWins && max(a, b) < 2 {
			return c.Cell(say.Text{}, p.with(a, b), a != b)
		}
		return c.Cell(say.Text{}, p.with(a, b), a == b)
	})
	return c.Stage(say.T("Copy your opponent"), text, answer.Diagram{Title: say.T("A across, B up"), Rows: grid})
}

// groups shows each pile as powers of two, and lights those of the sizes that are odd.
func (p position) groups(title say.Text) answer.Diagram {
	d, odd := answer.Diagram{Title: title}, p.nimSum()
	for pile, size := range p.piles {
		row := []answer.Cell{answer.Heading(say.Plain(letter(pile))), answer.Heading(say.Number(size)), answer.Heading(say.Plain("="))}
		for group := 1 << (bits.Len(uint(slices.Max(p.piles))) - 1); group > 0; group /= 2 {
			cell := answer.Cell{Mark: answer.Boxed}
			if size&group != 0 {
				cell.Label, cell.Lit = say.Number(group), odd&group != 0
			}
			row = append(row, cell)
		}
		d.Rows = append(d.Rows, row)
	}
	return d
}

func (p position) sizesText() say.Text { return say.And(say.Each(p.piles, say.Number)...) }

// unpaired names the sizes that come an odd number of times.
func (p position) unpaired() say.Text {
	sizes := impartial.Powers(p.nimSum())
	return say.T("{n, plural, =1 {A group of {sizes} has no partner.} other {Groups of {sizes} have no partner.}}", "n", len(sizes), "sizes", say.And(sizes...))
}

func (p position) explainGroups() answer.Stage {
	var c claim.List
	var here say.Text
	if p.nimSum() == 0 {
		here = c.Safe(say.T("The picture shows this game, which starts balanced."), p)
	} else {
		here = c.Unsafe(say.Sentences(say.T("The picture shows this game, which is not balanced."), p.unpaired()), p)
	}
	return c.Stage(say.T("Groups that pair up"), say.Lines(
		say.T("With more piles, pair up parts of piles. Break each pile into groups of 1, 2, 4, 8 and so on, always taking the biggest that fits. So 7 is 4 + 2 + 1."),
		say.Sentences(
			c.Safe(say.T("Call the piles **balanced** if all the groups can be put in pairs of the same size. Two equal piles are balanced. "+
				"So are 1, 2 and 3, since 3 is 2 + 1."), p.with(5, 5), p.with(1, 2, 3)),
			here)), p.groups(say.T("Each pile in groups")))
}

// explainUpset is for a balanced position.
func (p position) explainUpset() answer.Stage {
	var c claim.List
	t := p.oneFromLargest()
	next := p.after(t)
	return c.Stage(say.T("Every move upsets the balance"), say.Lines(
		say.T("A move changes only one pile. Its groups change, so some size gains or loses one group. "+
			"No other pile changes to make up for that, so a group of that size is left with no partner."),
		say.Sentences(
			say.T("Piles of {piles} are balanced. The picture shows them after {move}.", "piles", c.Safe(p.sizesText(), p), "move", c.Line(p, t.move())),
			c.Unsafe(next.unpaired(), next))),
		next.groups(say.T("Out of balance")))
}

// explainRepair is for a position that is not balanced.
func (p position) explainRepair() answer.Stage {
	var c claim.List
	t := p.wins()[0]
	next := p.after(t)
	return c.Stage(say.T("You can always balance the piles"), say.Lines(
		say.T("Find the biggest group with no partner, and take it away. Then use that same pile to fix each smaller size that has no partner: "+
			"take that group if the pile has it, and put one back if not. You never put back as much as you took, since 1 + 2 is less than 4, 1 + 2 + 4 is less than 8, and so on."),
		say.T("From {piles}, that is {move}, which leaves {after}.", "piles", p.sizesText(), "move", c.Best(p, t.move()), "after", c.Safe(next.sizesText(), next))),
		next.groups(say.T("Balanced")))
}

// conclude adds the rule to the stage that completes its proof.
func (p position) conclude(last *answer.Stage) {
	var c claim.List
	rule := c.Rule(say.T("So **always leave the piles balanced**. Your opponent never can, and an empty table is balanced, so the last stone is yours."),
		p.smallGames(func(q position) bool { return q.nimSum() == 0 }))
	last.Text, last.Claims = say.Lines(last.Text, rule), append(last.Claims, c.Stage(last.Title, rule, nil).Claims...)
}

func (p position) explainTwist() answer.Stage {
	const singles = 6
	var c claim.List
	row := c.NumberLine(1, singles, singles, func(n int) (rules.State, bool) { return p.with(slices.Repeat([]int{1}, n)...), n%2 == 1 })
	return c.Stage(say.T("But the last stone loses"), c.Rule(
		say.T("Play in just the same way until only one pile has more than 1 stone. That is never balanced, so it will be your turn. "+
			"Now take all of that pile, or all but one, so as to leave an **odd** number of single stones. They go one at a time, and your opponent gets the last."),
		p.smallGames(func(q position) bool {
			if len(q.holding(2)) == 0 {
				return q.total()%2 == 1
			}
			return q.nimSum() == 0
		})), answer.Diagram{Title: say.T("Single stones left"), Rows: row})
}
