package anglespic

import (
	"image/color"
	"math"
	"math/cmplx"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/angles"
)

// A drawnAngle is an angle as it lies in the picture.
type drawnAngle struct {
	angles.Angle
	vertex        complex128
	arms          [2]complex128 // from the vertex, in clockwise order
	last, advised bool
}

func drawnAngles(s angles.Scene) []drawnAngle {
	place := func(a angles.Angle) drawnAngle {
		f := drawnAngle{Angle: a, vertex: at(s.Dots[a.Vertex].Point)}
		f.arms = [2]complex128{at(s.Dots[a.From].Point) - f.vertex, at(s.Dots[a.To].Point) - f.vertex}
		if f.opening() < 0 {
			f.arms[0], f.arms[1] = f.arms[1], f.arms[0]
		}
		return f
	}
	var drawn []drawnAngle
	for i, a := range s.Angles {
		drawn = append(drawn, place(a))
		drawn[i].last = i == len(s.Angles)-1
	}
	if s.Advised != nil {
		f := place(*s.Advised)
		f.advised = true
		drawn = append(drawn, f)
	}
	return drawn
}

func (f drawnAngle) opening() float64 { return cmplx.Phase(f.arms[1] / f.arms[0]) }

// inwards is the unit vector that halves the angle.
func (f drawnAngle) inwards() complex128 { return cmplx.Rect(1, cmplx.Phase(f.arms[0])+f.opening()/2) }

func (f drawnAngle) colour() color.RGBA {
	if f.advised {
		return canvas.Advice
	}
	return canvas.SeatColour(f.Seat)
}

func (f drawnAngle) path(c *canvas.Canvas) {
	c.MoveTo(xy(f.vertex + f.arms[0]))
	c.LineTo(xy(f.vertex))
	c.LineTo(xy(f.vertex + f.arms[1]))
}

func (f drawnAngle) drawGlow(c *canvas.Canvas) {
	if f.last {
		f.path(c)
		c.Trace(canvas.Glow, 26)
	}
}

// radius is that of the arc, which is longer for a sharp angle so that it shows.
func (f drawnAngle) radius() float64 {
	return min(max(34, 22/f.opening()), 90, 0.7*cmplx.Abs(f.arms[0]), 0.7*cmplx.Abs(f.arms[1]))
}

func (f drawnAngle) drawArc(c *canvas.Canvas, labels *layout) {
	x, y := xy(f.vertex)
	r, from := f.radius(), cmplx.Phase(f.arms[0])
	c.MoveTo(x, y)
	c.DrawArc(x, y, r, from, from+f.opening())
	c.ClosePath()
	c.Outline(canvas.Mix(f.colour(), canvas.White, 0.5), 2)
	labels.occupyDisc(f.vertex+f.inwards()*complex(r/2, 0), r/2*math.Sin(f.opening()/2))
}

func (f drawnAngle) drawLines(c *canvas.Canvas, labels *layout) {
	labels.occupyLine(f.vertex, f.vertex+f.arms[0])
	labels.occupyLine(f.vertex, f.vertex+f.arms[1])
	f.path(c)
	if f.advised {
		c.Dash(canvas.Advice, 5)
		return
	}
	c.Trace(canvas.Ink, 7.5)
	f.path(c)
	c.Trace(f.colour(), 4.5)
}

// drawDegrees puts the score by the arc, after the mark of the seat that has it.
func (f drawnAngle) drawDegrees(c *canvas.Canvas, labels *layout) {
	const size, tall, markRoom = canvas.Small + 2, 36, 26
	text := strconv.Itoa(f.Degrees) + "°"
	wide := canvas.TextWidth(text, size) + markRoom + 18
	r := f.radius()
	centre := labels.placeLabel(f.vertex, f.inwards(), []float64{r + 24, r + 38, r + 54, r + 72, r + 96}, wide-tall, tall/2)
	x, y := xy(centre)

	fill := canvas.White
	if f.last {
		fill = canvas.Glow
	} else if f.advised {
		fill = canvas.Tint(canvas.Advice)
	}
	c.DrawRoundedRectangle(x-wide/2, y-tall/2, wide, tall, tall/2)
	c.Outline(fill, 2)
	c.SeatMark(f.Seat, x-wide/2+tall/2, y, 11)
	c.TextRight(text, x+wide/2-8, y, size, canvas.Ink)
}
