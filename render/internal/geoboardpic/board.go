// Package geoboardpic draws the geoboard: a wooden board with pegs and rubber
// bands, and the running areas beside it.
package geoboardpic

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/geoboard"
	"referee/rules/say"
)

const (
	height = 664

	boardLeft, boardTop, boardSide = 12, 12, 640
	left, bottom, span             = 84, 580, 524 // of the pegs
)

var (
	frameColour    = canvas.Mix(canvas.Wood, canvas.Paper, 0.35)
	fieldColour    = canvas.Mix(canvas.Grass, canvas.Paper, 0.72)
	gridColour     = canvas.Mix(canvas.Grass, canvas.Paper, 0.4)
	obstacleColour = canvas.Mix(canvas.Ink, canvas.Stone, 0.35)
)

// A board is the backdrop for a game with size pegs a side.
type board struct{ size int }

func (b board) pitch() float64 { return span / float64(b.size-1) }

func (b board) at(p geoboard.Peg) (x, y float64) {
	return math.Round(left + float64(p.X)*b.pitch()), math.Round(bottom - float64(p.Y)*b.pitch())
}

func (b board) pegRadius() float64 { return float64(15 - b.size) }

func (b board) draw(c *canvas.Canvas) {
	c.DrawRoundedRectangle(boardLeft, boardTop, boardSide, boardSide, 26)
	c.Outline(frameColour, canvas.Line)
	c.Block(left, bottom-span, span, span, fieldColour)
	for i := range b.size {
		x, y := b.at(geoboard.Peg{X: i, Y: i})
		c.Block(int(x)-1, bottom-span, 2, span, gridColour)
		c.Block(left, int(y)-1, span, 2, gridColour)
		c.Text(string(rune('a'+i)), x, bottom+42, canvas.Medium, canvas.Ink)
		c.Text(strconv.Itoa(i+1), left-44, y, canvas.Medium, canvas.Ink)
	}
	side := min(b.pitch(), 2*(bottom-span)) // so that the top row's targets stay in the picture
	for i := range b.size * b.size {
		peg := geoboard.Peg{X: i / b.size, Y: i % b.size}
		x, y := b.at(peg)
		c.TargetBox(peg.String(), x, y, side, side)
	}
}

func (b board) line(c *canvas.Canvas, shape geoboard.Shape) {
	c.NewSubPath()
	for _, p := range shape {
		c.LineTo(b.at(p))
	}
}

func (b board) loop(c *canvas.Canvas, shape geoboard.Shape) {
	b.line(c, shape)
	c.ClosePath()
}

// Draw draws a position.
func Draw(lang *say.Language, s geoboard.Scene) *canvas.Canvas {
	b := board{s.Size}
	c := canvas.Start(lang, height, b, b.draw)
	b.drawGround(c, s)
	for seat, t := range s.Territories {
		b.drawBand(c, t.Band, canvas.SeatColour(rules.Seat(seat)))
	}
	b.drawPlans(c, s)
	b.nameWays(c, s)
	b.drawPegs(c, s)
	b.drawLabels(c, s)
	drawAreas(c, s)
	return c
}

// landColour is darker for the first seat, so that the two differ in greyscale.
func landColour(seat int) color.RGBA {
	return canvas.Mix(canvas.SeatColour(rules.Seat(seat)), canvas.White, 0.4+0.08*float64(seat))
}

func pocketColour(p geoboard.Pocket) color.RGBA {
	for seat, share := range p.Shares {
		if share == p.Area {
			return canvas.Mix(landColour(seat), canvas.White, 0.55)
		}
	}
	if p.Shares[0] > 0 {
		return canvas.White
	}
	return canvas.Stone
}

func (b board) drawGround(c *canvas.Canvas, s geoboard.Scene) {
	for _, pocket := range s.Pockets {
		b.loop(c, pocket.Outline)
		c.Paint(pocketColour(pocket))
	}
	for seat, t := range s.Territories {
		b.loop(c, t.Band)
		c.Paint(landColour(seat))
	}
	for _, obstacle := range s.Obstacles {
		b.loop(c, obstacle)
		c.Outline(obstacleColour, canvas.Line)
	}
	b.loop(c, s.Last.Ground)
	c.Trace(canvas.Glow, 22)
	b.loop(c, s.Last.Ground)
	if s.Territories[0].Band == nil {
		c.Outline(obstacleColour, canvas.Line)
	} else {
		c.Paint(canvas.SeatColour(s.Last.Seat))
	}
}

