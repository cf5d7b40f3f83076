package pencilspic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/pencils"
)

// Describe is the text of [Draw].
func Describe(s pencils.Scene) string {
	var b strings.Builder
	place := func(p pencils.Pencil) string { return fmt.Sprintf("(%d,%d) %d°", p.X, p.Y, p.Degrees) }
	fmt.Fprintf(&b, "A table %d cm by %d, with (0,0) at its centre. Pencils are %d cm by 1.", s.Width, s.Height, s.Length)
	if s.Ghost != nil {
		verdict := "does not fit"
		if s.Ghost.Fits {
			verdict = "fits"
		}
		fmt.Fprintf(&b, " Yours, at %s, %s.", place(s.Ghost.Pencil), verdict)
	}
	if s.Advised != nil {
		fmt.Fprintf(&b, " Marked: %s.", place(*s.Advised))
	}
	if s.Pivot {
		b.WriteString(" Arrows show a half turn about the centre.")
	}
	if n := len(s.Centres); n > 0 {
		fmt.Fprintf(&b, " Points marked as possible centres: %d, such as (%d,%d).", n, s.Centres[n/2].X, s.Centres[n/2].Y)
	}
	last := len(s.Pencils) - 1
	if last < 0 {
		return b.String() + " The table is empty."
	}
	fmt.Fprintf(&b, " Last, by %s: %s. Every pencil's centre and angle:", canvas.SeatName(seatOf(last)), place(s.Pencils[last]))
	for i, p := range s.Pencils {
		fmt.Fprintf(&b, " %d at %s.", i+1, place(p))
	}
	return b.String()
}
