package takeawaypic

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/takeaway"
)

const roomX, roomY, roomWidth, roomHeight, roofHeight = 40.0, 128.0, 572.0, 412.0, 112.0

// house keys the backdrop, whose floors depend on how many children there are.
type house struct{ floors int }

// drawHouse draws poison: the children in the ogre's house, and those just
// rescued on the grass outside.
func drawHouse(lang *say.Language, s takeaway.Scene) *canvas.Canvas {
	grid := art.FitGrid(min(s.Start, maxPieces), 0.62, 200, roomX+4, roomY, roomWidth-8, roomHeight)
	grid.Top, grid.Height = roomY, roomHeight/float64(grid.Rows)
	c := canvas.Start(lang, heightOf(s), house{grid.Rows}, func(c *canvas.Canvas) {
		art.Meadow(c, 300)
		art.House(c, roomX, roomY, roomWidth, roomHeight, roofHeight)
		for floor := range grid.Rows {
			c.DrawRectangle(roomX, roomY+float64(floor+1)*grid.Height-floorDepth, roomWidth, floorDepth)
			c.Outline(canvas.Tint(canvas.Wood), 2)
		}
	})
	c.Tag(c.T("{n} inside", "n", s.Left), roomX+roomWidth/2, roomY-roofHeight/2, canvas.Large, canvas.Ink, canvas.White)

	tall := min(grid.Height-floorDepth-8, grid.Width/art.FigureAspect)
	drawPile(c, s, grid, canvas.Small+3, func(n int, x, y float64) float64 {
		floor := y + grid.Height/2 - floorDepth
		drawChild(c, s, n, x, floor-tall/2, tall)
		return floor + floorDepth/2
	})
	drawTaken(c, s, 196, art.FigureAspect, func(n int, x, y, height float64) { drawChild(c, s, n, x, y, height-4) })
	return c
}

// floorDepth leaves room on each floor's edge for the children's numbers.
const floorDepth = 32

func drawChild(c *canvas.Canvas, s takeaway.Scene, n int, x, y, height float64) {
	if decides(s, n) && !s.LastWins {
		art.Ogre(c, x, y, height)
		return
	}
	art.Child(c, n, n > s.Left, x, y, height)
	if decides(s, n) {
		c.Star(x+0.26*height, y-0.36*height, 0.17*height)
		c.Outline(canvas.Gold, 2)
	}
}
