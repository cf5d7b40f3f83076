package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// An encoder holds the scratch space for writing one PNG.
//
// The format is written here, and not by image/png, so that a faster deflate
// can be used: compression is most of what a board costs.
type encoder struct {
	quantiser
	rows     []byte
	deflated bytes.Buffer
	deflate  *zlib.Writer
}

var encoders = sync.Pool{New: func() any {
	e := new(encoder)
	// NewWriterLevel fails only for a level that does not exist.
	e.deflate, _ = zlib.NewWriterLevel(&e.deflated, 4)
	return e
}}

// encodePNG is a variable for the sake of the benchmarks' baseline.
var encodePNG = encode

// encode writes an opaque image as a PNG of at most 256 colours.
func encode(im *image.RGBA) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)

	var palette []byte
	palette, e.rows = e.quantise(im, e.rows[:0])
	e.deflated.Reset()
	e.deflate.Reset(&e.deflated)
	// Writes to a bytes.Buffer do not fail.
	_, _ = e.deflate.Write(e.rows)
	_ = e.deflate.Close()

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

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
