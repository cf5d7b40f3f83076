package sonarpic

import (
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

// An entry is one mark of the key, with its meaning.
type entry struct {
	text  say.Text
	width float64 // of the mark
	draw  func(c *canvas.Canvas, x, y float64)
}

const keyMark = 30

func sweepEntry(text say.Text, answer sonar.Answer) entry {
	return entry{text, 46, func(c *canvas.Canvas, x, y float64) { traceSweep(c, answer, x-22, y, x+22, y, 4) }}
}

func spyEntry(text say.Text, found sonar.Answer) entry {
	return entry{text, keyMark, func(c *canvas.Canvas, x, y float64) { drawSpy(c, found, x, y, keyMark) }}
}

func reportEntry(text say.Text, trait sonar.Trait, answer sonar.Answer) entry {
	return entry{text, keyMark, func(c *canvas.Canvas, x, y float64) { drawReport(c, trait, answer, x, y, keyMark) }}
}

// key lists the marks in groups, each of which starts a line.
func key() [][]entry {
	var traits []entry
	for t := sonar.Acute; t <= sonar.Perpendicular; t++ {
		traits = append(traits, reportEntry(traitName(t), t, sonar.Yes))
	}
	wrongGuess := entry{say.T("wrong guess"), 4 * keyMark, func(c *canvas.Canvas, x, y float64) {
		drawGuess(c, 1, []sonar.Quadrant{sonar.NE}, x-2*keyMark, y, 0)
	}}
	return [][]entry{
		{
			sweepEntry(say.T("a corner"), sonar.Yes), sweepEntry(say.T("no corner"), sonar.No),
			spyEntry(say.T("spy's find"), sonar.Answer(sonar.Triangle.String())), spyEntry(say.T("spy saw nothing"), sonar.Nothing),
		},
		traits,
		{reportEntry(answerName(sonar.Yes), sonar.Right, sonar.Yes), reportEntry(answerName(sonar.No), sonar.Right, sonar.No), wrongGuess},
	}
}

// drawKey explains the marks, in lines of a width from y downwards. It shrinks
// the words until the last line is in the picture.
func drawKey(c *canvas.Canvas, left, y, width float64) {
	const smallest, pitch = 10, 36
	size := float64(canvas.Small)
	lines := wrapKey(c, size, width)
	for size > smallest && y+pitch*float64(len(lines)-1)+keyMark/2 > canvas.MaxHeight {
		size--
		lines = wrapKey(c, size, width)
	}
	for _, line := range lines {
		x := left
		for _, e := range line {
			e.draw(c, x+e.width/2, y)
			c.TextLeft(c.Say(e.text), x+e.width+afterMark, y, size, canvas.Ink)
			x += e.fullWidth(c, size) + betweenEntries
		}
		y += pitch
	}
}

// The gaps in a line of the key.
const afterMark, betweenEntries = 6, 14

// fullWidth measures an entry's mark and its words.
func (e entry) fullWidth(c *canvas.Canvas, size float64) float64 {
	return e.width + afterMark + canvas.TextWidth(c.Say(e.text), size)
}

// wrapKey breaks the key into lines of a width.
func wrapKey(c *canvas.Canvas, size, width float64) (lines [][]entry) {
	for _, group := range key() {
		start, used := 0, 0.0
		for i, e := range group {
			if i > start && used+e.fullWidth(c, size) > width {
				lines, start, used = append(lines, group[start:i]), i, 0
			}
			used += e.fullWidth(c, size) + betweenEntries
		}
		lines = append(lines, group[start:])
	}
	return lines
}
