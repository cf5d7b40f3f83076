// Package grundypic draws Grundy's game: as towers of coins while they fit
// side by side, and otherwise as a numeral for each size of pile.
package grundypic

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/grundy"
)

const (
	height   = 576
	captionY = 44.0
	tableY   = 470.0 // where the towers stand
	margin   = 16.0
)

type room struct{}

func (room) draw(c *canvas.Canvas) {
	art.Table(c)
	c.Block(0, 0, canvas.Width, tableY-30, canvas.Sky)
	for x := 20; x < canvas.Width; x += 80 {
		c.Block(x, 0, 40, tableY-30, canvas.Mix(canvas.Sky, canvas.White, 0.3))
	}
	c.DrawLine(0, tableY-30, canvas.Width, tableY-30)
	c.Trace(canvas.Ink, canvas.Line)
}

// Draw draws the piles, with the two that the last move made lit up.
func Draw(s grundy.Scene) *canvas.Canvas {
	c := canvas.New(height, room{}, room{}.draw)
	if towers := towersOf(s); len(towers) <= mostTowers(s) {
		drawTowers(c, s, towers)
	} else {
		drawCards(c, s)
	}
	drawCaption(c, s)
	return c
}

func drawCaption(c *canvas.Canvas, s grundy.Scene) {
	const middle, width = canvas.Width / 2, canvas.Width - 2*margin
	switch {
	case s.Advised.Small > 0:
		art.Caption(c, spell(s.Advised), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Valued:
		art.Caption(c, fmt.Sprint("Nim-values, with a nim-sum of ", s.Total), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Chosen > 0:
		art.Caption(c, fmt.Sprintf("Split %d into what?", s.Chosen), middle, captionY, width, canvas.White, canvas.Ink)
	case s.Last.Small > 0:
		art.MoveCaption(c, s.Splitter, spell(s.Last), middle, captionY, width)
	default:
		art.Caption(c, "Split a pile into two different sizes", middle, captionY, width, canvas.Ink, canvas.White)
	}
}

func spell(s grundy.Split) string {
	return fmt.Sprintf("split %d into %d and %d", s.Large+s.Small, s.Large, s.Small)
}

// finished reports whether a pile is too small to split.
func finished(size int) bool { return size < 3 }

func isNew(s grundy.Scene, size int) bool { return size == s.Last.Large || size == s.Last.Small }

// labelColours gives the colours of a pile's numeral.
func labelColours(s grundy.Scene, size int, lit bool) (ink, fill color.RGBA) {
	switch {
	case size == s.Chosen:
		return canvas.White, canvas.Ink
	case lit:
		return canvas.Ink, canvas.Glow
	case finished(size):
		return canvas.Ink, canvas.Stone
	}
	return canvas.Ink, canvas.White
}

type panel struct{}

// drawCards lists the sizes of pile, largest first, for as long as they fit.
func drawCards(c *canvas.Canvas, s grundy.Scene) {
	const top, most, valueRoom = 88.0, 28, 52
	shown := min(len(s.Piles), most)
	const wide, high = canvas.Width - 2*margin, height - top - margin
	c.Stamp(panel{}, canvas.Width/2, top+high/2, wide+2*canvas.Line, high+2*canvas.Line, func(c *canvas.Canvas) {
		c.DrawRoundedRectangle(-wide/2, -high/2, wide, high, 24)
		c.Outline(canvas.Paper, canvas.Line)
	})
	grid := art.FitGrid(shown, 2.9, 84, margin+8, top+8, canvas.Width-2*margin-16, height-top-margin-16)
	for i, p := range s.Piles[:shown] {
		x, y := grid.Centre(i)
		if i == most-1 && len(s.Piles) > most {
			c.Text(fmt.Sprintf("+%d sizes", len(s.Piles)-i), x, y, canvas.Small+4, canvas.Ink)
			break
		}
		text, width := strconv.Itoa(p.Size), grid.Width-8
		if p.Count > 1 {
			text += fmt.Sprint(" ×", p.Count)
		}
		if s.Valued {
			x, width = x-valueRoom/2, width-valueRoom
		}
		points := min(0.56*grid.Height, canvas.FitText(text, canvas.Large-4, width-canvas.Medium))
		ink, fill := labelColours(s, p.Size, isNew(s, p.Size))
		c.Tag(text, x, y, points, ink, fill)
		if s.Valued {
			edge := x + canvas.TextWidth(text, points)/2 + 0.4*points
			c.Tag(strconv.Itoa(p.Value), edge+16, y, canvas.Small, canvas.White, canvas.Advice)
		}
	}
}

// Describe is the text of [Draw].
func Describe(s grundy.Scene) string {
	var b strings.Builder
	if s.Last.Small > 0 {
		fmt.Fprintf(&b, "Last move: %s %s. ", canvas.SeatName(s.Splitter), spell(s.Last))
	}
	if s.Chosen > 0 {
		fmt.Fprintf(&b, "Chosen: a pile of %d. ", s.Chosen)
	}
	if s.Advised.Small > 0 {
		fmt.Fprintf(&b, "Marked: %s. ", spell(s.Advised))
	}
	piles := make([]string, len(s.Piles))
	for i, p := range s.Piles {
		piles[i] = strconv.Itoa(p.Size)
		if p.Count > 1 {
			piles[i] = fmt.Sprintf("%d piles of %d", p.Count, p.Size)
		}
		if s.Valued {
			piles[i] += fmt.Sprintf(" (nim-value %d)", p.Value)
		}
	}
	fmt.Fprintf(&b, "Piles of coins: %s. A move splits one into two of different sizes, and the last split wins.", strings.Join(piles, ", "))
	return b.String()
}
