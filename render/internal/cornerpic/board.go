// Package cornerpic draws a piece on a chessboard, with its home in the corner.
package cornerpic

import (
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/corner"
	"referee/rules/say"
)

const (
	captionY, boardTop = 42.0, 86.0

	// The frame is wider where it holds the numbers.
	rim, numberedRim = 12.0, 50.0
)

var light, dark = canvas.RGB(0xf6e7c8), canvas.RGB(0xa9c98f)

// A board says where the squares lie. It is also the key of the cached backdrop.
type board struct {
	columns, rows int
	height        int
	cell          float64
	left, bottom  float64
}

func boardOf(s corner.Scene) board {
	b := board{columns: len(s.Columns), rows: len(s.Rows)}
	const frame, margin, largest = rim + numberedRim, 14, 116
	b.cell = math.Floor(min(largest, (canvas.Width-frame-2*margin)/float64(b.columns), (canvas.MaxHeight-boardTop-frame-margin)/float64(b.rows)))
	tall := b.cell*float64(b.rows) + frame
	b.height = max(canvas.MinHeight, int(boardTop+tall+margin))
	b.left = math.Round((canvas.Width-b.cell*float64(b.columns)-frame)/2 + numberedRim)
	b.bottom = math.Round((boardTop+float64(b.height)-margin+tall)/2 - numberedRim)
	return b
}

func (b board) draw(c *canvas.Canvas) {
	w, h := b.cell*float64(b.columns), b.cell*float64(b.rows)
	art.Table(c)
	c.DrawRoundedRectangle(b.left-numberedRim, b.bottom-h-rim, w+rim+numberedRim, h+rim+numberedRim, 18)
	c.Outline(canvas.Paper, canvas.Line)
}

func (b board) centre(column, row int) (x, y float64) {
	return b.left + (float64(column)+0.5)*b.cell, b.bottom - (float64(row)+0.5)*b.cell
}

// find returns the middle of a square, if the scene shows it.
func (b board) find(s corner.Scene, square corner.Square) (x, y float64, shown bool) {
	column, row := slices.Index(s.Columns, square[0]), slices.Index(s.Rows, square[1])
	x, y = b.centre(column, row)
	return x, y, column >= 0 && row >= 0
}

// Draw draws the board, the piece, where it came from, and where it can go.
func Draw(lang *say.Language, s corner.Scene) *canvas.Canvas {
	b := boardOf(s)
	c := canvas.Start(lang, b.height, b, b.draw)
	b.drawSquares(c, s)
	b.drawNumbers(c, s)
	drawCaption(c, s)
	x, y, _ := b.find(s, s.At)
	if fromX, fromY, shown := b.find(s, s.From); s.From != s.At {
		c.Block(int(x-b.cell/2), int(y-b.cell/2), int(b.cell), int(b.cell), canvas.Glow)
		if shown {
			c.DrawLine(fromX, fromY, x, y)
			c.Dash(canvas.Ink, canvas.Line)
			c.SeatMark(s.Mover, fromX, fromY, max(11, 0.2*b.cell))
		}
	}
	if !s.LastMove {
		x, y := b.centre(0, 0)
		c.Stamp(home{s.LastLoses}, x, y, b.cell, b.cell, func(c *canvas.Canvas) { home{s.LastLoses}.draw(c, b.cell) })
	}
	b.drawMarks(c, s)
	k := piece{s.Look}
	c.Stamp(k, x, y, b.cell+8, b.cell+8, func(c *canvas.Canvas) { k.draw(c, b.cell) })
	return c
}

