// Package octalpic draws the games of taking and breaking, as strings of beads that
// wind back and forth across a cloth.
package octalpic

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/octal"
	"referee/rules/say"
)

const (
	captionY, top = 54.0, 96.0
	margin        = 34.0
)

var beadColours = []color.RGBA{canvas.RGB(0x8fd6db), canvas.RGB(0xf5b2a6), canvas.RGB(0xcbb6ec), canvas.RGB(0xf7d98b)}

type table struct{}

// A layout says where each place lies.
type layout struct {
	across, height      int
	width, pitch, first float64 // across a place, from line to line, and the y of the first line
	radius              float64
}

func layoutOf(s octal.Scene) layout {
	places, most := max(len(s.Places), 1), 8
	if places > 48 {
		most = 11
	}
	lines := (places + most - 1) / most
	l := layout{across: (places + lines - 1) / lines, height: canvas.MinHeight}
	if lines > 2 {
		l.height = min(canvas.MaxHeight, 130*lines+top+keyHeight)
	}
	room := float64(l.height) - top - keyHeight - 20
	l.width, l.pitch = min(130, (canvas.Width-2*margin)/float64(l.across)), min(150, room/float64(lines))
	l.first = top + room/2 - l.pitch*float64(lines-1)/2
	l.radius = math.Floor(min(0.41*l.width, 0.41*l.pitch))
	return l
}

func (l layout) at(place int) (x, y float64) {
	line, column := place/l.across, place%l.across
	if line%2 == 1 {
		column = l.across - 1 - column
	}
	return canvas.Width/2 + l.width*(float64(column)-float64(l.across-1)/2), l.first + l.pitch*float64(line)
}

// Draw draws the strings, the gap that the last move made, and a key to the moves.
func Draw(lang *say.Language, s octal.Scene) *canvas.Canvas {
	l := layoutOf(s)
	c := canvas.Start(lang, l.height, table{}, func(c *canvas.Canvas) {
		art.Table(c)
		art.Cloth(c, 6, 6, canvas.Width-12, float64(l.height)-keyHeight-12)
	})
	for i := 1; i < len(s.Places); i++ {
		if s.Places[i].String != octal.Gone && s.Places[i].String == s.Places[i-1].String {
			c.MoveTo(l.at(i - 1))
			c.LineTo(l.at(i))
		}
	}
	c.Trace(canvas.Paper, max(7, l.radius/4))
	for i := range s.Places {
		l.drawPlace(c, s, i)
	}
	l.drawMarks(c, s)
	drawCaption(c, s)
	drawKey(c, s.Code)
	return c
}

func holds(b octal.Beads, n int) bool { return n >= b.First && n <= b.Last }

func (l layout) drawPlace(c *canvas.Canvas, s octal.Scene, i int) {
	x, y := l.at(i)
	place := s.Places[i]
	n, label := place.First, strconv.Itoa(place.First)
	switch {
	case place.String == octal.Gone && holds(s.Picked, n):
		art.Hollow(c, x, y, 0.85*l.radius)
		c.SeatMark(s.Picker, x, y, 0.45*l.radius)
	case place.String == octal.Gone:
		c.DrawCircle(x, y, 0.2*l.radius)
		c.Paint(canvas.Shade(canvas.Shade(canvas.Leaf)))
	case place.Last > n:
		c.Tag("…", x, y, canvas.Medium, canvas.Ink, canvas.White)
	default:
		k := bead{colour: beadColours[place.String%len(beadColours)], radius: l.radius}
		switch {
		case holds(s.Advised, n):
			k.colour, k.ring = canvas.Tint(canvas.Advice), canvas.Advice
		case n == s.Chosen:
			k.colour, k.ring = canvas.Gold, canvas.Ink
		case slices.Contains(s.Ends, n):
			k.ring = canvas.Ink
		case !s.Strings[place.String].InPlay:
			k.colour = canvas.Stone
		}
		c.Stamp(k, x, y, 2*l.radius+20, 2*l.radius+20, k.draw)
		c.TargetDisc(label, x, y, l.radius+4)
		c.Text(label, x, y, canvas.FitText(label, max(canvas.Small, 0.9*l.radius), 1.8*l.radius), canvas.Ink)
	}
}

// A bead may have a dashed ring of some colour round it.
type bead struct {
	colour, ring color.RGBA
	radius       float64
}

func (b bead) draw(c *canvas.Canvas) {
	if b.ring != (color.RGBA{}) {
		c.DrawCircle(0, 0, b.radius+7)
		c.SetColor(canvas.White)
		c.FillPreserve()
		c.Dash(b.ring, canvas.Line)
	}
	c.DrawCircle(0, 0, b.radius)
	c.Outline(b.colour, min(canvas.Line, b.radius/6))
	c.NewSubPath()
	c.DrawArc(0, 0, 0.76*b.radius, 1.12*math.Pi, 1.42*math.Pi)
	c.Trace(canvas.White, b.radius/8)
}

// drawMarks draws the cuts that are on offer, advised or just made, and each string's value.
func (l layout) drawMarks(c *canvas.Canvas, s octal.Scene) {
	for i := 1; i < len(s.Places); i++ {
		x0, y0 := l.at(i - 1)
		x1, y1 := l.at(i)
		x, y, cut := (x0+x1)/2, (y0+y1)/2, octal.Beads{First: s.Places[i].First, Last: s.Places[i-1].Last}
		switch {
		case cut.First != cut.Last+1:
		case cut == s.Advised:
			drawScissors(c, x, y, canvas.Tint(canvas.Advice))
		case slices.Contains(s.Cuts, cut.Last):
			drawScissors(c, x, y, canvas.White)
			c.TargetDisc("cut"+strconv.Itoa(cut.Last), x, y, scissorsRadius+4)
		case cut == s.Picked:
			c.SeatMark(s.Picker, x, y, 12)
		}
	}
	for from := 0; s.Valued && from < len(s.Places); {
		to, of := from+1, s.Places[from].String
		for to < len(s.Places) && s.Places[to].String == of {
			to++
		}
		if x, y := l.at((from + to - 1) / 2); of != octal.Gone && s.Strings[of].InPlay {
			c.Tag(strconv.Itoa(s.Strings[of].Value), x+0.8*l.radius, y+0.95*l.radius, canvas.Small, canvas.White, canvas.Advice)
		}
		from = to
	}
}

const scissorsRadius = 20

func drawScissors(c *canvas.Canvas, x, y float64, fill color.RGBA) {
	c.DrawCircle(x, y, scissorsRadius)
	c.Outline(fill, 2)
	for _, side := range []float64{-1, 1} {
		c.DrawLine(x+7*side, y-13, x-4*side, y+5)
		c.DrawCircle(x-6*side, y+9, 4)
	}
	c.Trace(canvas.Ink, canvas.Line)
}

func drawCaption(c *canvas.Canvas, s octal.Scene) {
	const middle, width = canvas.Width / 2, canvas.Width - 2*margin
	switch {
	case s.Valued:
		art.Caption(c, c.T("Each string's nim-value"), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Picked.Last > 0 && s.Picked.First > s.Picked.Last:
		art.MoveCaption(c, s.Picker, c.T("cut after {n}", "n", s.Picked.Last), middle, captionY, width)
	case s.Picked.Last > 0:
		art.MoveCaption(c, s.Picker, c.T("picked {numbers}", "numbers", spanOf(s.Picked)), middle, captionY, width)
	case !s.InSum:
		art.Caption(c, art.LastMove(c, !s.LastLoses), middle, captionY, width, canvas.Ink, canvas.White)
	}
}
