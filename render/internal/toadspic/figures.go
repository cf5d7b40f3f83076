package toadspic

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
	"referee/rules"
)

type pad struct{}

func drawPad(c *canvas.Canvas, x, y, width float64) {
	c.Stamp(pad{}, x, y, width, 0.6*width, func(c *canvas.Canvas) {
		const notch = 0.22 // radians
		c.MoveTo(0, 0.04*width)
		c.DrawEllipticalArc(0, 0, 0.46*width, 0.26*width, math.Pi/2+notch, 5*math.Pi/2-notch)
		c.ClosePath()
		c.Outline(canvas.Leaf, min(canvas.Line, width/24))
	})
}

type animal struct{ seat rules.Seat }

var skins = [...]color.RGBA{canvas.RGB(0xb98753), canvas.RGB(0xb5e655)}

// drawAnimal draws a warty toad that faces right, or a frog that faces left, with its seat's mark on its side.
func drawAnimal(c *canvas.Canvas, seat rules.Seat, x, y, size float64) {
	size = math.Round(size)
	c.Stamp(animal{seat}, x, y, size+6, size+6, func(c *canvas.Canvas) {
		skin, line := skins[seat], min(canvas.Line, size/24)
		c.Scale(size*float64(1-2*seat), size)
		blob := func(x, y, rx, ry float64, fill color.RGBA) {
			c.DrawEllipse(x, y, rx, ry)
			c.Outline(fill, line)
		}
		blob(0.08, -0.27, 0.1, 0.1, skin) // the far eye
		c.MoveTo(-0.42, 0.26)
		c.CubicTo(-0.5, -0.1, -0.15, -0.24, 0.14, -0.24)
		c.CubicTo(0.4, -0.24, 0.52, -0.1, 0.44, 0.02)
		c.CubicTo(0.36, 0.12, 0.3, 0.3, 0.05, 0.31)
		c.ClosePath()
		c.Outline(skin, line)
		blob(-0.3, 0.19, 0.16, 0.13, canvas.Shade(skin))
		blob(-0.24, 0.32, 0.17, 0.045, canvas.Shade(skin))
		blob(0.24, 0.31, 0.12, 0.045, canvas.Shade(skin))
		blob(0.24, -0.25, 0.115, 0.115, canvas.White)
		c.DrawCircle(0.27, -0.25, 0.055)
		c.Paint(canvas.Ink)
		c.MoveTo(0.45, -0.03)
		c.QuadraticTo(0.33, 0.03, 0.22, -0.05)
		c.Trace(canvas.Ink, line)
		if seat == 0 {
			for _, wart := range [][2]float64{{-0.33, -0.02}, {-0.22, -0.11}, {-0.07, -0.16}} {
				c.DrawCircle(wart[0], wart[1], 0.03)
			}
			c.Paint(canvas.Shade(canvas.Bark))
		}
		c.SeatMark(seat, 0.02, 0.1, 0.15*size)
	})
}

// drawArrow draws a level arrow, whose middle is higher than its ends by rise.
func drawArrow(c *canvas.Canvas, fromX, toX, y, rise float64, colour color.RGBA) {
	const width, head = 5, 14
	middle := (fromX + toX) / 2
	c.MoveTo(fromX, y)
	c.QuadraticTo(middle, y-2*rise, toX, y)
	angle := math.Atan2(-2*rise, middle-toX)
	for _, spread := range []float64{-0.55, 0.55} {
		c.MoveTo(toX, y)
		c.LineTo(toX+head*math.Cos(angle+spread), y+head*math.Sin(angle+spread))
	}
	c.Trace(colour, width)
}
