package sproutspic

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic/internal/layout"
	"referee/rules/sprouts"
)

var (
	stem        = canvas.Mix(canvas.Leaf, canvas.Ink, 0.55)
	openField   = canvas.Mix(canvas.Paper, canvas.White, 0.7)
	closedField = canvas.Mix(canvas.Grass, canvas.Paper, 0.5)
)

const (
	stemWidth = 5
	fullLives = 3
)

// A garden draws a sheet at some place and scale.
type garden struct {
	canvas *canvas.Canvas
	origin layout.Point // where the sheet's bottom left corner goes
	scale  float64

	size float64 // of spots and stems

	chosen, marked []int
	advised        bool // the last curve is a hint
	preview        bool // the last curve has not been played yet
}

func (g garden) at(p layout.Point) (x, y float64) {
	return g.origin.X + g.scale*p.X, g.origin.Y - g.scale*p.Y
}

func (g garden) follow(paths ...[]layout.Point) {
	for _, path := range paths {
		g.canvas.NewSubPath()
		for _, p := range path {
			g.canvas.LineTo(g.at(p))
		}
	}
}

func (g garden) draw(d sprouts.Drawing, sheet layout.Sheet) {
	g.size = max(0.75, sheet.Zoom*math.Pow(g.scale, 0.7))
	for _, field := range sheet.Fields {
		fill := closedField
		if field.Open {
			fill = openField
		}
		g.flood(field.Rim, fill)
	}
	if last := len(sheet.Lines) - 2; last >= 0 {
		glow, ink := canvas.Glow, canvas.SeatColour(lastMover(d))
		if g.advised {
			glow, ink = canvas.Tint(canvas.Advice), canvas.Advice
		}
		width := stemWidth * math.Sqrt(g.size*g.scale)
		g.follow(sheet.Lines[last:]...)
		g.canvas.Trace(glow, 4.6*width)
		g.traceSmooth(sheet.Lines[:last], stem, width)
		g.follow(sheet.Lines[last:]...)
		g.canvas.Trace(canvas.Shade(ink), 1.9*width)
	}
	playable := playable(d)
	if g.scale == 1 {
		for _, spot := range sheet.Spots {
			g.drawLeaves(spot)
		}
	}
	joined := g.joined(d)
	for i, spot := range sheet.Spots {
		if !slices.Contains(joined, i+1) {
			g.drawSpot(i+1, spot, slices.Contains(playable, i+1))
		}
	}
	for _, number := range joined {
		g.drawBud(number, sheet.Spots[number-1], bud{math.Round(g.size * layout.LiveRadius), canvas.Glow, canvas.Ink}, canvas.Ink)
	}
}

// joined lists the ends of a curve that is being previewed. They keep their
// numbers even if it fills them, and are drawn last so that nothing covers them.
func (g garden) joined(d sprouts.Drawing) []int {
	if !g.preview {
		return nil
	}
	last := d.Curves[len(d.Curves)-1]
	return []int{last.From.Spot, last.To.Spot}
}

type leaf struct {
	degrees int
	size    float64
}

// drawLeaves fans a spot's leaves out in the widest gap between its lines.
func (g garden) drawLeaves(spot layout.Spot) {
	const turnStep = 10 // degrees
	reach := g.size * (layout.LiveRadius + 7)
	middle, widest := math.Pi/2, 0.0
	for i, from := range spot.Ends {
		to := spot.Ends[(i+1)%len(spot.Ends)]
		if to <= from {
			to += 2 * math.Pi
		}
		if to-from > widest {
			middle, widest = (from+to)/2, to-from
		}
	}
	x, y := g.at(spot.Point)
	lives := fullLives - len(spot.Ends)
	for i := range lives {
		angle := middle + 0.9*(float64(i)-float64(lives-1)/2)
		l := leaf{int(math.Round(angle*180/math.Pi/turnStep)) * turnStep % 360, g.size}
		sin, cos := math.Sincos(l.radians())
		g.canvas.Stamp(l, x+reach*cos, y-reach*sin, 30*g.size, 30*g.size, l.draw)
	}
}

func (l leaf) radians() float64 { return float64(l.degrees) * math.Pi / 180 }

func (l leaf) draw(c *canvas.Canvas) {
	c.Rotate(-l.radians())
	c.Scale(l.size, l.size)
	c.MoveTo(-11, 0)
	c.CubicTo(-6, -10, 6, -7, 12, 0)
	c.CubicTo(6, 7, -6, 10, -11, 0)
	c.SetColor(canvas.Grass)
	c.FillPreserve()
	c.Trace(stem, 2)
}

type bud struct {
	radius    float64
	fill, rim color.RGBA
}

func (b bud) draw(c *canvas.Canvas) {
	c.DrawCircle(0, 0, b.radius-1.5)
	c.SetColor(b.fill)
	c.FillPreserve()
	c.Trace(b.rim, canvas.Line)
}

// drawSpot draws a full spot as a dot, and any other hollow, with its number.
func (g garden) drawSpot(number int, spot layout.Spot, playable bool) {
	size := g.size
	b, ink := bud{math.Round(size * layout.LiveRadius), canvas.White, canvas.Ink}, canvas.Ink
	switch {
	case len(spot.Ends) == fullLives:
		g.stamp(bud{math.Round(size * layout.FullRadius), stem, stem}, spot)
		return
	case slices.Contains(g.marked, number):
		b.fill, ink = canvas.Advice, canvas.White
	case slices.Contains(g.chosen, number):
		b.radius, b.fill = b.radius+4, canvas.Gold
	case !playable:
		b.rim, ink = canvas.Faint, canvas.Faint
	}
	g.drawBud(number, spot, b, ink)
}

// drawBud draws a hollow spot, with its number.
func (g garden) drawBud(number int, spot layout.Spot, b bud, ink color.RGBA) {
	g.stamp(b, spot)
	x, y := g.at(spot.Point)
	text := strconv.Itoa(number)
	g.canvas.Text(text, x, y, g.size*float64(canvas.Small+6-3*len(text)), ink)
}

func (g garden) stamp(b bud, spot layout.Spot) {
	x, y := g.at(spot.Point)
	g.canvas.Stamp(b, x, y, 2*b.radius+2, 2*b.radius+2, b.draw)
}
