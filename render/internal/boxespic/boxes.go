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
	"referee/rules/say"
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

// draw rules the paper, labels the columns and rows, and names the targets.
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
	for i := range p.columns * p.rows {
		from := boxes.Dot{X: i % p.columns, Y: i / p.columns}
		for _, to := range []boxes.Dot{{X: from.X + 1, Y: from.Y}, {X: from.X, Y: from.Y + 1}} {
			if to.X < p.columns && to.Y < p.rows {
				p.target(c, boxes.Line{From: from, To: to})
			}
		}
	}
}

// target names the diamond of points that are nearer to a line than to any other.
// At the edge of the board it is squashed to stay in the picture.
func (p page) target(c *canvas.Canvas, l boxes.Line) {
	x, y := p.middle(l)
	half := p.cell / 2
	c.TargetPolygon(l.String(), max(x-half, 0), y, x, max(y-half, 0), min(x+half, canvas.Width), y, x, min(y+half, float64(p.height)))
}

// Draw draws the board, with the latest turn lit up.
func Draw(lang *say.Language, s boxes.Scene) *canvas.Canvas {
	p := pageOf(s)
	c := canvas.Start(lang, p.height, p, p.draw)
	for _, claim := range s.Claims {
		if claim.Size == 1 {
			p.drawBox(c, claim)
		}
	}
	for i, stroke := range s.Strokes {
		if stroke.Fresh {
			p.drawLine(c, stroke.Line, lineStyle{colour: canvas.Glow, width: 3.2 * p.pen(), inked: i == len(s.Strokes)-1})
		}
	}
	for _, stroke := range s.Strokes {
		p.drawLine(c, stroke.Line, lineStyle{colour: canvas.SeatColour(stroke.Seat), width: p.pen(), inked: true})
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

// A lineStyle is a way of drawing a line.
type lineStyle struct {
	colour        color.RGBA
	width         float64
	inked, dashed bool
}

// drawLine stamps a line. Lines across and down can share a key, since their
// stamps differ in size.
func (p page) drawLine(c *canvas.Canvas, l boxes.Line, style lineStyle) {
	dx, dy := float64(l.To.X-l.From.X)*p.cell, float64(l.To.Y-l.From.Y)*p.cell
	x, y := p.middle(l)
	c.Stamp(style, x, y, dx+style.width+6, dy+style.width+6, func(c *canvas.Canvas) {
		if style.dashed {
			for _, along := range []float64{-0.24, 0, 0.24} {
				c.DrawLine((along-0.045)*dx, (along-0.045)*dy, (along+0.045)*dx, (along+0.045)*dy)
			}
			c.Trace(style.colour, style.width)
			return
		}
		if style.inked {
			c.DrawLine(-dx/2, -dy/2, dx/2, dy/2)
			c.Trace(canvas.Ink, style.width+4)
		}
		c.DrawLine(-dx/2, -dy/2, dx/2, dy/2)
		c.Trace(style.colour, style.width)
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
		art.Caption(c, c.T("draw {line}", "line", s.Advised[0].String()), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Advised) > 1:
		art.Caption(c, c.T("draw these lines, in order"), x, captionY, width, canvas.White, canvas.Advice)
	case len(s.Strokes) > 0:
		seat, caption, _ := latestTurn(s)
		art.MoveCaption(c, seat, c.Say(caption), x, captionY, width)
	case s.AnySize:
		art.Caption(c, c.T("Squares of every size count"), x, captionY, width, canvas.Ink, canvas.White)
	default:
		art.Caption(c, c.T("Close a box to claim it"), x, captionY, width, canvas.Ink, canvas.White)
	}
}
