package sproutspic

import (
	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic/internal/layout"
	"referee/rules/say"
	"referee/rules/sprouts"
)

// cards is the backdrop for so many ways: two side by side, or two by two.
type cards int

const cardGap = 10

func (n cards) height() int {
	if n == 2 {
		return canvas.MinHeight
	}
	return height
}

func (n cards) place(i int) (x, y, w, h float64) {
	rows := float64((n + 1) / 2)
	w, h = (canvas.Width-3*cardGap)/2, (float64(n.height())-cardGap)/rows-cardGap
	return cardGap + float64(i%2)*(w+cardGap), cardGap + float64(i/2)*(h+cardGap), w, h
}

func (n cards) draw(c *canvas.Canvas) {
	c.Block(0, 0, canvas.Width, n.height(), desk)
	for i := range int(n) {
		x, y, w, h := n.place(i)
		c.DrawRoundedRectangle(x, y, w, h, 16)
		c.Outline(canvas.Paper, canvas.Line)
		c.TargetBox(letter(i), x+w/2, y+h/2, w, h)
	}
}

// drawWays draws each way on a lettered card, all at the largest scale that fits.
func drawWays(lang *say.Language, ways []sprouts.Drawing) *canvas.Canvas {
	const margin, letterRoom = 22, 30
	n := cards(len(ways))
	c := canvas.Start(lang, n.height(), n, n.draw)
	sheets := make([]layout.Sheet, len(ways))
	var paths [][]layout.Point
	for i, d := range ways {
		sheets[i] = layout.Draft(d)
		paths = append(paths, sheets[i].Lines...)
		for _, spot := range sheets[i].Spots {
			paths = append(paths, []layout.Point{spot.Point})
		}
	}
	low, high := layout.Bounds(paths...)
	size, middle := high.Sub(low), high.Add(low).Mul(0.5)
	for i, sheet := range sheets {
		x, y, w, h := n.place(i)
		scale := min(0.8, (w-2*margin)/size.X, (h-2*margin-letterRoom)/size.Y)
		origin := layout.Point{X: x + w/2 - scale*middle.X, Y: y + (h+letterRoom)/2 + scale*middle.Y}
		c.Tag(letter(i), x+22, y+22, canvas.Medium, canvas.White, canvas.Ink)
		painter{canvas: c, origin: origin, scale: scale, preview: true}.draw(ways[i], sheet)
	}
	return c
}
