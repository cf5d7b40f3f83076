// Package factorpic draws the Factor Game: a sheet of squares, under a line
// that tells the turn.
package factorpic

import (
	"fmt"
	"math"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/factor"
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
func Draw(s factor.Scene) *canvas.Canvas {
	grid, height := layOut(s.Size)
	c, m := canvas.New(height, page{}, func(c *canvas.Canvas) { tiles.Page(c, top) }), marks(s)
	for n := 1; n <= s.Size; n++ {
		x, y := grid.Centre(n - 1)
		m.Tile(n).Draw(c, x, y, grid.Width-2, grid.Height-2)
	}
	if s.Square == 0 || s.Seeking {
		art.Caption(c, caption(s), middle, captionY, width, canvas.Ink, canvas.White)
	} else {
		art.MoveCaption(c, m.Tile(s.Square).Holder, caption(s), middle, captionY, width)
	}
	return c
}

func caption(s factor.Scene) string {
	const mostListed = 6
	switch {
	case s.Square == 0:
		return "Claim a square, and give away its factors"
	case s.Missed:
		return fmt.Sprintf("Which factors of %d were missed?", s.Square)
	case s.Seeking:
		return fmt.Sprintf("Find the free factors of %d", s.Square)
	case len(s.Given) == 0:
		return fmt.Sprintf("%d, and no factors with it", s.Square)
	case len(s.Given) > mostListed:
		return fmt.Sprintf("%d, and %d factors went with it", s.Square, len(s.Given))
	}
	return fmt.Sprintf("%d, and with it went %s", s.Square, tiles.Join(s.Given, ", "))
}

// Describe is the text of [Draw].
func Describe(s factor.Scene) string {
	text := fmt.Sprintf("The squares are 1 to %d. ", s.Size)
	if s.Seeking {
		text += fmt.Sprintf("The free factors of %d are to be claimed now. ", s.Square)
	}
	return text + marks(s).Describe(s.Size)
}
