package boxes

import (
	"context"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Question implements [answer.Asker].
func (p position) Question() say.Text {
	if p.anySize() {
		return say.T("Now that larger squares score too, which lines give something away?")
	}
	return say.Text{}
}

// Explain implements [answer.Explainer].
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	if p.anySize() {
		return []answer.Stage{p.explainSizes(), explainOutline(), explainLastSafeLine()}
	}
	return append(explainDoubleDeal(), p.explainLongChains())
}

// explainDoubleDeal plays out an ending of two chains of four.
func explainDoubleDeal() []answer.Stage {
	var c claim.List
	chains := position{grid: gridOf(5, 3, false)}
	for row := range 3 {
		for column := range 4 {
			chains = claim.After(chains, rules.Move(Line{Dot{column, row}, Dot{column + 1, row}}.String()))
		}
	}
	scene := chains.scene()
	scene.Chains = chains.chainsOf(nil)
	opened := claim.After(chains, "a1-a2")
	greedy := c.Stage(say.T("Chains"), say.Lines(
		say.T("Late in the game the boxes form **chains**. Draw any line in a chain, and the other player can take all of it. Here there are two chains of 4."),
		c.Margin(say.T("Say that your opponent opens one. If you take all 4, you must draw another line, which opens the other chain for them. It ends 4 to 4."),
			opened.after(takeAll), 0)), scene)

	halfway := claim.After(opened, "b1-b2", "c1-c2")
	scene = halfway.scene()
	scene.Advised = []Line{halfway.lines[halfway.named["e1-e2"]].Line}
	return []answer.Stage{greedy, c.Stage(say.T("Give two back"), say.Lines(
		say.T("Instead, take just 2, and then draw {move}, at the far end. That is the **double-deal**.", "move", c.AllBest(halfway, "e1-e2")),
		c.Margin(say.T("Your opponent gets 2 boxes with one line, but then they must draw another, and open the other chain. You win 6 to 2."), halfway, 4),
		say.T("You can do that in any **long chain**, of three boxes or more, and so keep **control** to the end. In a closed loop you have to give back four.")), scene)}
}

func (p position) explainLongChains() answer.Stage {
	var c claim.List
	dots := p.columns * p.rows
	wanted := say.T("This board has {dots} dots, so the first player wants an **even** number of long chains, and the second an odd number.", "dots", dots)
	if dots%2 == 1 {
		wanted = say.T("This board has {dots} dots, so the first player wants an **odd** number of long chains, and the second an even number.", "dots", dots)
	}
	counts, players := []answer.Cell{answer.Heading(say.T("long chains"))}, []answer.Cell{answer.Heading(say.T("player"))}
	for n := 1; n <= 4; n++ {
		counts, players = append(counts, answer.Heading(say.Number(n))), append(players, answer.Box(1+(dots+n)%2))
	}
	return c.Stage(say.T("Who gets control?"), say.Lines(
		c.Fact(say.T("Whoever has control takes the last turn. A game lasts as many turns as there are dots, plus one for each line that closes two boxes at once."), p.turnsMatchDots),
		say.Sentences(say.T("That happens once in every long chain but the last. (In a loop it happens twice, so loops do not count.)"), wanted),
		say.T("That is the **long-chain rule**. Control usually wins when the chains are long. On a small board, count the boxes as well.")),
		answer.Diagram{Title: say.T("Who gets control"), Rows: [][]answer.Cell{counts, players}})
}

// turnsMatchDots plays some games at random, and counts their turns.
func (p position) turnsMatchDots() bool {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		game, turns, doubles := position{grid: p.grid}, 1, 0
		for _, i := range rng.Perm(len(p.lines)) {
			switch game.completes(game.drawn, line(i)) {
			case 0:
				turns++
			case 2:
				doubles++
			}
			game.draw(line(i))
		}
		if turns != p.columns*p.rows+doubles {
			return false
		}
	}
	return true
}

func (p position) explainSizes() answer.Stage {
	var c claim.List
	sizes, counts := []answer.Cell{answer.Heading(say.T("size"))}, []answer.Cell{answer.Heading(say.T("how many"))}
	total := 0
	for size := 1; size < min(p.columns, p.rows); size++ {
		n := (p.columns - size) * (p.rows - size)
		sizes, counts, total = append(sizes, answer.Heading(say.Number(size))), append(counts, answer.Box(n)), total+n
	}
	return c.Stage(say.T("Count every square"), c.Fact(
		say.T("This board holds {total} squares, and only {boxes} of them are single boxes. Each scores one, whatever its size.",
			"total", total, "boxes", (p.columns-1)*(p.rows-1)),
		func() bool { return total == len(p.squares) }), answer.Diagram{Title: say.T("The squares on this board"), Rows: claim.Table(5, sizes, counts)})
}

// nearlyOutlined is a board of 3 by 3 dots, whose outline lacks two lines.
func nearlyOutlined() position {
	return claim.After(position{grid: gridOf(3, 3, true)}, "a1-b1", "b1-c1", "c1-c2", "c2-c3", "b3-c3", "a3-b3")
}

func explainOutline() answer.Stage {
	var c claim.List
	p := claim.After(nearlyOutlined(), "a2-a3")
	scene := p.scene()
	scene.Advised = []Line{p.lines[p.named["a1-a2"]].Line}
	return c.Stage(say.T("Watch the big ones"), say.Lines(
		c.Fact(say.T("In plain boxes, a line is safe unless it is the third side of a box. That is not enough now. "+
			"Here no box has three sides, and yet {move} scores, by finishing the big square.", "move", c.Line(p, "a1-a2")),
			func() bool {
				return p.completes(p.drawn, p.named["a1-a2"]) == 1 && p.unit.threats(p.drawn).scoring.empty()
			}),
		say.T("So never leave a square of **any** size one line short.")), scene)
}

func explainLastSafeLine() answer.Stage {
	var c claim.List
	p := nearlyOutlined()
	safe := p.safe(p.drawn)
	scene := p.scene()
	scene.Safe = p.places(safe)
	return c.Stage(say.T("Count the safe lines"), say.Lines(
		c.Fact(say.T("One move earlier, only {n, plural, one {the dashed line was} other {the # dashed lines were}} safe. "+
			"Whoever runs out of safe lines first has to give squares away, so count them.", "n", len(safe)),
			func() bool {
				return len(safe) > 0 && !slices.ContainsFunc(safe, func(l line) bool { return !p.threats(p.drawn.with(l)).scoring.empty() })
			}),
		say.T("When you are given a run of squares, think before you take the last few: you will have to draw one more line afterwards. "+
			"The long-chain rule of plain boxes does not hold here, and I know no simple rule to take its place.")), scene)
}
