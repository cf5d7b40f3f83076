// Package kaylespic draws daisy and kayles.
package kaylespic

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/kayles"
)

// A standing is what has become of one piece.
type standing int

const (
	gone standing = iota
	justPicked
	present
	chosen
	advised
)

func standingOf(s kayles.Scene, n int) standing {
	switch {
	case slices.Contains(s.Advised, n):
		return advised
	case n == s.Chosen:
		return chosen
	case slices.Contains(s.Left, n):
		return present
	case slices.Contains(s.Picked, n):
		return justPicked
	}
	return gone
}

// A ring spaces pieces clockwise from the top. When there are too many for
// their numbers to fit side by side, odd and even pieces make two circles.
type ring struct {
	places int
	double bool
}

const ringX, ringY = canvas.Width / 2, canvas.MaxHeight / 2

func ringOf(size int) ring {
	const mostInOneCircle = 44
	if size > mostInOneCircle {
		return ring{places: size + size%2, double: true}
	}
	return ring{places: size}
}

func (r ring) inner(n int) bool { return r.double && n%2 == 1 }

func (r ring) angle(n float64) float64 { return 2*math.Pi*(n-1)/float64(r.places) - math.Pi/2 }

func (r ring) at(n, radius float64) (x, y float64) {
	sin, cos := math.Sincos(r.angle(n))
	return ringX + radius*cos, ringY + radius*sin
}

// room is the width that a piece may take up, at a distance from the centre.
func (r ring) room(radius float64) float64 {
	room := 2 * math.Pi * radius / float64(r.places)
	if r.double {
		return 2 * room
	}
	return room
}

// drawMarks brackets each marked run with an arc, and writes its number.
func (r ring) drawMarks(c *canvas.Canvas, s kayles.Scene, radius float64) {
	for _, m := range s.Marks {
		first, last := float64(m.Run.First), float64(m.Run.First+m.Run.Length-1)
		if last > float64(s.Size) {
			last += float64(r.places - s.Size)
		}
		c.NewSubPath()
		c.DrawArc(ringX, ringY, radius, r.angle(first-0.3), r.angle(last+0.3))
		c.SetColor(canvas.White)
		c.SetLineWidth(13)
		c.StrokePreserve()
		c.Trace(canvas.Advice, 7)
		x, y := r.at((first+last)/2, radius)
		drawMark(c, s, m, x, y)
	}
}

func drawMark(c *canvas.Canvas, s kayles.Scene, m kayles.Mark, x, y float64) {
	size := float64(canvas.Medium)
	if s.Size > 24 {
		size = canvas.Small
	}
	c.Tag(strconv.Itoa(m.Number), x, y, size, canvas.White, canvas.Advice)
}

// drawCaption says, centred on (x, y), what a hint's marks are, or else what
// the last move was.
func drawCaption(c *canvas.Canvas, s kayles.Scene, x, y float64) {
	switch {
	case len(s.Marks) > 0:
		c.Tag(marksName(s), x, y, canvas.Small+4, canvas.White, canvas.Advice)
	case len(s.Picked) > 0:
		text := "picked " + list(s.Picked, ", ")
		c.SeatMark(s.Picker, x-canvas.TextWidth(text, canvas.Small+4)/2-14, y, 19)
		c.Tag(text, x+24, y, canvas.Small+4, canvas.Ink, canvas.Glow)
	}
}

func marksName(s kayles.Scene) string {
	if s.Values {
		return "nim-values"
	}
	return "lengths"
}

func list(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, between)
}

func describe(s kayles.Scene, things string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s left: %s. ", things, spans(s.Left))
	if s.Ring {
		fmt.Fprintf(&b, "They began as a ring of %d, with %[1]d next to 1.", s.Size)
	} else {
		fmt.Fprintf(&b, "They began as a row of %d.", s.Size)
	}
	b.WriteString(" A move picks one, or two neighbours. Whoever picks the last one wins.")
	if len(s.Picked) > 0 {
		fmt.Fprintf(&b, " Last move: %s picked %s.", canvas.SeatName(s.Picker), list(s.Picked, " and "))
	}
	if s.Chosen > 0 {
		fmt.Fprintf(&b, " Chosen so far: %d.", s.Chosen)
	}
	if len(s.Advised) > 0 {
		fmt.Fprintf(&b, " Marked to pick: %s.", list(s.Advised, " and "))
	}
	if len(s.Marks) > 0 {
		numbers := make([]int, len(s.Marks))
		for i, m := range s.Marks {
			numbers[i] = m.Number
		}
		fmt.Fprintf(&b, " The runs are marked with their %s: %s.", marksName(s), list(numbers, ", "))
	}
	return b.String()
}

// spans writes numbers that are in order as "1 to 4, 7".
func spans(numbers []int) string {
	if len(numbers) == 0 {
		return "none"
	}
	var texts []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		texts = append(texts, list(slices.Compact([]int{numbers[0], numbers[length-1]}), " to "))
		numbers = numbers[length:]
	}
	return strings.Join(texts, ", ")
}
