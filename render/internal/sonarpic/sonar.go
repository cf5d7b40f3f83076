// Package sonarpic draws Sonar and Spies: a map for each fleet with what has
// been heard about it, the odds that hints show, and the manual's figures.
package sonarpic

import (
	"fmt"
	"slices"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

const middle = canvas.Width / 2

// Draw draws a scene.
func Draw(s sonar.Scene) *canvas.Canvas {
	switch {
	case s.Page != 0:
		return drawPage(s)
	case s.Chart != nil:
		return drawChart(*s.Chart)
	case len(s.Maps) == 1 && s.Placing && !s.Revealed:
		return drawFleet(s.Maps[0])
	}
	plan := plan(len(s.Maps))
	c := canvas.New(canvas.MaxHeight, plan, plan.drawBackdrop)
	for i, m := range s.Maps {
		plan.panel(i).draw(c, s, m)
	}
	if left, width, y, _, ok := plan.notes(); ok {
		drawCaption(c, s, left+width/2, y, width)
	}
	return c
}

func drawCaption(c *canvas.Canvas, s sonar.Scene, x, y, width float64) {
	text := "Who will be found first?"
	switch {
	case s.Revealed && s.Last != nil && s.Last.Answer == sonar.Correct:
		text = fmt.Sprintf("found player %d's fleet", s.Last.Target.Number())
		if s.Round > 0 {
			text += fmt.Sprintf(" in round %d", s.Round)
		}
		art.MoveCaption(c, s.Last.Seat, text, x, y, width)
		return
	case s.Revealed:
		text = "The game is over"
	case s.Placing:
		text = "Hiding the fleets"
	case s.Last != nil:
		art.MoveCaption(c, s.Last.Seat, retell(*s.Last, len(s.Maps) > 2), x, y, width)
		return
	}
	art.Caption(c, text, x, y, width, canvas.Ink, canvas.White)
}

// retell puts a turn in a few words.
func retell(t sonar.Turn, withTarget bool) string {
	text := strings.ReplaceAll(t.Question.String(), "-", "−")
	if t.Question.Sort == sonar.Guess {
		text = "guess"
	}
	if withTarget {
		text += fmt.Sprint(" at ", t.Target.Number())
	}
	if t.Answer != sonar.Unheard {
		text += ": " + string(t.Answer)
	}
	return text
}

// drawFleet shows one fleet on a large map, while it is being placed.
func drawFleet(m sonar.Map) *canvas.Canvas {
	g := grid{x: middle, y: 344, cell: 34}
	c := canvas.New(canvas.MaxHeight, g, func(c *canvas.Canvas) {
		g.drawSea(c, water)
		g.nameQuadrants(c, -36)
	})
	for _, ship := range m.Ships {
		g.drawShip(c, ship)
		g.drawArea(c, ship)
	}
	ships := m.Ships
	if m.Draft != nil {
		g.tracePolygon(c, m.Draft.Corners)
		c.Trace(markColour(m), 16)
		g.drawShip(c, *m.Draft)
		g.drawArea(c, *m.Draft)
		ships = append(slices.Clip(ships), *m.Draft)
	}
	const y, size = canvas.MaxHeight - 30, canvas.Small
	x := 54.0
	for k := sonar.Rectangle; k <= sonar.Trapezoid; k++ {
		ink := canvas.Faint
		if slices.ContainsFunc(ships, func(s sonar.Ship) bool { return s.Kind == k }) {
			ink = canvas.Ink
		}
		drawKind(c, k, x+18, y, 36)
		c.TextLeft(k.String(), x+42, y, size, ink)
		x += 42 + canvas.TextWidth(k.String(), size) + 20
	}
	return c
}
