package cornerpic

import (
	"referee/render/internal/canvas"
	"referee/rules/corner"
)

var lilac = canvas.RGB(0xb79be0)

// A piece is drawn about the origin, to fill a square.
type piece struct{ look corner.Look }

func (p piece) draw(c *canvas.Canvas, size float64) {
	line := min(canvas.Line, size/20)
	c.Scale(size/100, size/100)
	switch p.look {
	case corner.Queen:
		c.Polygon(-24, 26, -38, -22, -19, 0, -15, -32, 0, -4, 15, -32, 19, 0, 38, -22, 24, 26)
		c.Outline(lilac, line)
		for _, tip := range [][2]float64{{-38, -25}, {-15, -36}, {15, -36}, {38, -25}} {
			c.DrawCircle(tip[0], tip[1], 7)
			c.Outline(canvas.Gold, line)
		}
	case corner.Rook:
		c.Polygon(-22, 26, -18, -12, -28, -18, -28, -40, -16, -40, -16, -30, -6, -30, -6, -40, 6, -40, 6, -30, 16, -30, 16, -40, 28, -40, 28, -18, 18, -12, 22, 26)
		c.Outline(lilac, line)
	case corner.King:
		c.Polygon(-5, -14, -5, -28, -14, -28, -14, -37, -5, -37, -5, -46, 5, -46, 5, -37, 14, -37, 14, -28, 5, -28, 5, -14)
		c.Outline(canvas.Gold, line)
		c.MoveTo(-22, 26)
		c.CubicTo(-56, -14, -18, -30, 0, -12)
		c.CubicTo(18, -30, 56, -14, 22, 26)
		c.ClosePath()
		c.Outline(lilac, line)
	case corner.Hopper:
		c.Polygon(-22, 26, -4, -6, -18, -2, -28, 6, -38, -4, -20, -28, -12, -32, -10, -44, 0, -34, 16, -28, 27, -8, 26, 26)
		c.Outline(lilac, line)
		c.DrawCircle(-12, -20, 3.5)
		c.Paint(canvas.Ink)
	}
	c.DrawRoundedRectangle(-31, 25, 62, 16, 6)
	c.Outline(canvas.Shade(lilac), line)
}

// A home marks the corner: a house, or a cross if it loses to go there.
type home struct{ loses bool }

func (h home) draw(c *canvas.Canvas, size float64) {
	line := min(canvas.Line, size/20)
	c.Scale(size/100, size/100)
	if h.loses {
		c.DrawLine(-30, -30, 30, 30)
		c.DrawLine(-30, 30, 30, -30)
		c.Trace(canvas.Brick, size/6)
		return
	}
	c.DrawRectangle(-28, -6, 56, 42)
	c.Outline(canvas.Paper, line)
	c.Polygon(-40, -6, 0, -40, 40, -6)
	c.Outline(canvas.Brick, line)
	c.DrawRectangle(-9, 12, 18, 24)
	c.Outline(canvas.Bark, line)
}
