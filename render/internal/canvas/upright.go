package canvas

import (
	"image"
	"image/color"
	"image/draw"
)

// TextUp is like [Canvas.Text], with the text turned to read upwards.
func (c *Canvas) TextUp(text string, x, y, size float64, colour color.RGBA) {
	s := label{text, size, colour}.sprite()
	w, h := s.height, s.width
	level := image.NewRGBA(image.Rect(0, 0, h, w))
	s.paste(level, image.Point{})
	turned := image.NewRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		turned.SetRGBA(i%w, i/w, level.RGBAAt(h-1-i/w, i%w))
	}
	x, y = c.TransformPoint(x, y)
	bounds := turned.Rect.Add(image.Pt(int(x)-w/2, int(y)-h/2))
	draw.Draw(c.image, bounds, turned, image.Point{}, draw.Over)
	c.Texts = append(c.Texts, Written{text, bounds})
}
