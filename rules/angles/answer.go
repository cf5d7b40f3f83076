package angles

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Explain implements [answer.Explainer]. Its example is one of six dots, which is
// small enough to see right through.
func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	six, _ := fromDeal(6, "2,13 5,17 6,6 10,3 13,12 16,2")
	widest := six.widestAngle()
	reply := six.withAngle(widest).widestAngle()
	lead := int(widest.degrees) - int(reply.degrees)
	greedy := c.Stage(say.T("The widest angle"), c.Margin(
		say.T("Wide angles are easy to find, so they tend to cancel out. On these six dots the widest is {move}, for {yours}°. "+
			"But then your opponent draws {theirs}°, and you win by only {lead}°.",
			"move", c.Line(six, widest.move()), "yours", int(widest.degrees), "theirs", int(reply.degrees), "lead", lead),
		six.withAngle(widest), float64(-lead)), six.withAngle(widest).withAngle(reply).scene())

	wall := six.measure(0, 2, 5)
	walled := c.Stage(say.T("Every line is a wall"), c.Margin(
		say.T("Now try {move} instead. It is only {degrees}°, but it cuts one dot off from the other two. An angle needs a dot that can see two others, "+
			"so your opponent has no move at all. You win by {degrees}°.", "move", c.AllBest(six, wall.move()), "degrees", int(wall.degrees)),
		six, float64(wall.degrees)), six.withAngle(wall).scene())

	dots := len(p.dots) + p.toPlace
	lost, drawn := []answer.Cell{answer.Heading(say.T("dots unused"))}, []answer.Cell{answer.Heading(say.T("angles"))}
	for unused := 0; unused < min(dots, 12); unused += 3 {
		cell := answer.Box((dots - unused) / 3)
		cell.Lit = (dots-unused)/3%2 == 1
		lost, drawn = append(lost, answer.Heading(say.Number(unused))), append(drawn, cell)
	}
	return []answer.Stage{greedy, walled, c.Stage(say.T("Get the extra turn"), say.T(
		"An extra turn is usually worth far more than a few degrees. Your game's {dots} dots are enough for {angles} angles, which is the same number each. "+
			"If one angle fewer is drawn, the first player has the extra turn. So the first player wants to wall a dot off, and the second wants to keep every dot in play.",
		"dots", dots, "angles", dots/3), answer.Diagram{Title: say.T("When the first player has an extra turn"), Rows: [][]answer.Cell{lost, drawn}})}
}
