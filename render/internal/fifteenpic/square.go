package fifteenpic

import (
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/fifteen"
	"referee/rules/say"
)

var magic = [3][3]int{{2, 7, 6}, {9, 5, 1}, {4, 3, 8}}

const squareHeight, pitch = 640, 150.0

// cell is the middle of a cell. The sums stand in those just outside the square.
func cell(row, column float64) (x, y float64) {
	return middle + (column-1)*pitch, 310 + (row-1)*pitch
}

type square struct{}

func (square) draw(c *canvas.Canvas) {
	art.Table(c)
	c.DrawRoundedRectangle(left+50, 14, width-100, squareHeight-28, 24)
	c.Outline(canvas.Paper, canvas.Line)
	title := c.T("Every line makes 15")
	c.Text(title, middle, 50, canvas.FitText(title, canvas.Medium, width-140), canvas.Ink)
	x, y := cell(1, 1)
	for _, offset := range []float64{-pitch / 2, pitch / 2} {
		c.DrawLine(x+offset, y-1.5*pitch, x+offset, y+1.5*pitch)
		c.DrawLine(x-1.5*pitch, y+offset, x+1.5*pitch, y+offset)
	}
	c.Trace(canvas.Ink, 2*canvas.Line)
	const before, after = -0.8, 2.8
	for _, at := range [][2]float64{{0, after}, {1, after}, {2, after}, {after, after}, {after, 2}, {after, 1}, {after, 0}, {after, before}} {
		x, y := cell(at[0], at[1])
		c.Tag("15", x, y, canvas.Small+4, canvas.Ink, canvas.Grid)
	}
}

// drawSquare shows the position as tic-tac-toe, with the seats' marks for
// noughts and crosses.
func drawSquare(lang *say.Language, s fifteen.Scene) *canvas.Canvas {
	c, m := canvas.Start(lang, squareHeight, square{}, square{}.draw), marks(s)
	for row, numbers := range magic {
		for column, n := range numbers {
			x, y := cell(float64(row), float64(column))
			c.TargetBox(strconv.Itoa(n), x, y, pitch, pitch)
			tile := m.Tile(n)
			if tile.Ring == tiles.Advised {
				tile.DrawBlank(c, x, y, pitch-20, pitch-20)
			}
			if tile.Ring == tiles.Last {
				art.Halo(c, x, y, 68)
			}
			if tile.Holder != tiles.Nobody {
				c.SeatMark(tile.Holder, x, y, 62)
			}
			ink := tile.Ink()
			if tile.Holder == 0 {
				ink = canvas.White
			}
			c.Text(strconv.Itoa(n), x, y, canvas.Large+8, ink)
		}
	}
	return c
}
