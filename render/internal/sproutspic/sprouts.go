// Package sproutspic draws Sprouts: stems on paper, and buds with a leaf for
// each line end that they can still take.
package sproutspic

import (
	"fmt"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic/internal/layout"
	"referee/rules"
	"referee/rules/sprouts"
)

const (
	height = canvas.MaxHeight

	// The caption is above the sheet.
	captionY  = 36
	sheetLeft = (canvas.Width - layout.Width) / 2
	sheetTop  = height - layout.Height - sheetLeft
)

var desk = canvas.Mix(canvas.Grass, canvas.Paper, 0.35)

type oneSheet struct{}

func (oneSheet) draw(c *canvas.Canvas) {
	c.Block(0, 0, canvas.Width, height, desk)
	c.DrawRoundedRectangle(sheetLeft, sheetTop, layout.Width, layout.Height, 16)
	c.Outline(canvas.Paper, canvas.Line)
}

// Draw draws the position, a preview of one move, or several to choose from.
func Draw(s sprouts.Scene) *canvas.Canvas {
	if len(s.Ways) > 1 {
		return drawWays(s.Ways)
	}
	c := canvas.New(height, oneSheet{}, oneSheet{}.draw)
	d := s.Drawing
	g := garden{canvas: c, origin: layout.Point{X: sheetLeft, Y: sheetTop + layout.Height}, scale: 1, chosen: s.Chosen, marked: s.Marked, advised: s.Advised}
	if len(s.Ways) == 1 {
		d, g.preview = s.Ways[0], true
	}
	g.draw(d, layout.Draft(d))

	const x, width = canvas.Width / 2, layout.Width
	switch {
	case s.Advised:
		art.Caption(c, caption(d, "Join %d to %d like this", "Draw this loop at %d"), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Ways) == 1:
		art.Caption(c, caption(d, "Join %d to %d like this?", "Draw this loop at %d?"), x, captionY, width, canvas.Ink, canvas.White)
	case len(s.Marked) > 0:
		art.Caption(c, "cut off for good", x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Chosen) > 0:
		art.Caption(c, fmt.Sprintf("From %d to…", s.Chosen[0]), x, captionY, width, canvas.Ink, canvas.White)
	case len(d.Curves) > 0:
		art.MoveCaption(c, lastMover(d), caption(d, "joined %d to %d", "drew a loop at %d"), x, captionY, width)
	default:
		art.Caption(c, "Join two spots, or draw a loop", x, captionY, width, canvas.Ink, canvas.White)
	}
	return c
}

// caption speaks of the last curve, in one format if it joins two spots and in
// another if it is a loop.
func caption(d sprouts.Drawing, joining, looping string) string {
	last := d.Curves[len(d.Curves)-1]
	if last.From.Spot == last.To.Spot {
		return fmt.Sprintf(looping, last.From.Spot)
	}
	return fmt.Sprintf(joining, last.From.Spot, last.To.Spot)
}

func lastMove(d sprouts.Drawing) string { return string(d.Curves[len(d.Curves)-1].Move) }

func lastMover(d sprouts.Drawing) rules.Seat { return rules.Seat((len(d.Curves) - 1) % 2) }

func letter(way int) string { return string(rune('A' + way)) }
