package dominoespic

import (
	"referee/render/internal/canvas"
	"referee/rules"
)

// A piece is a domino, with a seat's mark for its pips.
type piece struct {
	seat           rules.Seat
	upright, fresh bool
}

// extent is the size of a domino's two squares.
func extent(upright bool, side float64) (width, height float64) {
	if upright {
		return side, 2 * side
	}
	return 2 * side, side
}

// outline adds a domino's edge to the path, a margin inside its squares.
func outline(c *canvas.Canvas, x, y float64, upright bool, side, margin float64) {
	w, h := extent(upright, side)
	c.DrawRoundedRectangle(x-w/2+margin, y-h/2+margin, w-2*margin, h-2*margin, 0.16*side)
}

func (p piece) stamp(c *canvas.Canvas, x, y, side float64) {
	w, h := extent(p.upright, side)
	c.Stamp(p, x, y, w, h, func(c *canvas.Canvas) {
		fill, margin := canvas.Mix(canvas.SeatColour(p.seat), canvas.White, 0.55), max(2, 0.06*side)
		if p.fresh {
			fill, margin = canvas.Glow, max(3, 0.1*side)
		}
		outline(c, 0, 0, p.upright, side, margin)
		c.Outline(fill, min(canvas.Line+1, side/14))
		dx, dy := (w-side)/2, (h-side)/2 // to the middle of one half
		c.DrawLine(-0.6*dy, -0.6*dx, 0.6*dy, 0.6*dx)
		c.Trace(canvas.Ink, min(canvas.Line, side/20))
		c.SeatMark(p.seat, -dx, -dy, 0.23*side)
		c.SeatMark(p.seat, dx, dy, 0.23*side)
	})
}
