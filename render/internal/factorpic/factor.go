// Package factorpic draws the Factor Game: a sheet of squares, under a line
// that tells the turn.
package factorpic

import (
	"math"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/factor"
	"referee/rules/say"
)

const (
	middle, captionY = canvas.Width / 2, 38
	top, margin      = 76, 24
	width            = canvas.Width - 2*margin
)

type page struct{}

func marks(s factor.Scene) tiles.Marks {
	last := append(tiles.One(s.Square), s.Given...)
	return tiles.Marks{Held: s.Held, Last: last, Picked: s.Picked, Marked: s.Marked, Advised: s.Advised}
}

// layOut keeps the sheet about square, which gives 30 and 36 their rows of six.
func layOut(size int) (grid art.Grid, height int) {
	columns := int(math.Ceil(math.Sqrt(float64(size))))
	rows := (size + columns - 1) / columns
	const room = canvas.MaxHeight - top - 2*margin + 12
	cell := min(120, room/rows)
	height = max(canvas.MinHeight, top+2*margin-12+rows*cell)
	grid = art.Grid{Columns: columns, Width: float64(min(160, width/columns)), Height: float64(cell)}
	grid.Left, grid.Top = middle-float64(columns)*grid.Width/2, float64(top+height-12-rows*cell)/2
	return grid, height
}

// Draw draws the sheet, with the squares of the latest turn ringed.
func Draw(lang *say.Language, s factor.Scene) *canvas.Canvas {
	grid, height := layOut(s.Size)
	c, m := canvas.Start(lang, height, page{}, func(c *canvas.Canvas) { tiles.Page(c, top) }), marks(s)
	for n := 1; n <= s.Size; n++ {
		x, y := grid.Centre(n - 1)
		m.Tile(n).Draw(c, x, y, grid.Width-2, grid.Height-2)
	}
	if s.Square == 0 || s.Seeking {
		art.Caption(c, c.Say(caption(s)), middle, captionY, width, canvas.Ink, canvas.White)
	} else {
		art.MoveCaption(c, m.Tile(s.Square).Holder, c.Say(caption(s)), middle, captionY, width)
	}
	return c
}

func caption(s factor.Scene) say.Text {
	const mostListed = 6
	switch {
	case s.Square == 0:
		return say.T("Claim a square, and give away its factors")
	case s.Missed:
		return say.T("Which factors of {n} were missed?", "n", s.Square)
	case s.Seeking:
		return say.T("Find the free factors of {n}", "n", s.Square)
	case len(s.Given) == 0:
		return say.T("{n}, and no factors with it", "n", s.Square)
	case len(s.Given) > mostListed:
		return say.T("{n}, and {count, plural, other {# factors}} went with it", "n", s.Square, "count", len(s.Given))
	}
	return say.T("{n}, and with it went {factors}", "n", s.Square, "factors", tiles.List(s.Given))
}

// Describe is the text of [Draw].
func Describe(s factor.Scene) say.Text {
	var task say.Text
	if s.Seeking {
		task = say.T("The free factors of {n} are to be claimed now.", "n", s.Square)
	}
	return say.Sentences(say.T("The squares are 1 to {size}.", "size", s.Size), task, marks(s).Text(s.Size))
}
