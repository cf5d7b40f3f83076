package anglespic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/angles"
)

// Describe is the text of [Draw].
func Describe(s angles.Scene) string {
	var parts []string
	say := func(format string, args ...any) { parts = append(parts, fmt.Sprintf(format, args...)) }
	angle := func(a angles.Angle) string {
		return fmt.Sprintf("%s %s %s, %d°", s.Dots[a.From].Name, s.Dots[a.Vertex].Name, s.Dots[a.To].Name, a.Degrees)
	}
	if s.ToPlace > 0 {
		say("Dots still to place, from (0,0) to (%d,%[1]d): %d.", angles.Extent, s.ToPlace)
	}
	if s.Spot != nil {
		say("Marked: (%d,%d).", s.Spot.X, s.Spot.Y)
	}
	if s.Advised != nil {
		say("Marked: angle %s.", angle(*s.Advised))
	}
	var live, spent []string
	for _, d := range s.Dots {
		if text := fmt.Sprintf("%s (%d,%d)", d.Name, d.X, d.Y); d.Live {
			live = append(live, text)
		} else {
			spent = append(spent, text)
		}
	}
	if live != nil {
		say("Dots in play: %s.", strings.Join(live, ", "))
	}
	for i, a := range s.Angles {
		say("Angle %d, by %s: %s.", i+1, canvas.SeatName(a.Seat), angle(a))
	}
	if spent != nil {
		say("Used or cut off: %s.", strings.Join(spent, ", "))
	}
	return strings.Join(parts, " ")
}
