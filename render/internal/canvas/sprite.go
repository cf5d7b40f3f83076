package canvas

import (
	"encoding/binary"
	"image"
	"slices"
)

// A sprite is a finished drawing, which nobody changes. Drawings are mostly flat
// colour, so it is kept as spans: a tenth of the bytes, and quicker to paste.
type sprite struct {
	width, height int
	spans         []span
	pixels        []byte // premultiplied RGBA
	contents      Contents
}

// A span is a stretch of one row. Transparent stretches have none.
type span struct {
	x, y, length int16
	kind         spanKind
	at           int32 // in pixels
}

type spanKind byte

const (
	flat    spanKind = iota // one opaque colour
	varied                  // opaque pixels
	blended                 // pixels through which the background shows
)

func spriteOf(im *image.RGBA) *sprite {
	const shortestFlat = 4 * 16 // bytes; a shorter run is quicker to copy
	s := &sprite{width: im.Rect.Dx(), height: im.Rect.Dy()}
	for y := range s.height {
		row := im.Pix[y*im.Stride:][:4*s.width]
		for x := 0; x < len(row); {
			n := runLength(row[x:])
			next := span{x: int16(x / 4), y: int16(y), length: int16(n / 4), kind: varied, at: int32(len(s.pixels))}
			kept := row[x : x+n]
			x += n
			switch alpha := kept[3]; {
			case alpha == 0:
				continue
			case alpha < 0xff:
				next.kind = blended
			case n >= shortestFlat:
				next.kind, kept = flat, kept[:4]
			}
			s.add(next)
			s.pixels = append(s.pixels, kept...)
		}
	}
	s.spans, s.pixels = slices.Clone(s.spans), slices.Clone(s.pixels)
	return s
}

func (s *sprite) add(next span) {
	if n := len(s.spans); n > 0 {
		if last := &s.spans[n-1]; last.kind == next.kind && next.kind != flat && last.y == next.y && last.x+last.length == next.x {
			last.length += next.length
			return
		}
	}
	s.spans = append(s.spans, next)
}

// bytes is about how much memory the sprite takes.
func (s *sprite) bytes() int64 {
	const spanBytes, bookkeeping = 12, 256
	return int64(spanBytes*len(s.spans) + len(s.pixels) + s.contents.bytes() + bookkeeping)
}

// paste draws the sprite over an image whose bounds start at the origin, with
// its top left corner at a point.
func (s *sprite) paste(on *image.RGBA, at image.Point) {
	for _, span := range s.spans {
		x, y := at.X+int(span.x), at.Y+int(span.y)
		from, to := max(x, 0), min(x+int(span.length), on.Rect.Max.X)
		if y < 0 || y >= on.Rect.Max.Y || from >= to {
			continue
		}
		dst, src := on.Pix[y*on.Stride+4*from:y*on.Stride+4*to], s.pixels[span.at:]
		switch span.kind {
		case flat:
			repeat(dst, src[:4])
		case varied:
			copy(dst, src[4*(from-x):])
		case blended:
			blend(dst, src[4*(from-x):])
		}
	}
}

// repeat fills a stretch with one pixel, by doubling.
func repeat(dst, pixel []byte) {
	done := min(len(dst), 64)
	for i, rgba := 0, binary.LittleEndian.Uint32(pixel); i < done; i += 4 {
		binary.LittleEndian.PutUint32(dst[i:], rgba)
	}
	for done < len(dst) {
		done += copy(dst[done:], dst[:done])
	}
}

func blend(dst, src []byte) {
	for i := 0; i < len(dst); i += 4 {
		d, s := (*[4]byte)(dst[i:]), (*[4]byte)(src[i:])
		through := uint32(0xff - s[3])
		for k := range d {
			d[k] = s[k] + byte((uint32(d[k])*through+0x7f)/0xff)
		}
	}
}

// runLength counts the bytes, at the start of a row, that repeat its first pixel.
func runLength(row []byte) int {
	rgba := binary.LittleEndian.Uint32(row)
	if len(row) < 8 || binary.LittleEndian.Uint32(row[4:]) != rgba {
		return 4
	}
	n, pair := 8, uint64(rgba)<<32|uint64(rgba)
	for ; n+32 <= len(row); n += 32 {
		eight := (*[32]byte)(row[n:])
		if binary.LittleEndian.Uint64(eight[:])^pair|(binary.LittleEndian.Uint64(eight[8:])^pair)|
			(binary.LittleEndian.Uint64(eight[16:])^pair)|(binary.LittleEndian.Uint64(eight[24:])^pair) != 0 {
			break
		}
	}
	for n < len(row) && binary.LittleEndian.Uint32(row[n:]) == rgba {
		n += 4
	}
	return n
}
