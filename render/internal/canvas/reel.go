package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// A Reel gathers pictures into an animation. The zero value is empty.
type Reel struct {
	film gif.GIF
	last []byte // the pixels of the latest picture
	quantiser
}

// Add appends a picture that [New] started, to be shown for a time. Only the
// rows that have changed are kept. The canvas must not be used again.
func (r *Reel) Add(c *Canvas, show time.Duration) {
	im := c.image
	changed := im.Rect
	if len(r.last) == len(im.Pix) {
		same := func(y int) bool {
			return bytes.Equal(im.Pix[y*im.Stride:][:im.Stride], r.last[y*im.Stride:][:im.Stride])
		}
		for changed.Dy() > 1 && same(changed.Min.Y) {
			changed.Min.Y++
		}
		for changed.Dy() > 1 && same(changed.Max.Y-1) {
			changed.Max.Y--
		}
	} else if len(r.last) > len(im.Pix) {
		// What a taller picture left behind is painted over.
		im = &image.RGBA{Pix: slices.Concat(im.Pix, bytes.Repeat([]byte{Ink.R, Ink.G, Ink.B, Ink.A}, (len(r.last)-len(im.Pix))/4)), Stride: im.Stride}
		im.Rect = image.Rect(0, 0, Width, len(im.Pix)/im.Stride)
		changed = im.Rect
	}
	r.last = append(r.last[:0], im.Pix...)

	triples, rows := r.quantise(&image.RGBA{Pix: im.Pix[changed.Min.Y*im.Stride : changed.Max.Y*im.Stride], Stride: im.Stride, Rect: changed}, nil)
	// Each row starts with a byte that only PNG wants.
	frame := &image.Paletted{Pix: rows[1:], Stride: Width + 1, Rect: changed}
	for rgb := range slices.Chunk(triples, 3) {
		frame.Palette = append(frame.Palette, color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff})
	}
	r.film.Config.Width, r.film.Config.Height = Width, im.Rect.Dy()
	r.film.Image = append(r.film.Image, frame)
	r.film.Delay = append(r.film.Delay, int(show/(10*time.Millisecond)))
	c.release()
}

// GIF encodes the animation, which loops.
func (r *Reel) GIF() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &r.film)
	return file.Bytes(), err
}
