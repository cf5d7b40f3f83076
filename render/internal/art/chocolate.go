package art

import (
	"image/color"

	"referee/render/internal/canvas"
)

// Chocolate is the colour of a plain square of chocolate.
var Chocolate = canvas.RGB(0x7b4a2d)

type chocolateSquare struct{ colour color.RGBA }

// ChocolateSquare draws one square of a bar, centred on (x, y).
func ChocolateSquare(c *canvas.Canvas, colour color.RGBA, x, y, side float64) {
	c.Stamp(chocolateSquare{colour}, x, y, side+4, side+4, func(c *canvas.Canvas) {
		r, top := side/2, 0.33*side
		c.DrawRectangle(-r, -r, side, side)
		c.Paint(canvas.Shade(colour))
		c.Polygon(-r, r, -r, -r, r, -r)
		c.Paint(canvas.Mix(colour, canvas.White, 0.22))
		c.DrawRoundedRectangle(-top, -top, 2*top, 2*top, 3)
		c.Paint(colour)
		c.DrawRectangle(-r, -r, side, side)
		c.Trace(canvas.Ink, canvas.Line)
	})
}
