// Package subdivvypic draws subdivvy: the number as squares of chocolate, and
// its factors below.
package subdivvypic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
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
func Draw(s subdivvy.Scene) *canvas.Canvas {
	c := canvas.New(height, table{}, table{}.draw)
	drawChocolate(c, s)
	drawHeading(c, s)
	drawFactors(c, s)
	return c
}

// drawHeading shows the number, and beside it the advice or the last move.
func drawHeading(c *canvas.Canvas, s subdivvy.Scene) {
	const captionX, captionWidth = 196, 372
	text := canvas.Numeral(s.Number)
	c.Tag(text, 584, numberY, canvas.FitText(text, canvas.Huge-16, 330), canvas.Ink, canvas.White)
	switch {
	case s.Advised > 0:
		art.Caption(c, "subtract "+canvas.Numeral(s.Advised), captionX, numberY, captionWidth, canvas.White, canvas.Advice)
	case s.Parity:
		art.Caption(c, "an "+parity(s.Number)+" number", captionX, numberY, captionWidth, canvas.White, canvas.Advice)
	case s.Subtracted > 0:
		sum := "− " + canvas.Numeral(s.Subtracted)
		if before := s.Number + s.Subtracted; before < 100_000 {
			sum = canvas.Numeral(before) + " " + sum + " ="
		}
		art.MoveCaption(c, s.Subtracter, sum, captionX, numberY, captionWidth)
	default:
		art.Caption(c, "Make 1 to win", captionX, numberY, captionWidth, canvas.Ink, canvas.White)
	}
}

// drawFactors lists the factors on two lines, or as many as fit from the
// smallest up.
func drawFactors(c *canvas.Canvas, s subdivvy.Scene) {
	const gap, width = 10, foilWidth - 32
	if len(s.Factors) == 0 {
		c.Text("Nothing left to subtract", middle, cardY+cardHeight/2, canvas.Medium, canvas.Ink)
		return
	}
	heading := "Factors to subtract"
	if s.Parity {
		heading += ", with the odd ones marked"
	}
	c.Text(heading, middle, cardY+28, canvas.Small+2, canvas.Ink)

	size := float64(canvas.Small + 4)
	if len(s.Factors) <= 7 && s.Number < 200 {
		size = canvas.Large - 2
	}
	room := func(text string) float64 { return max(1.5*size, canvas.TextWidth(text, size)+0.8*size) + gap }
	lines := wrap(s.Factors, width, room)
	for i, line := range lines {
		x, y := middle-line.width/2, cardY+108+(float64(i)-float64(len(lines)-1)/2)*54
		for _, f := range line.factors {
			text, ink, fill := label(f), canvas.Ink, canvas.White
			switch {
			case f == s.Advised && f > 0:
				ink, fill = canvas.White, canvas.Advice
			case s.Parity && f%2 == 1:
				fill = canvas.Tint(canvas.Advice)
			}
			c.Tag(text, x+room(text)/2, y, size, ink, fill)
			if s.Parity && f%2 == 1 {
				c.Block(int(x+gap), int(y+0.75*size+3), int(room(text)-2*gap), 5, canvas.Advice)
			}
			x += room(text)
		}
	}
}

// A line is a row of factors. A 0 stands for those that did not fit.
type line struct {
	factors []int
	width   float64
}

func label(factor int) string {
	if factor == 0 {
		return "…"
	}
	return canvas.Numeral(factor)
}

func wrap(factors []int, width float64, room func(text string) float64) []line {
	const mostLines = 2
	lines := []line{{}}
	for _, f := range factors {
		last := &lines[len(lines)-1]
		if last.width+room(label(f)) > width {
			if len(lines) == mostLines {
				end := len(last.factors) - 1
				last.width += room(label(0)) - room(label(last.factors[end]))
				last.factors[end] = 0
				break
			}
			lines = append(lines, line{})
			last = &lines[len(lines)-1]
		}
		last.factors, last.width = append(last.factors, f), last.width+room(label(f))
	}
	return lines
}

func parity(n int) string {
	if n%2 == 0 {
		return "even"
	}
	return "odd"
}

// Describe is the text of [Draw].
func Describe(s subdivvy.Scene) string {
	var b strings.Builder
	fmt.Fprintf(&b, "The number is %d. A move subtracts a smaller factor, and whoever makes 1 wins.", s.Number)
	if s.Subtracted > 0 {
		fmt.Fprintf(&b, " Last move: %s subtracted %d from %d.", canvas.SeatName(s.Subtracter), s.Subtracted, s.Number+s.Subtracted)
	}
	if s.Advised > 0 {
		fmt.Fprintf(&b, " Marked to subtract: %d.", s.Advised)
	}
	if s.Parity {
		odd := slices.DeleteFunc(slices.Clone(s.Factors), func(f int) bool { return f%2 == 0 })
		fmt.Fprintf(&b, " The number is %s. Its odd factors are marked: %s.", parity(s.Number), list(odd))
	}
	if len(s.Factors) > 0 {
		fmt.Fprintf(&b, " Factors to subtract: %s.", list(s.Factors))
	}
	return b.String()
}

func list(factors []int) string {
	const most = 40
	texts := make([]string, min(len(factors), most))
	for i := range texts {
		texts[i] = strconv.Itoa(factors[i])
	}
	if len(factors) > most {
		texts = append(texts, fmt.Sprintf("and %d more", len(factors)-most))
	}
	return strings.Join(texts, ", ")
}
