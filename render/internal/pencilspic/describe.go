package pencilspic

import (
	"fmt"

	"referee/render/internal/canvas"
	"referee/rules/pencils"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s pencils.Scene) say.Text {
	text := []say.Text{say.T("A table {width} cm by {height}, with (0,0) at its centre. Pencils are {length} cm by 1.",
		"width", s.Width, "height", s.Height, "length", s.Length)}
	if s.Ghost != nil && s.Ghost.Fits {
		text = append(text, say.T("Yours, at {place}, fits.", "place", place(s.Ghost.Pencil)))
	} else if s.Ghost != nil {
		text = append(text, say.T("Yours, at {place}, does not fit.", "place", place(s.Ghost.Pencil)))
	}
	if s.Advised != nil {
		text = append(text, say.T("Marked: {place}.", "place", place(*s.Advised)))
	}
	if s.Pivot {
		text = append(text, say.T("Arrows show a half turn about the centre."))
	}
	if n := len(s.Centres); n > 0 {
		example := fmt.Sprintf("(%d,%d)", s.Centres[n/2].X, s.Centres[n/2].Y)
		text = append(text, say.T("Points marked as possible centres: {n}, such as {point}.", "n", n, "point", example))
	}
	return say.Sentences(append(text, describePencils(s.Pencils))...)
}

func describePencils(placed []pencils.Pencil) say.Text {
	last := len(placed) - 1
	if last < 0 {
		return say.T("The table is empty.")
	}
	text := []say.Text{say.T("Last, by {player}: {place}. Every pencil's centre and angle:", "player", canvas.Player(seatOf(last)), "place", place(placed[last]))}
	for i, p := range placed {
		text = append(text, say.T("{n} at {place}.", "n", i+1, "place", place(p)))
	}
	return say.Sentences(text...)
}

func place(p pencils.Pencil) string { return fmt.Sprintf("(%d,%d) %d°", p.X, p.Y, p.Degrees) }
