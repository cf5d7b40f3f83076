package canvas

import (
	"image"
	"image/draw"
)

// Extend returns a finished picture with a band of ink added at its foot, and
// at its sides too if it would be taller than wide. The origin is the band's
// top left corner. The old canvas must not be used again.
func (c *Canvas) Extend(band int) *Canvas {
	height := c.Height() + band
	bounds := image.Rect(0, 0, max(Width, height), height)
	size := 4 * bounds.Dx() * height
	// The pixels will join the spares, so they are no fewer than any there.
	im := &image.RGBA{Pix: make([]byte, size, max(size, len(buffer{}))), Stride: 4 * bounds.Dx(), Rect: bounds}
	extended := wrap(im, c.lang)
	extended.Block(0, 0, bounds.Dx(), height, Ink)
	at := image.Pt((bounds.Dx()-Width)/2, 0)
	draw.Draw(im, c.image.Rect.Add(at), c.image, image.Point{}, draw.Src)
	extended.add(&c.Contents, at)
	extended.Translate(0, float64(c.Height()))
	c.Release()
	return extended
}
