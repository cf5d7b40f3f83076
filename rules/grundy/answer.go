package grundy

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// largestWorked is the largest pile that an answer works out in full.
const largestWorked = 20

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	return []answer.Stage{p.explainSmallPiles(), p.explainValues(), p.explainAdding(), p.explainPile()}
}

// with is the position with other piles, and seat 0 to move.
func (p position) with(sizes ...int) rules.State {
	p.sizes, p.last, p.turn.Mover = nil, split{}, 0
	for _, size := range sizes {
		p.add(size, 1)
	}
	return p
}

func (p position) explainSmallPiles() answer.Stage {
	var c claim.List
	line := c.NumberLine(1, 10, 5, func(n int) (rules.State, bool) { return p.with(n), value(n) == 0 })
	return c.Stage(say.T("Start with small piles"), say.Lines(
		say.T("Call a pile **safe** if you can be sure of winning once you have left it. Piles of 1 and 2 are finished, so forget them."),
		c.Unsafe(say.T("- 3 is not safe: one split finishes it."), p.with(3)),
		c.Safe(say.T("- **4** is safe: they must make 3 + 1, and you split the 3."), p.with(4)),
		c.Unsafe(say.T("- 5 and 6 are not safe: they can make 4 + 1, or 4 + 2."), p.with(5), p.with(6)),
		c.Safe(say.T("- **7** is safe. They can make 6 + 1, 5 + 2 or 4 + 3, and from each of those you can leave a 4 and nothing else to split."), p.with(7))),
		answer.Diagram{Title: say.T("A single pile"), Rows: line})
}

// working shows how a small pile's value follows from those of its splits.
func (p position) working(c *claim.List, size int) say.Text {
	var splits []say.Text
	for small := 1; small <= splitCount(size); small++ {
		worth := value(size-small) ^ value(small)
		splits = append(splits, c.Worth(say.T("{large} + {small} (worth {value})", "large", size-small, "small", small, "value", worth), p.with(size-small, small), worth))
	}
	return c.Worth(say.T("{size} splits into {splits}, so it is worth **{value}**.", "size", size, "splits", say.Or(splits...), "value", value(size)), p.with(size), value(size))
}

func (p position) explainValues() answer.Stage {
	var c claim.List
	text := []say.Text{say.T("For bigger piles, give each a number, its **nim-value**. Finished piles are worth 0. For any other, list what its splits are worth. " +
		"Then count 0, 1, 2… and stop at the first number that is **missing** from your list.")}
	for size := leastSplit; size <= 6; size++ {
		text = append(text, say.Joined(" ", say.Plain("-"), p.working(&c, size)))
	}
	sizes, values := []answer.Cell{answer.Heading(say.T("pile"))}, []answer.Cell{answer.Heading(say.T("value"))}
	for size := 1; size <= largestWorked; size++ {
		c.Worth(say.Text{}, p.with(size), value(size))
		cell := answer.Box(value(size))
		cell.Lit = value(size) == 0
		sizes, values = append(sizes, answer.Heading(say.Number(size))), append(values, cell)
	}
	return c.Stage(say.T("Give each pile a value"), say.Lines(text...), answer.Diagram{Title: say.T("Nim-values"), Rows: claim.Table(7, sizes, values)})
}

func (p position) explainAdding() answer.Stage {
	const size = 4
	var c claim.List
	worth := [size]int{4, 3, 5, 13} // a pile of each value
	grid := claim.Grid(size, func(a, b int) answer.Cell {
		c.Worth(say.Text{}, p.with(worth[a], worth[b]), a^b)
		cell := answer.Box(a ^ b)
		cell.Lit = a == b
		return cell
	})
	return c.Stage(say.T("Why the values work"), say.Lines(
		say.T("A pile worth 2 can be changed into something worth 1 or 0, but never into something worth 2. That is just like a pile of 2 stones in Nim. "+
			"(If your opponent makes a value go up, you can bring it straight back down.)"),
		c.Safe(say.T("So add values as Nim does: break each into 1s, 2s, 4s and so on, and cross out equal pairs. A 3 and a 6 are each worth 1, so together they are worth 0."), p.with(3, 6)),
		c.Rule(say.T("Every split changes the total, and from any total but 0 there is a split that makes it 0. The game ends on 0, so **always leave a total of 0**."), p.pairsOfPiles)),
		answer.Diagram{Title: say.T("Adding two values"), Rows: grid})
}

func (p position) pairsOfPiles(yield func(rules.State, bool) bool) {
	for n := range largestWorked * largestWorked {
		if a, b := 1+n%largestWorked, 1+n/largestWorked; !yield(p.with(a, b), value(a) == value(b)) {
			return
		}
	}
}

// explainPile works out the game's largest pile, or the nearest that is worth showing.
func (p position) explainPile() answer.Stage {
	const fewest, listed = 7, 50
	var c claim.List
	size := min(max(p.sizes[0].size, fewest), largestWorked)
	diagram := answer.Diagram{Title: say.T("The splits of {n}", "n", size)}
	var worths []say.Text
	for small := 1; small <= splitCount(size); small++ {
		large := size - small
		total := answer.Box(value(large) ^ value(small))
		total.Lit = value(large) == value(small)
		worths = append(worths, c.Worth(total.Label, p.with(large, small), value(large)^value(small)))
		diagram.Rows = append(diagram.Rows, []answer.Cell{
			answer.Heading(say.Plain(fmt.Sprint(large, " + ", small))), answer.Heading(say.Plain("→")),
			answer.Box(value(large)), answer.Box(value(small)), answer.Heading(say.Plain("→")), total,
		})
	}
	var safe []int
	for n := leastSplit; n <= listed; n++ {
		if value(n) == 0 {
			safe = append(safe, n)
		}
	}
	return c.Stage(say.T("Work out a pile of {n}", "n", size), say.Lines(
		c.Worth(say.T("The picture shows each split of {n}, what its two piles are worth, and their total. The totals are {totals}. "+
			"The first number missing is {value}, so that is what {n} is worth.", "n", size, "totals", say.And(worths...), "value", value(size)), p.with(size), value(size)),
		say.T("The safe single piles are those worth 0. Up to {most}, they are {safe}. Nobody has found a rule for the list!",
			"most", listed, "safe", c.SafeNumbers(safe, func(n int) rules.State { return p.with(n) }))), diagram)
}
