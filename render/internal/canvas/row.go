package canvas

import (
	"image"
	"image/color"
)

// Row is [Canvas.Block] for one row of pixels. It allocates nothing.
func (c *Canvas) Row(x, y, w int, fill color.RGBA) {
	r := image.Rect(x, y, x+w, y+1).Intersect(c.image.Rect)
	if r.Empty() {
		return
	}
	row := c.image.Pix[c.image.PixOffset(r.Min.X, y):][:4*r.Dx()]
	done := copy(row, []byte{fill.R, fill.G, fill.B, fill.A})
	for done < len(row) {
		done += copy(row[done:], row[:done])
	}
}
