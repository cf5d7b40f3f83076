package canvas

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"referee/render/internal/fonts"
	"referee/rules/say"
)

// Text sizes, in pixels. Small is the least that can be read on a phone.
const (
	Small  = 24
	Medium = 32
	Large  = 48
	Huge   = 88
)

type label struct {
	text   string
	size   float64
	colour color.RGBA
}

// margin leaves room for glyphs that reach past their advance.
const margin = 2

// sprite returns the label with its capitals and digits centred in height.
func (l label) sprite() *sprite {
	l.size = math.Round(l.size)
	return sprites.get(l, func() *sprite {
		const capitalHeight = 0.73
		width := fixed.I(2 * margin)
		for face, run := range l.runs {
			width += font.MeasureString(face, run)
		}
		height := 2 * int(math.Ceil(0.7*l.size))
		im := image.NewRGBA(image.Rect(0, 0, width.Ceil(), height))
		baseline := int(math.Round((float64(height) + capitalHeight*l.size) / 2))
		d := font.Drawer{Dst: im, Src: image.NewUniform(l.colour), Dot: fixed.P(margin, baseline)}
		for face, run := range l.runs {
			d.Face = face
			d.DrawString(run)
		}
		return spriteOf(im)
	})
}

// runs yields the label's text in parts, each with the face that has its glyphs.
func (l label) runs(yield func(font.Face, string) bool) {
	for typeface, run := range fonts.Bold.Runs(l.text) {
		// NewFace fails only for a nil font.
		face, _ := opentype.NewFace(typeface.Parsed(), &opentype.FaceOptions{Size: l.size, DPI: 72})
		if !yield(face, run) {
			return
		}
	}
}

// Say puts a text into the picture's language.
func (c *Canvas) Say(text say.Text) string { return c.lang.Say(text) }

// T is short for c.Say(say.T(template, args...)).
func (c *Canvas) T(template string, args ...any) string { return c.lang.T(template, args...) }

// TextWidth measures text.
func TextWidth(text string, size float64) float64 {
	return float64(label{text, size, Ink}.sprite().width - 2*margin)
}

// FitText returns the largest size, up to size, at which text fits a width.
func FitText(text string, size, width float64) float64 {
	if natural := TextWidth(text, size); natural > width {
		return math.Floor(size * width / natural)
	}
	return size
}

// Text writes text centred on (x, y). The current transform moves that point,
// but neither turns nor scales the text.
func (c *Canvas) Text(text string, x, y, size float64, colour color.RGBA) {
	c.write(label{text, size, colour}, x, y, 0.5)
}

// TextLeft is like [Canvas.Text], with the text starting at x.
func (c *Canvas) TextLeft(text string, x, y, size float64, colour color.RGBA) {
	c.write(label{text, size, colour}, x, y, 0)
}

// TextRight is like [Canvas.Text], with the text ending at x.
func (c *Canvas) TextRight(text string, x, y, size float64, colour color.RGBA) {
	c.write(label{text, size, colour}, x, y, 1)
}

func (c *Canvas) write(l label, x, y, anchor float64) {
	s := l.sprite()
	x, y = c.TransformPoint(x, y)
	left := x - margin - anchor*float64(s.width-2*margin)
	at := image.Pt(int(math.Round(left)), int(math.Round(y))-s.height/2)
	s.paste(c.image, at)
	c.Texts = append(c.Texts, Written{l.text, image.Rect(margin, 0, s.width-margin, s.height).Add(at)})
}

type tag struct {
	label
	fill color.RGBA
}

// Tag writes text on an outlined pill, centred on (x, y).
func (c *Canvas) Tag(text string, x, y, size float64, colour, fill color.RGBA) {
	h := math.Round(1.5 * size)
	w := max(h, TextWidth(text, size)+0.8*size)
	c.Stamp(tag{label{text, size, colour}, fill}, x, y, w+2*Line, h+2*Line, func(c *Canvas) {
		c.DrawRoundedRectangle(-w/2, -h/2, w, h, h/2)
		c.Outline(fill, Line)
		c.Text(text, 0, 0, size, colour)
	})
}
