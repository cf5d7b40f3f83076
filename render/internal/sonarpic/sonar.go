// Package sonarpic draws Sonar and Spies: a map for each fleet with what has
// been heard about it, the odds that hints show, and the manual's figures.
package sonarpic

import (
	"slices"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

const middle = canvas.Width / 2

// Draw draws a scene.
func Draw(lang *say.Language, s sonar.Scene) *canvas.Canvas {
	switch {
	case s.Page != 0:
		return drawPage(lang, s)
	case s.Quiz != nil:
		return drawQuiz(lang, *s.Quiz)
	case s.Chart != nil:
		return drawChart(lang, *s.Chart)
	case len(s.Maps) == 1 && s.Placing && !s.Revealed:
		return drawFleet(lang, s.Maps[0])
	}
	plan := plan(len(s.Maps))
	c := canvas.Start(lang, canvas.MaxHeight, plan, plan.drawBackdrop)
	for i, m := range s.Maps {
		plan.panel(i).draw(c, s, m)
		plan.panel(i).nameMap(c, m.Seat)
	}
	if left, width, y, _, ok := plan.notes(); ok {
		drawCaption(c, s, left+width/2, y, width)
	}
	return c
}

func drawCaption(c *canvas.Canvas, s sonar.Scene, x, y, width float64) {
	text := c.T("Who will be found first?")
	switch {
	case s.Revealed && s.Last != nil && s.Last.Answer == sonar.Correct:
		text = c.T("found player {n}'s fleet", "n", s.Last.Target.Number())
		if s.Round > 0 {
			text = c.T("found player {n}'s fleet in round {round}", "n", s.Last.Target.Number(), "round", s.Round)
		}
		art.MoveCaption(c, s.Last.Seat, text, x, y, width)
		return
	case s.Revealed:
		text = c.T("The game is over")
	case s.Placing:
		text = c.T("Hiding the fleets")
	case s.Last != nil:
		art.MoveCaption(c, s.Last.Seat, c.Say(turnCaption(*s.Last, len(s.Maps) > 2)), x, y, width)
		return
	}
	art.Caption(c, text, x, y, width, canvas.Ink, canvas.White)
}

// turnCaption puts a turn in a few words.
func turnCaption(t sonar.Turn, withTarget bool) say.Text {
	text := questionName(t.Question, "−")
	if t.Question.Sort == sonar.Guess {
		text = say.T("guess")
	}
	if withTarget {
		text = say.T("{question} at {player}", "question", text, "player", t.Target.Number())
	}
	if t.Answer != sonar.Unheard {
		text = withAnswer(text, t.Answer)
	}
	return text
}

// drawFleet shows one fleet on a large map, while it is being placed.
func drawFleet(lang *say.Language, m sonar.Map) *canvas.Canvas {
	g := grid{x: middle, y: 344, cell: 34}
	c := canvas.Start(lang, canvas.MaxHeight, g, func(c *canvas.Canvas) {
		g.drawSea(c, water)
		g.nameQuadrants(c, -36)
		g.nameFrame(c)
	})
	for _, ship := range m.Ships {
		g.drawShip(c, ship)
		g.drawArea(c, ship)
		g.nameShip(c, ship)
	}
	ships := m.Ships
	if m.Draft != nil {
		g.tracePolygon(c, m.Draft.Corners)
		c.Trace(markColour(m), 16)
		g.drawShip(c, *m.Draft)
		g.drawArea(c, *m.Draft)
		ships = append(slices.Clip(ships), *m.Draft)
	}
	drawKinds(c, ships)
	return c
}

// drawKinds lists the kinds of ship under the map. Those not yet placed are faint.
func drawKinds(c *canvas.Canvas, placed []sonar.Ship) {
	const left, y, markWidth, gap = 54, canvas.MaxHeight - 30, 42, 20
	var names []string
	for k := sonar.Rectangle; k <= sonar.Trapezoid; k++ {
		names = append(names, c.Say(kindName(k)))
	}
	size := canvas.FitText(strings.Join(names, ""), canvas.Small, canvas.Width-left-float64(len(names))*(markWidth+gap))
	x := float64(left)
	for i, name := range names {
		k, ink := sonar.Kind(i), canvas.Faint
		if slices.ContainsFunc(placed, func(s sonar.Ship) bool { return s.Kind == k }) {
			ink = canvas.Ink
		}
		drawKind(c, k, x+18, y, 36)
		c.TextLeft(name, x+markWidth, y, size, ink)
		width := markWidth + canvas.TextWidth(name, size)
		c.TargetBox(k.String(), x+width/2, y, width, 56)
		x += width + gap
	}
}
