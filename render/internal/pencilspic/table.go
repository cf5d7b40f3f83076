// Package pencilspic draws pencils on a table, to scale, with the axes that
// moves are measured along.
package pencilspic

import (
	"image/color"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/pencils"
	"referee/rules/say"
)

// The room round the table, for its rim and the numbers on its axes.
const marginLeft, marginRight, marginTop, marginBottom, rim = 66, 26, 26, 54, 8

var (
	topColour  = canvas.Mix(canvas.Wood, canvas.Paper, 0.55)
	gridColour = canvas.Mix(canvas.Wood, canvas.Paper, 0.2)
)

// A table is the backdrop for a table of a size, in centimetres.
type table struct{ width, height int }

// scale is the pixels in a centimetre.
func (t table) scale() float64 {
	const across, up = canvas.Width - marginLeft - marginRight, canvas.MaxHeight - marginTop - marginBottom
	return min(across/float64(t.width), up/float64(t.height), 90)
}

func (t table) pictureHeight() int {
	return min(max(int(t.scale()*float64(t.height))+marginTop+marginBottom, canvas.MinHeight), canvas.MaxHeight)
}

func (t table) at(x, y float64) (float64, float64) {
	return (canvas.Width+marginLeft-marginRight)/2 + x*t.scale(), float64(t.pictureHeight()+marginTop-marginBottom)/2 - y*t.scale()
}

// gridStep is how many centimetres apart the numbered lines are.
func (t table) gridStep() int {
	const roomForANumber = 52
	for _, step := range []int{1, 2, 5} {
		if float64(step)*t.scale() >= roomForANumber {
			return step
		}
	}
	return 10
}

func (t table) draw(c *canvas.Canvas) {
	left, top := t.at(-float64(t.width)/2, float64(t.height)/2)
	right, bottom := t.at(float64(t.width)/2, -float64(t.height)/2)
	c.DrawRoundedRectangle(left-rim, top-rim, right-left+2*rim, bottom-top+2*rim, rim)
	c.Outline(canvas.Bark, canvas.Line)
	c.DrawRectangle(left, top, right-left, bottom-top)
	c.Paint(topColour)
	centreX, centreY := t.at(0, 0)
	c.Frame(canvas.Frame{
		Name: "table", Origin: [2]float64{centreX, centreY}, Step: [2]float64{t.scale(), -t.scale()},
		Min: [2]int{-t.width / 2, -t.height / 2}, Max: [2]int{t.width / 2, t.height / 2},
	})

	step := t.gridStep()
	rule := func(cm int) (colour color.RGBA, number string) {
		if cm == 0 {
			return canvas.Shade(canvas.Wood), "0"
		}
		return gridColour, strings.Replace(strconv.Itoa(cm), "-", "−", 1)
	}
	for cm := -t.width / 2 / step * step; cm <= t.width/2; cm += step {
		x, _ := t.at(float64(cm), 0)
		colour, number := rule(cm)
		c.Block(int(math.Round(x))-1, int(top)+1, 2, int(bottom-top)-1, colour)
		c.Text(number, x, bottom+rim+23, canvas.Small, canvas.Ink)
	}
	for cm := -t.height / 2 / step * step; cm <= t.height/2; cm += step {
		_, y := t.at(0, float64(cm))
		colour, number := rule(cm)
		c.Block(int(left)+1, int(math.Round(y))-1, int(right-left)-1, 2, colour)
		c.TextRight(number, left-rim-8, y, canvas.Small, canvas.Ink)
	}
}

