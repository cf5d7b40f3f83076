// Package boxespic draws Dots and Boxes: a page of an exercise book, in which
// each player's lines and boxes have their colour.
package boxespic

import (
	"fmt"
	"image/color"
	"math"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/boxes"
)

const (
	captionY = 38.0

	// The room round the dots, for the caption and the labels.
	roomAbove, roomBelow, roomLeft, roomRight = 98.0, 68.0, 84.0, 44.0

	tallyWidth = 150.0
	widestCell = 190.0
)

// A page is where the dots are. It is the key of its backdrop.
type page struct {
	columns, rows int
	tallied       bool    // larger squares are counted down the right
	cell          float64 // even, so that the middle of a line is a whole pixel
	left, bottom  float64
	height        int
}

func pageOf(s boxes.Scene) page {
	p := page{columns: s.Columns, rows: s.Rows, tallied: s.AnySize && min(s.Columns, s.Rows) > 2}
	across, down := float64(s.Columns-1), float64(s.Rows-1)
	width := canvas.Width - roomLeft - roomRight
	if p.tallied {
		width -= tallyWidth - 10
	}
	p.cell = 2 * math.Floor(min(widestCell, width/across, (canvas.MaxHeight-roomAbove-roomBelow)/down)/2)
	p.height = max(canvas.MinHeight, int(roomAbove+down*p.cell+roomBelow))
	p.left = math.Round(roomLeft + (width-across*p.cell)/2)
	p.bottom = math.Round((float64(p.height) + roomAbove - roomBelow + down*p.cell) / 2)
	return p
}

func (p page) at(d boxes.Dot) (x, y float64) {
	return p.left + float64(d.X)*p.cell, p.bottom - float64(d.Y)*p.cell
}

func (p page) middle(l boxes.Line) (x, y float64) {
	x, y = p.at(l.From)
	toX, toY := p.at(l.To)
	return (x + toX) / 2, (y + toY) / 2
}

// centre returns the middle of a square.
func (p page) centre(corner boxes.Dot, size int) (x, y float64) {
	x, y = p.at(corner)
	return x + float64(size)*p.cell/2, y - float64(size)*p.cell/2
}

// pen is the width of a drawn line.
func (p page) pen() float64 { return 2 * math.Round(3+p.cell/50) }

// draw rules the paper, and labels the columns and rows.
func (p page) draw(c *canvas.Canvas) {
	const margin = 22
	right, top := p.at(boxes.Dot{X: p.columns - 1, Y: p.rows - 1})
	c.DrawRoundedRectangle(p.left-margin, top-margin, right-p.left+2*margin, p.bottom-top+2*margin, 16)
	c.SetColor(canvas.White)
	c.FillPreserve()
	c.Trace(canvas.Grid, canvas.Line)
	for i := range p.columns {
		x, _ := p.at(boxes.Dot{X: i})
		c.Block(int(x)-1, int(top), 2, int(p.bottom-top), canvas.Sky)
		c.Text(string(rune('a'+i)), x, p.bottom+margin+21, canvas.Medium+2, canvas.Ink)
	}
	for i := range p.rows {
		_, y := p.at(boxes.Dot{Y: i})
		c.Block(int(p.left), int(y)-1, int(right-p.left), 2, canvas.Sky)
		c.TextRight(fmt.Sprint(i+1), p.left-margin-12, y, canvas.Medium+2, canvas.Ink)
	}
}

// Draw draws the board, with the latest turn lit up.
func Draw(s boxes.Scene) *canvas.Canvas {
	p := pageOf(s)
	c := canvas.New(p.height, p, p.draw)
	for _, claim := range s.Claims {
		if claim.Size == 1 {
			p.drawBox(c, claim)
		}
	}
	for i, stroke := range s.Strokes {
		if stroke.Fresh {
			p.drawLine(c, stroke.Line, nib{colour: canvas.Glow, width: 3.2 * p.pen(), inked: i == len(s.Strokes)-1})
		}
	}
	for _, stroke := range s.Strokes {
		p.drawLine(c, stroke.Line, nib{colour: canvas.SeatColour(stroke.Seat), width: p.pen(), inked: true})
	}
	p.drawMarks(c, s)
	p.drawDots(c)
	if p.tallied {
		p.drawLargeSquares(c, s)
	}
	drawCaption(c, s)
	return c
}

