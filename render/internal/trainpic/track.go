package trainpic

import (
	"math"

	"referee/render/internal/canvas"
)

// A track is a rounded rectangle just inside the picture's edge, with room on
// it for wagons of one size.
type track struct{ cell float64 }

const height = canvas.MaxHeight

// inset is the distance from the picture's edge to the middle of the rails.
func (t track) inset() float64 { return t.cell/2 + 12 }

func (t track) bend() float64 { return 0.5 * t.cell }

func (t track) straights() (across, down float64) {
	edge := 2 * (t.inset() + t.bend())
	return canvas.Width - edge, height - edge
}

func (t track) length() float64 {
	across, down := t.straights()
	return 2*(across+down) + 2*math.Pi*t.bend()
}

// room is how many wagons fit.
func (t track) room() int { return int(t.length() / (1.3 * t.cell)) }

// inside is the part of the picture that wagons leave free.
func (t track) inside() (x, y, w, h float64) {
	edge := t.cell + 24
	return edge, edge, canvas.Width - 2*edge, height - 2*edge
}

// at is the point a share of the way round, clockwise from the middle of the
// top, and the direction of travel there.
func (t track) at(share float64) (x, y, heading float64) {
	across, down := t.straights()
	ahead := share*t.length() + across/2
	x, y = t.inset()+t.bend(), t.inset()
	for side := 0; ; side++ {
		straight := min(ahead, []float64{across, down}[side%2])
		sin, cos := math.Sincos(heading)
		x, y, ahead = x+straight*cos, y+straight*sin, ahead-straight

		turn := min(ahead/t.bend(), math.Pi/2)
		heading += turn
		x, y = x+t.bend()*(math.Sin(heading)-sin), y-t.bend()*(math.Cos(heading)-cos)
		if turn < math.Pi/2 {
			return x, y, heading
		}
		ahead -= turn * t.bend()
	}
}

func (t track) draw(c *canvas.Canvas) {
	c.Block(0, 0, canvas.Width, height, canvas.Grass)
	gauge := 0.15 * t.cell
	sleepers := math.Round(t.length() / (1.9 * gauge))
	for i := range int(sleepers) {
		x, y, heading := t.at(float64(i) / sleepers)
		sin, cos := math.Sincos(heading)
		c.DrawLine(x-1.5*gauge*sin, y+1.5*gauge*cos, x+1.5*gauge*sin, y-1.5*gauge*cos)
	}
	c.Trace(canvas.Mix(canvas.Wood, canvas.Bark, 0.5), 0.55*gauge)
	for _, offset := range []float64{-gauge, gauge} {
		edge := t.inset() + offset
		c.DrawRoundedRectangle(edge, edge, canvas.Width-2*edge, height-2*edge, t.bend()-offset)
	}
	c.Trace(canvas.Ink, canvas.Line+1)
	x, y, w, h := t.inside()
	c.DrawRoundedRectangle(x, y, w, h, 22)
	c.Outline(canvas.Paper, canvas.Line)
}

type wagon struct{ lit bool }

func (w wagon) draw(c *canvas.Canvas, x, y, cell float64) {
	c.Stamp(w, x, y, cell+8, cell+24, func(c *canvas.Canvas) {
		drawWheels(c, cell, cell/2, -0.28, 0.28)
		c.DrawRoundedRectangle(-cell/2, -cell/2, cell, cell, 0.14*cell)
		if w.lit {
			c.Outline(canvas.Mix(canvas.Glow, canvas.White, 0.35), 2*canvas.Line)
		} else {
			c.Outline(canvas.White, canvas.Line)
		}
	})
}

func drawWheels(c *canvas.Canvas, cell, y float64, places ...float64) {
	for _, place := range places {
		c.DrawCircle(place*cell, y, 0.085*cell)
		c.Outline(canvas.Stone, canvas.Line)
	}
}

type engine struct{ leftwards bool }

func (e engine) draw(c *canvas.Canvas, x, y, cell float64) {
	c.Stamp(e, x, y, cell+12, cell+24, func(c *canvas.Canvas) {
		if e.leftwards {
			c.Scale(-1, 1)
		}
		c.Scale(cell/100, cell/100)
		green := canvas.RGB(0x1f7a5c)
		c.DrawCircle(20, -42, 9)
		c.DrawCircle(6, -49, 7)
		c.Paint(canvas.White)
		c.Polygon(22, -4, 17, -30, 39, -30, 34, -4)
		c.Outline(canvas.Ink, canvas.Line)
		c.DrawRoundedRectangle(-20, -8, 64, 36, 13)
		c.Outline(green, canvas.Line)
		c.DrawRectangle(6, -8, 7, 36)
		c.Outline(canvas.Gold, 2)
		c.DrawRectangle(-46, -30, 38, 58)
		c.Outline(green, canvas.Line)
		c.DrawRoundedRectangle(-50, -38, 46, 9, 4)
		c.Outline(canvas.Brick, canvas.Line)
		c.DrawRoundedRectangle(-38, -21, 22, 20, 4)
		c.Outline(canvas.Sky, 2)
		c.Polygon(-48, 26, 42, 26, 52, 42, 36, 42, 34, 34, -48, 34)
		c.Outline(canvas.Brick, canvas.Line)
		c.DrawCircle(-27, 33, 16)
		c.Outline(canvas.Gold, canvas.Line)
		drawWheels(c, 100, 40, 0.03, 0.24)
	})
}
