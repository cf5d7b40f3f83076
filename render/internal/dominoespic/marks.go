package dominoespic

import (
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/dominoes"
)

// drawChoice shows the first square of a domino, and names those that could finish it.
func drawChoice(c *canvas.Canvas, s dominoes.Scene, board art.Squares) {
	if s.Chosen == nil {
		return
	}
	for _, end := range s.Ends {
		x, y := board.At(end.Column, end.Row)
		art.Halo(c, x, y, 0.42*board.Side)
		c.Text(end.String(), x, y, min(canvas.Medium, 0.4*board.Side), canvas.Ink)
	}
	x, y := board.At(s.Chosen.Column, s.Chosen.Row)
	r := 0.44 * board.Side
	c.DrawRoundedRectangle(x-r, y-r, 2*r, 2*r, 0.16*board.Side)
	c.Outline(canvas.Gold, canvas.Line+1)
}

func tintRegions(c *canvas.Canvas, s dominoes.Scene, board art.Squares) {
	for _, region := range s.Regions {
		for _, at := range region.Squares {
			fillSquare(c, board, at.Column, at.Row, canvas.Mix(canvas.Advice, canvas.White, 0.82))
		}
	}
}

func drawAdvice(c *canvas.Canvas, s dominoes.Scene, board art.Squares) {
	for _, reserved := range s.Reserved {
		x, y, upright := place(board, reserved.Domino)
		outline(c, x, y, upright, board.Side, 0.14*board.Side)
		c.Dash(canvas.Advice, 4)
		c.SeatMark(reserved.Seat, x, y, 0.2*board.Side)
	}
	if s.Advised != nil {
		x, y, upright := place(board, *s.Advised)
		outline(c, x, y, upright, board.Side, 0.08*board.Side)
		c.Outline(canvas.Mix(canvas.Advice, canvas.White, 0.25), canvas.Line)
	}
	for _, region := range s.Regions {
		at := region.Squares[len(region.Squares)/2]
		x, y := board.At(at.Column, at.Row)
		c.Tag(strconv.Itoa(region.Value), x, y, min(canvas.Large-8, 0.5*board.Side), canvas.White, canvas.Advice)
	}
	if s.Pivot {
		x, y := board.Centre()
		c.DrawCircle(x, y, 14)
		c.Outline(canvas.Advice, canvas.Line)
		c.DrawCircle(x, y, 5)
		c.Paint(canvas.White)
	}
}
