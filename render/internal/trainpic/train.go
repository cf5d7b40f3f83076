// Package trainpic draws the attribute train: wagons on a loop of track, and
// the hand in the middle.
package trainpic

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/train"
)

// headRoom is kept above the hand, for two lines of text.
const headRoom = 76

// Draw draws a position, or the manual's key to the blocks.
func Draw(lang *say.Language, s train.Scene) *canvas.Canvas {
	if s.Key {
		return drawKey(lang)
	}
	t, grid := fit(len(s.Hand))
	c := canvas.Start(lang, height, t, t.draw)
	drawTrain(c, s, t)
	drawHand(c, s, grid, t.cell)
	drawHeading(c, s, t)
	return c
}

// fit finds the largest blocks for which a hand fits inside the track.
func fit(places int) (track, art.Grid) {
	for cell := 116.0; ; cell -= 4 {
		t := track{cell}
		x, y, w, h := t.inside()
		if grid := art.FitGrid(places, 1, 1.15*cell, x+6, y+headRoom, w-12, h-headRoom-4); grid.Height >= cell {
			return t, grid
		}
	}
}

// drawTrain spaces the wagons so that the finished train fills the track. If
// it would not fit, one wagon stands for several after the first.
func drawTrain(c *canvas.Canvas, s train.Scene, t track) {
	const clearAhead = 3
	size := len(s.Hand) + 1
	stops := min(size, t.room())
	wagons := min(len(s.Train), stops-min(size-len(s.Train), clearAhead))
	hidden := len(s.Train) - wagons
	at := func(stop int) (x, y, heading float64) { return t.at(float64(stop) / float64(stops)) }

	for stop := range wagons {
		x, y, _ := at(stop)
		last := stop == wagons-1
		wagon{lit: last}.draw(c, x, y, t.cell)
		switch {
		case stop == 0:
			drawBlock(c, s.Train[0], x, y, t.cell)
			label := c.T("start")
			c.Tag(label, x, y+t.cell/2+10, canvas.FitText(label, canvas.Small-2, 100), canvas.Ink, canvas.Gold)
		case stop == 1 && hidden > 0:
			c.Text("+"+strconv.Itoa(hidden+1), x, y, canvas.Small+4, canvas.Ink)
		default:
			drawBlock(c, s.Train[stop+hidden], x, y, t.cell)
		}
		if last && stop > 0 {
			c.SeatMark(s.Adder, x+t.cell/2-2, y-t.cell/2+2, 13)
		}
	}
	if wagons < stops {
		x, y, heading := at(wagons)
		engine{leftwards: math.Cos(heading) < -0.01}.draw(c, x, y, t.cell)
	}
}

func drawHand(c *canvas.Canvas, s train.Scene, grid art.Grid, cell float64) {
	for i, place := range s.Hand {
		if place.Used {
			continue
		}
		x, y := grid.Centre(i)
		c.TargetBox(strconv.Itoa(i+1), x, y, grid.Width, grid.Height)
		if place.Advised {
			c.DrawRoundedRectangle(x-cell/2, y-cell/2, cell, cell, 12)
			c.SetColor(canvas.Tint(canvas.Advice))
			c.FillPreserve()
			c.Dash(canvas.Advice, canvas.Line)
		}
		drawBlock(c, place.Block, x, y, cell)
		if s.Counted {
			c.Tag(strconv.Itoa(place.Partners), x-0.33*cell, y-0.33*cell, min(canvas.Small, 0.26*cell), canvas.White, canvas.Advice)
		}
	}
}

func drawHeading(c *canvas.Canvas, s train.Scene, t track) {
	const middle = canvas.Width / 2
	_, top, width, _ := t.inside()
	write := func(text string, y, size float64) {
		c.Text(text, middle, y, canvas.FitText(text, size, width-24), canvas.Ink)
	}
	tag := func(text string, size float64, fill color.RGBA) {
		c.Tag(text, middle, top+48, canvas.FitText(text, size, width-24-size), canvas.White, fill)
	}
	switch {
	case s.Closed:
		c.Star(middle, height/2-44, 96)
		c.Outline(canvas.Gold, canvas.Line+1)
		write(c.T("Loop closed!"), height/2+90, canvas.Large)
	case s.Stuck && len(s.Train) > len(s.Hand):
		upper, lower, _ := strings.Cut(c.T("The ends\ndo not match"), "\n")
		write(upper, height/2-30, canvas.Large)
		write(lower, height/2+30, canvas.Large)
	case s.Stuck:
		tag(c.T("Stuck: nothing fits"), canvas.Small+6, canvas.Brick)
	case s.Counted:
		tag(c.T("Possible partners"), canvas.Small+4, canvas.Advice)
	default:
		rule := c.T("Change {n, plural, one {# attribute} other {# attributes}} of the\n{last}", "n", s.Differ, "last", s.Train[len(s.Train)-1].Name())
		upper, lower, _ := strings.Cut(rule, "\n")
		write(upper, top+32, canvas.Small)
		write(lower, top+60, canvas.Small+6)
	}
}
