package trainpic

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/train"
)

// A paint is a block's colour, and that of the letter on it. The three are
// dark, middling and light, so they differ in greyscale even without a letter.
type paint struct{ face, letter color.RGBA }

var paints = map[string]paint{
	"blue":   {canvas.RGB(0x1f4fc4), canvas.White},
	"red":    {canvas.RGB(0xff6b5e), canvas.Ink},
	"yellow": {canvas.RGB(0xffe14d), canvas.Ink},
}

// shapes add an outline to the path, reaching about r from (x, y).
var shapes = map[string]func(c *canvas.Canvas, x, y, r float64){
	"circle":    func(c *canvas.Canvas, x, y, r float64) { c.DrawCircle(x, y, 0.9*r) },
	"square":    func(c *canvas.Canvas, x, y, r float64) { c.DrawRectangle(x-0.82*r, y-0.82*r, 1.64*r, 1.64*r) },
	"triangle":  func(c *canvas.Canvas, x, y, r float64) { c.Polygon(x, y-r, x+1.08*r, y+0.84*r, x-1.08*r, y+0.84*r) },
	"rectangle": func(c *canvas.Canvas, x, y, r float64) { c.DrawRectangle(x-1.1*r, y-0.55*r, 2.2*r, 1.1*r) },
	"hexagon":   func(c *canvas.Canvas, x, y, r float64) { c.DrawRegularPolygon(6, x, y, r, 0) },
}

type blockKey struct{ train.Block }

// drawBlock draws a block in a square cell centred on (x, y). Size shows only
// by comparison, so all the cells of a picture must be equal.
func drawBlock(c *canvas.Canvas, b train.Block, x, y, cell float64) {
	c.Stamp(blockKey{b}, x, y, cell, cell, func(c *canvas.Canvas) {
		r, depth := 0.35*cell, 0.0
		if b.Size == "small" {
			r *= 0.6
		}
		if b.Thickness == "thick" {
			depth = math.Round(0.05*cell + 0.28*r)
		}
		shape, p, line := shapes[b.Shape], paints[b.Colour], min(canvas.Line, cell/32)
		// A thick block's side is its face swept down and to the right: first
		// in ink, and then in colour, which leaves the ink as an outline.
		const slant = 0.6
		x, y := -slant*depth/2, -depth/2
		for d := depth; d > 0; d-- {
			shape(c, x+slant*d, y+d, r)
			c.Trace(canvas.Ink, 2*line)
		}
		for d := depth; d > 0; d-- {
			shape(c, x+slant*d, y+d, r)
			c.Paint(canvas.Mix(p.face, canvas.Ink, 0.5))
		}
		shape(c, x, y, r)
		c.Outline(p.face, line)
		if depth > 0 { // a bright rim parts even a dark face from its side
			shape(c, x, y, r-1.4*line)
			c.Trace(canvas.Mix(p.face, canvas.White, 0.6), 0.7*line)
		}
		size := min(0.42*cell, 1.05*r)
		switch b.Shape {
		case "triangle":
			y, size = y+0.26*r, 0.9*size
		case "rectangle":
			size *= 0.9
		}
		c.Text(c.T("{colour, select, red {R} blue {B} other {Y}}", "colour", b.Colour), x, y, size, p.letter)
	})
}

type key struct{}

// drawKey shows each attribute's values, with the other three kept the same.
func drawKey(lang *say.Language) *canvas.Canvas {
	const cell, pitch, left = 116, 152, 96
	const size, thickness, colour, shape = 0, 1, 2, 3
	return canvas.Start(lang, canvas.MinHeight, key{}, func(c *canvas.Canvas) {
		plain := train.Block{Size: "large", Thickness: "thin", Colour: "red", Shape: "circle"}
		show := func(column, row, attribute int, values ...string) {
			b := plain
			field := [...]*string{&b.Size, &b.Thickness, &b.Colour, &b.Shape}[attribute]
			x, y := float64(left+column*pitch), float64(78+row*172)
			c.DrawRoundedRectangle(x-pitch/2, y-66, float64(len(values)*pitch), 162, 20)
			c.Outline(canvas.White, 2)
			for i, value := range values {
				*field = value
				drawBlock(c, b, x+float64(i*pitch), y-4, cell)
				label := c.Say(b.Values()[attribute])
				c.Text(label, x+float64(i*pitch), y+70, canvas.FitText(label, canvas.Small+4, pitch-4), canvas.Ink)
			}
		}
		show(0, 0, size, "small", "large")
		show(3, 0, thickness, "thin", "thick")
		show(1, 1, colour, "red", "blue", "yellow")
		show(0, 2, shape, "circle", "square", "triangle", "rectangle", "hexagon")
	})
}
