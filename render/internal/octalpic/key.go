package octalpic

import (
	"slices"

	"referee/render/internal/canvas"
	"referee/rules/say"
)

const keyHeight = 124

// drawKey is a table of the moves: how many may be picked as a whole string, from an
// end, and from the middle. Those are the three bits of each digit of the code.
func drawKey(c *canvas.Canvas, code string) {
	const edge, gap, mostListed = 10.0, 8.0, 4
	const width = (canvas.Width - 2*edge - 2*gap) / 3
	top := float64(c.Height()-canvas.FooterHeight) - keyHeight + 2
	for bit, heading := range []string{c.T("a whole string"), c.T("from an end"), c.T("from the middle")} {
		var amounts []int
		for picked, digit := range code {
			if (digit-'0')>>bit&1 != 0 && picked > 0 {
				amounts = append(amounts, picked)
			}
		}
		items := say.Runs(amounts)
		if (code[0]-'0')>>bit&1 != 0 {
			items = slices.Insert(items, 0, say.T("cut|#a move that picks no beads"))
		}
		if len(items) > mostListed {
			items = append(items[:mostListed-1], say.Plain("…"))
		}
		list := "–"
		if len(items) > 0 {
			list = c.Say(say.Commas(items...))
		}
		x := edge + float64(bit)*(width+gap)
		c.DrawRoundedRectangle(x, top, width, keyHeight-12, 16)
		c.Outline(canvas.Paper, canvas.Line)
		c.Text(list, x+width/2, top+38, canvas.FitText(list, canvas.Medium+8, width-20), canvas.Ink)
		c.Text(heading, x+width/2, top+84, canvas.FitText(heading, canvas.Small+2, width-16), canvas.Ink)
	}
}
