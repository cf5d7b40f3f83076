// Package nimpic draws houses and nim.
package nimpic

import (
	"image/color"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/nim"
	"referee/rules/say"
)

// Draw draws a scene, in the look that it asks for.
func Draw(lang *say.Language, s nim.Scene) *canvas.Canvas {
	draw := drawTrays
	if s.Look == nim.Street {
		draw = drawHouses
	}
	c := draw(lang, s)
	if s.Amounts != nil {
		var note string
		if s.LastMove && !s.InSum && s.Look == nim.Street {
			note = art.LastMove(c, s.LastWins)
		}
		art.Amounts(c, s.Amounts, largestOnOffer(s), note)
	}
	return c
}

// largestOnOffer is the size of the pile that is chosen, or else of the largest.
func largestOnOffer(s nim.Scene) (size int) {
	for _, p := range s.Piles {
		if p.Chosen {
			return p.Left
		}
		size = max(size, p.Left)
	}
	return size
}

// footOf is the room that a list of amounts needs.
func footOf(s nim.Scene) int {
	if s.Amounts == nil {
		return 0
	}
	return art.AmountsHeight
}

// drawValue writes a pile's nim-value, if a hint gives it, ending at x.
func drawValue(c *canvas.Canvas, s nim.Scene, p nim.Pile, x, y float64) {
	if s.Valued {
		text := c.T("worth {n}", "n", p.Value)
		size := canvas.FitText(text, canvas.Small+2, 130)
		c.Tag(text, x-canvas.TextWidth(text, size)/2-size/2, y, size, canvas.White, canvas.Advice)
	}
}

// pieceName names the target of a pile's piece, counting from 0.
func pieceName(p nim.Pile, i int) string { return p.Letter + strconv.Itoa(i+1) }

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
		c.TargetBox(pieceName(p, i), x, y, w, h)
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
			art.Caption(c, c.T("take {n} from {letter}", "n", p.Advised, "letter", p.Letter), x, y, width, canvas.White, canvas.Advice)
			return true
		case p.Chosen:
			art.Caption(c, c.T("How many from {letter}?", "letter", p.Letter), x, y, width, canvas.White, canvas.Ink)
			return true
		}
	}
	for _, p := range s.Piles {
		if p.Taken > 0 {
			art.MoveCaption(c, s.Taker, c.T("took {n} from {letter}", "n", p.Taken, "letter", p.Letter), x, y, width)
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
