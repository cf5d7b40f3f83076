// Package tiles draws the numbered tiles of the games of claiming numbers, and
// lists them in words.
package tiles

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/say"
)

// Nobody holds a free tile.
const Nobody = rules.Spectator

// A Ring is a mark round a tile. Each can be told from the others in greyscale.
type Ring int

// The rings.
const (
	Plain   Ring = iota
	Last         // claimed by the last move
	Picked       // part of a move that is not yet made
	Marked       // a hint speaks of it
	Advised      // a hint says to claim it
)

// A Tile is a number, and what is to be shown of it.
type Tile struct {
	Number int
	Holder rules.Seat
	Ring   Ring
}

// Marks says which numbers of a sheet are held, and which have rings.
type Marks struct {
	Held                          [2][]int
	Last, Picked, Marked, Advised []int
}

// Tile returns the tile of a number.
func (m Marks) Tile(n int) Tile {
	t := Tile{Number: n, Holder: Nobody}
	for seat, held := range m.Held {
		if slices.Contains(held, n) {
			t.Holder = rules.Seat(seat)
		}
	}
	for ring, numbers := range [...][]int{Last: m.Last, Picked: m.Picked, Marked: m.Marked, Advised: m.Advised} {
		if slices.Contains(numbers, n) {
			t.Ring = Ring(ring)
		}
	}
	return t
}

// Draw draws a tile in a cell of w by h, which leaves room for its ring. The
// cell is a target, named by the number.
func (t Tile) Draw(c *canvas.Canvas, x, y, w, h float64) {
	t.DrawBlank(c, x, y, w, h)
	c.Text(strconv.Itoa(t.Number), x, y+0.03*h, t.textSize(w, h), t.Ink())
}

// textSize is the size of the number in a cell.
func (t Tile) textSize(w, h float64) float64 {
	return min(0.5*h, 1.3*w/float64(max(2, len(strconv.Itoa(t.Number)))+1))
}

// Ink is the colour of what is written on the tile.
func (t Tile) Ink() color.RGBA {
	if t.Ring == Advised {
		return canvas.White
	}
	return canvas.Ink
}

// DrawBlank is like [Tile.Draw], without the number.
func (t Tile) DrawBlank(c *canvas.Canvas, x, y, w, h float64) {
	c.TargetBox(strconv.Itoa(t.Number), x, y, w, h)
	w, h, t.Number = math.Floor(w), math.Floor(h), 0
	c.Stamp(t, x, y, w+8, h+8, func(c *canvas.Canvas) {
		gap := max(5, math.Round(min(w, h)/14))
		t.drawRing(c, w, h, gap)
		if t.Ring == Last {
			gap += 3
		}
		c.DrawRoundedRectangle(gap-w/2, gap-h/2, w-2*gap, h-2*gap, 1.5*gap)
		c.Outline(t.fill(), canvas.Line)
		if t.Holder != Nobody {
			r := max(10, min(w, h)/7.5)
			c.SeatMark(t.Holder, r+gap/2-w/2+2, r+gap/2-h/2+2, r)
		}
	})
}

func (t Tile) drawRing(c *canvas.Canvas, w, h, gap float64) {
	if t.Ring == Plain {
		return
	}
	c.DrawRoundedRectangle(-w/2, -h/2, w, h, 2.2*gap)
	switch t.Ring {
	case Last:
		c.Outline(canvas.Gold, 2*canvas.Line)
	case Advised:
		c.Outline(canvas.White, 2)
	default:
		dashes := canvas.Advice
		if t.Ring == Picked {
			dashes = canvas.Ink
		}
		c.SetColor(canvas.White)
		c.FillPreserve()
		c.Dash(dashes, 4)
	}
}

func (t Tile) fill() color.RGBA {
	switch {
	case t.Ring == Advised:
		return canvas.Advice
	case t.Holder != Nobody:
		return canvas.Mix(canvas.SeatColour(t.Holder), canvas.White, 0.5)
	case t.Ring == Picked:
		return canvas.Glow
	case t.Ring == Marked:
		return canvas.Tint(canvas.Advice)
	}
	return canvas.White
}

// Text lists the free numbers from 1 to size, the marks, and who holds what.
func (m Marks) Text(size int) say.Text {
	var free []int
	for n := 1; n <= size; n++ {
		if m.Tile(n).Holder == Nobody {
			free = append(free, n)
		}
	}
	text := []say.Text{say.T("Free: {numbers}.", "numbers", List(free))}
	if len(m.Last) > 0 {
		text = append(text, say.T("Just claimed: {numbers}.", "numbers", List(m.Last)))
	}
	if len(m.Picked) > 0 {
		text = append(text, say.T("Picked so far: {numbers}.", "numbers", List(m.Picked)))
	}
	if len(m.Marked) > 0 {
		text = append(text, say.T("Marked: {numbers}.", "numbers", List(m.Marked)))
	}
	if len(m.Advised) > 0 {
		text = append(text, say.T("Advised: {numbers}.", "numbers", List(m.Advised)))
	}
	for seat, held := range m.Held {
		text = append(text, say.T("Held by {player}: {numbers}.", "player", canvas.Player(rules.Seat(seat)), "numbers", List(held)))
	}
	return say.Sentences(text...)
}

// List writes numbers with commas between them, or "none".
func List(numbers []int) say.Text {
	if len(numbers) == 0 {
		return say.T("none")
	}
	return say.Commas(say.Each(numbers, say.Number)...)
}

// Addition writes numbers as a sum: "2 + 6 + 7".
func Addition(numbers []int) say.Text { return say.Joined(" + ", say.Each(numbers, say.Number)...) }

// One lists a number, unless it is 0.
func One(n int) []int {
	if n == 0 {
		return nil
	}
	return []int{n}
}
