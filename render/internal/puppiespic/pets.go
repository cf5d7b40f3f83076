package puppiespic

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
)

// A pet is drawn sitting, in a square 100 units high.
type pet struct {
	kitten bool
	look   int
}

// A coat is the colours of a pet's fur, and of its ears or stripes.
type coat struct{ fur, marks color.RGBA }

var (
	puppyCoats = []coat{
		{canvas.RGB(0xe8b56c), canvas.RGB(0xa8692f)},
		{canvas.White, canvas.RGB(0x6b4a36)},
		{canvas.RGB(0xb9835a), canvas.RGB(0x5f4030)},
		{canvas.RGB(0xf6e2bd), canvas.RGB(0xcf8f4a)},
		{canvas.White, canvas.RGB(0x4a4458)},
	}
	kittenCoats = []coat{
		{canvas.RGB(0xf7ab5e), canvas.RGB(0xc9702a)},
		{canvas.RGB(0xbdbccb), canvas.RGB(0x7a788f)},
		{canvas.White, canvas.RGB(0xf0b070)},
		{canvas.RGB(0x9794a8), canvas.RGB(0x5b586e)},
		{canvas.RGB(0xf3dfc0), canvas.RGB(0xa98562)},
	}
	pink = canvas.RGB(0xf48fa5)
)

// Pet draws a pen's nth pet, centred on (x, y).
func Pet(c *canvas.Canvas, kitten bool, n int, x, y, size float64) {
	p, size := pet{kitten, n % len(puppyCoats)}, math.Round(size)
	c.Stamp(p, x, y, size+4, size+4, func(c *canvas.Canvas) {
		c.Scale(size/100, size/100)
		line := min(canvas.Line, size/36)
		if p.kitten {
			drawKitten(c, kittenCoats[p.look], line, size/100)
		} else {
			drawPuppy(c, puppyCoats[p.look], p.look%2 == 1, line, size/100)
		}
	})
}

// drawTail inks the current path as a furry line, whose width is in pixels.
func drawTail(c *canvas.Canvas, fur color.RGBA, line, width float64) {
	c.SetColor(canvas.Ink)
	c.SetLineWidth(width + 2*line)
	c.StrokePreserve()
	c.Trace(fur, width)
}

func drawBody(c *canvas.Canvas, fur color.RGBA, line float64) {
	c.DrawEllipse(-19, 36, 10, 11)
	c.DrawEllipse(19, 36, 10, 11)
	c.Outline(fur, line)
	c.DrawRoundedRectangle(-19, -2, 38, 48, 17)
	c.Outline(fur, line)
	c.DrawLine(0, 28, 0, 43)
	c.Trace(canvas.Ink, 0.7*line)
	for _, side := range []float64{-1, 1} {
		c.DrawEllipse(9*side, 43, 8.5, 5.5)
		c.Outline(canvas.Mix(fur, canvas.White, 0.6), 0.8*line)
	}
}

func drawEyes(c *canvas.Canvas, y float64) {
	for _, side := range []float64{-1, 1} {
		c.DrawCircle(11*side, y, 4)
		c.Paint(canvas.Ink)
		c.DrawCircle(11*side+1.2, y-1.4, 1.4)
		c.Paint(canvas.White)
	}
}

func drawMouth(c *canvas.Canvas, y, width, line float64) {
	for _, side := range []float64{-1, 1} {
		c.MoveTo(0, y)
		c.CubicTo(0, y+6, 0.8*width*side, y+7, width*side, y+3)
	}
	c.Trace(canvas.Ink, 0.7*line)
}

func drawPuppy(c *canvas.Canvas, k coat, patch bool, line, scale float64) {
	c.MoveTo(22, 34)
	c.QuadraticTo(39, 30, 40, 15)
	drawTail(c, k.marks, line, 6*scale)
	drawBody(c, k.fur, line)
	c.DrawRoundedRectangle(-17, 3, 34, 11, 5)
	c.Outline(canvas.Brick, 0.8*line)
	c.DrawCircle(0, 17, 4)
	c.Outline(canvas.Gold, 0.6*line)

	c.DrawEllipse(0, -18, 27, 26)
	c.Outline(k.fur, line)
	if patch {
		c.DrawEllipse(12, -24, 9, 10)
		c.Paint(canvas.Mix(k.marks, k.fur, 0.5))
	}
	for _, side := range []float64{-1, 1} {
		c.MoveTo(15*side, -41)
		c.CubicTo(36*side, -48, 49*side, -14, 38*side, -6)
		c.CubicTo(25*side, 0, 23*side, -26, 15*side, -41)
		c.Outline(k.marks, line)
	}
	c.DrawEllipse(0, -6, 14, 11)
	c.Paint(canvas.Mix(k.fur, canvas.White, 0.75))
	c.DrawEllipse(0, 0, 4.2, 6)
	c.Outline(pink, 0.6*line)
	drawMouth(c, -9, 9, line)
	c.DrawEllipse(0, -11, 6, 4.4)
	c.Paint(canvas.Ink)
	drawEyes(c, -23)
}

func drawKitten(c *canvas.Canvas, k coat, line, scale float64) {
	c.MoveTo(22, 41)
	c.CubicTo(52, 42, 30, 16, 42, 6)
	drawTail(c, k.marks, line, 6*scale)
	drawBody(c, k.fur, line)
	for _, side := range []float64{-1, 1} {
		c.Polygon(5*side, -33, 27*side, -48, 29*side, -18)
		c.Outline(k.fur, line)
		c.Polygon(13*side, -33, 24*side, -41, 25*side, -26)
		c.Paint(pink)
	}
	c.DrawEllipse(0, -13, 30, 23)
	c.Outline(k.fur, line)
	for _, x := range []float64{-8, 0, 8} {
		c.Polygon(x-3, -34, x+3, -34, 0.8*x, -24)
	}
	c.Paint(k.marks)
	for _, side := range []float64{-1, 1} {
		c.DrawLine(19*side, -8, 40*side, -12)
		c.DrawLine(19*side, -4, 38*side, -1)
	}
	c.Trace(canvas.Ink, 0.55*line)
	drawMouth(c, -6, 7, line)
	c.Polygon(-3.6, -10, 3.6, -10, 0, -5.5)
	c.Outline(pink, 0.5*line)
	drawEyes(c, -16)
}
