package boxespic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/boxes"
)

// Describe is the text of [Draw]. It lists the lines that are drawn or those
// that are not, whichever are fewer.
func Describe(s boxes.Scene) string {
	var b strings.Builder
	fmt.Fprintf(&b, "The dots run from a1 at the bottom left to %s at the top right.", boxes.Dot{X: s.Columns - 1, Y: s.Rows - 1})
	if s.AnySize {
		b.WriteString(" Squares of every size score.")
	}
	if len(s.Strokes) == 0 {
		b.WriteString(" No line is drawn yet.")
	} else {
		seat, did := latestTurn(s)
		fmt.Fprintf(&b, " Latest turn: %s %s.", canvas.SeatName(seat), did)
	}
	list(&b, "Marked to draw", s.Advised)
	list(&b, "Lines that score now", s.Scoring)
	if len(s.Strokes) <= len(s.Open) {
		list(&b, "Lines drawn", s.Strokes)
	} else {
		list(&b, "Lines still to draw", s.Open)
	}
	for _, chain := range s.Chains {
		kind := "chain"
		if chain.Loop {
			kind = "loop"
		}
		list(&b, fmt.Sprintf("A %s of %d crosses", kind, chain.Boxes), chain.Lines)
	}
	if len(s.Safe) < len(s.Open) {
		list(&b, "Marked as safe", s.Safe)
	}
	for seat := range rules.Seat(2) {
		var corners []boxes.Dot
		for _, claim := range s.Claims {
			if claim.Seat == seat && claim.Size == 1 {
				corners = append(corners, claim.Corner)
			}
		}
		list(&b, "Boxes of "+canvas.SeatName(seat)+", by bottom left dot", corners)
	}
	return b.String()
}

// list adds a sentence that lists some things, if there are any.
func list[T fmt.Stringer](b *strings.Builder, heading string, things []T) {
	if len(things) == 0 {
		return
	}
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = thing.String()
	}
	fmt.Fprintf(b, " %s: %s.", heading, strings.Join(names, ", "))
}

// latestTurn says who has drawn the last line, and what their turn has come to.
func latestTurn(s boxes.Scene) (rules.Seat, string) {
	last, taken := s.Strokes[len(s.Strokes)-1], 0
	for _, claim := range s.Claims {
		if claim.Fresh {
			taken++
		}
	}
	switch {
	case taken == 0:
		return last.Seat, "drew " + last.String()
	case s.Again:
		return last.Seat, fmt.Sprintf("took %d", taken)
	}
	return last.Seat, fmt.Sprintf("took %d, then drew %s", taken, last)
}
