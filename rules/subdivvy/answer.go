package subdivvy

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer]. Its examples are the game's own number,
// and a neighbour.
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	oddIsSafe := func(n int) (rules.State, bool) { return p.at(n), !even(n) }
	line := c.NumberLine(1, 12, 6, oddIsSafe)
	pattern := c.Stage(say.T("Start from the end"), say.Sentences(
		say.T("Call a number **safe** if you can be sure of winning once you have left it."),
		c.Safe(say.T("1 is safe, since making it wins. 2 is not, as your opponent makes 1. From 3 they can only make 2, so 3 is safe."), p.at(1), p.at(3)),
		c.Rule(say.T("Carry on, and the safe numbers turn out to be the **odd** ones."), claim.Numbers(1, 200, oddIsSafe))), answer.Diagram{Title: say.T("Small numbers"), Rows: line})

	odd := p.at(max(p.number-1+p.number%2, 3))
	fromOdd := c.Stage(say.T("From an odd number"), say.T("An odd number, such as {n}, has only odd factors. Odd minus odd is even. "+
		"So whoever is given an odd number **has to** leave an even one, and cannot make 1.", "n", c.Safe(say.Number(odd.number), odd)), odd.paritySceneAdvising(0))

	next := p.at(p.number - p.number%2)
	fromEven := c.Stage(say.T("From an even number"), say.T("From an even number, such as {n}, subtract an odd factor: {move} always works. That leaves an odd number again. "+
		"The numbers keep getting smaller, and you leave all the odd ones, so you are the one who leaves 1.",
		"n", c.Unsafe(say.Number(next.number), next), "move", c.Best(next, subtract(1))), next.paritySceneAdvising(1))
	return []answer.Stage{pattern, fromOdd, fromEven}
}

// at is the position with another number, and seat 0 to move.
func (p position) at(number int) position {
	p.number, p.subtracted, p.turn.Mover = number, 0, 0
	return p
}

func (p position) paritySceneAdvising(factor int) Scene {
	scene := p.scene()
	scene.Parity, scene.Advised = true, factor
	return scene
}
