package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"

	"github.com/klauspost/compress/flate"
)

// An encoder holds the scratch space for writing one PNG.
//
// The format is written here, and not by image/png, so that a faster deflate
// can be used: compression is most of what a board costs.
type encoder struct {
	quantiser
	rows     []byte
	deflated bytes.Buffer
	deflate  *flate.Writer
}

var encoders = spares[encoder]{fresh: func() *encoder {
	e := new(encoder)
	// NewWriter fails only for a level that does not exist.
	e.deflate, _ = flate.NewWriter(&e.deflated, flate.BestSpeed)
	return e
}}

// encodePNG is a variable for the sake of the benchmarks' baseline.
var encodePNG = encode

// encode writes an opaque image as a PNG of at most 256 colours.
func encode(im *image.RGBA) []byte {
	e := encoders.take()
	defer encoders.giveBack(e)

	var palette []byte
	palette, e.rows = e.quantise(im, e.rows[:0])
	e.deflated.Reset()
	e.deflated.WriteString(zlibHeader)
	e.deflate.Reset(&e.deflated)
	// Writes to a bytes.Buffer do not fail.
	_, _ = e.deflate.Write(e.rows)
	_ = e.deflate.Close()
	e.deflated.Write(binary.BigEndian.AppendUint32(nil, e.checksum(im.Rect.Dx())))

	const bitDepth, indexedColour = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(im.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(im.Rect.Dy()))
	header = append(header, bitDepth, indexedColour, 0, 0, 0)

	file := append(make([]byte, 0, e.deflated.Len()+1024), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", e.deflated.Bytes())
	return appendChunk(file, "IEND", nil)
}

const zlibHeader = "\x78\x01"

// checksum is the Adler-32 of the rows that quantise last gave. It is worked out
// from their runs, of which there are a tenth as many as pixels.
func (q *quantiser) checksum(width int) uint32 {
	const modulus = 65521
	var a, b uint64 = 1, 0
	var sum, sumOfSums, filled uint64 // of one row by itself
	for _, r := range q.runs {
		if n := uint64(r.length); n > 0 {
			if filled == uint64(width) {
				sum, sumOfSums, filled = 0, 0, 0
			}
			entry := uint64(q.colours[r.colour].entry)
			sumOfSums += n*sum + entry*n*(n+1)/2
			sum, filled = sum+n*entry, filled+n
		}
		if filled == uint64(width) {
			// A row starts with one byte more, which is 0.
			a, b = (a+sum)%modulus, (b+(filled+1)*a+sumOfSums)%modulus
		}
	}
	return uint32(b<<16 | a)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
