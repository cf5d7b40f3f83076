package geoboard

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// Explain implements [answer.Explainer]. Its examples come from one game on five pegs a side.
func (position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	var c claim.List
	begun := claim.After(position{board: newBoard(5)}, "obstacle c3 d3 d5 c5", "obstacle b3 c2 c4", "corner a1", "corner e1")
	grown := claim.After(begun, "peg b2 from a2 to b1", "peg d2 from d1 to e2")
	walled := claim.After(grown, "peg c2 from b1 to b2")
	plain := func(p position) Scene {
		scene := p.scene()
		scene.Offered = nil
		return scene
	}
	area := func(p position) Area { return p.territories[0].area() }

	halves := c.Stage(say.T("A peg is worth a half"), say.Lines(
		c.Fact(say.T("Your first triangle has three pegs, and an area of ½. Stretch to one more peg, and you add a triangle with no other peg in it or on it. "+
			"However long and thin it is, such a triangle always has an area of exactly ½."),
			func() bool { return area(begun) == half && area(grown) == 2*half && area(walled) == 3*half }),
		say.T("If a stretch lets go of an old peg, so that it ends up inside, you have added two such triangles. So that peg is worth another ½.")), plain(walled))

	figure := stretchFigure().Scene.(Scene)
	pick := c.Stage(say.T("Pick's theorem"), say.Lines(
		say.T("So you can count pegs instead of measuring: **area = pegs inside + half the pegs on the band − 1**."),
		c.Fact(say.T("The band at the bottom left is on 6 pegs, with none inside: 0 + 3 − 1 = 2. After the dashed stretch it is on 6, with 1 inside: 1 + 3 − 1 = 3."), func() bool {
			before, after := geom.Polygon{{}, {X: 2}, {X: 2, Y: 1}, {Y: 1}}, geom.Polygon{{}, {X: 2}, {X: 2, Y: 1}, {X: 1, Y: 2}, {Y: 1}}
			return len(figure.Territories[0].Band) == 6 && areaOf(before) == 2*square && areaOf(after) == 3*square
		})), figure)

	safe, _ := newEngine(walled).safeAndContested(&walled.board)
	scene := plain(walled)
	scene.Pockets = walled.pocketsShown()
	return []answer.Stage{halves, pick, c.Stage(say.T("Build a wall"), say.Lines(
		say.T("Every stretch gains only a little, so what matters is where it goes. Reach for an edge or an obstacle, and shut the other band out of the ground behind you."),
		c.Fact(say.T("Here the stretch to c2 gained only ½. But it reached an obstacle, and walled off another **{area}**. The other band can never get there, so there is no hurry to fill it.",
			"area", safe[0].text()), func() bool {
			before, _ := newEngine(grown).safeAndContested(&grown.board)
			return before[0] == 0 && walled.shares()[0] >= safe[0]
		})), scene)}
}
