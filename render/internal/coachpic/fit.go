package coachpic

import (
	"image/color"

	"referee/render/internal/canvas"
	"referee/rules/say"
)

// A label is a text, at the largest size at which it fits its room.
type label struct {
	text string
	size float64
}

func fit(c *canvas.Canvas, text say.Text, size, width float64) label {
	words := c.Say(text)
	return label{words, canvas.FitText(words, size, width)}
}

func (l label) centre(c *canvas.Canvas, x, y float64, ink color.RGBA) {
	c.Text(l.text, x, y, l.size, ink)
}

func (l label) left(c *canvas.Canvas, x, y float64, ink color.RGBA) {
	c.TextLeft(l.text, x, y, l.size, ink)
}
