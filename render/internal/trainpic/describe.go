package trainpic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/train"
)

// Describe is the text of [Draw].
func Describe(s train.Scene) string {
	if s.Key {
		return "The four attributes of a block. Size: small or large. Thickness: thin or thick. " +
			"Colour: red, blue or yellow, marked R, B or Y. Shape: circle, square, triangle, rectangle or hexagon."
	}
	var b strings.Builder
	switch {
	case s.Closed:
		b.WriteString("The loop is closed.")
	case s.Stuck:
		b.WriteString("The train can go no further, and the loop is not closed.")
	default:
		fmt.Fprintf(&b, "Each step changes exactly %d of the four attributes.", s.Differ)
	}
	fmt.Fprintf(&b, " First block: %s.", name(s.Train[0]))
	if n := len(s.Train); n > 1 {
		fmt.Fprintf(&b, " Last of %d: %s, added by %s.", n, name(s.Train[n-1]), canvas.SeatName(s.Adder))
	}
	var hand []string
	for _, place := range s.Hand {
		if place.Advised {
			fmt.Fprintf(&b, " Marked to add: %s.", name(place.Block))
		}
		if place.Used {
			continue
		}
		text := name(place.Block)
		if s.Counted {
			text += fmt.Sprintf(" (partners: %d)", place.Partners)
		}
		hand = append(hand, text)
	}
	if len(hand) > 0 {
		fmt.Fprintf(&b, " In hand, %d: %s.", len(hand), strings.Join(hand, ", "))
	}
	return b.String()
}
