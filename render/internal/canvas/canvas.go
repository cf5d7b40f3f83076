// Package canvas is where every picture is drawn and encoded.
//
// A [Canvas] is a gg context with the house style added: flat colours inside
// ink outlines, on warm paper. It is [Width] pixels wide and is shown at as
// few as 360, so text is at least [Small] and outlines at least [Line].
//
// Drawing a path costs far more than copying pixels. So whatever is the same
// from one move to the next belongs in the backdrop given to [Start], and a
// piece that repeats goes through [Canvas.Stamp]; both are drawn once and
// cached. Avoid gradients: a picture is encoded with 256 colours.
package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"referee/rules/say"
)

// The size of a picture. Below the height that a game asks for comes a footer,
// and the two together are between 4:3 and square.
const (
	Width        = 800
	MinHeight    = 600 - FooterHeight
	MaxHeight    = 800 - FooterHeight
	FooterHeight = 64
)

// Line is the usual width of an outline.
const Line = 3

// A Canvas is a picture being drawn. It is for one goroutine.
type Canvas struct {
	*gg.Context
	Contents
	image *image.RGBA
	lang  *say.Language
}

type buffer = [4 * Width * (MaxHeight + FooterHeight)]byte

var buffers = spares[buffer]{fresh: func() *buffer { return new(buffer) }}

type backdropKey struct{ key any }

// Start starts a picture from [MinHeight] to [MaxHeight] high, on a copy of a
// backdrop. The backdrop is drawn on plain paper, and cached by key as a
// sprite is; with a nil backdrop there is only the paper.
func Start(lang *say.Language, height int, key any, backdrop func(*Canvas)) *Canvas {
	base := cached(backdropKey{key}, lang, Width, height, func(c *Canvas) {
		c.SetColor(Paper)
		c.Clear()
		if backdrop != nil {
			backdrop(c)
		}
	})
	bounds := image.Rect(0, 0, Width, height+FooterHeight)
	pixels := buffers.take()
	im := &image.RGBA{Pix: pixels[:4*Width*bounds.Dy()], Stride: 4 * Width, Rect: bounds}
	c := wrap(im, lang)
	c.paste(base, image.Point{})
	return c
}

func (c *Canvas) paste(s *sprite, at image.Point) {
	s.paste(c.image, at)
	c.add(&s.contents, at)
}

func wrap(im *image.RGBA, lang *say.Language) *Canvas {
	c := &Canvas{Context: gg.NewContextForRGBA(im), image: im, lang: lang}
	c.SetLineCapRound()
	c.SetLineJoinRound()
	return c
}

// PNG encodes a picture that [Start] started. The canvas must not be used again.
func (c *Canvas) PNG() []byte {
	defer c.Release()
	return encodePNG(c.image)
}

// Release gives back the pixels of a canvas, which must not be used again.
func (c *Canvas) Release() {
	buffers.giveBack((*buffer)(c.image.Pix[:cap(c.image.Pix)]))
	*c = Canvas{}
}

// Stamp copies a sprite of w by h pixels, centred on (x, y). The current
// transform moves that point, but neither turns nor scales the sprite. The
// first time, paint draws it, with the origin at its centre. The key is a
// comparable value, of a type of the caller's own, that holds everything but
// the size and the language on which the drawing depends.
func (c *Canvas) Stamp(key any, x, y, w, h float64, paint func(*Canvas)) {
	width, height := int(math.Ceil(w)), int(math.Ceil(h))
	s := cached(key, c.lang, width, height, func(c *Canvas) {
		c.Translate(float64(width)/2, float64(height)/2)
		paint(c)
	})
	x, y = c.TransformPoint(x, y)
	at := image.Pt(int(math.Round(x-float64(width)/2)), int(math.Round(y-float64(height)/2)))
	c.paste(s, at)
}

// Paint fills the current path, and clears it.
func (c *Canvas) Paint(fill color.Color) {
	c.SetColor(fill)
	c.Fill()
}

// Trace strokes the current path, and clears it. The width is in pixels,
// whatever the current transform.
func (c *Canvas) Trace(stroke color.Color, width float64) {
	c.SetColor(stroke)
	c.SetLineWidth(width)
	c.Stroke()
}

// Dash is like [Canvas.Trace], with a dashed line.
func (c *Canvas) Dash(stroke color.Color, width float64) {
	c.SetDash(2*width, 2.5*width)
	c.Trace(stroke, width)
	c.SetDash()
}

// Outline fills the current path, inks round it, and clears it.
func (c *Canvas) Outline(fill color.Color, width float64) {
	c.SetColor(fill)
	c.FillPreserve()
	c.Trace(Ink, width)
}

// Polygon adds a closed path through the points x0, y0, x1, y1 and so on.
func (c *Canvas) Polygon(xy ...float64) {
	c.NewSubPath()
	for i := 0; i+1 < len(xy); i += 2 {
		c.LineTo(xy[i], xy[i+1])
	}
	c.ClosePath()
}

// Star adds a five-pointed star to the path.
func (c *Canvas) Star(x, y, r float64) {
	c.NewSubPath()
	for i := range 10 {
		reach := r * (1 - 0.52*float64(i%2))
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		c.LineTo(x+reach*sin, y-reach*cos)
	}
	c.ClosePath()
}

// Block fills a rectangle of whole pixels, far faster than a path would.
func (c *Canvas) Block(x, y, w, h int, fill color.Color) {
	draw.Draw(c.image, image.Rect(x, y, x+w, y+h), image.NewUniform(fill), image.Point{}, draw.Src)
}
