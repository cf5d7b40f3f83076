// Package grundypic draws Grundy's game: as towers of coins while they fit
// side by side, and otherwise as a numeral for each size of pile.
package grundypic

import (
	"fmt"
	"image/color"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/grundy"
	"referee/rules/say"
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
func Draw(lang *say.Language, s grundy.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, room{}, room{}.draw)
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
		art.Caption(c, c.Say(splitText(s.Advised)), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Valued:
		art.Caption(c, c.T("Nim-values, with a nim-sum of {n}", "n", s.Total), middle, captionY, width, canvas.White, canvas.Advice)
	case s.Chosen > 0:
		art.Caption(c, c.T("Split {size} into what?", "size", strconv.Itoa(s.Chosen)), middle, captionY, width, canvas.White, canvas.Ink)
	case s.Last.Small > 0:
		art.MoveCaption(c, s.Splitter, c.Say(splitText(s.Last)), middle, captionY, width)
	case s.LastLoses:
		art.Caption(c, c.T("Split unequally. The last split loses"), middle, captionY, width, canvas.Ink, canvas.White)
	default:
		art.Caption(c, c.T("Split a pile into two different sizes"), middle, captionY, width, canvas.Ink, canvas.White)
	}
}

func splitText(s grundy.Split) say.Text {
	return say.T("split {size} into {large} and {small}", splitArguments(s)...)
}

// splitArguments gives a split's numbers to a sentence. Sizes are written as
// moves spell them, with their digits ungrouped.
func splitArguments(s grundy.Split) []any {
	return []any{"size", strconv.Itoa(s.Large + s.Small), "large", s.Large, "small", s.Small}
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
			rest := c.T("+{n, plural, other {# sizes}}", "n", len(s.Piles)-i)
			c.Text(rest, x, y, canvas.FitText(rest, canvas.Small+4, grid.Width), canvas.Ink)
			break
		}
		c.TargetBox(strconv.Itoa(p.Size), x, y, grid.Width, grid.Height)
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
