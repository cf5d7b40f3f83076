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

// A painter draws a sheet at some place and scale.
type painter struct {
	canvas *canvas.Canvas
	origin layout.Point // where the sheet's bottom left corner goes
	scale  float64

	size float64 // of spots and stems

	chosen, marked []int
	advised        bool // the last curve is a hint
	preview        bool // the last curve has not been played yet
}

func (pt painter) at(p layout.Point) (x, y float64) {
	return pt.origin.X + pt.scale*p.X, pt.origin.Y - pt.scale*p.Y
}

func (pt painter) follow(paths ...[]layout.Point) {
	for _, path := range paths {
		pt.canvas.NewSubPath()
		for _, p := range path {
			pt.canvas.LineTo(pt.at(p))
		}
	}
}

func (pt painter) draw(d sprouts.Drawing, sheet layout.Sheet) {
	pt.size = max(0.75, sheet.Zoom*math.Pow(pt.scale, 0.7))
	for _, field := range sheet.Fields {
		fill := closedField
		if field.Open {
			fill = openField
		}
		pt.flood(field.Rim, fill)
	}
	if last := len(sheet.Lines) - 2; last >= 0 {
		glow, ink := canvas.Glow, canvas.SeatColour(lastMover(d))
		if pt.advised {
			glow, ink = canvas.Tint(canvas.Advice), canvas.Advice
		}
		width := stemWidth * math.Sqrt(pt.size*pt.scale)
		pt.follow(sheet.Lines[last:]...)
		pt.canvas.Trace(glow, 4.6*width)
		pt.traceSmooth(sheet.Lines[:last], stem, width)
		pt.follow(sheet.Lines[last:]...)
		pt.canvas.Trace(canvas.Shade(ink), 1.9*width)
	}
	playable := playable(d)
	if pt.scale == 1 {
		for _, spot := range sheet.Spots {
			pt.drawLeaves(spot)
		}
	}
	joined := pt.joined(d)
	for i, spot := range sheet.Spots {
		if !slices.Contains(joined, i+1) {
			pt.drawSpot(i+1, spot, slices.Contains(playable, i+1))
		}
	}
	for _, number := range joined {
		pt.drawBud(number, sheet.Spots[number-1], bud{math.Round(pt.size * layout.LiveRadius), canvas.Glow, canvas.Ink}, canvas.Ink)
	}
}

// joined lists the ends of a curve that is being previewed. They keep their
// numbers even if it fills them, and are drawn last so that nothing covers them.
func (pt painter) joined(d sprouts.Drawing) []int {
	if !pt.preview {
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
func (pt painter) drawLeaves(spot layout.Spot) {
	const turnStep = 10 // degrees
	reach := pt.size * (layout.LiveRadius + 7)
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
	x, y := pt.at(spot.Point)
	lives := fullLives - len(spot.Ends)
	for i := range lives {
		angle := middle + 0.9*(float64(i)-float64(lives-1)/2)
		l := leaf{int(math.Round(angle*180/math.Pi/turnStep)) * turnStep % 360, pt.size}
		sin, cos := math.Sincos(l.radians())
		pt.canvas.Stamp(l, x+reach*cos, y-reach*sin, 30*pt.size, 30*pt.size, l.draw)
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
func (pt painter) drawSpot(number int, spot layout.Spot, playable bool) {
	size := pt.size
	b, ink := bud{math.Round(size * layout.LiveRadius), canvas.White, canvas.Ink}, canvas.Ink
	switch {
	case len(spot.Ends) == fullLives:
		pt.stamp(bud{math.Round(size * layout.FullRadius), stem, stem}, spot)
		return
	case slices.Contains(pt.marked, number):
		b.fill, ink = canvas.Advice, canvas.White
	case slices.Contains(pt.chosen, number):
		b.radius, b.fill = b.radius+4, canvas.Gold
	case !playable:
		b.rim, ink = canvas.Faint, canvas.Faint
	}
	pt.drawBud(number, spot, b, ink)
}

// drawBud draws a hollow spot, with its number.
func (pt painter) drawBud(number int, spot layout.Spot, b bud, ink color.RGBA) {
	pt.stamp(b, spot)
	x, y := pt.at(spot.Point)
	text := strconv.Itoa(number)
	pt.canvas.Text(text, x, y, pt.size*float64(canvas.Small+6-3*len(text)), ink)
}

func (pt painter) stamp(b bud, spot layout.Spot) {
	x, y := pt.at(spot.Point)
	pt.canvas.Stamp(b, x, y, 2*b.radius+2, 2*b.radius+2, b.draw)
}

// nameTargets names a disc round each hollow spot. It is as wide as a finger, unless
// it would then overlap another or leave the picture.
func (pt painter) nameTargets(spots []layout.Spot) {
	const finger = 56.0
	for i, spot := range spots {
		if len(spot.Ends) == fullLives {
			continue
		}
		x, y := pt.at(spot.Point)
		radius := min(finger, x, y, canvas.Width-x, height-y)
		for j, other := range spots {
			if otherX, otherY := pt.at(other.Point); j != i && len(other.Ends) < fullLives {
				radius = min(radius, math.Hypot(otherX-x, otherY-y)/2)
			}
		}
		pt.canvas.TargetDisc(strconv.Itoa(i+1), x, y, math.Floor(radius))
	}
}
