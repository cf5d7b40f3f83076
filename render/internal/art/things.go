package art

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
)

// Copper is the colour of an ordinary coin.
var Copper = canvas.RGB(0xf0b27a)

type coin struct{ metal color.RGBA }

// Coin draws a coin centred on (x, y), with its face left free for a label.
func Coin(c *canvas.Canvas, metal color.RGBA, x, y, radius float64) {
	radius = math.Round(radius)
	c.Stamp(coin{metal}, x, y, 2*radius+6, 2.24*radius+6, func(c *canvas.Canvas) {
		line := min(canvas.Line, radius/7)
		c.DrawCircle(0, 0.12*radius, radius)
		c.Outline(canvas.Shade(metal), line)
		c.DrawCircle(0, 0, radius)
		c.Outline(metal, line)
		c.DrawCircle(0, 0, 0.8*radius)
		c.Trace(canvas.Mix(metal, canvas.White, 0.5), line)
	})
}

// Meadow fills a backdrop with sky, and with grass from the horizon down.
func Meadow(c *canvas.Canvas, horizon float64) {
	c.Block(0, 0, canvas.Width, c.Height(), canvas.Sky)
	for _, cloud := range [][2]float64{{70, 52}, {700, 64}} {
		x, y := cloud[0], cloud[1]
		c.DrawRoundedRectangle(x-56, y, 112, 30, 15)
		c.DrawCircle(x-14, y+2, 24)
		c.DrawCircle(x+20, y+6, 18)
		c.Paint(canvas.White)
	}
	c.DrawEllipse(90, horizon+30, 300, 110)
	c.DrawEllipse(720, horizon+30, 260, 140)
	c.Paint(canvas.Mix(canvas.Grass, canvas.Sky, 0.45))
	c.Block(0, int(horizon), canvas.Width, c.Height(), canvas.Grass)
	c.DrawLine(0, horizon, canvas.Width, horizon)
	c.Trace(canvas.Ink, canvas.Line)
}

// House draws the ogre's house with its front wall cut away. The rectangle is
// the room inside; the roof rises above it by the given height.
func House(c *canvas.Canvas, x, y, w, h, roof float64) {
	const wall = 14
	c.DrawRectangle(x+0.84*w, y-roof, 0.08*w, 0.9*roof)
	c.Outline(canvas.Stone, canvas.Line)
	c.DrawRectangle(x-wall, y, w+2*wall, h+wall)
	c.Outline(canvas.Stone, canvas.Line)
	for i := 0; float64(i+1)*34 < h+wall; i++ {
		course := y + float64(i+1)*34
		c.DrawLine(x-wall, course, x+w+wall, course)
	}
	c.Trace(canvas.Ink, 2)
	c.DrawRectangle(x, y, w, h)
	c.Outline(canvas.Paper, canvas.Line)

	eaves, ridge := 2.2*wall, 0.2*w
	c.Polygon(x-eaves, y, x+ridge, y-roof, x+w-ridge, y-roof, x+w+eaves, y)
	c.Outline(canvas.Brick, canvas.Line)
	for _, up := range []float64{0.25, 0.5, 0.75} {
		inset := up*(ridge+eaves) - eaves + 10
		c.DrawLine(x+inset, y-up*roof, x+w-inset, y-up*roof)
	}
	c.Trace(canvas.Shade(canvas.Brick), 2)
}

// Table fills a backdrop with a wooden table top.
func Table(c *canvas.Canvas) {
	const plank = 108
	c.Block(0, 0, canvas.Width, c.Height(), canvas.Mix(canvas.Wood, canvas.Bark, 0.45))
	for i := 0; i*plank < c.Height(); i++ {
		y, joint := float64(i*plank), float64(150+i*290%560)
		c.DrawLine(0, y, canvas.Width, y)
		c.DrawLine(joint, y, joint, y+plank)
	}
	c.Trace(canvas.Bark, canvas.Line)
}

// Cloth draws a green cloth for pieces to lie on.
func Cloth(c *canvas.Canvas, x, y, w, h float64) {
	felt := canvas.RGB(0x3f8f6b)
	c.DrawRoundedRectangle(x, y, w, h, 28)
	c.Outline(felt, canvas.Line)
	c.DrawRoundedRectangle(x+10, y+10, w-20, h-20, 20)
	c.Dash(canvas.Mix(felt, canvas.White, 0.4), 2)
}
