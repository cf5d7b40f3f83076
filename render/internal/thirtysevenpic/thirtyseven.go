// Package thirtysevenpic draws thirtyseven: the marker on its row of squares,
// and the total on a numbered track.
package thirtysevenpic

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/say"
	"referee/rules/thirtyseven"
)

const (
	height = 660
	middle = canvas.Width / 2

	left, width         = 16.0, 768.0
	clothY, clothHeight = 96.0, 224.0
	trackY, trackHeight = 332.0, 316.0
	columns, rows       = 10, 4
)

type backdrop struct{}

func (backdrop) draw(c *canvas.Canvas) {
	art.Table(c)
	art.Cloth(c, left, clothY, width, clothHeight)
	c.DrawRoundedRectangle(left, trackY, width, trackHeight, 24)
	c.Outline(canvas.Paper, canvas.Line)
}

// Draw draws the last sum, the squares and the track.
func Draw(lang *say.Language, s thirtyseven.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, backdrop{}, backdrop{}.draw)
	if s.From == 0 {
		art.Caption(c, c.T("Make exactly {target}", "target", s.Target), 216, 50, 400, canvas.Ink, canvas.White)
	} else {
		art.MoveCaption(c, s.Adder, fmt.Sprintf("%d + %d = %d", s.Total-s.Marker, s.Marker, s.Total), 216, 50, 400)
	}
	progress := c.T("{total} of {target}", "total", s.Total, "target", s.Target)
	c.Tag(progress, 610, 50, canvas.FitText(progress, canvas.Large, 320), canvas.Ink, canvas.White)
	drawSquares(c, s)
	drawTrack(c, s)
	return c
}

func drawSquares(c *canvas.Canvas, s thirtyseven.Scene) {
	const y, tall = clothY + clothHeight - 72, 108
	pitch := min(122, (width-36)/float64(s.Squares))
	m := tiles.Marks{Last: []int{s.Marker}, Advised: tiles.One(s.Advised)}
	place := func(square int) float64 { return middle + (float64(square)-float64(s.Squares+1)/2)*pitch }
	for square := 1; square <= s.Squares; square++ {
		m.Tile(square).Draw(c, place(square), y, pitch, tall)
	}
	const standing = y - tall/2 - 26
	if s.From != 0 {
		c.Stamp(pawn{ghost: true}, place(s.From), standing, 64, 96, pawn{ghost: true}.draw)
	}
	c.Stamp(pawn{}, place(s.Marker), standing, 64, 96, pawn{}.draw)
}

// A pawn is the marker. A ghost is its dashed outline, on the square that it has just left.
type pawn struct{ ghost bool }

func (p pawn) draw(c *canvas.Canvas) {
	c.MoveTo(-9, -10)
	c.DrawArc(0, -25, 17, 2.1, 7.32)
	c.QuadraticTo(11, 16, 26, 30)
	c.LineTo(26, 40)
	c.LineTo(-26, 40)
	c.LineTo(-26, 30)
	c.QuadraticTo(-11, 16, -9, -10)
	if p.ghost {
		c.Dash(canvas.Tint(canvas.Leaf), 2)
		return
	}
	c.Outline(canvas.Brick, canvas.Line)
	c.DrawCircle(-6, -30, 4)
	c.Paint(canvas.Tint(canvas.Brick))
}

// drawTrack shows forty totals: those up to the target, or if that is far off,
// those from the last move on.
func drawTrack(c *canvas.Canvas, s thirtyseven.Scene) {
	before := s.Total
	if s.From != 0 {
		before -= s.Marker
	}
	first := columns*max(0, min(before/columns, (s.Target-1)/columns-rows+1)) + 1
	grid := art.Grid{Columns: columns, Width: 74, Height: 74, Left: left + 14, Top: trackY + 10}
	for n := first; n < first+columns*rows && n <= max(s.Target, s.Total); n++ {
		x, y := grid.Centre(n - first)
		stone := stone{fill: canvas.White, star: n == s.Target, safe: slices.Contains(s.Safe, n)}
		ink := canvas.Ink
		switch {
		case s.Advised > 0 && n == s.Total+s.Advised:
			stone.fill, ink = canvas.Advice, canvas.White
		case n > s.Target:
			stone.fill, ink = canvas.Brick, canvas.White
		case n == s.Target:
			stone.fill = canvas.Gold
		case n <= before:
			stone.fill, stone.passed, ink = canvas.Grid, true, canvas.Faint
		case n <= s.Total:
			stone.fill = canvas.Glow
		}
		c.Stamp(stone, x, y, 92, 92, stone.draw)
		c.Text(strconv.Itoa(n), x, y, canvas.FitText(strconv.Itoa(n), canvas.Medium-2, 46), ink)
		if n == s.Total {
			c.SeatMark(s.Adder, x+24, y-24, 14)
		}
	}
}

// A stone is one total on the track.
type stone struct {
	fill               color.RGBA
	star, safe, passed bool
}

func (s stone) draw(c *canvas.Canvas) {
	if s.safe {
		c.DrawRoundedRectangle(-35, -35, 70, 70, 12)
		c.SetColor(canvas.Tint(canvas.Advice))
		c.FillPreserve()
		c.Trace(canvas.Advice, 4)
	}
	if s.star {
		c.Star(0, 0, 44)
		c.Outline(s.fill, canvas.Line)
		c.DrawCircle(0, 0, 25)
		c.Paint(s.fill)
		return
	}
	c.DrawCircle(0, 0, 30)
	if s.passed {
		c.Paint(s.fill)
		return
	}
	c.Outline(s.fill, canvas.Line)
}

// Describe is the text of [Draw].
func Describe(s thirtyseven.Scene) say.Text {
	text := []say.Text{say.T("The total is {total}, and the target {target}. The squares are 1 to {squares}, and the marker is on {marker}.",
		"total", s.Total, "target", s.Target, "squares", s.Squares, "marker", s.Marker)}
	if s.From != 0 {
		text = append(text, say.T("Last move: {player} moved it there from {square}.", "player", canvas.Player(s.Adder), "square", s.From))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Advised: move to {square}.", "square", s.Advised))
	}
	if len(s.Safe) > 0 {
		text = append(text, say.T("Totals marked as good to make: {totals}.", "totals", tiles.List(s.Safe)))
	}
	return say.Sentences(text...)
}
