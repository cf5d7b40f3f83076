// Package art holds the figures that more than one game draws.
package art

import (
	"image/color"
	"math"

	"referee/render/internal/canvas"
)

// FigureAspect is a figure's width, as a share of its height.
const FigureAspect = 0.72

var (
	skins   = []color.RGBA{canvas.RGB(0xffd9b8), canvas.RGB(0xb97a4e), canvas.RGB(0xeab88a), canvas.RGB(0x8a5636)}
	hairs   = []color.RGBA{canvas.RGB(0x5a3825), canvas.RGB(0x2f2a3a), canvas.RGB(0xe3a832), canvas.RGB(0xb5502a), canvas.RGB(0x2f2a3a)}
	clothes = []color.RGBA{canvas.RGB(0xef7b7b), canvas.RGB(0x6cc3c9), canvas.RGB(0xf7cf5c), canvas.RGB(0xb79be0), canvas.RGB(0x8fbdf0), canvas.RGB(0xf4a7c8)}
)

type child struct {
	look  int
	freed bool
}

// Child draws a child centred on (x, y). Each look is a different child. One
// who is freed smiles and waves.
func Child(c *canvas.Canvas, look int, freed bool, x, y, height float64) {
	const looks = 12
	k := child{look % looks, freed}
	figure(c, k, x, y, height, k.draw)
}

// figure stamps a drawing made in a box 72 units wide and 100 high.
func figure(c *canvas.Canvas, key any, x, y, height float64, draw func(c *canvas.Canvas, line float64)) {
	height = math.Round(height)
	c.Stamp(key, x, y, FigureAspect*height+4, height+4, func(c *canvas.Canvas) {
		c.Scale(height/100, height/100)
		draw(c, min(canvas.Line, max(1.6, height/36)))
	})
}

func (k child) draw(c *canvas.Canvas, line float64) {
	skin, hair, top := skins[k.look%len(skins)], hairs[k.look%len(hairs)], clothes[k.look%len(clothes)]
	hands := 26.0
	if k.freed {
		hands = -6
	}
	for _, side := range []float64{-1, 1} {
		c.DrawLine(8*side, 30, 8*side, 45)
		c.DrawLine(12*side, 6, 27*side, hands)
		c.Trace(canvas.Ink, 1.5*line)
		c.DrawEllipse(10*side, 46, 7, 3.5)
		c.Paint(canvas.Ink)
		c.DrawCircle(27*side, hands, 4.5)
		c.Outline(skin, 0.7*line)
		if k.look%3 == 1 { // bunches
			c.DrawCircle(25*side, -28, 8)
			c.Outline(hair, line)
		}
	}
	hem := 15.0
	if k.look%2 == 1 {
		hem = 21
	}
	c.Polygon(-12, 0, 12, 0, hem, 33, -hem, 33)
	c.Outline(top, line)

	c.DrawCircle(0, -22, 23)
	c.Outline(skin, line)
	c.DrawArc(0, -22, 23.5, math.Pi, 2*math.Pi)
	parting := float64(k.look%3-1) * 10
	c.QuadraticTo(parting+8, -26, parting, -35)
	c.QuadraticTo(parting-8, -26, -23.5, -22)
	c.Outline(hair, line)

	c.DrawCircle(-8, -18, 2.8)
	c.DrawCircle(8, -18, 2.8)
	c.Paint(canvas.Ink)
	if k.freed {
		c.DrawArc(0, -12, 7, 0, math.Pi)
		c.ClosePath()
		c.Outline(canvas.White, 0.6*line)
		return
	}
	c.DrawArc(0, -15, 8, 0.3*math.Pi, 0.7*math.Pi)
	c.Trace(canvas.Ink, 0.7*line)
}

type ogre struct{}

// Ogre draws the ogre centred on (x, y).
func Ogre(c *canvas.Canvas, x, y, height float64) {
	figure(c, ogre{}, x, y, height, func(c *canvas.Canvas, line float64) {
		hide := canvas.RGB(0x7fb84a)
		for _, side := range []float64{-1, 1} {
			c.DrawRoundedRectangle(11*side-8, 30, 16, 18, 5)
			c.Outline(hide, line)
			c.DrawEllipse(27*side, 16, 7, 14)
			c.Outline(hide, line)
			c.Polygon(9*side, -36, 25*side, -49, 23*side, -28)
			c.Outline(canvas.Paper, line)
			c.DrawEllipse(28*side, -19, 6, 5)
			c.Outline(hide, line)
		}
		c.Polygon(-20, 0, 20, 0, 24, 37, 12, 32, 0, 38, -12, 32, -24, 37)
		c.Outline(canvas.Bark, line)
		c.DrawRoundedRectangle(-26, -39, 52, 45, 19)
		c.Outline(hide, line)
		c.DrawArc(0, -24, 22, 0.25*math.Pi, 0.75*math.Pi)
		c.Trace(canvas.Ink, line)
		for _, side := range []float64{-1, 1} {
			c.DrawCircle(10*side, -21, 5.5)
			c.Outline(canvas.Glow, 0.6*line)
			c.DrawCircle(9*side, -20, 2.4)
			c.Paint(canvas.Ink)
			c.DrawLine(3*side, -25, 18*side, -31)
			c.Trace(canvas.Ink, 1.2*line)
			c.Polygon(6*side, -3, 14*side, -6, 11*side, -13)
			c.Outline(canvas.White, 0.6*line)
		}
	})
}
