package canvas

import (
	"encoding/binary"
	"image"
	"slices"
)

// A quantiser reduces a picture to 256 colours.
//
// A board is a few dozen flat colours, and thousands of blends along their
// edges. The flat ones are kept exactly. The blends are pooled with their near
// neighbours, and the palette goes to the pools that would be missed most.
type quantiser struct {
	runs    []run
	colours []colourUse
	index   map[uint32]int32 // into colours
	pools   []pool
}

// A run is a stretch of one colour within a row.
type run struct{ colour, length int32 }

type colourUse struct {
	rgba   uint32
	pixels int32
	pool   int32
}

type pool struct {
	sum    [3]int // of each channel, over the pixels
	mean   [3]int
	pixels int
	entry  byte // the nearest palette entry so far
	error  int  // the squared distance to it
}

// quantise returns the palette as RGB triples, and appends the pixels to rows
// as PNG has them: each row a filter byte of 0, then its palette indexes.
func (q *quantiser) quantise(im *image.RGBA, rows []byte) (palette, indexed []byte) {
	q.scan(im)
	q.gather()
	palette = q.choose()

	width := im.Rect.Dx()
	rows = slices.Grow(rows, (width+1)*im.Rect.Dy())[:(width+1)*im.Rect.Dy()]
	at := 0
	for _, r := range q.runs {
		if at%(width+1) == 0 {
			rows[at] = 0
			at++
		}
		fill(rows[at:at+int(r.length)], q.pools[q.colours[r.colour].pool].entry)
		at += int(r.length)
	}
	return palette, rows
}

func fill(span []byte, value byte) {
	for word := uint64(value) * 0x0101010101010101; len(span) >= 8; span = span[8:] {
		binary.LittleEndian.PutUint64(span, word)
	}
	for i := range span {
		span[i] = value
	}
}

// scan splits the picture into runs, and counts each colour's pixels.
func (q *quantiser) scan(im *image.RGBA) {
	if q.index == nil {
		q.index = map[uint32]int32{}
	}
	clear(q.index)
	q.runs, q.colours = q.runs[:0], q.colours[:0]
	for row := range slices.Chunk(im.Pix, im.Stride) {
		for len(row) > 0 {
			rgba := binary.LittleEndian.Uint32(row)
			n := 4
			for pair := uint64(rgba)<<32 | uint64(rgba); n+8 <= len(row) && binary.LittleEndian.Uint64(row[n:]) == pair; {
				n += 8
			}
			if n < len(row) && binary.LittleEndian.Uint32(row[n:]) == rgba {
				n += 4
			}
			i, seen := q.index[rgba]
			if !seen {
				i = int32(len(q.colours))
				q.index[rgba], q.colours = i, append(q.colours, colourUse{rgba: rgba})
			}
			q.colours[i].pixels += int32(n / 4)
			q.runs = append(q.runs, run{colour: i, length: int32(n / 4)})
			row = row[n:]
		}
	}
}

// gather gives each flat colour a pool of its own, and pools the blends that
// agree in the top four bits of each channel.
func (q *quantiser) gather() {
	const flat = 300 // pixels
	var shared [1 << 12]int32
	q.pools = append(q.pools[:0], pool{}) // so that 0 in shared means none yet
	for i := range q.colours {
		c := &q.colours[i]
		rgb := [3]int{int(c.rgba & 0xff), int(c.rgba >> 8 & 0xff), int(c.rgba >> 16 & 0xff)}
		slot := new(int32)
		if c.pixels < flat {
			slot = &shared[rgb[0]>>4<<8|rgb[1]>>4<<4|rgb[2]>>4]
		}
		if *slot == 0 {
			*slot, q.pools = int32(len(q.pools)), append(q.pools, pool{})
		}
		c.pool = *slot
		p := &q.pools[c.pool]
		p.pixels += int(c.pixels)
		for k, channel := range rgb {
			p.sum[k] += channel * int(c.pixels)
			p.mean[k] = p.sum[k] / p.pixels
		}
	}
}

// choose adds to the palette, one at a time, the pool whose pixels are worst
// served by it.
func (q *quantiser) choose() []byte {
	palette := make([]byte, 0, 3*256)
	worst := &q.pools[1]
	for entry := 0; entry < 256 && worst != nil; entry++ {
		added := worst.mean
		palette = append(palette, byte(added[0]), byte(added[1]), byte(added[2]))
		worst = nil
		var most int64
		for i := range q.pools {
			p := &q.pools[i]
			r, g, b := p.mean[0]-added[0], p.mean[1]-added[1], p.mean[2]-added[2]
			if distance := r*r + g*g + b*b; distance < p.error || entry == 0 {
				p.entry, p.error = byte(entry), distance
			}
			if loss := int64(p.error) * int64(p.pixels); loss > most {
				worst, most = p, loss
			}
		}
	}
	return palette
}
