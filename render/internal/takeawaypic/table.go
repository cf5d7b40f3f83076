package takeawaypic

import (
	"image/color"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/takeaway"
)

const clothX, clothY, clothWidth, clothHeight = 20.0, 60.0, 604.0, 496.0

type table struct{}

// drawTable draws coins: those left on the cloth, and those just taken
// beside it.
func drawTable(lang *say.Language, s takeaway.Scene) *canvas.Canvas {
	c := canvas.Start(lang, heightOf(s), table{}, func(c *canvas.Canvas) {
		art.Table(c)
		art.Cloth(c, clothX, clothY, clothWidth, clothHeight)
	})
	c.Tag(c.T("{n} left", "n", s.Left), clothX+clothWidth/2, clothY-4, canvas.Large, canvas.Ink, canvas.White)

	grid := art.FitGrid(min(s.Start, maxPieces), 1, 150, clothX+20, clothY+44, clothWidth-40, clothHeight-64)
	drawPile(c, s, grid, max(canvas.Small, 0.3*grid.Height), func(n int, x, y float64) float64 {
		drawCoin(c, s, n, x, y-3, 0.42*grid.Height)
		return y - 3
	})
	drawTaken(c, s, 110, 1, func(n int, x, y, height float64) { drawCoin(c, s, n, x, y, 0.4*height) })
	return c
}

// drawCoin gives the last coin a star if it wins, and a cross if it loses.
func drawCoin(c *canvas.Canvas, s takeaway.Scene, n int, x, y, radius float64) {
	art.Coin(c, metal(s, n), x, y, radius)
	if !decides(s, n) {
		return
	}
	x, y, radius = x+0.7*radius, y-0.7*radius, 0.42*radius
	if s.LastWins {
		c.Star(x, y, radius)
		c.Outline(canvas.White, 2)
		return
	}
	c.Tag("×", x, y, 1.2*radius, canvas.White, canvas.Brick)
}

func metal(s takeaway.Scene, n int) color.RGBA {
	switch {
	case !decides(s, n):
		return art.Copper
	case s.LastWins:
		return canvas.Gold
	}
	return canvas.Stone
}
