// Package pickingpic draws Addition Picking: the numbers on a page, and below
// them the totals as rods laid end to end.
package pickingpic

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules"
	"referee/rules/picking"
	"referee/rules/say"
)

const (
	height = 620
	middle = canvas.Width / 2

	barLeft, barWidth, barHeight = 40, 720, 56
)

type page struct{}

func marks(s picking.Scene) tiles.Marks {
	return tiles.Marks{Held: s.Held, Last: tiles.One(s.Last), Marked: s.Marked, Advised: tiles.One(s.Advised)}
}

// Draw draws the numbers, and how near each total is to the target.
func Draw(lang *say.Language, s picking.Scene) *canvas.Canvas {
	c, m := canvas.Start(lang, height, page{}, func(c *canvas.Canvas) { tiles.Page(c, 44) }), marks(s)
	goal := c.T("Make exactly {target}", "target", s.Target)
	c.Tag(goal, middle, 46, canvas.FitText(goal, canvas.Large-6, barWidth-40), canvas.Ink, canvas.White)

	room := 256.0
	if s.Shared {
		room = 330
	}
	rows := (s.Size + rules.RowButtons - 1) / rules.RowButtons
	cell := min(144, room/float64(rows))
	grid := art.Grid{Columns: rules.RowButtons, Width: 144, Height: cell, Left: barLeft, Top: 92 + (room-cell*float64(rows))/2}
	for n := 1; n <= s.Size; n++ {
		x, y := grid.Centre(n - 1)
		m.Tile(n).Draw(c, x, y, grid.Width-8, grid.Height-4)
	}

	if s.Shared {
		drawTotal(c, s, tiles.Nobody, slices.Concat(s.Held[0], s.Held[1]), 466)
		return c
	}
	for seat, held := range s.Held {
		drawTotal(c, s, rules.Seat(seat), held, 382+118*seat)
	}
	return c
}

// drawTotal writes a total, and under it lays its numbers along a bar that
// ends at the target. The last number claimed goes at the end.
func drawTotal(c *canvas.Canvas, s picking.Scene, owner rules.Seat, numbers []int, y int) {
	total, x := tiles.Sum(numbers), float64(barLeft)
	if owner != tiles.Nobody {
		c.SeatMark(owner, barLeft+20, float64(y), 20)
		x += 52
	}
	const room = barWidth/2 - 40
	left, right := c.T("Total {n}", "n", total), c.Say(distanceText(s.Target-total))
	c.TextLeft(left, x, float64(y), canvas.FitText(left, canvas.Medium+6, room), canvas.Ink)
	c.TextRight(right, barLeft+barWidth, float64(y), canvas.FitText(right, canvas.Medium, room), canvas.Ink)

	top := y + 28
	along := func(n int) int { return barLeft + int(math.Round(barWidth*float64(n)/float64(max(total, s.Target)))) }
	rod := func(from, to int, fill color.RGBA) {
		c.Block(along(from)-1, top, along(to)-along(from)+canvas.Line, barHeight, canvas.Ink)
		c.Block(along(from)+2, top+canvas.Line, along(to)-along(from)-canvas.Line, barHeight-2*canvas.Line, fill)
	}
	rod(0, s.Target, canvas.White)
	if i := slices.Index(numbers, s.Last); i >= 0 {
		numbers = append(slices.Delete(slices.Clone(numbers), i, i+1), s.Last)
	}
	sum := 0
	for _, n := range numbers {
		fill := canvas.Mix(canvas.SeatColour(marks(s).Tile(n).Holder), canvas.White, 0.5)
		if n == s.Last {
			fill = canvas.Gold
		}
		rod(sum, sum+n, fill)
		if label := strconv.Itoa(n); canvas.TextWidth(label, canvas.Small+4) < float64(along(sum+n)-along(sum)-6) {
			c.Text(label, float64(along(sum)+along(sum+n))/2, float64(top+barHeight/2), canvas.Small+4, canvas.Ink)
		}
		sum += n
	}
	c.Block(along(s.Target)-3, top-6, 7, barHeight+12, canvas.Brick)
}

// distanceText says how far a total is from the target.
func distanceText(need int) say.Text {
	switch {
	case need > 0:
		return say.T("{n} to go", "n", need)
	case need < 0:
		return say.T("{n} over", "n", -need)
	}
	return say.T("exactly!")
}

// Describe is the text of [Draw].
func Describe(s picking.Scene) say.Text {
	first, second := tiles.Sum(s.Held[0]), tiles.Sum(s.Held[1])
	totals := say.T("Totals: player 1 has {first}, player 2 has {second}.", "first", first, "second", second)
	if s.Shared {
		totals = say.T("The shared total is {n}, and going over loses.", "n", first+second)
	}
	return say.Sentences(say.T("The target is {n}.", "n", s.Target), totals, marks(s).Text(s.Size))
}
