package grundypic

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/grundy"
)

const (
	towerRoom = 310.0 // the height of the tallest tower
	countRoom = 44    // above a tower that stands for several piles
	mostCoins = 22    // a taller tower is drawn with its middle left out
)

// A tower is one pile, or when room is short, all the piles of one size.
type tower struct {
	grundy.Piles
	first bool // of its size, and so the one that marks go on
}

// mostTowers is how many towers leave room for the widest numeral.
func mostTowers(s grundy.Scene) int {
	return int((canvas.Width - 2*margin) / max(62, canvas.TextWidth(strconv.Itoa(s.Piles[0].Size), canvas.Small+2)+28))
}

func towersOf(s grundy.Scene) []tower {
	piles := 0
	for _, p := range s.Piles {
		piles += p.Count
	}
	var towers []tower
	for _, p := range s.Piles {
		copies := 1
		if piles <= mostTowers(s) {
			copies, p.Count = p.Count, 1
		}
		for i := range copies {
			towers = append(towers, tower{p, i == 0})
		}
	}
	return towers
}

func drawTowers(c *canvas.Canvas, s grundy.Scene, towers []tower) {
	pitch := min(170, (canvas.Width-2*margin)/float64(len(towers)))
	width := math.Round(0.8 * pitch)
	room := towerRoom
	if slices.ContainsFunc(towers, func(t tower) bool { return t.Count > 1 }) {
		room -= countRoom
	}
	thick := math.Floor(min(30, 0.36*width, room/float64(min(s.Piles[0].Size, mostCoins))))
	points := min(canvas.Large-4, 0.54*pitch)
	points = max(canvas.Small, canvas.FitText(strconv.Itoa(s.Piles[0].Size), points, pitch-0.8*points-4))
	for i, t := range towers {
		x := canvas.Width/2 + (float64(i)-float64(len(towers)-1)/2)*pitch
		lit := t.first && isNew(s, t.Size)
		top := t.draw(c, s, x, width, thick)
		t.nameTargets(c, x, top, pitch, thick)
		ink, fill := labelColours(s, t.Size, lit)
		c.Tag(strconv.Itoa(t.Size), x, tableY+58, points, ink, fill)

		y := top - 0.1*width - 26
		if t.Count > 1 {
			text := fmt.Sprint("×", t.Count)
			c.Text(text, x, y, canvas.FitText(text, canvas.Medium, pitch), canvas.Ink)
			y -= countRoom
		}
		switch {
		case s.Valued:
			c.Tag(strconv.Itoa(t.Value), x, y, min(points, canvas.Medium), canvas.White, canvas.Advice)
		case lit:
			c.SeatMark(s.Splitter, x, y, 16)
		}
	}
}

// draw stacks a tower's coins, and returns the y of its top face. The coins
// that a hint would lift off are in the hint's colour, and pushed aside.
func (t tower) draw(c *canvas.Canvas, s grundy.Scene, x, width, thick float64) (top float64) {
	coins, lifted := min(t.Size, mostCoins), 0
	if t.first && t.Size == s.Advised.Large+s.Advised.Small {
		lifted = max(1, s.Advised.Small*coins/t.Size)
	}
	for i := range coins {
		metal, shift := canvas.Gold, float64((i*7+t.Size)%3-1)*width/45
		switch {
		case i >= coins-lifted:
			metal, shift = canvas.Mix(canvas.Advice, canvas.White, 0.45), shift+width/7
		case finished(t.Size):
			metal = canvas.Stone
		}
		top = tableY - float64(i+1)*thick
		drawCoin(c, metal, x+shift, top+thick/2, width, thick)
	}
	if t.Size > mostCoins {
		c.Tag("…", x, tableY-7*thick, canvas.Small, canvas.Ink, canvas.White)
	}
	return top
}

// nameTargets names the tower with its label, and each coin that a split could
// lift off with those above it.
func (t tower) nameTargets(c *canvas.Canvas, x, top, width, thick float64) {
	const above, bottom = 40, height - margin
	c.TargetBox(strconv.Itoa(t.Size), x, (top-above+bottom)/2, width, bottom-top+above)
	top += 0.06 * width // the front of a coin's edge is lower than its middle
	for lifted := 1; 2*lifted < min(t.Size, mostCoins); lifted++ {
		c.TargetBox(fmt.Sprintf("%d-%d", t.Size, lifted), x, top+(float64(lifted)-0.5)*thick, width, thick)
	}
}

type coin struct {
	metal color.RGBA
	thick float64
}

// drawCoin draws a coin lying flat, seen from a little above.
func drawCoin(c *canvas.Canvas, metal color.RGBA, x, y, width, thick float64) {
	rx, ry := width/2, 0.11*width
	c.Stamp(coin{metal, thick}, x, y, width+6, thick+2*ry+6, func(c *canvas.Canvas) {
		c.DrawEllipticalArc(0, thick/2, rx, ry, 0, math.Pi)
		c.LineTo(-rx, -thick/2)
		c.LineTo(rx, -thick/2)
		c.ClosePath()
		c.Outline(canvas.Mix(metal, art.Copper, 0.15), 2.5)
		for i := 1; i < 9; i++ { // the milled edge
			sin, cos := math.Sincos(float64(i) * math.Pi / 9)
			c.DrawLine(rx*cos, ry*sin-0.25*thick, rx*cos, ry*sin+0.25*thick)
		}
		c.Trace(canvas.Shade(metal), 2)
		c.DrawEllipse(0, -thick/2, rx, ry)
		c.Outline(canvas.Mix(metal, canvas.White, 0.4), 2.5)
	})
}
