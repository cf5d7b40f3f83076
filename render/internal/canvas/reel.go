package canvas

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// A Reel gathers pictures into an animation. It compresses each as it comes, so
// a long film takes no more memory than its file. The zero value is empty.
type Reel struct {
	frames []byte // as a GIF has them
	last   []byte // the pixels of the latest picture
	err    error
}

// Add appends a picture that [Start] started, to be shown for a time. Only the
// rows that have changed are kept. The canvas must not be used again.
func (r *Reel) Add(c *Canvas, show time.Duration) {
	defer c.Release()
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

	e := encoders.take()
	defer encoders.giveBack(e)
	triples, rows := e.quantise(&image.RGBA{Pix: im.Pix[changed.Min.Y*im.Stride : changed.Max.Y*im.Stride], Stride: im.Stride, Rect: changed})
	// Each row starts with a byte that only PNG wants.
	frame := &image.Paletted{Pix: rows[1:], Stride: Width + 1, Rect: changed}
	for rgb := range slices.Chunk(triples, 3) {
		frame.Palette = append(frame.Palette, color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff})
	}

	// The standard library writes only whole files, so the frame is cut out of one.
	const header, trailer = 13, 1 // bytes, in a file with one frame and no shared palette
	var file bytes.Buffer
	r.err = cmp.Or(r.err, gif.EncodeAll(&file, &gif.GIF{
		Config: image.Config{Width: Width, Height: changed.Max.Y},
		Image:  []*image.Paletted{frame}, Delay: []int{int(show / (10 * time.Millisecond))},
	}))
	if r.err == nil {
		r.frames = append(r.frames, file.Bytes()[header:file.Len()-trailer]...)
	}
}

// GIF returns the animation, which loops.
func (r *Reel) GIF() ([]byte, error) {
	const (
		noSharedPalette = "\x00\x00\x00"
		loopForEver     = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
		trailer         = ";"
	)
	header := binary.LittleEndian.AppendUint16([]byte("GIF89a"), Width)
	header = binary.LittleEndian.AppendUint16(header, uint16(len(r.last)/(4*Width)))
	return slices.Concat(header, []byte(noSharedPalette+loopForEver), r.frames, []byte(trailer)), r.err
}
