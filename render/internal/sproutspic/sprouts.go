// Package sproutspic draws Sprouts: stems on paper, and buds with a leaf for
// each line end that they can still take.
package sproutspic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic/internal/layout"
	"referee/rules"
	"referee/rules/say"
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
func Draw(lang *say.Language, s sprouts.Scene) *canvas.Canvas {
	if len(s.Ways) > 1 {
		return drawWays(lang, s.Ways)
	}
	c := canvas.Start(lang, height, oneSheet{}, oneSheet{}.draw)
	d := s.Drawing
	pt := painter{canvas: c, origin: layout.Point{X: sheetLeft, Y: sheetTop + layout.Height}, scale: 1, chosen: s.Chosen, marked: s.Marked, advised: s.Advised}
	if len(s.Ways) == 1 {
		d, pt.preview = s.Ways[0], true
	}
	sheet := layout.Draft(d)
	pt.draw(d, sheet)
	pt.nameTargets(sheet.Spots)

	const x, width = canvas.Width / 2, layout.Width
	switch {
	case s.Advised:
		art.Caption(c, c.Say(adviceCaption(d)), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Ways) == 1:
		art.Caption(c, c.Say(previewCaption(d)), x, captionY, width, canvas.Ink, canvas.White)
	case len(s.Marked) > 0:
		art.Caption(c, c.T("cut off for good"), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Chosen) > 0:
		art.Caption(c, c.T("From {spot} to…", "spot", s.Chosen[0]), x, captionY, width, canvas.Ink, canvas.White)
	case len(d.Curves) > 0:
		art.MoveCaption(c, lastMover(d), c.Say(moveCaption(d)), x, captionY, width)
	default:
		art.Caption(c, c.T("Join two spots, or draw a loop"), x, captionY, width, canvas.Ink, canvas.White)
	}
	return c
}

func adviceCaption(d sprouts.Drawing) say.Text {
	from, to := lastEnds(d)
	if from == to {
		return say.T("Draw this loop at {spot}", "spot", from)
	}
	return say.T("Join {from} to {to} like this", "from", from, "to", to)
}

func previewCaption(d sprouts.Drawing) say.Text {
	from, to := lastEnds(d)
	if from == to {
		return say.T("Draw this loop at {spot}?", "spot", from)
	}
	return say.T("Join {from} to {to} like this?", "from", from, "to", to)
}

func moveCaption(d sprouts.Drawing) say.Text {
	from, to := lastEnds(d)
	if from == to {
		return say.T("drew a loop at {spot}", "spot", from)
	}
	return say.T("joined {from} to {to}", "from", from, "to", to)
}

// lastEnds returns the spots that the last curve joins.
func lastEnds(d sprouts.Drawing) (from, to int) {
	last := d.Curves[len(d.Curves)-1]
	return last.From.Spot, last.To.Spot
}

func lastMove(d sprouts.Drawing) string { return string(d.Curves[len(d.Curves)-1].Move) }

func lastMover(d sprouts.Drawing) rules.Seat { return rules.Seat((len(d.Curves) - 1) % 2) }

func letter(way int) string { return string(rune('A' + way)) }
