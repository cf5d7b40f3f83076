package subdivvypic

import (
	"math"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/subdivvy"
)

// mostSquares is the most that are drawn one by one, in rows of ten.
const mostSquares = 60

func drawFoil(c *canvas.Canvas) {
	const teeth = 20
	for _, side := range []struct{ x, top, way float64 }{{foilX + foilWidth - 12, foilY, 1}, {foilX + 12, foilY + foilHeight, -1}} {
		for i := range teeth + 1 {
			c.LineTo(side.x+side.way*float64(i%2)*12, side.top+side.way*foilHeight*float64(i)/teeth)
		}
	}
	c.ClosePath()
	c.Outline(canvas.Tint(canvas.Stone), canvas.Line)
}

func drawChocolate(c *canvas.Canvas, s subdivvy.Scene) {
	before := s.Number + s.Subtracted
	if before > mostSquares {
		drawWrapped(c, s)
		return
	}
	columns := 10
	if before <= 15 {
		columns = min(5, before)
	}
	rows := (before + columns - 1) / columns
	side := math.Floor(min(120, (foilWidth-64)/float64(columns), (foilHeight-24)/float64(rows)))
	grid := art.Grid{
		Columns: columns, Rows: rows, Width: side, Height: side,
		Left: middle - side*float64(columns)/2, Top: foilY + (foilHeight-side*float64(rows))/2,
	}
	for i := range before {
		x, y := grid.Centre(i)
		switch {
		case i >= s.Number:
			art.Hollow(c, x, y, 0.4*side)
			c.SeatMark(s.Subtracter, x, y, 0.18*side)
		case i >= s.Number-s.Advised:
			art.ChocolateSquare(c, canvas.Mix(canvas.Advice, canvas.White, 0.45), x, y, side)
		default:
			art.ChocolateSquare(c, art.Chocolate, x, y, side)
		}
	}
}

// drawWrapped stands for a bar with too many squares to count.
func drawWrapped(c *canvas.Canvas, s subdivvy.Scene) {
	const side, left, top, wrapperX, wrapperWidth = 80, 68, foilY + 30, 56, 500
	for i := range 9 {
		if column, row := i/3, i%3; column < 2 || row > 0 || s.Subtracted == 0 {
			art.ChocolateSquare(c, art.Chocolate, left+(float64(column)+5.8)*side, top+(float64(row)+0.5)*side, side)
		}
	}
	if s.Subtracted > 0 {
		art.Hollow(c, left+7.8*side, top+side/2, 0.4*side)
		c.SeatMark(s.Subtracter, left+7.8*side, top+side/2, 0.18*side)
	}
	const x, y = wrapperX + wrapperWidth/2, foilY + foilHeight/2
	c.Stamp(wrapper{}, x, y, wrapperWidth+6, 3*side+26, func(c *canvas.Canvas) {
		c.DrawRoundedRectangle(-wrapperWidth/2, -1.5*side-10, wrapperWidth, 3*side+20, 10)
		c.Outline(canvas.Brick, canvas.Line)
		c.DrawRoundedRectangle(-wrapperWidth/2+24, -84, wrapperWidth-48, 168, 84)
		c.Outline(canvas.Paper, canvas.Line)
		noun := c.T("squares")
		c.Text(noun, 0, 44, canvas.FitText(noun, canvas.Medium, wrapperWidth-110), canvas.Ink)
	})
	text := c.Say(say.Number(s.Number))
	c.Text(text, x, y-16, canvas.FitText(text, canvas.Huge-12, wrapperWidth-110), canvas.Ink)
}

type wrapper struct{}
