package nimpic

import (
	"math/bits"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/nim"
)

// binaryOf returns the nim-sum, and how many digits the largest pile needs.
func binaryOf(s nim.Scene) (sum, digits int) {
	for _, p := range s.Piles {
		sum, digits = sum^p.Left, max(digits, bits.Len(uint(p.Left)))
	}
	return sum, digits
}

// drawBinary gives each power of two a column, and says in the last tray
// whether that column is odd or even.
func (r rack) drawBinary(c *canvas.Canvas, s nim.Scene) {
	sum, digits := binaryOf(s)
	width, top, foot := min(150, wellWidth/float64(digits)), r.middle(0), r.middle(len(s.Piles))
	if r.pitch() < 80 {
		text := c.T("sum {n}", "n", sum)
		c.TextLeft(text, trayX+16, foot, canvas.FitText(text, canvas.Small+6, wellX-trayX-16), canvas.Advice)
	} else {
		text := c.T("nim-sum")
		c.Text(text, 100, foot-20, canvas.FitText(text, canvas.Small+4, wellX-trayX-16), canvas.Advice)
		c.Text(strconv.Itoa(sum), 100, foot+16, canvas.Medium+8, canvas.Advice)
	}
	for column := range digits {
		power, x := 1<<(digits-1-column), wellX+(float64(column)+0.5)*width
		parity, ink := c.T("even"), canvas.Ink
		if sum&power != 0 {
			parity, ink = c.T("odd"), canvas.Advice
			c.DrawRoundedRectangle(x-width/2+2, top-r.depth()/2, width-4, foot-top+r.depth(), 14)
			markAdvised(c)
		}
		c.Text(parity, x, foot, canvas.FitText(parity, min(canvas.Medium+4, 0.39*width), 0.94*width), ink)
		for tray, p := range s.Piles {
			drawGroup(c, p, tray, power, x, r.middle(tray), min(0.94*width, 1.1*r.depth(), 92))
		}
	}
}

// drawGroup draws a pile's group of one size as a numbered stone. The advised
// move's changes show as one struck out, or one to be made.
func drawGroup(c *canvas.Canvas, p nim.Pile, tray, power int, x, y, width float64) {
	has, willHave := p.Left&power != 0, (p.Left-p.Advised)&power != 0
	text := strconv.Itoa(power)
	size := canvas.FitText(text, max(canvas.Small+2, 0.5*width), 0.8*width)
	switch {
	case has:
		drawStone(c, stoneColour(tray), 2, x, y, width)
		c.Text(text, x, y, size, canvas.Ink)
	case willHave:
		c.Tag("+"+text, x, y, canvas.FitText("+"+text, size, 0.8*width), canvas.White, canvas.Advice)
	default:
		c.Text("·", x, y, canvas.Large, canvas.Faint)
	}
	if has && !willHave {
		c.DrawLine(x-0.44*width, y+0.34*width, x+0.44*width, y-0.34*width)
		c.Trace(canvas.Advice, max(4, width/14))
	}
}
