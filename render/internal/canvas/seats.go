package canvas

import (
	"image/color"
	"math"

	"referee/rules"
	"referee/rules/say"
)

// Each seat has a shape as well as a colour, so that boards work in greyscale,
// and an emoji that matches them in text.
var seats = [rules.MaxSeats]struct {
	colour color.RGBA
	name   say.Text
	emoji  string
	shape  func(c *Canvas, r float64)
}{
	{RGB(0x2f7de1), say.T("player 1 (circle)"), "🔵", func(c *Canvas, r float64) { c.DrawCircle(0, 0, 0.88*r) }},
	{RGB(0xf59a23), say.T("player 2 (diamond)"), "🔶", func(c *Canvas, r float64) { c.Polygon(0, -r, r, 0, 0, r, -r, 0) }},
	{RGB(0x43a854), say.T("player 3 (square)"), "🟩", func(c *Canvas, r float64) { c.DrawRoundedRectangle(-0.8*r, -0.8*r, 1.6*r, 1.6*r, 0.15*r) }},
	{RGB(0xe0413a), say.T("player 4 (triangle)"), "🔺", func(c *Canvas, r float64) { c.Polygon(0, -0.9*r, r, 0.8*r, -r, 0.8*r) }},
	{RGB(0xffd43b), say.T("player 5 (star)"), "⭐", func(c *Canvas, r float64) { c.Star(0, 0.08*r, 1.08*r) }},
	{RGB(0x9b62d4), say.T("player 6 (heart)"), "💜", heart},
}

func heart(c *Canvas, r float64) {
	c.MoveTo(0, 0.9*r)
	c.CubicTo(-1.7*r, -0.2*r, -0.6*r, -1.4*r, 0, -0.45*r)
	c.CubicTo(0.6*r, -1.4*r, 1.7*r, -0.2*r, 0, 0.9*r)
	c.ClosePath()
}

// SeatColour returns a seat's colour. It is never the only sign of whose
// something is: add [Canvas.SeatMark].
func SeatColour(seat rules.Seat) color.RGBA { return seats[seat].colour }

// Player names a seat in alt text: "player 1 (circle)".
func Player(seat rules.Seat) say.Text { return seats[seat].name }

// SeatEmoji returns the emoji that looks like a seat's mark.
func SeatEmoji(seat rules.Seat) string { return seats[seat].emoji }

type seatMark struct {
	seat   rules.Seat
	radius float64
}

// SeatMark draws a seat's shape, in its colour, centred on (x, y).
func (c *Canvas) SeatMark(seat rules.Seat, x, y, radius float64) {
	radius = math.Round(radius)
	size := 2.2*radius + 2*Line
	c.Stamp(seatMark{seat, radius}, x, y, size, size, func(c *Canvas) {
		seats[seat].shape(c, radius)
		c.Outline(seats[seat].colour, min(Line, radius/5))
	})
}
