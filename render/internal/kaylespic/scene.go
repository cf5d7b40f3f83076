// Package kaylespic draws daisy and kayles.
package kaylespic

import (
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/kayles"
	"referee/rules/say"
)

// Draw draws a scene, in the look that it asks for.
func Draw(lang *say.Language, s kayles.Scene) *canvas.Canvas {
	switch {
	case s.Look == kayles.Flower:
		return drawDaisy(lang, s)
	case s.Ring:
		return drawRing(lang, s)
	}
	return drawRow(lang, s)
}

// A pieceState is what has become of one piece.
type pieceState int

const (
	gone pieceState = iota
	justPicked
	present
	chosen
	advised
)

func stateOf(s kayles.Scene, n int) pieceState {
	switch {
	case slices.Contains(s.Advised, n):
		return advised
	case n == s.Chosen:
		return chosen
	case slices.Contains(s.Left, n):
		return present
	case slices.Contains(s.Picked, n):
		return justPicked
	}
	return gone
}

// A ring spaces pieces clockwise from the top. When there are too many for
// their numbers to fit side by side, odd and even pieces make two circles.
type ring struct {
	places int
	double bool
}

const ringX, ringY = canvas.Width / 2, canvas.MaxHeight / 2

func ringOf(size int) ring {
	const mostInOneCircle = 44
	if size > mostInOneCircle {
		return ring{places: size + size%2, double: true}
	}
	return ring{places: size}
}

func (r ring) inner(n int) bool { return r.double && n%2 == 1 }

func (r ring) angle(n float64) float64 { return 2*math.Pi*(n-1)/float64(r.places) - math.Pi/2 }

func (r ring) at(n, radius float64) (x, y float64) {
	sin, cos := math.Sincos(r.angle(n))
	return ringX + radius*cos, ringY + radius*sin
}

// room is the width that a piece may take up, at a distance from the centre.
func (r ring) room(radius float64) float64 {
	room := 2 * math.Pi * radius / float64(r.places)
	if r.double {
		return 2 * room
	}
	return room
}

// targetSector names the part of a piece's slice of the ring that lies between
// two distances from the centre.
func (r ring) targetSector(c *canvas.Canvas, n int, near, far float64) {
	const fewestSlices = 8 // a wider slice would take in much more than its piece
	half := min(0.5, float64(r.places)/fewestSlices/2)
	if r.double {
		half = 1
	}
	var outline []float64
	for _, corner := range [][2]float64{{-half, near}, {-half, far}, {0, far}, {half, far}, {half, near}} {
		x, y := r.at(float64(n)+corner[0], corner[1])
		outline = append(outline, x, y)
	}
	c.TargetPolygon(strconv.Itoa(n), outline...)
}

// drawMarks brackets each marked run with an arc, and writes its number.
func (r ring) drawMarks(c *canvas.Canvas, s kayles.Scene, radius float64) {
	for _, m := range s.Marks {
		first, last := float64(m.Run.First), float64(m.Run.First+m.Run.Length-1)
		if last > float64(s.Size) {
			last += float64(r.places - s.Size)
		}
		c.NewSubPath()
		c.DrawArc(ringX, ringY, radius, r.angle(first-0.3), r.angle(last+0.3))
		c.SetColor(canvas.White)
		c.SetLineWidth(13)
		c.StrokePreserve()
		c.Trace(canvas.Advice, 7)
		x, y := r.at((first+last)/2, radius)
		drawMark(c, s, m, x, y)
	}
}

func drawMark(c *canvas.Canvas, s kayles.Scene, m kayles.Mark, x, y float64) {
	size := float64(canvas.Medium)
	if s.Size > 24 {
		size = canvas.Small
	}
	c.Tag(strconv.Itoa(m.Number), x, y, size, canvas.White, canvas.Advice)
}

// drawCaption says, centred on (x, y), what a hint's marks are, or else what
// the last move was.
func drawCaption(c *canvas.Canvas, s kayles.Scene, x, y float64) {
	const widest = 200
	switch {
	case len(s.Marks) > 0:
		text := c.T("lengths")
		if s.Values {
			text = c.T("nim-values")
		}
		c.Tag(text, x, y, canvas.FitText(text, canvas.Small+4, widest), canvas.White, canvas.Advice)
	case len(s.Picked) > 0:
		text := c.T("picked {numbers}", "numbers", say.Commas(say.Each(s.Picked, say.Number)...))
		size := canvas.FitText(text, canvas.Small+4, widest)
		c.SeatMark(s.Picker, x-canvas.TextWidth(text, size)/2-14, y, 19)
		c.Tag(text, x+24, y, size, canvas.Ink, canvas.Glow)
	case s.LastLoses:
		text := art.LastMove(c, false)
		c.Tag(text, x, y, canvas.FitText(text, canvas.Small+4, widest), canvas.Ink, canvas.White)
	}
}
