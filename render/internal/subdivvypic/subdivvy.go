// Package subdivvypic draws subdivvy: the number as squares of chocolate, and
// its factors below.
package subdivvypic

import (
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/subdivvy"
)

const (
	height = 640
	middle = canvas.Width / 2

	// From the top: the number, the chocolate on its foil, and the factors.
	numberY                             = 70.0
	foilX, foilY, foilWidth, foilHeight = 24.0, 136.0, 752.0, 300.0
	cardY, cardHeight                   = 452.0, 174.0
)

type table struct{}

func (table) draw(c *canvas.Canvas) {
	art.Table(c)
	drawFoil(c)
	c.DrawRoundedRectangle(foilX, cardY, foilWidth, cardHeight, 22)
	c.Outline(canvas.Paper, canvas.Line)
}

// Draw draws the number, what the last move took from it, and its factors.
func Draw(lang *say.Language, s subdivvy.Scene) *canvas.Canvas {
	c := canvas.Start(lang, height, table{}, table{}.draw)
	drawChocolate(c, s)
	drawHeading(c, s)
	drawFactors(c, s)
	return c
}

// drawHeading shows the number, and beside it the advice or the last move.
func drawHeading(c *canvas.Canvas, s subdivvy.Scene) {
	const captionX, captionWidth = 196, 372
	text := c.Say(say.Number(s.Number))
	c.Tag(text, 584, numberY, canvas.FitText(text, canvas.Huge-16, 330), canvas.Ink, canvas.White)
	switch {
	case s.Advised > 0:
		art.Caption(c, c.T("subtract {n}", "n", s.Advised), captionX, numberY, captionWidth, canvas.White, canvas.Advice)
	case s.Parity && s.Number%2 == 0:
		art.Caption(c, c.T("an even number"), captionX, numberY, captionWidth, canvas.White, canvas.Advice)
	case s.Parity:
		art.Caption(c, c.T("an odd number"), captionX, numberY, captionWidth, canvas.White, canvas.Advice)
	case s.Subtracted > 0:
		sum := "− " + c.Say(say.Number(s.Subtracted))
		if before := s.Number + s.Subtracted; before < 100_000 {
			sum = c.Say(say.Number(before)) + " " + sum + " ="
		}
		art.MoveCaption(c, s.Subtracter, sum, captionX, numberY, captionWidth)
	case s.LastLoses:
		art.Caption(c, c.T("Making 1 loses"), captionX, numberY, captionWidth, canvas.Ink, canvas.White)
	case !s.InSum:
		art.Caption(c, c.T("Make 1 to win"), captionX, numberY, captionWidth, canvas.Ink, canvas.White)
	}
}

// drawFactors lists the factors on two lines, or as many as fit from the
// smallest up.
func drawFactors(c *canvas.Canvas, s subdivvy.Scene) {
	const gap, width = 10, foilWidth - 32
	if len(s.Factors) == 0 {
		text := c.T("Nothing left to subtract")
		c.Text(text, middle, cardY+cardHeight/2, canvas.FitText(text, canvas.Medium, width), canvas.Ink)
		return
	}
	heading := c.T("Factors to subtract")
	if s.Parity {
		heading = c.T("Factors to subtract, with the odd ones marked")
	}
	c.Text(heading, middle, cardY+28, canvas.FitText(heading, canvas.Small+2, width), canvas.Ink)

	size := float64(canvas.Small + 4)
	if len(s.Factors) <= 7 && s.Number < 200 {
		size = canvas.Large - 2
	}
	room := func(factor int) float64 {
		return max(1.5*size, canvas.TextWidth(label(c, factor), size)+0.8*size) + gap
	}
	lines := wrap(s.Factors, width, room)
	for i, line := range lines {
		x, y := middle-line.width/2, cardY+108+(float64(i)-float64(len(lines)-1)/2)*54
		for _, f := range line.factors {
			text, ink, fill := label(c, f), canvas.Ink, canvas.White
			switch {
			case f == s.Advised && f > 0:
				ink, fill = canvas.White, canvas.Advice
			case s.Parity && f%2 == 1:
				fill = canvas.Tint(canvas.Advice)
			}
			c.TargetBox(strconv.Itoa(f), x+room(f)/2, y, room(f), 1.5*size+gap)
			c.Tag(text, x+room(f)/2, y, size, ink, fill)
			if s.Parity && f%2 == 1 {
				c.Block(int(x+gap), int(y+0.75*size+3), int(room(f)-2*gap), 5, canvas.Advice)
			}
			x += room(f)
		}
	}
}

// A line is a row of factors. A 0 stands for those that did not fit.
type line struct {
	factors []int
	width   float64
}

func label(c *canvas.Canvas, factor int) string {
	if factor == 0 {
		return "…"
	}
	return c.Say(say.Number(factor))
}

// wrap puts factors on lines of a given width. Room gives the width that one needs.
func wrap(factors []int, width float64, room func(factor int) float64) []line {
	const mostLines = 2
	lines := []line{{}}
	for _, f := range factors {
		last := &lines[len(lines)-1]
		if last.width+room(f) > width {
			if len(lines) == mostLines {
				end := len(last.factors) - 1
				last.width += room(0) - room(last.factors[end])
				last.factors[end] = 0
				break
			}
			lines = append(lines, line{})
			last = &lines[len(lines)-1]
		}
		last.factors, last.width = append(last.factors, f), last.width+room(f)
	}
	return lines
}
