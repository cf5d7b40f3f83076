package sonarpic

import (
	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

// An entry is one mark of the key, with its meaning.
type entry struct {
	text  string
	width float64 // of the mark
	draw  func(c *canvas.Canvas, x, y float64)
}

const keyMark = 30

func sweepEntry(text string, answer sonar.Answer) entry {
	return entry{text, 46, func(c *canvas.Canvas, x, y float64) { traceSweep(c, answer, x-22, y, x+22, y, 4) }}
}

func spyEntry(text string, found sonar.Answer) entry {
	return entry{text, keyMark, func(c *canvas.Canvas, x, y float64) { drawSpy(c, found, x, y, keyMark) }}
}

func reportEntry(text string, trait sonar.Trait, answer sonar.Answer) entry {
	return entry{text, keyMark, func(c *canvas.Canvas, x, y float64) { drawReport(c, trait, answer, x, y, keyMark) }}
}

// key lists the marks in groups, each of which starts a line.
func key() [][]entry {
	var traits []entry
	for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
		traits = append(traits, reportEntry(t.String(), t, sonar.Yes))
	}
	wrongGuess := entry{"wrong guess", 4 * keyMark, func(c *canvas.Canvas, x, y float64) {
		drawGuess(c, 1, []sonar.Quadrant{sonar.NE}, x-2*keyMark, y, 0)
	}}
	return [][]entry{
		{
			sweepEntry("a corner", sonar.Yes), sweepEntry("no corner", sonar.No),
			spyEntry("spy's find", sonar.Answer(sonar.Triangle.String())), spyEntry("spy saw nothing", sonar.Nothing),
		},
		traits,
		{reportEntry("yes", sonar.Right, sonar.Yes), reportEntry("no", sonar.Right, sonar.No), wrongGuess},
	}
}

// drawKey explains the marks, in as many lines of a width as that takes.
func drawKey(c *canvas.Canvas, left, y, width float64) {
	const size, gap, pitch = canvas.Small, 14, 36
	for _, group := range key() {
		x := left
		for _, e := range group {
			room := e.width + 6 + canvas.TextWidth(e.text, size)
			if x+room > left+width {
				x, y = left, y+pitch
			}
			e.draw(c, x+e.width/2, y)
			c.TextLeft(e.text, x+e.width+6, y, size, canvas.Ink)
			x += room + gap
		}
		y += pitch
	}
}
