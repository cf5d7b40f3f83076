// Package chomppic draws Chomp: a bar of chocolate on its foil, with a skull on the
// poisoned square.
package chomppic

import (
	"image/color"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/chomp"
	"referee/rules/say"
)

var (
	foil    = canvas.Tint(canvas.Stone)
	venom   = canvas.RGB(0x5d8a1e)
	advised = canvas.Mix(canvas.Advice, canvas.White, 0.45)
)

type wrapper struct{ art.Squares }

func (w wrapper) draw(c *canvas.Canvas) {
	w.Mat(c, foil)
	drawCreases(c, w.Squares)
}

// drawCreases shows where the squares were, once they are eaten.
func drawCreases(c *canvas.Canvas, board art.Squares) {
	crease := canvas.Mix(foil, canvas.Faint, 0.3)
	for column := range board.Columns + 1 {
		c.Block(int(board.X+float64(column)*board.Side)-1, int(board.Y), 2, int(board.Height), crease)
	}
	for row := range board.Rows + 1 {
		c.Block(int(board.X), int(board.Y+float64(row)*board.Side)-1, int(board.Width), 2, crease)
	}
}

// Draw draws what is left of the bar, and what the last bite took.
func Draw(lang *say.Language, s chomp.Scene) *canvas.Canvas {
	w := wrapper{art.Sheet(s.Rows, s.Columns)}
	c := canvas.Start(lang, art.SheetHeight(s.Rows, s.Columns), w, w.draw)
	drawLastBite(c, s, w.Squares)
	drawBar(c, s, w.Squares)
	drawMarks(c, s, w.Squares)

	const x, y, width = canvas.Width / 2, art.CaptionHeight/2 + 2, canvas.Width - 80
	switch {
	case s.Advised != nil:
		art.Caption(c, c.T("eat {square}", "square", s.Advised.String()), x, y, width, canvas.White, canvas.Advice)
	case s.Before != nil:
		art.MoveCaption(c, s.Eater, c.T("ate {square}", "square", s.Bite.String()), x, y, width)
	default:
		art.Caption(c, c.T("Do not eat the poison"), x, y, width, canvas.Ink, canvas.White)
	}
	return c
}

// Sketch draws the bar small, as one part of a sum. Latest says that the last move was in it.
func Sketch(c *canvas.Canvas, s chomp.Scene, in art.Box, latest bool) {
	const largest = 72
	board := art.FitSquares(s.Rows, s.Columns, in, largest)
	drawCreases(c, board)
	if latest {
		drawLastBite(c, s, board)
	}
	drawBar(c, s, board)
}

func drawBar(c *canvas.Canvas, s chomp.Scene, board art.Squares) {
	for row, length := range s.Left {
		for column := range length {
			colour := art.Chocolate
			if s.Advised != nil && column >= s.Advised.Column && row >= s.Advised.Row {
				colour = advised
			} else if column+row == 0 {
				colour = venom
			}
			x, y := board.At(column, row)
			art.ChocolateSquare(c, colour, x, y, board.Side)
		}
	}
	if len(s.Left) > 0 {
		x, y := board.At(0, 0)
		c.Stamp(skull{}, x, y, board.Side, board.Side, func(c *canvas.Canvas) { drawSkull(c, 0.3*board.Side) })
	}
}

type skull struct{}

func drawSkull(c *canvas.Canvas, r float64) {
	c.DrawCircle(0, -0.15*r, 0.9*r)
	c.DrawRoundedRectangle(-0.5*r, 0.3*r, r, 0.75*r, 0.15*r)
	c.Paint(canvas.White)
	c.DrawCircle(-0.38*r, -0.12*r, 0.25*r)
	c.DrawCircle(0.38*r, -0.12*r, 0.25*r)
	c.Polygon(0, 0.2*r, 0.14*r, 0.45*r, -0.14*r, 0.45*r)
	c.DrawRectangle(-0.22*r, 0.72*r, 0.1*r, 0.33*r)
	c.DrawRectangle(0.12*r, 0.72*r, 0.1*r, 0.33*r)
	c.Paint(canvas.Ink)
}

// drawLastBite lights the squares that went, with the eater's mark on the one that they chose.
func drawLastBite(c *canvas.Canvas, s chomp.Scene, board art.Squares) {
	if s.Before == nil {
		return
	}
	side := int(board.Side)
	for row := s.Bite.Row; row < len(s.Before); row++ {
		for column := s.Bite.Column; column < s.Before[row]; column++ {
			x, y := board.At(column, row)
			c.Block(int(x-board.Side/2)+1, int(y-board.Side/2)+1, side-2, side-2, canvas.Glow)
		}
	}
	x, y := board.At(s.Bite.Column, s.Bite.Row)
	c.SeatMark(s.Eater, x, y, min(0.32*board.Side, 26))
}

// drawMarks frames the column that is being chosen from, and a hint's row or square.
func drawMarks(c *canvas.Canvas, s chomp.Scene, board art.Squares) {
	frame := func(column, row, columns, rows int, colour color.RGBA) {
		x, y := board.At(column, row+rows-1)
		c.DrawRoundedRectangle(x-board.Side/2, y-board.Side/2, float64(columns)*board.Side, float64(rows)*board.Side, 6)
		c.SetColor(canvas.White)
		c.SetLineWidth(11)
		c.StrokePreserve()
		c.Trace(colour, 6)
	}
	if s.Chosen != "" {
		column, rows := int(s.Chosen[0]-'a'), 0
		for rows < len(s.Left) && s.Left[rows] > column {
			rows++
		}
		frame(column, 0, 1, rows, canvas.Gold)
	}
	if s.MarkedRow > 0 {
		frame(0, s.MarkedRow-1, s.Left[s.MarkedRow-1], 1, canvas.Advice)
	}
	if s.Advised != nil {
		frame(s.Advised.Column, s.Advised.Row, 1, 1, canvas.Advice)
	}
}
