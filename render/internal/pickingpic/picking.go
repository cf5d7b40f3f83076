// Package pickingpic draws Addition Picking: the numbers on a page, and below
// them the totals as rods laid end to end.
package pickingpic

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules"
	"referee/rules/picking"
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
func Draw(s picking.Scene) *canvas.Canvas {
	c, m := canvas.New(height, page{}, func(c *canvas.Canvas) { tiles.Page(c, 44) }), marks(s)
	c.Tag("Make exactly "+strconv.Itoa(s.Target), middle, 46, canvas.Large-6, canvas.Ink, canvas.White)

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
	total, text := tiles.Sum(numbers), float64(barLeft)
	if owner != tiles.Nobody {
		c.SeatMark(owner, barLeft+20, float64(y), 20)
		text += 52
	}
	c.TextLeft("Total "+strconv.Itoa(total), text, float64(y), canvas.Medium+6, canvas.Ink)
	c.TextRight(standing(s.Target-total), barLeft+barWidth, float64(y), canvas.Medium, canvas.Ink)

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

func standing(need int) string {
	switch {
	case need > 0:
		return fmt.Sprintf("%d to go", need)
	case need < 0:
		return fmt.Sprintf("%d over", -need)
	}
	return "exactly!"
}

// Describe is the text of [Draw].
func Describe(s picking.Scene) string {
	first, second := tiles.Sum(s.Held[0]), tiles.Sum(s.Held[1])
	totals := fmt.Sprintf("Totals: player 1 has %d, player 2 has %d.", first, second)
	if s.Shared {
		totals = fmt.Sprintf("The shared total is %d, and going over loses.", first+second)
	}
	return fmt.Sprintf("The target is %d. %s %s", s.Target, totals, marks(s).Describe(s.Size))
}
