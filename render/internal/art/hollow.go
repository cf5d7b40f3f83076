package art

import "referee/render/internal/canvas"

type hollow struct{}

// Hollow rings the place of a piece that the last move took. The board shows
// through it, so that nobody counts it as a piece.
func Hollow(c *canvas.Canvas, x, y, radius float64) {
	size := float64(2*int(radius) + 4)
	c.Stamp(hollow{}, x, y, size, size, func(c *canvas.Canvas) {
		width := min(8, size/10)
		c.DrawCircle(0, 0, size/2-2-width/2)
		HollowPath(c, width)
	})
}

// HollowPath is [Hollow] for a piece whose outline is the current path.
func HollowPath(c *canvas.Canvas, width float64) {
	c.SetColor(canvas.Glow)
	c.SetLineWidth(width)
	c.StrokePreserve()
	c.Dash(canvas.Ink, 2)
}
