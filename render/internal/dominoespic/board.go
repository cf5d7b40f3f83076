// Package dominoespic draws Domineering and Cram: a tiled board, and dominoes that
// carry the marks of those who laid them.
package dominoespic

import (
	"image/color"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/dominoes"
	"referee/rules/say"
)

type floor struct{ art.Squares }

func (f floor) draw(c *canvas.Canvas) {
	f.Mat(c, canvas.Paper)
	drawTiles(c, f.Squares)
}

func drawTiles(c *canvas.Canvas, board art.Squares) {
	c.Block(int(board.X)-3, int(board.Y)-3, int(board.Width)+6, int(board.Height)+6, canvas.Ink)
	c.Block(int(board.X), int(board.Y), int(board.Width), int(board.Height), canvas.Faint)
	for i := range board.Rows * board.Columns {
		column, row := i%board.Columns, i/board.Columns
		fillSquare(c, board, column, row, []color.RGBA{canvas.Mix(canvas.Grid, canvas.White, 0.4), canvas.White}[(column+row)%2])
	}
}

func fillSquare(c *canvas.Canvas, board art.Squares, column, row int, fill color.RGBA) {
	x, y := board.At(column, row)
	c.Block(int(x-board.Side/2)+1, int(y-board.Side/2)+1, int(board.Side)-2, int(board.Side)-2, fill)
}

// Draw draws the board, with the last move above it.
func Draw(lang *say.Language, s dominoes.Scene) *canvas.Canvas {
	f := floor{art.Sheet(s.Rows, s.Columns)}
	c := canvas.Start(lang, art.SheetHeight(s.Rows, s.Columns), f, f.draw)
	tintRegions(c, s, f.Squares)
	drawPieces(c, s, f.Squares, true)
	drawChoice(c, s, f.Squares)
	drawAdvice(c, s, f.Squares)
	drawHeading(c, s)
	return c
}

// Sketch draws the board small, as one part of a sum. Latest says that the last move was in it.
func Sketch(c *canvas.Canvas, s dominoes.Scene, in art.Box, latest bool) {
	const largest = 72
	if !s.EitherWay {
		drawKey(c, in.X+in.Width-keyThickness, in.Y+in.Height/2, true)
		in.Width -= 2*keyThickness + 12
	}
	board := art.FitSquares(s.Rows, s.Columns, in.Inset(3), largest)
	drawTiles(c, board)
	drawPieces(c, s, board, latest)
}

type hole struct{}

func drawPieces(c *canvas.Canvas, s dominoes.Scene, board art.Squares, latest bool) {
	for _, at := range s.Holes {
		x, y := board.At(at.Column, at.Row)
		c.Stamp(hole{}, x, y, board.Side, board.Side, func(c *canvas.Canvas) {
			r := board.Side / 2
			c.DrawRectangle(-r, -r, 2*r, 2*r)
			c.Paint(canvas.Ink)
			c.DrawLine(-0.45*r, -0.45*r, 0.45*r, 0.45*r)
			c.DrawLine(-0.45*r, 0.45*r, 0.45*r, -0.45*r)
			c.Trace(canvas.Faint, canvas.Line)
		})
	}
	for i, laid := range s.Laid {
		fresh := latest && i == len(s.Laid)-1
		if fresh {
			for _, at := range laid.Domino {
				fillSquare(c, board, at.Column, at.Row, canvas.Gold)
			}
		}
		x, y, upright := place(board, laid.Domino)
		piece{laid.Seat, upright, fresh}.stamp(c, x, y, board.Side)
	}
}

// place returns the middle of a domino, and which way it lies.
func place(board art.Squares, d dominoes.Domino) (x, y float64, upright bool) {
	x0, y0 := board.At(d[0].Column, d[0].Row)
	x1, y1 := board.At(d[1].Column, d[1].Row)
	return (x0 + x1) / 2, (y0 + y1) / 2, d[0].Column == d[1].Column
}

// drawHeading shows the advice or the last move, who lays which way, and an unusual ending.
func drawHeading(c *canvas.Canvas, s dominoes.Scene) {
	const y, width = art.CaptionHeight/2 + 2, 330
	x := float64(canvas.Width / 2)
	if s.LastLoses {
		art.Caption(c, c.T("last move loses"), 520, y, 290, canvas.White, canvas.Brick)
		x = 195
	}
	switch {
	case s.Advised != nil:
		art.Caption(c, s.Advised.String(), x, y, width, canvas.White, canvas.Advice)
	case s.Laid != nil:
		last := s.Laid[len(s.Laid)-1]
		art.MoveCaption(c, last.Seat, last.String(), x, y, width)
	default:
		art.Caption(c, c.T("Lay a domino"), x, y, width, canvas.Ink, canvas.White)
	}
	if !s.EitherWay {
		drawKey(c, 726, y, false)
	}
}

const keyThickness = 32

// drawKey shows the two seats' dominoes, side by side or one above the other.
func drawKey(c *canvas.Canvas, x, y float64, stacked bool) {
	dx, dy := 1.0, 0.0
	if stacked {
		dx, dy = dy, dx
	}
	piece{seat: rules.Seat(0), upright: true}.stamp(c, x-dx*1.1*keyThickness, y-dy*0.7*keyThickness, keyThickness)
	piece{seat: rules.Seat(1)}.stamp(c, x+dx*0.7*keyThickness, y+dy*1.1*keyThickness, keyThickness)
}
