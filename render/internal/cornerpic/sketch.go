package cornerpic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/corner"
)

// Sketch draws the piece as one part of a sum: on the squares between it and the
// corner if those are few, and with how far it has to go. Latest says that the last move was its.
func Sketch(c *canvas.Canvas, s corner.Scene, in art.Box, latest bool) {
	const largest, smallest, labelRoom = 80, 26, 48
	in.Height -= labelRoom
	x, y := in.Centre()
	size, fill := 1.5*largest, canvas.White
	if latest {
		fill = canvas.Glow
	}
	label := c.T("({across}, {up})", "across", s.At[0], "up", s.At[1])
	c.Tag(label, x, in.Y+in.Height+labelRoom/2+4, canvas.Small+4, canvas.Ink, fill)
	if board := art.FitSquares(s.At[1]+1, s.At[0]+1, in, largest); board.Side >= smallest {
		size = board.Side
		c.Block(int(board.X)-2, int(board.Y)-2, int(board.Width)+4, int(board.Height)+4, canvas.Ink)
		for i := range board.Rows * board.Columns {
			column, row := i%board.Columns, i/board.Columns
			x, y = board.At(column, row) // the last is the piece's
			c.Block(int(x-size/2), int(y-size/2), int(size), int(size), canvas.Mix(canvas.White, canvas.Grid, float64((column+row)%2)))
		}
		if homeX, homeY := board.At(0, 0); !s.LastMove {
			c.Stamp(home{}, homeX, homeY, size, size, func(c *canvas.Canvas) { home{}.draw(c, size) })
		}
	}
	k := piece{s.Look}
	c.Stamp(k, x, y, size+8, size+8, func(c *canvas.Canvas) { k.draw(c, size) })
}
