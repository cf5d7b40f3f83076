package tiles

import (
	"referee/render/internal/art"
	"referee/render/internal/canvas"
)

// Page fills a backdrop with a sheet of squared paper that lies on a table,
// and starts so far down.
func Page(c *canvas.Canvas, top int) {
	const margin, square = 12, 32
	art.Table(c)
	w, h := canvas.Width-2*margin, c.Height()-top-margin
	c.Block(margin, top, w, h, canvas.Paper)
	rule := canvas.Mix(canvas.Paper, canvas.Grid, 0.5)
	for x := square; x < w; x += square {
		c.Block(margin+x, top, 2, h, rule)
	}
	for y := square; y < h; y += square {
		c.Block(margin, top+y, w, 2, rule)
	}
	c.DrawRectangle(margin, float64(top), float64(w), float64(h))
	c.Trace(canvas.Ink, canvas.Line)
}

// Sum adds some numbers up.
func Sum(numbers []int) int {
	sum := 0
	for _, n := range numbers {
		sum += n
	}
	return sum
}
