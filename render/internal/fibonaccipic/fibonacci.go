// Package fibonaccipic draws Fibonacci nim: acorns on a blanket, with those in
// reach of the next move picked out.
package fibonaccipic

import (
	"math"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/fibonacci"
	"referee/rules/say"
)

const (
	height, middle = 680, canvas.Width / 2
	countY, footY  = 60.0, 632.0

	blanketX, blanketY, blanketWidth, blanketHeight = 20.0, 116.0, 760.0, 472.0
)

type picnic struct{}

func (picnic) draw(c *canvas.Canvas) {
	art.Meadow(c, 150)
	c.DrawRoundedRectangle(blanketX, blanketY, blanketWidth, blanketHeight, 26)
	c.Outline(canvas.Tint(canvas.Wood), canvas.Line)
	c.DrawRoundedRectangle(blanketX+9, blanketY+9, blanketWidth-18, blanketHeight-18, 18)
	c.Dash(canvas.Brick, 2)
}

// Draw draws the heap, what the last move took, and what the next may.
func Draw(lang *say.Language, s fibonacci.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, picnic{}, picnic{}.draw)
	count := c.T("{n} left", "n", s.Left)
	c.Tag(count, 590, countY, canvas.FitText(count, canvas.Large, 300), canvas.Ink, canvas.White)
	switch {
	case s.Advised > 0:
		art.Caption(c, c.T("take {n}", "n", s.Advised), 200, countY, 360, canvas.White, canvas.Advice)
	case s.Taken > 0:
		art.MoveCaption(c, s.Taker, c.T("took {n}", "n", s.Taken), 200, countY, 360)
	case !s.InSum:
		art.Caption(c, art.LastMove(c, !s.LastLoses), 200, countY, 360, canvas.Ink, canvas.White)
	}
	switch {
	case len(s.Parts) > 0:
		art.Caption(c, c.Say(sumOf(s.Parts)), middle, footY, blanketWidth, canvas.White, canvas.Advice)
	case s.Most > 0:
		art.Caption(c, c.T("Take {span}", "span", say.Span(1, s.Most)), middle, footY, blanketWidth, canvas.Ink, canvas.White)
	}
	drawHeap(c, s)
	return c
}

func sumOf(parts []int) say.Text { return say.Joined(" + ", say.Each(parts, say.Number)...) }

// drawHeap draws the acorns in rows. Of a large heap, one row stands for all but the last few.
func drawHeap(c *canvas.Canvas, s fibonacci.Scene) {
	const across = 10
	places := min(s.Start, fibonacci.MostShown)
	grid := art.FitGrid(places, 0.68, 170, blanketX+20, blanketY+18, blanketWidth-40, blanketHeight-36)
	first, hidden := 0, 0
	if s.Left > fibonacci.MostShown {
		first, hidden = across, (s.Left-fibonacci.NextShown)/across*across
		_, y := grid.Centre(0)
		art.Caption(c, c.T("a heap of {n}", "n", hidden), middle, y, blanketWidth, canvas.Ink, canvas.Paper)
	}
	for place := first; place < places; place++ {
		x, y := grid.Centre(place)
		switch n := hidden + place - first + 1; {
		case n <= s.Left:
			drawPlace(c, s, n, x, y, grid)
		case n <= s.Left+s.Taken:
			art.Hollow(c, x, y, 0.38*grid.Width)
			c.SeatMark(s.Taker, x, y, 12)
		}
	}
}

func drawPlace(c *canvas.Canvas, s fibonacci.Scene, n int, x, y float64, grid art.Grid) {
	w, h := math.Round(grid.Width), math.Round(grid.Height)
	k := acorn{inReach: n > s.Left-s.Most, advised: n > s.Left-s.Advised, width: w, height: h}
	c.Stamp(k, x, y, w, h, k.draw)
	label := strconv.Itoa(n)
	c.TargetBox(label, x, y, w, h)
	c.Text(label, x, y+0.16*w, canvas.FitText(label, max(canvas.Small, 0.36*w), 0.7*w), canvas.Ink)
	if n == 1 && s.LastLoses {
		c.Tag("×", x+0.3*w, y-0.34*h, canvas.Small, canvas.White, canvas.Brick)
	}
	// A hint underlines each part, with a break after it.
	end := 0
	if s.LastLoses {
		end = 1
	}
	for _, part := range s.Parts {
		if start := end; n > start && n <= start+part {
			left, right := x-w/2, x+w/2
			if n == start+1 {
				left += 12
			}
			if n == start+part {
				right -= 12
			}
			c.Block(int(left), int(y+h/2-9), int(right-left)+1, 8, canvas.Advice)
		}
		end += part
	}
}

// An acorn is drawn on a tile if the next move can take it.
type acorn struct {
	inReach, advised bool
	width, height    float64
}

func (a acorn) draw(c *canvas.Canvas) {
	if a.inReach {
		c.DrawRoundedRectangle(-a.width/2+3, -a.height/2+3, a.width-6, a.height-6, 12)
		if a.advised {
			c.SetColor(canvas.Tint(canvas.Advice))
			c.FillPreserve()
			c.Dash(canvas.Advice, canvas.Line)
		} else {
			c.Outline(canvas.White, 2)
		}
	}
	c.Scale(a.width/100, a.width/100)
	c.MoveTo(-36, -14)
	c.CubicTo(-40, 30, -16, 48, 0, 56)
	c.CubicTo(16, 48, 40, 30, 36, -14)
	c.ClosePath()
	c.Outline(canvas.RGB(0xeab676), canvas.Line)
	c.MoveTo(0, -42)
	c.QuadraticTo(0, -54, 10, -58)
	c.Trace(canvas.Ink, 6)
	c.MoveTo(-42, -12)
	c.CubicTo(-44, -54, 44, -54, 42, -12)
	c.QuadraticTo(0, -2, -42, -12)
	c.Outline(canvas.Bark, canvas.Line)
	for _, x := range []float64{-22, -2, 18} {
		c.DrawLine(x, -18, x+8, -32)
	}
	c.Trace(canvas.Wood, 2)
}

// Describe is the text of [Draw].
func Describe(s fibonacci.Scene) say.Text {
	text := []say.Text{say.T("Acorns left: {n}.", "n", s.Left)}
	if s.Most > 0 {
		text = append(text, say.T("The next move takes {span}.", "span", say.Span(1, s.Most)))
	}
	text = append(text, art.DescribeLastMove(!s.LastLoses, s.InSum))
	if s.Taken > 0 {
		text = append(text, say.T("Last move: {player} took {n}.", "player", canvas.Player(s.Taker), "n", s.Taken))
	}
	if len(s.Parts) > 0 {
		text = append(text, say.T("Underlined in groups: {sum}.", "sum", sumOf(s.Parts)))
	}
	if s.Advised > 0 {
		text = append(text, say.T("Marked to take: {n}.", "n", s.Advised))
	}
	return say.Sentences(text...)
}
