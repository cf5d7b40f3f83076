package sumpic

import (
	"image/color"
	"math"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
)

// heaps is the sketch of any game that comes down to the sizes of some piles.
type heaps struct {
	all   []heap
	piece piece
	text  say.Text // if the sizes alone do not tell the position

	note, rule say.Text // what a move may take: in a word or two, and in a sentence
}

type heap struct {
	letter string
	size   int64
	taken  int64 // by the last move in this part
}

// A piece draws the nth thing in a heap, in a square of some size.
type piece func(c *canvas.Canvas, heap, n int, x, y, size float64)

func counter(colour color.RGBA) piece {
	return func(c *canvas.Canvas, _, _ int, x, y, size float64) { art.Coin(c, colour, x, y, 0.42*size) }
}

func child(c *canvas.Canvas, _, n int, x, y, size float64) { art.Child(c, n, false, x, y, size) }

func (h *heaps) add(letter string, size, taken int) {
	h.all = append(h.all, heap{letter, int64(size), int64(taken)})
}

// limit notes that a move takes one of some amounts, or if there are none, up to most.
func (h *heaps) limit(amounts []int, most int) {
	const listed = 20 // more than a card has room for
	switch {
	case len(amounts) > 0:
		h.note = say.T("take {amounts}", "amounts", say.Commas(say.Each(amounts[:min(len(amounts), listed)], say.Number)...))
		h.rule = art.DescribeAmounts(amounts)
	case most > 0:
		h.note = say.T("take {amounts}", "amounts", say.Span(1, most))
		h.rule = say.T("A move takes {span}.", "span", say.Span(1, most))
	}
}

func (h heap) label() say.Text {
	return say.Joined(" ", say.Plain(h.letter), say.Number(h.size))
}

func (h heaps) describe() say.Text {
	switch {
	case !h.text.IsZero():
		return h.text
	case h.all == nil:
		return say.T("Nothing is left.")
	}
	return say.T("Left: {sizes}.", "sizes", say.Commas(say.Each(h.all[:min(len(h.all), mostTags)], heap.label)...))
}

// Beyond mostRows, heaps are shown only by their sizes, and beyond mostTags not at all.
const mostRows, mostTags = 4, 12

func (h heaps) draw(c *canvas.Canvas, in art.Box, latest bool) {
	if len(h.all) > mostRows {
		h.drawTags(c, in)
		return
	}
	row := in
	row.Height /= float64(len(h.all))
	for i := range h.all {
		h.drawRow(c, i, row, latest)
		row.Y += row.Height
	}
}

// drawRow writes a heap's size, and draws its pieces if they would be large enough to count.
func (h heaps) drawRow(c *canvas.Canvas, i int, in art.Box, latest bool) {
	const smallestPiece, largestPiece, pieceRoom = 22, 62, 64
	label, y := c.Say(h.all[i].label()), in.Y+in.Height/2
	size := canvas.FitText(label, min(canvas.Large, math.Floor(in.Height/1.6)), in.Width-pieceRoom-canvas.Large)
	width := max(1.5*size, canvas.TextWidth(label, size)+0.8*size) + 10
	fill, places := canvas.White, h.all[i].size
	if latest && h.all[i].taken > 0 {
		fill, places = canvas.Glow, places+h.all[i].taken
	}
	c.Tag(label, in.X+width/2, y, size, canvas.Ink, fill)
	if len(h.all) > 1 {
		width = max(width, 2.6*size) // so that heaps of like size line up
	}
	left, room := in.X+width+4, in.Width-width-4
	count := int(min(places, int64(room*in.Height/smallestPiece/smallestPiece)+1))
	grid := art.FitGrid(count, 1, largestPiece, left, in.Y+2, room, in.Height-4)
	if grid.Height < smallestPiece && h.all[i].size > 0 {
		side := min(largestPiece, in.Height-4)
		h.piece(c, i, 0, left+side/2, y, side)
		return
	}
	grid.Left = left
	for n := range count {
		if x, y := grid.Centre(n); int64(n) < h.all[i].size {
			h.piece(c, i, n, x, y, math.Floor(grid.Height))
		} else if grid.Height >= smallestPiece {
			art.Hollow(c, x, y, 0.4*grid.Height)
		}
	}
}

func (h heaps) drawTags(c *canvas.Canvas, in art.Box) {
	const aspect, tallest = 2.3, 64
	shown := min(len(h.all), mostTags)
	grid := art.FitGrid(shown, aspect, tallest, in.X, in.Y, in.Width, in.Height)
	for i := range shown {
		label := c.Say(h.all[i].label())
		if i == mostTags-1 && len(h.all) > mostTags {
			label = "…"
		}
		x, y := grid.Centre(i)
		c.Tag(label, x, y, canvas.FitText(label, math.Floor(grid.Height/1.8), grid.Width-28), canvas.Ink, canvas.White)
	}
}
