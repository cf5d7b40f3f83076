package nimpic

import (
	"image/color"
	"math"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/nim"
	"referee/rules/say"
)

const (
	captionY, traysY = 44.0, 84.0

	// Across a tray come its letter, its count, and the well that holds its stones.
	trayX, trayWidth = 16.0, 768.0
	letterX, countX  = 54.0, 132.0
	wellX, wellWidth = 178.0, 596.0
)

// A rack is the table and the trays on it. It is also the key of the cached backdrop.
type rack struct {
	trays  int
	height int // less any list of amounts
}

// rackOf adds a tray for a hint's nim-sum, without changing the picture's height.
func rackOf(s nim.Scene) rack {
	r := rack{trays: len(s.Piles), height: canvas.MinHeight}
	if r.trays > 4 {
		r.height = canvas.MaxHeight - footOf(s)
	}
	if s.Binary {
		r.trays++
	}
	return r
}

// pitch is the distance from one tray to the next.
func (r rack) pitch() float64 { return min(170, (float64(r.height)-traysY-10)/float64(r.trays)) }

// depth is the height of a well.
func (r rack) depth() float64 { return 0.86*r.pitch() - 4 }

// middle is the y of a tray's centre.
func (r rack) middle(tray int) float64 {
	return (traysY+float64(r.height)-10)/2 + (float64(tray)-float64(r.trays-1)/2)*r.pitch()
}

func (r rack) draw(c *canvas.Canvas) {
	art.Table(c)
	h := 0.93 * r.pitch()
	for tray := range r.trays {
		c.DrawRoundedRectangle(trayX, r.middle(tray)-h/2, trayWidth, h, 22)
		c.Outline(canvas.Paper, canvas.Line)
	}
}

// drawTrays draws each pile as a tray of stones, or for a hint as powers of two.
func drawTrays(lang *say.Language, s nim.Scene) *canvas.Canvas {
	r := rackOf(s)
	c := canvas.Start(lang, r.height+footOf(s), r, r.draw)
	if !drawCaption(c, s, 230, captionY, 440) {
		art.Caption(c, c.T("Take from one pile"), 230, captionY, 440, canvas.Ink, canvas.White)
	}
	if goal := goalOf(c, s); !s.InSum {
		c.Tag(goal, 640, captionY, canvas.FitText(goal, canvas.Small+4, 280), canvas.Ink, canvas.White)
	}
	if s.Binary {
		r.drawBinary(c, s)
	}
	for tray, p := range s.Piles {
		y, count := r.middle(tray), strconv.Itoa(p.Left)
		c.TargetBox(p.Letter, trayX+trayWidth/2, y, trayWidth, r.pitch())
		ink, fill := labelColours(p)
		c.Tag(p.Letter, letterX, y, min(canvas.Medium+4, 0.5*r.pitch()), ink, fill)
		c.Text(count, countX, y, canvas.FitText(count, min(canvas.Large+8, 0.7*r.pitch()), 84), canvas.Ink)
		if !s.Binary {
			r.drawStones(c, s, tray)
		}
		drawValue(c, s, p, wellX+wellWidth, y)
	}
	return c
}

func goalOf(c *canvas.Canvas, s nim.Scene) string {
	switch {
	case s.LastMove:
		return art.LastMove(c, s.LastWins)
	case s.LastWins:
		return c.T("last stone wins")
	}
	return c.T("last stone loses")
}

// grid gives the places in a well: the same for every tray, so that piles can
// be compared by eye, and never so many that a stone is too small to count.
func (r rack) grid(s nim.Scene, tray int) art.Grid {
	const smallest, largest = 38, 96
	const steady = 10 // stones grow as the piles shrink, until this many fit
	width := wellWidth
	if s.Valued {
		width -= 160
	}
	room := int(width) / smallest * min(2, int(r.depth()/smallest))
	most := 1
	for _, p := range s.Piles {
		most = max(most, min(p.Start, steady), min(p.Left+p.Taken, room))
	}
	g := art.FitGrid(most, 1, largest, wellX, r.middle(tray)-r.depth()/2, width, r.depth())
	g.Left = wellX
	return g
}

func (r rack) drawStones(c *canvas.Canvas, s nim.Scene, tray int) {
	p, g := s.Piles[tray], r.grid(s, tray)
	places := g.Columns * g.Rows
	if p.Left > places {
		r.drawHeap(c, p, tray)
		return
	}
	drawPieces(c, s, p, places, g.Width, g.Height, g.Centre, func(i int, x, y float64) {
		drawStone(c, stoneColour(tray), i+tray, x, y, 0.86*g.Width)
	})
}

// drawHeap stands for a pile with too many stones to count by eye.
func (r rack) drawHeap(c *canvas.Canvas, p nim.Pile, tray int) {
	const base = 5
	size := min(56, r.depth()/1.7)
	y := r.middle(tray)
	for layer := 2; layer >= 0; layer-- {
		for i := range base - layer {
			x := wellX + 10 + size*(0.5+0.8*(float64(i)+float64(layer)/2))
			drawStone(c, stoneColour(tray), i+layer, x, y+0.4*size*float64(1-layer), size)
		}
	}
	c.TargetBox(pieceName(p, 0), wellX+wellWidth/2, y, wellWidth, r.depth())
	text, x := c.T("a heap of {n}", "n", p.Left), wellX+30+4.2*size
	c.TextLeft(text, x, y, canvas.FitText(text, canvas.Medium, wellX+wellWidth-x), canvas.Ink)
}

var stoneColours = []color.RGBA{canvas.RGB(0x6cc3c9), canvas.RGB(0xef9a8b), canvas.RGB(0xb79be0), canvas.RGB(0x9ccf7a), canvas.RGB(0x9db4d6)}

func stoneColour(tray int) color.RGBA { return stoneColours[tray%len(stoneColours)] }

type stone struct {
	colour color.RGBA
	shape  int
}

// drawStone draws a pebble of the given width. Neighbouring shapes differ.
func drawStone(c *canvas.Canvas, colour color.RGBA, shape int, x, y, width float64) {
	k, width := stone{colour, shape % 3}, math.Round(width)
	c.Stamp(k, x, y, width+6, width+6, func(c *canvas.Canvas) {
		c.Scale(width/100, width/100)
		c.Rotate([]float64{-0.35, 0.25, -0.05}[k.shape])
		line := min(canvas.Line, width/14)
		pebble := func() {
			c.MoveTo(-49, 6)
			c.CubicTo(-49, -24, -20, -42, 8, -41)
			c.CubicTo(34, -40, 49, -18, 49, 6)
			c.CubicTo(49, 32, 22, 41, -2, 41)
			c.CubicTo(-28, 41, -49, 30, -49, 6)
		}
		pebble()
		c.Outline(colour, line)
		c.MoveTo(-35, -2)
		c.QuadraticTo(-31, -21, -13, -27)
		c.Trace(canvas.Tint(colour), 1.5*line)
	})
}
