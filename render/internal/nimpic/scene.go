// Package nimpic draws houses and nim.
package nimpic

import (
	"fmt"
	"image/color"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/nim"
)

// drawPieces draws a pile with its marks, and the places that the last move
// emptied. Centre gives the middle of a place, which is w by h, and piece
// draws what is in it.
func drawPieces(c *canvas.Canvas, s nim.Scene, p nim.Pile, places int, w, h float64, centre func(i int) (x, y float64), piece func(i int, x, y float64)) {
	for i := range min(places, p.Left+p.Taken) {
		x, y := centre(i)
		if i >= p.Left {
			radius := 0.38 * min(w, h)
			art.Hollow(c, x, y, radius)
			c.SeatMark(s.Taker, x, y, max(7, 0.45*radius))
			continue
		}
		if i >= p.Left-p.Advised {
			c.DrawRoundedRectangle(x-w/2+2, y-h/2+2, w-4, h-4, 10)
			markAdvised(c)
		}
		piece(i, x, y)
		if i < p.Counted {
			c.Block(int(x-w/2+3), int(y+h/2-4), int(w-6), 7, canvas.Advice)
		}
	}
}

// markAdvised fills and outlines the current path as a hint's mark.
func markAdvised(c *canvas.Canvas) {
	c.SetColor(canvas.Tint(canvas.Advice))
	c.FillPreserve()
	c.Dash(canvas.Advice, canvas.Line)
}

// drawCaption says what matters most now, if anything does: a hint's move,
// the pile chosen, or the last move.
func drawCaption(c *canvas.Canvas, s nim.Scene, x, y, width float64) (drawn bool) {
	for _, p := range s.Piles {
		switch {
		case p.Advised > 0:
			art.Caption(c, fmt.Sprintf("take %d from %s", p.Advised, p.Letter), x, y, width, canvas.White, canvas.Advice)
			return true
		case p.Chosen:
			art.Caption(c, "How many from "+p.Letter+"?", x, y, width, canvas.White, canvas.Ink)
			return true
		}
	}
	for _, p := range s.Piles {
		if p.Taken > 0 {
			art.MoveCaption(c, s.Taker, fmt.Sprintf("took %d from %s", p.Taken, p.Letter), x, y, width)
			return true
		}
	}
	return false
}

// labelColours gives the colours of a pile's letter and count.
func labelColours(p nim.Pile) (ink, fill color.RGBA) {
	switch {
	case p.Chosen:
		return canvas.White, canvas.Ink
	case p.Taken > 0:
		return canvas.Ink, canvas.Glow
	}
	return canvas.Ink, canvas.White
}

func describe(s nim.Scene, heading, rule string) string {
	sizes := make([]string, len(s.Piles))
	for i, p := range s.Piles {
		sizes[i] = fmt.Sprintf("%s has %d", p.Letter, p.Left)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s. %s", heading, strings.Join(sizes, ", "), rule)
	for _, p := range s.Piles {
		if p.Taken > 0 {
			fmt.Fprintf(&b, " Last move: %s took %d from %s.", canvas.SeatName(s.Taker), p.Taken, p.Letter)
		}
		if p.Chosen {
			fmt.Fprintf(&b, " Chosen: %s.", p.Letter)
		}
		if p.Counted > 0 {
			fmt.Fprintf(&b, " Underlined: %d in %s.", p.Counted, p.Letter)
		}
		if p.Advised > 0 {
			fmt.Fprintf(&b, " Marked to take: %d from %s.", p.Advised, p.Letter)
		}
	}
	return b.String()
}