// drawBand keeps a band to its own side of its pegs' line, so that both show
// where two run together.
func (b board) drawBand(c *canvas.Canvas, band geoboard.Shape, colour color.RGBA) {
	const width = 7
	for _, pass := range []struct {
		colour color.RGBA
		width  float64
	}{{canvas.Ink, width + 3}, {colour, width - 1}} {
		for i, p := range band {
			x0, y0 := b.at(p)
			x1, y1 := b.at(band[(i+1)%len(band)])
			inset := width / 2 / math.Hypot(x1-x0, y1-y0)
			dx, dy := (y1-y0)*inset, (x0-x1)*inset
			c.DrawLine(x0+dx, y0+dy, x1+dx, y1+dy)
		}
		c.Trace(pass.colour, pass.width)
	}
}

// drawPlans shows a move that is part way chosen, or advised.
func (b board) drawPlans(c *canvas.Canvas, s geoboard.Scene) {
	if len(s.Sketch) > 0 {
		b.loop(c, s.Sketch)
		c.SetColor(canvas.Stone)
		c.FillPreserve()
		c.Dash(canvas.Ink, 4)
	}
	lines := map[geoboard.Peg]bool{}
	for _, way := range s.Ways {
		for _, end := range []geoboard.Peg{way[0], way[2]} {
			if !lines[end] {
				b.line(c, geoboard.Shape{end, way[1]})
			}
			lines[end] = true
		}
	}
	c.Dash(canvas.Ink, 4)
	if len(s.Advised) > 0 {
		b.loop(c, s.Advised)
		c.SetColor(canvas.Tint(canvas.Advice))
		c.FillPreserve()
		c.Dash(canvas.Advice, 5)
	}
}

// nameWays names each stretch by the ends of the side that it pulls out: "a1-b2".
// Both the ground that it gains and the middle of that side stand for it. Where
// stretches overlap, the one with the shorter side lies on top.
func (b board) nameWays(c *canvas.Canvas, s geoboard.Scene) {
	name := func(way geoboard.Shape) string { return way[0].String() + "-" + way[2].String() }
	side := func(way geoboard.Shape) float64 {
		return math.Hypot(float64(way[0].X-way[2].X), float64(way[0].Y-way[2].Y))
	}
	ways := slices.SortedStableFunc(slices.Values(s.Ways), func(a, b geoboard.Shape) int { return cmp.Compare(side(b), side(a)) })
	for _, way := range ways {
		x0, y0 := b.at(way[0])
		x1, y1 := b.at(way[1])
		x2, y2 := b.at(way[2])
		c.TargetPolygon(name(way), x0, y0, x1, y1, x2, y2)
	}
	for _, way := range ways {
		x0, y0 := b.at(way[0])
		x1, y1 := b.at(way[2])
		c.TargetLine(name(way), (2*x0+x1)/3, (2*y0+y1)/3, (x0+2*x1)/3, (y0+2*y1)/3, min(b.pitch()/5, 24))
	}
}

type pegSprite struct {
	radius float64
	head   color.RGBA
}

type ring struct{ colour color.RGBA }

func (b board) drawPeg(c *canvas.Canvas, p geoboard.Peg, radius float64, head color.RGBA) {
	x, y := b.at(p)
	c.Stamp(pegSprite{radius, head}, x, y, 2*radius+6, 2*radius+6, func(c *canvas.Canvas) {
		c.DrawCircle(0, 0, radius)
		c.Outline(head, canvas.Line)
	})
}

func (b board) drawPegs(c *canvas.Canvas, s geoboard.Scene) {
	r, colour := b.pegRadius(), canvas.Shade(canvas.SeatColour(s.Mover))
	for i := range s.Size * s.Size {
		b.drawPeg(c, geoboard.Peg{X: i / s.Size, Y: i % s.Size}, r, canvas.White)
	}
	for _, p := range s.Sketch {
		b.drawPeg(c, p, r+3, canvas.Ink)
	}
	if s.Last.Peg != nil {
		b.drawPeg(c, *s.Last.Peg, r+4, canvas.Gold)
	}
	for _, p := range s.Offered {
		x, y := b.at(p)
		c.Stamp(ring{colour}, x, y, 2*r+30, 2*r+30, func(c *canvas.Canvas) {
			c.DrawCircle(0, 0, r+10)
			c.Trace(colour, 4)
		})
	}
}
