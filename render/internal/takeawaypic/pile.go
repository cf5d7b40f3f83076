// Package takeawaypic draws poison and coins.
package takeawaypic

import (
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/takeaway"
)

const (
	height    = 576
	maxPieces = takeaway.MostShown // beyond this, a numeral stands for most of the pile

	// The last move is shown in a strip down the right.
	asideX, asideWidth = 714.0, 156.0
)

// Draw draws a scene, in the look that it asks for.
func Draw(lang *say.Language, s takeaway.Scene) *canvas.Canvas {
	draw := drawTable
	if s.Look == takeaway.House {
		draw = drawHouse
	}
	c := draw(lang, s)
	if s.Amounts != nil {
		var note string
		if s.LastMove && !s.InSum {
			note = art.LastMove(c, s.LastWins)
		}
		art.Amounts(c, s.Amounts, s.Left, note)
	}
	return c
}

// heightOf leaves room for a list of amounts.
func heightOf(s takeaway.Scene) int {
	if s.Amounts != nil {
		return height + art.AmountsHeight
	}
	return height
}

// decides reports whether taking piece n decides the game.
func decides(s takeaway.Scene, n int) bool { return n == 1 && !s.LastMove && !s.InSum }

// pieces lists the numbers of the pieces to draw, one for each place in the
// grid. A 0 is an empty place, and the place of a crowd is -1. Pieces keep
// their places as the pile shrinks.
func pieces(s takeaway.Scene) []int {
	places := make([]int, min(s.Start, maxPieces))
	for i := range min(s.Left, len(places)) {
		places[i] = i + 1
	}
	if s.Left > maxPieces {
		// The next to go stay in sight, after a crowd that stands for the rest.
		const next = takeaway.NextShown
		places[maxPieces-next-1] = -1
		for i := range next {
			places[maxPieces-next+i] = s.Left - next + 1 + i
		}
	}
	return places
}

// drawPile draws the pieces in a grid, with a hint's marks. Piece draws one,
// and returns where its number goes, which is written at the given size.
func drawPile(c *canvas.Canvas, s takeaway.Scene, grid art.Grid, size float64, piece func(n int, x, y float64) (labelY float64)) {
	for i, n := range pieces(s) {
		x, y := grid.Centre(i)
		switch {
		case n < 0:
			c.Tag("…", x, y, canvas.Medium, canvas.Ink, canvas.White)
		case n == 0 && i < s.Left+s.Taken:
			art.Hollow(c, x, y, 0.36*min(grid.Width, grid.Height))
			c.SeatMark(s.Taker, x, y, 12)
		case n > 0:
			if n > s.Left-s.Advised {
				c.DrawRoundedRectangle(x-grid.Width/2+3, y-grid.Height/2+2, grid.Width-6, grid.Height-4, 12)
				c.SetColor(canvas.Tint(canvas.Advice))
				c.FillPreserve()
				c.Dash(canvas.Advice, canvas.Line)
			}
			c.TargetBox(strconv.Itoa(n), x, y, grid.Width, grid.Height)
			labelY := piece(n, x, y)
			if slices.Contains(s.Safe, n) {
				c.Tag(strconv.Itoa(n), x, labelY, size, canvas.White, canvas.Advice)
			} else {
				c.Text(strconv.Itoa(n), x, labelY, size, canvas.Ink)
			}
		}
	}
}

// drawTaken shows who made the last move, and what they took. Piece draws one
// in a cell of the given height.
func drawTaken(c *canvas.Canvas, s takeaway.Scene, top, aspect float64, piece func(n int, x, y, height float64)) {
	if s.Taken == 0 {
		return
	}
	const mostShown = 6
	text := c.T("took {n}", "n", s.Taken)
	c.SeatMark(s.Taker, asideX, top, 24)
	c.Tag(text, asideX, top+58, canvas.FitText(text, canvas.Medium, asideWidth-20), canvas.Ink, canvas.Glow)
	shown := min(s.Taken, mostShown)
	grid := art.FitGrid(shown, aspect, 130, asideX-asideWidth/2, top+92, asideWidth, height-top-104)
	for i := range shown {
		x, y := grid.Centre(i)
		piece(s.Left+1+i, x, y, grid.Height)
	}
}
