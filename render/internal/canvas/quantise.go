package canvas

import (
	"bytes"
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
	recent  [1 << 12]int32   // by hash, a guess at what index would say
	pools   []pool
}

// A run is a stretch of one colour within a row. One of no length stands for a
// whole row that repeats the row above.
type run struct{ colour, length int32 }

type colourUse struct {
	rgba   uint32
	pixels int32
	pool   int32
	entry  byte
}

type pool struct {
	sum    [3]int // of each channel, over the pixels
	mean   [3]int
	pixels int
	entry  byte // the nearest palette entry so far
	error  int  // the squared distance to it
	unseen int  // the error up to which it needs no entry of its own
}

// quantise returns the palette as RGB triples, and the pixels as PNG has them:
// each row a filter byte of 0, then its palette indexes. Those are written over
// the image's own pixels.
func (q *quantiser) quantise(im *image.RGBA) (palette, rows []byte) {
	q.scan(im)
	q.gather()
	palette = q.choose()

	for i, c := range q.colours {
		q.colours[i].entry = q.pools[c.pool].entry
	}
	rows, width := im.Pix, im.Rect.Dx()
	at, rowEnd := 0, 0
	for _, r := range q.runs {
		if at == rowEnd {
			if rowEnd += width + 1; r.length == 0 {
				at += copy(rows[at:], rows[at-width-1:at])
				continue
			}
			rows[at] = 0
			at++
		}
		fill(rows[at:], int(r.length), q.colours[r.colour].entry)
		at += int(r.length)
	}
	return palette, rows[:at]
}

// fill sets the first n bytes, and may set up to 31 more. Most runs are shorter
// than that, so the processor seldom guesses wrong about the loop.
func fill(row []byte, n int, value byte) {
	word := uint64(value) * 0x0101010101010101
	for i := 0; i < n; i += 32 {
		block := (*[32]byte)(row[i:])
		binary.LittleEndian.PutUint64(block[:], word)
		binary.LittleEndian.PutUint64(block[8:], word)
		binary.LittleEndian.PutUint64(block[16:], word)
		binary.LittleEndian.PutUint64(block[24:], word)
	}
}

// scan splits the picture into runs, and counts each colour's pixels.
func (q *quantiser) scan(im *image.RGBA) {
	if q.index == nil {
		q.index = map[uint32]int32{}
	}
	clear(q.index)
	q.runs, q.colours = q.runs[:0], q.colours[:0]
	for rest := im.Pix; len(rest) > 0; {
		row, copies := rest[:im.Stride], int32(0)
		for ; bytes.HasPrefix(rest, row); rest = rest[len(row):] {
			copies++
		}
		q.scanRow(row, copies)
		for range copies - 1 {
			q.runs = append(q.runs, run{})
		}
	}
}

// scanRow notes the runs of a row, of which the picture has so many copies.
func (q *quantiser) scanRow(row []byte, copies int32) {
	runs := slices.Grow(q.runs, len(row)/4)
	for len(row) > 0 {
		rgba, n := binary.LittleEndian.Uint32(row), 4
		if len(row) >= 8 && binary.LittleEndian.Uint32(row[4:]) == rgba {
			n = runLength(row)
		}
		r := run{colour: q.colourOf(rgba), length: int32(n / 4)}
		q.colours[r.colour].pixels += copies * r.length
		runs, row = append(runs, r), row[n:]
	}
	q.runs = runs
}

func (q *quantiser) colourOf(rgba uint32) int32 {
	guess := &q.recent[rgba*0x9e3779b1>>20]
	if int(*guess) < len(q.colours) && q.colours[*guess].rgba == rgba {
		return *guess
	}
	i, seen := q.index[rgba]
	if !seen {
		i = int32(len(q.colours))
		q.index[rgba], q.colours = i, append(q.colours, colourUse{rgba: rgba})
	}
	*guess = i
	return i
}

// gather gives each flat colour a pool of its own, and pools the blends that
// agree in the top four bits of each channel.
func (q *quantiser) gather() {
	const (
		wide = 300 // pixels

		// An edge may be this far out in each channel. Fewer shades compress better.
		leeway = 10
	)
	var shared [1 << 12]int32
	q.pools = append(q.pools[:0], pool{}) // so that 0 in shared means none yet
	for i := range q.colours {
		c := &q.colours[i]
		rgb := [3]int{int(c.rgba & 0xff), int(c.rgba >> 8 & 0xff), int(c.rgba >> 16 & 0xff)}
		slot, unseen := new(int32), 0
		if c.pixels < wide {
			slot, unseen = &shared[rgb[0]>>4<<8|rgb[1]>>4<<4|rgb[2]>>4], 3*leeway*leeway
		}
		if *slot == 0 {
			*slot, q.pools = int32(len(q.pools)), append(q.pools, pool{unseen: unseen})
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
			if loss := int64(p.error) * int64(p.pixels); loss > most && p.error > p.unseen {
				worst, most = p, loss
			}
		}
	}
	return palette
}
