package art

import (
	"image/color"

	"referee/render/internal/canvas"
	"referee/rules"
)

// MoveCaption says what the last move did, after the mark of the seat that
// made it. The two are centred on (x, y), and fit in the given width.
func MoveCaption(c *canvas.Canvas, seat rules.Seat, text string, x, y, width float64) {
	const markRadius, markRoom = 22, 56
	size := captionSize(text, width-markRoom)
	c.SeatMark(seat, x-(canvas.TextWidth(text, size)+0.8*size+markRoom)/2+markRadius, y, markRadius)
	c.Tag(text, x+markRoom/2, y, size, canvas.Ink, canvas.Glow)
}

// Caption writes a line on a pill that is centred on (x, y), and fits in the
// given width.
func Caption(c *canvas.Canvas, text string, x, y, width float64, ink, fill color.RGBA) {
	c.Tag(text, x, y, captionSize(text, width), ink, fill)
}

func captionSize(text string, width float64) float64 {
	return canvas.FitText(text, canvas.Medium, width-canvas.Medium)
}

type halo struct{}

// Halo goes behind the piece that the last move placed.
func Halo(c *canvas.Canvas, x, y, radius float64) {
	size := float64(2*int(radius) + 4)
	c.Stamp(halo{}, x, y, size, size, func(c *canvas.Canvas) {
		c.DrawCircle(0, 0, size/2-2)
		c.SetColor(canvas.Glow)
		c.FillPreserve()
		c.Dash(canvas.Ink, 2)
	})
}
