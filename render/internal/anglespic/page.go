// Package anglespic draws the game of angles: lettered dots on a page, and each
// angle with its arc and its degrees.
package anglespic

import (
	"math"
	"math/cmplx"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/angles"
	"referee/rules/say"
)

// Places in the picture are complex numbers, which makes angles easy.
const (
	height       = canvas.MaxHeight
	unit         = 32 // pixels from one coordinate to the next
	left, bottom = 80, 684
)

func at(p angles.Point) complex128 { return complex(left+unit*float64(p.X), bottom-unit*float64(p.Y)) }

func xy(z complex128) (x, y float64) { return real(z), imag(z) }

type page struct{ axes bool }

// draw rules the page, and numbers it if dots are still to be placed.
func (p page) draw(c *canvas.Canvas) {
	const span = unit * angles.Extent
	c.Block(0, 0, canvas.Width, height, canvas.Mix(canvas.Paper, canvas.White, 0.5))
	for i := range angles.Extent + 1 {
		rule := canvas.Mix(canvas.Sky, canvas.White, 0.35)
		if i%5 == 0 && p.axes {
			rule = canvas.Mix(canvas.Sky, canvas.Faint, 0.3)
		}
		c.Block(left+unit*i-1, bottom-span, 2, span, rule)
		c.Block(left, bottom-unit*i-1, span, 2, rule)
		if i%5 == 0 && p.axes {
			c.Text(strconv.Itoa(i), float64(left+unit*i), bottom+32, canvas.Small, canvas.Faint)
			c.TextRight(strconv.Itoa(i), left-30, float64(bottom-unit*i), canvas.Small, canvas.Faint)
		}
	}
}

// Draw draws a position.
func Draw(lang *say.Language, s angles.Scene) *canvas.Canvas {
	paper := page{axes: s.ToPlace > 0}
	c := canvas.Start(lang, height, paper, paper.draw)
	nameTargets(c, s)
	labels := &layout{}
	for _, d := range s.Dots {
		labels.occupyDisc(at(d.Point), dotRadius+2)
	}
	drawSpots(c, s)
	drawDraft(c, s, labels)
	drawn := drawnAngles(s)
	for _, f := range drawn {
		f.drawGlow(c)
	}
	for _, f := range drawn {
		f.drawArc(c, labels)
	}
	for _, f := range drawn {
		f.drawLines(c, labels)
	}
	drawDots(c, s, labels)
	for _, f := range drawn {
		f.drawDegrees(c, labels)
	}
	if s.Spot != nil {
		x, y := xy(at(*s.Spot))
		c.DrawCircle(x, y, 20)
		c.Dash(canvas.Advice, 4)
		c.DrawCircle(x, y, dotRadius)
		c.Paint(canvas.Advice)
	}
	return c
}

// nameTargets names the page while dots are being placed, and gives each dot a
// target that is as large as its nearest neighbour allows.
func nameTargets(c *canvas.Canvas, s angles.Scene) {
	if s.ToPlace > 0 {
		c.Frame(canvas.Frame{Name: "page", Origin: [2]float64{left, bottom}, Step: [2]float64{unit, -unit}, Max: [2]int{angles.Extent, angles.Extent}})
	}
	const largest = 44
	for _, d := range s.Dots {
		radius := float64(largest)
		for _, other := range s.Dots {
			if other != d {
				radius = min(radius, cmplx.Abs(at(d.Point)-at(other.Point))/2)
			}
		}
		x, y := xy(at(d.Point))
		c.TargetDisc(d.Name, x, y, radius)
	}
}

func drawSpots(c *canvas.Canvas, s angles.Scene) {
	if s.Column != nil {
		c.Block(left+*s.Column*unit-unit/2, bottom-unit*angles.Extent-unit/2, unit, unit*(angles.Extent+1), canvas.Glow)
	}
	for _, spot := range s.Spots {
		x, y := xy(at(spot))
		if s.Column != nil && spot.X == *s.Column {
			c.Text(strconv.Itoa(spot.Y), x, y, canvas.Small, canvas.Ink)
		} else {
			c.Block(int(x)-3, int(y)-3, 6, 6, canvas.Faint)
		}
	}
}

// drawDraft fans out from the vertex to each dot that it can reach.
func drawDraft(c *canvas.Canvas, s angles.Scene, labels *layout) {
	if len(s.Picked) == 0 {
		return
	}
	vertex := at(s.Dots[s.Picked[0]].Point)
	for _, d := range s.Reach {
		line(c, vertex, at(s.Dots[d].Point))
		labels.occupyLine(vertex, at(s.Dots[d].Point))
	}
	c.Dash(canvas.Faint, 2)
	for _, d := range s.Picked[1:] {
		end := at(s.Dots[d].Point)
		line(c, vertex, end)
		c.Trace(canvas.Ink, 6)
		labels.occupyLine(vertex, end)
	}
}

func line(c *canvas.Canvas, from, to complex128) {
	c.DrawLine(real(from), imag(from), real(to), imag(to))
}

const dotRadius = 9

type dotSprite struct{ live, lit bool }

func (d dotSprite) draw(c *canvas.Canvas) {
	if d.lit {
		c.DrawCircle(0, 0, 17)
		c.Outline(canvas.Gold, 2)
	}
	if d.live {
		c.DrawCircle(0, 0, dotRadius)
		c.Paint(canvas.Ink)
		return
	}
	c.DrawCircle(0, 0, dotRadius-2)
	c.Outline(canvas.White, canvas.Line)
}

// drawDots makes the dots still in play solid, and their letters bold.
func drawDots(c *canvas.Canvas, s angles.Scene, labels *layout) {
	for i, d := range s.Dots {
		justPlaced := s.ByHand && len(s.Angles) == 0 && len(s.Picked) == 0 && i == len(s.Dots)-1
		sprite := dotSprite{live: d.Live, lit: justPlaced || slices.Contains(s.Picked, i)}
		x, y := xy(at(d.Point))
		c.Stamp(sprite, x, y, 40, 40, sprite.draw)

		size, ink := float64(canvas.Medium), canvas.Ink
		if !d.Live {
			size, ink = canvas.Small, canvas.Faint
		}
		away := size/2 + 13
		if sprite.lit {
			away += 8
		}
		x, y = xy(labels.placeLabel(at(d.Point), cmplx.Rect(1, -math.Pi/3), []float64{away}, 0, size/2))
		c.Text(d.Name, x, y, size, ink)
	}
}