func (b board) drawSquares(c *canvas.Canvas, s corner.Scene) {
	for row, up := range s.Rows {
		for column, across := range s.Columns {
			x, y := b.centre(column, row)
			if across == corner.Gap || up == corner.Gap {
				c.Text("·", x, y, canvas.Medium, canvas.Faint)
				continue
			}
			fill := light
			if (across+up)%2 == 0 {
				fill = dark
			}
			c.Block(int(x-b.cell/2), int(y-b.cell/2), int(b.cell), int(b.cell), fill)
			c.TargetBox(corner.Square{across, up}.String(), x, y, b.cell, b.cell)
		}
	}
	c.DrawRectangle(b.left, b.bottom-b.cell*float64(b.rows), b.cell*float64(b.columns), b.cell*float64(b.rows))
	c.Trace(canvas.Ink, canvas.Line)
}

// drawNumbers numbers the edges. Where long numbers would touch, every other one is left out.
func (b board) drawNumbers(c *canvas.Canvas, s corner.Scene) {
	size := min(canvas.Medium, max(canvas.Small, 0.5*b.cell))
	label := func(n int) string {
		if n == corner.Gap {
			return "…"
		}
		return strconv.Itoa(n)
	}
	for column, n := range s.Columns {
		if x, _ := b.centre(column, 0); canvas.TextWidth(label(n), size) < b.cell-2 || (s.At[0]-n)%2 == 0 {
			c.Text(label(n), x, b.bottom+numberedRim/2, size, canvas.Ink)
		}
	}
	for row, n := range s.Rows {
		_, y := b.centre(0, row)
		c.Text(label(n), b.left-numberedRim/2, y, canvas.FitText(label(n), size, numberedRim-4), canvas.Ink)
	}
}

type (
	dot  struct{}
	star struct{}
)

// drawMarks puts a dot where the piece can go, and draws a hint's marks.
func (b board) drawMarks(c *canvas.Canvas, s corner.Scene) {
	for _, square := range s.Safe {
		x, y, _ := b.find(s, square)
		c.Stamp(star{}, x, y, b.cell, b.cell, func(c *canvas.Canvas) {
			c.Star(0, 0.03*b.cell, 0.4*b.cell)
			c.Outline(canvas.Gold, 2)
		})
	}
	for _, square := range s.Reachable {
		if x, y, shown := b.find(s, square); shown {
			c.Stamp(dot{}, x, y, b.cell, b.cell, func(c *canvas.Canvas) {
				c.DrawCircle(0, 0, max(7, 0.12*b.cell))
				c.Outline(canvas.White, canvas.Line)
			})
		}
	}
	if s.Advised == nil {
		return
	}
	if x, y, shown := b.find(s, *s.Advised); shown {
		fromX, fromY, _ := b.find(s, s.At)
		c.DrawLine(fromX, fromY, x, y)
		c.Dash(canvas.Advice, 5)
		c.DrawRoundedRectangle(x-b.cell/2+2, y-b.cell/2+2, b.cell-4, b.cell-4, 8)
		c.Trace(canvas.Advice, 6)
	}
}

func drawCaption(c *canvas.Canvas, s corner.Scene) {
	const middle, width = canvas.Width / 2, canvas.Width - 40
	switch {
	case s.Advised != nil:
		art.Caption(c, c.T("move to {square}", "square", squareText(*s.Advised)), middle, captionY, width, canvas.White, canvas.Advice)
	case s.From != s.At:
		art.MoveCaption(c, s.Mover, c.T("{from} to {to}|#a move between squares", "from", squareText(s.From), "to", squareText(s.At)), middle, captionY, width)
	case s.InSum:
		art.Caption(c, c.Say(squareText(s.At)), middle, captionY, width, canvas.Ink, canvas.White)
	case s.LastMove:
		art.Caption(c, art.LastMove(c, !s.LastLoses), middle, captionY, width, canvas.Ink, canvas.White)
	case s.LastLoses:
		art.Caption(c, c.T("Keep out of the corner"), middle, captionY, width, canvas.Ink, canvas.White)
	default:
		art.Caption(c, c.T("Reach the corner to win"), middle, captionY, width, canvas.Ink, canvas.White)
	}
}
