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
	plan := planFor(len(s.Maps))
	c := canvas.New(plan.height, plan, plan.drawBackdrop)
	for i, m := range s.Maps {
		plan.panel(i).draw(c, s, m)
	}
	if plan.captioned {
		drawCaption(c, s)
	}
	return c
}

// A plan lays some maps out, as large as they will go.
type plan struct {
	maps, columns int
	cell          float64
	top, pitch    float64 // of the rows
	height        int
	captioned     bool // there is room for a caption above and a key below
}

func planFor(maps int) plan {
	switch maps {
	case 1:
		return plan{maps: 1, columns: 1, cell: 28, top: 4, height: canvas.MaxHeight}
	case 2:
		return plan{maps: 2, columns: 2, cell: 19, top: 68, height: canvas.MaxHeight, captioned: true}
	case 3:
		return plan{maps: 3, columns: 3, cell: 13, top: 72, height: 560, captioned: true}
	}
	return plan{maps: maps, columns: (maps + 1) / 2, cell: 13, top: 2, pitch: 367, height: canvas.MaxHeight}
}

func (p plan) panel(i int) panel {
	width := float64(canvas.Width / p.columns)
	pn := panel{top: p.top + float64(i/p.columns)*p.pitch, heading: 34, strip: 26, guesses: 1}
	pn.grid = grid{x: (float64(i%p.columns) + 0.5) * width, cell: p.cell}
	switch p.maps {
	case 1:
		pn.heading, pn.strip, pn.guesses = 44, 42, 2
	case 2:
		pn.heading, pn.strip, pn.guesses = 44, 38, 3
	}
	pn.y = pn.top + pn.heading + pn.strip + pn.half()
	return pn
}

func (p plan) drawBackdrop(c *canvas.Canvas) {
	for i := range p.maps {
		p.panel(i).drawBlank(c)
	}
	if p.captioned {
		drawKey(c, float64(p.height)-62)
	}
}

func drawCaption(c *canvas.Canvas, s sonar.Scene) {
	const y, width = 36, canvas.Width - 32
	text := "Who will be found first?"
	switch {
	case s.Revealed && s.Last != nil && s.Last.Answer == sonar.Correct:
		text = fmt.Sprintf("found fleet %d", s.Last.Target.Number())
		if s.Round > 0 {
			text += fmt.Sprintf(" in round %d", s.Round)
		}
		art.MoveCaption(c, s.Last.Seat, text, middle, y, width)
		return
	case s.Revealed:
		text = "The game is over"
	case s.Placing:
		text = "Hiding the fleets"
	case s.Last != nil:
		art.MoveCaption(c, s.Last.Seat, retell(*s.Last, len(s.Maps) > 2), middle, y, width)
		return
	}
	art.Caption(c, text, middle, y, width, canvas.Ink, canvas.White)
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

// drawKey explains the marks, in two lines from y down.
func drawKey(c *canvas.Canvas, y float64) {
	const size, gap = canvas.Small - 2, 18
	x := 0.0
	label := func(text string, room float64) {
		c.TextLeft(text, x+room+6, y, size, canvas.Ink)
		x += room + 6 + canvas.TextWidth(text, size) + gap
	}
	x = 30
	traceSweep(c, sonar.Yes, x, y, x+44, y, 4)
	label("a corner", 46)
	traceSweep(c, sonar.No, x, y, x+44, y, 4)
	label("no corner", 46)
	drawSpy(c, sonar.Answer(sonar.Triangle.String()), x+14, y, 28)
	label("spy's find", 28)
	drawSpy(c, sonar.Nothing, x+14, y, 28)
	label("spy saw nothing", 28)
	x, y = 30, y+38
	for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
		drawReport(c, t, sonar.Yes, x+15, y, 30)
		label(t.String(), 30)
	}
	drawReport(c, sonar.Right, sonar.No, x+15, y, 30)
	label("no", 30)
}

// drawFleet shows one fleet on a large map, while it is being placed.
func drawFleet(m sonar.Map) *canvas.Canvas {
	g := grid{x: middle, y: 344, cell: 34}
	c := canvas.New(canvas.MaxHeight, g, func(c *canvas.Canvas) { g.drawSea(c, water) })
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
