package pencilspic

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"referee/render/internal/canvas"
	"referee/rules"
)

type style int

const (
	solid   style = iota
	glowing       // the halo of the last pencil
	touched       // the halo of one that the ghost touches
	fitting       // a ghost
	blocked       // a ghost
	advised
)

type look struct {
	style style
	seat  rules.Seat // of a solid pencil
}

// A sprite is a pencil, or a mark of its shape. Its outline is drawn inside the
// true rectangle, so that pencils with a gap between them show it.
type sprite struct {
	look
	degrees, length int
	scale           float64
}

const halo = 11

func (s sprite) stamp(c *canvas.Canvas, x, y float64) {
	sin, cos := math.Sincos(gg.Radians(float64(s.degrees)))
	long, wide := float64(s.length)*s.scale+2*halo+2, s.scale+2*halo+2
	c.Stamp(s, x, y, long*math.Abs(cos)+wide*sin+2, long*sin+wide*math.Abs(cos)+2, s.draw)
}

func (s sprite) draw(c *canvas.Canvas) {
	c.Rotate(-gg.Radians(float64(s.degrees)))
	line := min(canvas.Line, s.scale/7)
	x, y := (float64(s.length)*s.scale-line)/2, (s.scale-line)/2
	ghost := func(colour color.RGBA) {
		c.DrawRectangle(-x, -y, 2*x, 2*y)
		pale := canvas.Mix(colour, canvas.White, 0.35)
		c.SetColor(color.NRGBA{R: pale.R, G: pale.G, B: pale.B, A: 0xd0})
		c.FillPreserve()
		c.Dash(canvas.Ink, canvas.Line)
	}
	glow := func(colour color.RGBA) {
		c.DrawRoundedRectangle(-x-halo, -y-halo, 2*(x+halo), 2*(y+halo), halo)
		c.Outline(colour, 2)
	}
	switch s.style {
	case solid:
		s.drawPencil(c, x, y, line)
	case glowing:
		glow(canvas.Glow)
	case touched:
		glow(canvas.Brick)
	case fitting:
		ghost(canvas.Leaf)
	case blocked:
		ghost(canvas.Brick)
	case advised:
		ghost(canvas.Advice)
	}
}

// drawPencil fills the rectangle to ±x and ±y. Its point is drawn within that,
// since the corners count.
func (s sprite) drawPencil(c *canvas.Canvas, x, y, line float64) {
	colour := canvas.SeatColour(s.seat)
	band := func(from, to float64, fill color.RGBA) {
		c.DrawRectangle(from, -y, to-from, 2*y)
		c.Paint(fill)
	}
	end := min(2*y, x/3)
	band(-x, x, colour)
	c.DrawRectangle(-x, -y/3, 2*x, 2*y/3)
	c.Paint(canvas.Mix(colour, canvas.White, 0.35))
	band(-x, -x+end, canvas.RGB(0xf4a7b4))
	band(-x+end, -x+1.6*end, canvas.Stone)
	band(x-2*end, x, canvas.White)
	c.Polygon(x-2*end, -y, x, 0, x-2*end, y)
	c.Outline(canvas.Wood, line/2)
	c.Polygon(x-0.8*end, -0.4*y, x, 0, x-0.8*end, 0.4*y)
	c.DrawCircle(0, 0, y/2) // the centre, which a mark may have had to leave
	c.Paint(canvas.Ink)
	c.DrawRectangle(-x, -y, 2*x, 2*y)
	c.Trace(canvas.Ink, line)
}
