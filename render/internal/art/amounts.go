package art

import (
	"strconv"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/takeaway"
)

// AmountsHeight is the room that [Amounts] needs, at the foot of a picture.
const AmountsHeight = 84

// Amounts draws a strip of the numbers that a move may take, with those above most
// greyed. Each is the target "take" and its digits. Any note goes at the end.
func Amounts(c *canvas.Canvas, amounts []int, most int, note string) {
	const margin, labelWidth, noteWidth, widest = 16.0, 104.0, 196.0, 96.0
	top := c.Height() - canvas.FooterHeight - AmountsHeight
	y, room := float64(top)+AmountsHeight/2, canvas.Width-2*margin-labelWidth
	c.Block(0, top, canvas.Width, AmountsHeight, canvas.Paper)
	c.Block(0, top, canvas.Width, canvas.Line, canvas.Ink)
	label := c.T("Take|#before the numbers that a move may take")
	c.TextLeft(label, margin, y, canvas.FitText(label, canvas.Medium, labelWidth-8), canvas.Ink)
	if note != "" {
		c.TextRight(note, canvas.Width-margin, y, canvas.FitText(note, canvas.Small+2, noteWidth-8), canvas.Ink)
		room -= noteWidth
	}
	places := min(len(amounts), takeaway.AmountsShown+1)
	pitch := min(widest, room/float64(places))
	for i, amount := range amounts[:places] {
		x, text := margin+labelWidth+(float64(i)+0.5)*pitch, strconv.Itoa(amount)
		size := canvas.FitText(text, canvas.Medium+4, pitch-30)
		switch {
		case i == takeaway.AmountsShown && len(amounts) > places:
			c.Text("…", x, y, canvas.Medium, canvas.Ink)
		case amount > most:
			c.Text(text, x, y, size, canvas.Faint)
		default:
			c.TargetBox("take"+text, x, y, pitch, AmountsHeight-8)
			c.Tag(text, x, y, size, canvas.Ink, canvas.White)
		}
	}
}

// DescribeAmounts is the text of [Amounts].
func DescribeAmounts(amounts []int) say.Text {
	const most = 40
	items := say.Runs(amounts)
	if len(items) > most {
		return say.T("A move takes {amounts} or one of the larger amounts in the rules.", "amounts", say.Commas(items[:most]...))
	}
	return say.T("A move takes {amounts}, and no other number.", "amounts", say.Or(items...))
}

// LastMove is a few words on what the last move of a game is worth.
func LastMove(c *canvas.Canvas, wins bool) string {
	if wins {
		return c.T("last move wins")
	}
	return c.T("last move loses")
}

// DescribeLastMove is the text of [LastMove]. In a part of a sum it says nothing.
func DescribeLastMove(wins, inSum bool) say.Text {
	switch {
	case inSum:
		return say.Text{}
	case wins:
		return say.T("The last move wins.")
	}
	return say.T("The last move loses.")
}
