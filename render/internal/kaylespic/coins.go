package kaylespic

import (
	"math"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/kayles"
	"referee/rules/say"
)

type table struct{}

// A layout says where each coin lies.
type layout struct {
	at     func(n int) (x, y float64)
	radius float64
}

func newTable(lang *say.Language, height int) *canvas.Canvas {
	return canvas.Start(lang, height, table{}, func(c *canvas.Canvas) {
		art.Table(c)
		art.Cloth(c, 6, 6, canvas.Width-12, float64(height)-12)
	})
}

// drawRing draws coins in a ring.
func drawRing(lang *say.Language, s kayles.Scene) *canvas.Canvas {
	c, r := newTable(lang, canvas.MaxHeight), ringOf(s.Size)
	outer := min(200+6*float64(s.Size), 286+0.9*float64(s.Size), 326)
	inner := outer
	if r.double {
		inner -= 42
	}
	radius := math.Floor(min(54, 0.47*r.room(inner), 346-outer))
	r.drawMirror(c, s)
	layout{radius: radius, at: func(n int) (x, y float64) {
		if r.inner(n) {
			return r.at(float64(n), inner)
		}
		return r.at(float64(n), outer)
	}}.draw(c, s)
	r.drawMarks(c, s, inner-radius-32)
	drawCount(c, s, ringX, ringY-24, canvas.Large)
	drawCaption(c, s, ringX, ringY+48)
	return c
}

// drawRow draws coins in a row, which winds back and forth if it is long.
func drawRow(lang *say.Language, s kayles.Scene) *canvas.Canvas {
	const mostAcross, margin, top = 13, 26, 84
	lines := (s.Size + mostAcross - 1) / mostAcross
	across := (s.Size + lines - 1) / lines
	height := canvas.MinHeight
	if lines > 3 {
		height = canvas.MaxHeight
	}
	width := min(130, float64(canvas.Width-2*margin)/float64(across))
	pitch := min(150, float64(height-top-margin+8)/float64(lines))
	firstY := float64(top+height-margin)/2 - pitch*float64(lines-1)/2 - 12
	l := layout{radius: math.Floor(min(0.45*width, 0.29*pitch+2)), at: func(n int) (x, y float64) {
		line, column := (n-1)/across, (n-1)%across
		if line%2 == 1 {
			column = across - 1 - column
		}
		return canvas.Width/2 + width*(float64(column)-float64(across-1)/2), firstY + pitch*float64(line)
	}}

	c := newTable(lang, height)
	l.drawMirror(c, s)
	l.draw(c, s)
	for _, m := range s.Marks {
		x, y := l.at(m.Run.First + (m.Run.Length-1)/2)
		if x2, y2 := l.at(m.Run.First + m.Run.Length/2); y2 == y {
			x = (x + x2) / 2
		}
		drawMark(c, s, m, x, y+l.radius+min(32, 0.17*pitch))
	}
	drawCount(c, s, 130, 52, canvas.Medium+6)
	drawCaption(c, s, 620, 52)
	return c
}

func drawCount(c *canvas.Canvas, s kayles.Scene, x, y, size float64) {
	text := c.T("{n} left", "n", len(s.Left))
	c.Tag(text, x, y, canvas.FitText(text, size, 200), canvas.Ink, canvas.White)
}

// draw draws the coins, with a cord joining those that can be picked together.
func (l layout) draw(c *canvas.Canvas, s kayles.Scene) {
	for _, n := range s.Left {
		if next := n%s.Size + 1; (s.Ring || next > n) && stateOf(s, next) >= present {
			c.MoveTo(l.at(n))
			c.LineTo(l.at(next))
		}
	}
	c.Trace(canvas.Paper, max(7, l.radius/4))
	for n := 1; n <= s.Size; n++ {
		x, y := l.at(n)
		k := coinPlace{stateOf(s, n), l.radius}
		c.Stamp(k, x, y, 2.12*l.radius+20, 2.24*l.radius+20, k.draw)
		label := strconv.Itoa(n)
		c.TargetDisc(label, x, y, l.radius+3)
		if k.state >= present {
			c.Text(label, x, y, canvas.FitText(label, max(canvas.Small-1, 0.9*l.radius), 2*l.radius), canvas.Ink)
		} else if k.state == justPicked {
			c.SeatMark(s.Picker, x, y, 0.5*l.radius)
		}
	}
}

// A coinPlace is a coin, or what marks where one lay.
type coinPlace struct {
	state  pieceState
	radius float64
}

func (k coinPlace) draw(c *canvas.Canvas) {
	switch k.state {
	case gone:
		c.DrawCircle(0, 0, 0.22*k.radius)
		c.Paint(canvas.Shade(canvas.Shade(canvas.Leaf)))
	case justPicked:
		c.DrawCircle(0, 0, 0.8*k.radius)
		art.HollowPath(c, k.radius/6)
	case present:
		art.Coin(c, art.Copper, 0, 0, k.radius)
	case chosen:
		c.DrawCircle(0, 0.06*k.radius, 1.06*k.radius+6)
		c.Outline(canvas.White, 2)
		art.Coin(c, canvas.Gold, 0, 0, k.radius)
	case advised:
		c.DrawCircle(0, 0.06*k.radius, 1.06*k.radius+5)
		c.SetColor(canvas.White)
		c.FillPreserve()
		c.Dash(canvas.Advice, canvas.Line)
		art.Coin(c, canvas.Tint(canvas.Advice), 0, 0, k.radius)
	}
}
