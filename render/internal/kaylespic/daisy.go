package kaylespic

import (
	"math"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/kayles"
	"referee/rules/say"
)

type (
	meadow struct{}
	heart  struct{ radius float64 }
)

// A petal points away from the flower's centre, and is widest near its tip.
type petal struct {
	angle, base, tip, halfWidth float64
	state                       pieceState
}

// drawDaisy draws the flower, with each petal's number on it.
func drawDaisy(lang *say.Language, s kayles.Scene) *canvas.Canvas {
	c := canvas.Start(lang, canvas.MaxHeight, meadow{}, drawMeadow)
	r := ringOf(s.Size)
	core, tip := math.Round(min(84+1.6*float64(s.Size), 190)), min(280+2*float64(s.Size), 352)
	r.drawMirror(c, s)
	for _, inner := range []bool{false, true} {
		const overhang = 56 // of the outer petals, beyond the inner ones
		visibleFrom := core
		if inner {
			tip -= overhang
		} else if r.double {
			visibleFrom = tip - overhang
		}
		half := math.Round(min(50, r.room(tip-40)/2))
		for n := 1; n <= s.Size; n++ {
			if r.inner(n) == inner {
				petal{r.angle(float64(n)), core - 10, tip, half, stateOf(s, n)}.draw(c, s, n)
				r.targetSector(c, n, visibleFrom, tip)
			}
		}
	}
	c.Stamp(heart{core}, ringX, ringY, 2*core+6, 2*core+6, heart{core}.draw)
	c.Text(strconv.Itoa(len(s.Left)), ringX, ringY-14, canvas.Huge-16, canvas.Ink)
	left := c.T("{n, plural, other {left}}", "n", len(s.Left))
	c.Text(left, ringX, ringY+36, canvas.FitText(left, canvas.Small+4, 110), canvas.Ink)
	r.drawMarks(c, s, core+26)
	drawCaption(c, s, 128, canvas.MaxHeight-28)
	return c
}

func drawMeadow(c *canvas.Canvas) {
	const ground = canvas.MaxHeight
	art.Meadow(c, ground-96)
	for _, side := range []float64{-1, 1} {
		c.MoveTo(ringX+24, ground+4)
		c.QuadraticTo(ringX+24+70*side, ground-74, ringX+24+170*side, ground-52)
		c.QuadraticTo(ringX+24+120*side, ground+10, ringX+24, ground+4)
		c.Outline(canvas.Leaf, canvas.Line)
	}
	c.MoveTo(ringX, ringY)
	c.QuadraticTo(ringX-10, ground-160, ringX+24, ground+10)
	c.SetColor(canvas.Ink)
	c.SetLineWidth(24)
	c.StrokePreserve()
	c.Trace(canvas.Leaf, 18)
}

func (p petal) draw(c *canvas.Canvas, s kayles.Scene, n int) {
	sin, cos := math.Sincos(p.angle)
	if p.state == gone { // a stub stays, so that the gaps can be counted
		p.halfWidth = math.Round(0.3 * p.halfWidth)
		p.tip = p.base + 14 + p.halfWidth
	}
	middle, length, width := (p.base+p.tip)/2, p.tip-p.base, 2*p.halfWidth
	across, down := length*math.Abs(cos)+width*math.Abs(sin), length*math.Abs(sin)+width*math.Abs(cos)
	c.Stamp(p, ringX+middle*cos, ringY+middle*sin, across+12, down+12, p.paint)

	reach := p.tip - max(26, 1.25*p.halfWidth)
	x, y := ringX+reach*cos, ringY+reach*sin
	if p.state >= present {
		c.Text(strconv.Itoa(n), x, y, min(canvas.Large, max(canvas.Small-1, 0.95*p.halfWidth)), canvas.Ink)
	} else if p.state == justPicked {
		c.SeatMark(s.Picker, x, y, min(20, 0.7*p.halfWidth))
	}
}

func (p petal) paint(c *canvas.Canvas) {
	c.Rotate(p.angle)
	c.Translate(-(p.base+p.tip)/2, 0)
	w, widest := p.halfWidth, p.tip-1.5*p.halfWidth
	root, waist := 0.9*w*p.base/widest, (p.base+widest)/2
	c.MoveTo(p.base, -root)
	c.QuadraticTo(waist+0.7*w, -w, widest, -w)
	c.CubicTo(p.tip-0.6*w, -w, p.tip, -0.5*w, p.tip, 0)
	c.CubicTo(p.tip, 0.5*w, p.tip-0.6*w, w, widest, w)
	c.QuadraticTo(waist+0.7*w, w, p.base, root)
	line := min(canvas.Line, w/8)
	switch p.state {
	case gone:
		c.Outline(canvas.Leaf, 2)
	case justPicked:
		art.HollowPath(c, 2*line)
	case present:
		c.Outline(canvas.White, line)
		c.DrawLine(p.base, 0, p.base+0.42*(p.tip-p.base), 0)
		c.Trace(canvas.Stone, line)
	case chosen:
		c.Outline(canvas.Gold, 2.4*line)
	case advised:
		c.SetColor(canvas.Tint(canvas.Advice))
		c.FillPreserve()
		c.Dash(canvas.Advice, 1.6*line)
	}
}

// draw sets the seeds a golden angle apart, as a real daisy does.
func (h heart) draw(c *canvas.Canvas) {
	const goldenAngle, bare = 2 * math.Pi / (math.Phi * math.Phi), 68
	c.DrawCircle(0, 0, h.radius)
	c.Outline(canvas.Gold, canvas.Line)
	for seed := 0.0; 8*math.Sqrt(seed) < h.radius-8; seed++ {
		if reach := 8 * math.Sqrt(seed); reach > bare {
			sin, cos := math.Sincos(seed * goldenAngle)
			c.DrawCircle(reach*cos, reach*sin, 3.2)
		}
	}
	c.Paint(canvas.Mix(canvas.Gold, canvas.Brick, 0.35))
}