// Draw draws a position.
func Draw(lang *say.Language, s pencils.Scene) *canvas.Canvas {
	t := table{s.Width, s.Height}
	c := canvas.Start(lang, t.pictureHeight(), t, t.draw)
	lay := func(p pencils.Pencil, l look) {
		x, y := t.at(float64(p.X), float64(p.Y))
		sprite{look: l, degrees: p.Degrees, length: s.Length, scale: t.scale()}.stamp(c, x, y)
	}
	for _, at := range s.Centres {
		x, y := t.at(float64(at.X), float64(at.Y))
		r := int(min(max(t.scale()/4, 2), 6))
		c.Block(int(x)-r, int(y)-r, 2*r, 2*r, canvas.Advice)
	}
	if last := len(s.Pencils) - 1; last >= 0 && s.Ghost == nil {
		lay(s.Pencils[last], look{style: glowing})
	}
	if s.Ghost != nil {
		for _, i := range s.Ghost.Touches {
			lay(s.Pencils[i], look{style: touched})
		}
	}
	for i, p := range s.Pencils {
		lay(p, look{style: solid, seat: seatOf(i)})
	}
	t.drawNumbers(c, s)
	if s.Advised != nil {
		lay(*s.Advised, look{style: advised})
	}
	if s.Ghost != nil {
		t.drawGhost(c, s)
	}
	if s.Pivot {
		t.drawPivot(c)
	}
	return c
}

func seatOf(pencil int) rules.Seat { return rules.Seat(pencil % 2) }

// drawNumbers numbers each pencil on its seat's mark, near its centre but clear
// of its neighbours' marks. Pencils too small or too many for that have none.
func (t table) drawNumbers(c *canvas.Canvas, s pencils.Scene) {
	const radius = 21
	long := float64(s.Length) * t.scale()
	if long < 5*radius || len(s.Pencils) > 99 {
		return
	}
	var taken []complex128
	for i, p := range s.Pencils {
		centre, along := complex(t.at(float64(p.X), float64(p.Y))), cmplx.Rect(1, -gg.Radians(float64(p.Degrees)))
		at := centre
		for _, slide := range []float64{0, 1, -1, 2, -2} {
			z := centre + along*complex(slide*min(2*radius, long/6), 0)
			if !slices.ContainsFunc(taken, func(other complex128) bool { return cmplx.Abs(z-other) < 2*radius }) {
				at = z
				break
			}
		}
		taken = append(taken, at)
		if i == len(s.Pencils)-1 && s.Ghost == nil {
			c.DrawCircle(real(at), imag(at), radius+9)
			c.Outline(canvas.Glow, 2)
		}
		c.SeatMark(seatOf(i), real(at), imag(at), radius+2*float64(i%2))
		c.Text(strconv.Itoa(i+1), real(at), imag(at), canvas.Small-2, [...]color.RGBA{canvas.White, canvas.Ink}[i%2])
	}
}

// drawGhost adds a tick or a cross, so that colour is not the only sign.
func (t table) drawGhost(c *canvas.Canvas, s pencils.Scene) {
	x, y := t.at(float64(s.Ghost.X), float64(s.Ghost.Y))
	l, badge := look{style: blocked}, canvas.Brick
	if s.Ghost.Fits {
		l, badge = look{style: fitting}, canvas.Leaf
	}
	sprite{look: l, degrees: s.Ghost.Degrees, length: s.Length, scale: t.scale()}.stamp(c, x, y)
	c.DrawCircle(x, y, 19)
	c.Outline(badge, canvas.Line)
	if s.Ghost.Fits {
		c.MoveTo(x-9, y+1)
		c.LineTo(x-3, y+8)
		c.LineTo(x+9, y-7)
	} else {
		c.DrawLine(x-7, y-7, x+7, y+7)
		c.DrawLine(x-7, y+7, x+7, y-7)
	}
	c.Trace(canvas.White, 4)
}

// drawPivot pins the centre, with two arrows that each make most of a half turn.
func (t table) drawPivot(c *canvas.Canvas) {
	const radius, sweep = 70, 0.8 * math.Pi
	x, y := t.at(0, 0)
	c.DrawCircle(x, y, 9)
	c.Outline(canvas.Advice, 2)
	for range 2 {
		c.RotateAbout(math.Pi, x, y)
		c.DrawArc(x, y, radius, sweep, 0)
		c.Trace(canvas.Advice, 7)
		c.Polygon(x+radius-15, y+2, x+radius+15, y+2, x+radius-3, y-24)
		c.Paint(canvas.Advice)
	}
	c.Identity()
}
