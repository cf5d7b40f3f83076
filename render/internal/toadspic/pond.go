// Package toadspic draws Toads and Frogs: numbered lily pads on a pond, which wrap
// like lines of text when they are many.
package toadspic

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/say"
	"referee/rules/toads"
)

var water = canvas.Mix(canvas.Sky, canvas.RGB(0x58b7d6), 0.45)

// A cell has room for a hop's arrow, a pad, and its number.
const cellAspect = 0.66

// layout wraps a row of more than 8 pads into lines of at most 7.
func layout(squares int, in art.Box, widest float64) art.Grid {
	lines := (squares + 6) / 7
	if squares <= 8 {
		lines = 1
	}
	g := art.Grid{Columns: (squares + lines - 1) / lines, Rows: lines}
	g.Width = math.Floor(min(widest, in.Width/float64(g.Columns), in.Height/float64(lines)*cellAspect))
	g.Height = g.Width / cellAspect
	x, y := in.Centre()
	g.Left, g.Top = x-g.Width*float64(g.Columns)/2, y-g.Height*float64(lines)/2
	return g
}

type pond struct {
	squares int
	art.Grid
}

func (p pond) draw(c *canvas.Canvas) {
	c.Block(0, 0, canvas.Width, c.Height(), canvas.Grass)
	c.DrawRoundedRectangle(-40, art.CaptionHeight+8, canvas.Width+80, float64(c.Height())-art.CaptionHeight-keyHeight-8, 8)
	c.Outline(water, canvas.Line)
	for i := range 14 {
		x, y := float64(30+i*197%740), art.CaptionHeight+30+float64(i*131%(c.Height()-art.CaptionHeight-keyHeight-50))
		c.MoveTo(x-22, y)
		c.QuadraticTo(x-11, y+8, x, y)
		c.QuadraticTo(x+11, y+8, x+22, y)
	}
	c.Trace(canvas.Mix(water, canvas.White, 0.4), canvas.Line)
	p.drawPads(c, true)
	drawKey(c)
}

func (p pond) drawPads(c *canvas.Canvas, numbered bool) {
	for i := range p.squares {
		x, y := p.Centre(i)
		drawPad(c, x, y+0.14*p.Width, p.Width)
		if numbered {
			c.Text(strconv.Itoa(i+1), x, y+0.6*p.Width, max(canvas.Small, min(canvas.Medium+4, 0.3*p.Width)), canvas.Ink)
			c.TargetBox(strconv.Itoa(i+1), x, y, p.Width, p.Height)
		}
		// Dots show that the row goes on, on the next line.
		if i%p.Columns == p.Columns-1 && i < p.squares-1 {
			nextX, nextY := p.Centre(i + 1)
			c.Text("…", x+0.5*p.Width+14, y, canvas.Small, canvas.Ink)
			c.Text("…", nextX-0.5*p.Width-14, nextY, canvas.Small, canvas.Ink)
		}
	}
}

const keyHeight = 84

// drawKey shows whose animals go which way.
func drawKey(c *canvas.Canvas) {
	y := float64(c.Height()) - keyHeight/2
	for seat, x := range []float64{150, canvas.Width - 150} {
		way := float64(1 - 2*seat)
		c.DrawRoundedRectangle(x-120, y-32, 240, 64, 32)
		c.Outline(canvas.Paper, canvas.Line)
		c.SeatMark(rules.Seat(seat), x-82*way, y, 18)
		drawAnimal(c, rules.Seat(seat), x-14*way, y+2, 66)
		drawArrow(c, x+36*way, x+92*way, y, 0, canvas.Ink)
	}
}

// Draw draws the pond, with the last move above it.
func Draw(lang *say.Language, s toads.Scene) *canvas.Canvas {
	const margin, widest = 32, 170
	height := canvas.MinHeight
	if len(s.Row) > 14 {
		height = 680
	}
	p := pond{len(s.Row), layout(len(s.Row), art.Box{X: margin, Y: art.CaptionHeight + 12, Width: canvas.Width - 2*margin, Height: float64(height) - art.CaptionHeight - keyHeight - 24}, widest)}
	c := canvas.Start(lang, height, p, p.draw)
	p.drawAnimals(c, s, true)
	p.drawHop(c, s.Advised, canvas.Advice)

	const y, width = art.CaptionHeight/2 + 4, 330
	x := float64(canvas.Width / 2)
	if s.LastLoses {
		art.Caption(c, c.T("last move loses"), 590, y, width, canvas.White, canvas.Brick)
		x = 210
	}
	switch {
	case s.Advised.From > 0:
		art.Caption(c, label(s.Advised), x, y, width, canvas.White, canvas.Advice)
	case s.Last.From > 0:
		art.MoveCaption(c, moverOf(s.Last), label(s.Last), x, y, width)
	default:
		art.Caption(c, c.T("Step or jump"), x, y, width, canvas.Ink, canvas.White)
	}
	return c
}

// Sketch draws the row small, as one part of a sum. Latest says that the last move was in it.
func Sketch(c *canvas.Canvas, s toads.Scene, in art.Box, latest bool) {
	const widest = 110
	c.DrawRoundedRectangle(in.X, in.Y, in.Width, in.Height, 14)
	c.Paint(water)
	if in = in.Inset(4); len(s.Row) > 8 {
		in.X, in.Width = in.X+22, in.Width-44
	}
	p := pond{len(s.Row), layout(len(s.Row), in, widest)}
	p.drawPads(c, false)
	p.drawAnimals(c, s, latest)
}

func label(h toads.Hop) string { return strconv.Itoa(h.From) + " → " + strconv.Itoa(h.To) }

func moverOf(h toads.Hop) rules.Seat {
	if h.To > h.From {
		return 0
	}
	return 1
}

func (p pond) drawAnimals(c *canvas.Canvas, s toads.Scene, latest bool) {
	for i, holds := range s.Row {
		x, y := p.Centre(i)
		if latest && i+1 == s.Last.To {
			art.Halo(c, x, y-0.04*p.Width, 0.47*p.Width)
		}
		if slices.Contains(s.Marked, i+1) || i+1 == s.Advised.From {
			c.DrawCircle(x, y-0.04*p.Width, 0.46*p.Width)
			c.Trace(canvas.Advice, 6)
		}
		switch holds {
		case toads.Toad:
			drawAnimal(c, 0, x, y-0.04*p.Width, 0.9*p.Width)
		case toads.Frog:
			drawAnimal(c, 1, x, y-0.04*p.Width, 0.9*p.Width)
		}
	}
	if latest && s.Advised.From == 0 {
		p.drawHop(c, s.Last, canvas.Ink)
	}
}

// drawHop draws an arrow over the pads, in two pieces if it goes from one line to another.
func (p pond) drawHop(c *canvas.Canvas, h toads.Hop, colour color.RGBA) {
	if h.From == 0 {
		return
	}
	fromX, fromY := p.Centre(h.From - 1)
	toX, toY := p.Centre(h.To - 1)
	above, rise := 0.54*p.Width, 0.2*p.Width
	if fromY == toY {
		drawArrow(c, fromX, toX, toY-above, rise, colour)
		return
	}
	reach := 0.6 * p.Width * float64(1-2*moverOf(h))
	drawArrow(c, fromX, fromX+reach, fromY-above-rise/2, 0, colour)
	drawArrow(c, toX-reach, toX, toY-above-rise/2, 0, colour)
}
