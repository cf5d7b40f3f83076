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
	deflated bytes.Buffer
	writers  map[int]*flate.Writer // by level; each takes up to a megabyte
}

var encoders = spares[encoder]{fresh: func() *encoder { return &encoder{writers: map[int]*flate.Writer{}} }}

// deflater returns a writer for the picture that was last quantised. One with a
// lot of detail would pass 40 kB at the quickest level, so it gets a level that
// takes twice as long and saves an eighth.
func (e *encoder) deflater() *flate.Writer {
	const manyRuns, thorough = 70_000, 5
	level := flate.BestSpeed
	if len(e.runs) > manyRuns {
		level = thorough
	}
	if e.writers[level] == nil {
		// NewWriter fails only for a level that does not exist.
		e.writers[level], _ = flate.NewWriter(nil, level)
	}
	e.writers[level].Reset(&e.deflated)
	return e.writers[level]
}

// encodePNG is a variable for the sake of the benchmarks' baseline.
var encodePNG = encode

// encode writes an opaque image as a PNG of at most 256 colours. It spoils the image.
func encode(im *image.RGBA) []byte {
	e := encoders.take()
	defer encoders.giveBack(e)

	palette, rows := e.quantise(im)
	e.deflated.Reset()
	e.deflated.WriteString(zlibHeader)
	deflate := e.deflater()
	// Writes to a bytes.Buffer do not fail.
	_, _ = deflate.Write(rows)
	_ = deflate.Close()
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