func (p page) drawBox(c *canvas.Canvas, claim boxes.Claim) {
	x, y := p.centre(claim.Corner, 1)
	c.Block(int(x-p.cell/2), int(y-p.cell/2), int(p.cell), int(p.cell), canvas.Tint(canvas.SeatColour(claim.Seat)))
	c.SeatMark(claim.Seat, x, y, 0.23*p.cell)
}

// A nib is a way of drawing a line.
type nib struct {
	colour        color.RGBA
	width         float64
	inked, dashed bool
}

// drawLine stamps a line, whose sprite is told from its quarter turn by size.
func (p page) drawLine(c *canvas.Canvas, l boxes.Line, n nib) {
	dx, dy := float64(l.To.X-l.From.X)*p.cell, float64(l.To.Y-l.From.Y)*p.cell
	x, y := p.middle(l)
	c.Stamp(n, x, y, dx+n.width+6, dy+n.width+6, func(c *canvas.Canvas) {
		if n.dashed {
			for _, along := range []float64{-0.24, 0, 0.24} {
				c.DrawLine((along-0.045)*dx, (along-0.045)*dy, (along+0.045)*dx, (along+0.045)*dy)
			}
			c.Trace(n.colour, n.width)
			return
		}
		if n.inked {
			c.DrawLine(-dx/2, -dy/2, dx/2, dy/2)
			c.Trace(canvas.Ink, n.width+4)
		}
		c.DrawLine(-dx/2, -dy/2, dx/2, dy/2)
		c.Trace(n.colour, n.width)
	})
}

type dot struct{}

func (p page) drawDots(c *canvas.Canvas) {
	radius := p.pen()/2 + 5
	for i := range p.columns * p.rows {
		x, y := p.at(boxes.Dot{X: i % p.columns, Y: i / p.columns})
		c.Stamp(dot{}, x, y, 2*radius+2, 2*radius+2, func(c *canvas.Canvas) {
			c.DrawCircle(0, 0, radius)
			c.Paint(canvas.Ink)
		})
	}
}

// drawLargeSquares counts each player's squares by size, since their outlines
// would hide the board, and traces only those of the latest turn.
func (p page) drawLargeSquares(c *canvas.Canvas, s boxes.Scene) {
	for _, claim := range s.Claims {
		if claim.Size > 1 && claim.Fresh {
			x, y := p.centre(claim.Corner, claim.Size)
			half := float64(claim.Size)*p.cell/2 - 1.5*p.pen() - 3
			c.DrawRoundedRectangle(x-half, y-half, 2*half, 2*half, 8)
			c.Dash(canvas.Shade(canvas.SeatColour(claim.Seat)), 4)
		}
	}
	const left, rowHeight, firstColumn, columnGap = canvas.Width - tallyWidth - 8, 46, 88, 44
	counts := tally(s)
	y := math.Round(p.bottom - (float64(p.rows-1)*p.cell+float64(len(counts))*rowHeight)/2)
	for seat := range rules.Seat(2) {
		x := left + firstColumn + columnGap*float64(seat)
		c.SeatMark(seat, x, y, 15)
		for i, count := range counts {
			c.Text(fmt.Sprint(count[seat]), x, y+float64(i+1)*rowHeight, canvas.Small+4, canvas.Ink)
		}
	}
	for i := range counts {
		c.Block(left+8, int(y+(float64(i)+0.5)*rowHeight), tallyWidth-10, 2, canvas.Grid)
		c.TextLeft(fmt.Sprintf("%d×%[1]d", i+1), left+10, y+float64(i+1)*rowHeight, canvas.Small+2, canvas.Shade(canvas.Faint))
	}
}

// tally counts each seat's squares, from size 1 up.
func tally(s boxes.Scene) [][2]int {
	counts := make([][2]int, min(s.Columns, s.Rows)-1)
	for _, claim := range s.Claims {
		counts[claim.Size-1][claim.Seat]++
	}
	return counts
}

func drawCaption(c *canvas.Canvas, s boxes.Scene) {
	const x, width = canvas.Width / 2, canvas.Width - 40
	switch {
	case len(s.Advised) == 1:
		art.Caption(c, "draw "+s.Advised[0].String(), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Advised) > 1:
		art.Caption(c, "draw these lines, in order", x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Strokes) > 0:
		seat, did := latestTurn(s)
		art.MoveCaption(c, seat, did, x, captionY, width)
	case s.AnySize:
		art.Caption(c, "Squares of every size count", x, captionY, width, canvas.Ink, canvas.White)
	default:
		art.Caption(c, "Close a box to claim it", x, captionY, width, canvas.Ink, canvas.White)
	}
}
