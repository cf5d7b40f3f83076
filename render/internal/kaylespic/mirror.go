package kaylespic

import (
	"math"

	"referee/render/internal/canvas"
	"referee/rules/kayles"
)

// drawMirror draws an answer's line of symmetry, out from the centre of a ring both ways.
func (r ring) drawMirror(c *canvas.Canvas, s kayles.Scene) {
	const reach = canvas.MaxHeight/2 - 8
	if s.Mirror == 0 {
		return
	}
	c.MoveTo(r.at(float64(s.Mirror)/2, reach))
	c.LineTo(ringX, ringY)
	c.LineTo(r.at(float64(s.Mirror-s.Size)/2, reach))
	traceMirror(c)
}

// drawMirror draws the line across a row, which may be winding there.
func (l layout) drawMirror(c *canvas.Canvas, s kayles.Scene) {
	if s.Mirror == 0 {
		return
	}
	x0, y0 := l.at(s.Mirror / 2)
	x1, y1 := l.at((s.Mirror + 1) / 2)
	dx, dy := 0.0, math.Max(2*l.radius, 50)
	if y0 != y1 {
		dx, dy = dy, dx
	}
	c.DrawLine((x0+x1)/2-dx, (y0+y1)/2-dy, (x0+x1)/2+dx, (y0+y1)/2+dy)
	traceMirror(c)
}

func traceMirror(c *canvas.Canvas) {
	c.SetColor(canvas.White)
	c.SetLineWidth(12)
	c.StrokePreserve()
	c.Dash(canvas.Advice, 6)
}
