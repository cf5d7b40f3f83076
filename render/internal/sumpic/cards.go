// Package sumpic draws a sum of games: a numbered card for each part, with a sketch
// that is simple enough to read at a quarter of the size. A part that is chosen is
// drawn by its own game.
package sumpic

import (
	"image/color"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sum"
)

const (
	height  = canvas.MaxHeight
	gap     = 14
	heading = 54 // the height of a card's number and title
	noteRow = 32
)

// cardBox is where part i of n lies: two parts have a row each, and more are two to a row.
func cardBox(i, n int) art.Box {
	const fullWidth, half = canvas.Width - 2*gap, (canvas.Width - 3*gap) / 2.0
	box := art.Box{X: gap, Y: art.CaptionHeight, Width: fullWidth, Height: (height - art.CaptionHeight - 2*gap) / 2}
	row := i
	if n > 2 {
		if row = i / 2; i < 2 || n == 4 {
			box.X, box.Width = gap+float64(i%2)*(half+gap), half
		}
	}
	box.Y += float64(row) * (box.Height + gap)
	return box
}

type table struct{}

// Draw draws every part, with the last move above them.
func Draw(lang *say.Language, s sum.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, table{}, art.Table)
	for i := range s.Parts {
		drawCard(c, s, i)
	}
	const x, y, width = canvas.Width / 2, art.CaptionHeight / 2, canvas.Width - 60
	switch {
	case s.Advised.Part > 0:
		art.Caption(c, c.T("move in part {n}", "n", s.Advised.Part), x, y, width, canvas.White, canvas.Advice)
	case s.Last.Part > 0:
		art.MoveCaption(c, s.Mover, c.T("moved in part {n}", "n", s.Last.Part), x, y, width)
	default:
		art.Caption(c, c.T("Move in any one part"), x, y, width, canvas.Ink, canvas.White)
	}
	return c
}

type card struct{ fill, band color.RGBA }

func (k card) stamp(c *canvas.Canvas, box art.Box) {
	x, y := box.Centre()
	c.Stamp(k, x, y, box.Width+6, box.Height+6, func(c *canvas.Canvas) {
		const corner = 18
		c.DrawRoundedRectangle(-box.Width/2, -box.Height/2, box.Width, box.Height, corner)
		c.Paint(k.fill)
		c.DrawRoundedRectangle(-box.Width/2, -box.Height/2, box.Width, heading, corner)
		c.DrawRectangle(-box.Width/2, -box.Height/2+corner, box.Width, heading-corner)
		c.Paint(k.band)
		c.DrawRoundedRectangle(-box.Width/2, -box.Height/2, box.Width, box.Height, corner)
		c.Trace(canvas.Ink, canvas.Line)
	})
}

func drawCard(c *canvas.Canvas, s sum.Scene, i int) {
	part, box, latest := s.Parts[i], cardBox(i, len(s.Parts)), s.Last.Part == i+1
	look := card{canvas.Paper, canvas.Grid}
	if part.Finished {
		look = card{canvas.Stone, canvas.Stone}
	}
	switch {
	case s.Advised.Part == i+1:
		look.band = canvas.Tint(canvas.Advice)
	case latest:
		look.band = canvas.Glow
	}
	look.stamp(c, box)
	x, y := box.Centre()
	c.TargetBox("part"+strconv.Itoa(i+1), x, y, box.Width, box.Height)
	drawHeading(c, s, i, box)

	body := art.Box{X: box.X, Y: box.Y + heading, Width: box.Width, Height: box.Height - heading}.Inset(10)
	sketch := sketchOf(part.Scene)
	if part.Finished {
		sketch.note = say.T("no moves left")
	}
	if note := c.Say(sketch.note); note != "" {
		body.Height -= noteRow
		c.Text(clip(note, canvas.Small+2, body.Width), x, body.Y+body.Height+noteRow/2+2, canvas.Small+2, canvas.Ink)
	}
	sketch.draw(c, body, latest)
}

// drawHeading writes a card's number and title, and then its value, or the mark of whoever just moved there.
func drawHeading(c *canvas.Canvas, s sum.Scene, i int, box art.Box) {
	const numberRoom = 62
	part, y, right := s.Parts[i], box.Y+heading/2+1, box.X+box.Width-10
	c.Tag(strconv.Itoa(i+1), box.X+numberRoom/2, y, canvas.Medium-4, canvas.Paper, canvas.Ink)
	switch {
	case part.Value != nil:
		const size = canvas.Medium - 4
		value := "= " + c.Say(say.Number(*part.Value))
		width := canvas.TextWidth(value, size) + 0.8*size
		c.Tag(value, right-width/2, y, size, canvas.White, canvas.Advice)
		right -= width + 6
	case s.Last.Part == i+1:
		c.SeatMark(s.Mover, right-20, y, 17)
		right -= 46
	}
	title, room := c.Say(say.Marked(part.Title)), right-box.X-numberRoom
	size := max(canvas.FitText(title, canvas.Medium-2, room), canvas.Small)
	c.TextLeft(clip(title, size, room), box.X+numberRoom, y, size, canvas.Ink)
}

// clip cuts text short, if it is wider than its room.
func clip(text string, size, room float64) string {
	const mostLetters = 60 // more than any card has room for
	letters := []rune(text)
	for n := min(len(letters), mostLetters); n > 0 && canvas.TextWidth(text, size) > room; n-- {
		text = string(letters[:n-1]) + "…"
	}
	return text
}
