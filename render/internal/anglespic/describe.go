package anglespic

import (
	"fmt"

	"referee/render/internal/canvas"
	"referee/rules/angles"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s angles.Scene) say.Text {
	var text []say.Text
	angle := func(a angles.Angle) string {
		return fmt.Sprintf("%s %s %s, %d°", s.Dots[a.From].Name, s.Dots[a.Vertex].Name, s.Dots[a.To].Name, a.Degrees)
	}
	if s.ToPlace > 0 {
		text = append(text, say.T("Dots still to place, from (0,0) to {corner}: {n}.", "corner", coordinates(farCorner), "n", s.ToPlace))
	}
	if s.Spot != nil {
		text = append(text, say.T("Marked: {point}.", "point", coordinates(*s.Spot)))
	}
	if s.Advised != nil {
		text = append(text, say.T("Marked: angle {angle}.", "angle", angle(*s.Advised)))
	}
	var live, spent []say.Text
	for _, d := range s.Dots {
		if dot := say.Plain(d.Name + " " + coordinates(d.Point)); d.Live {
			live = append(live, dot)
		} else {
			spent = append(spent, dot)
		}
	}
	if live != nil {
		text = append(text, say.T("Dots in play: {dots}.", "dots", say.Commas(live...)))
	}
	for i, a := range s.Angles {
		text = append(text, say.T("Angle {n}, by {player}: {angle}.", "n", i+1, "player", canvas.Player(a.Seat), "angle", angle(a)))
	}
	if spent != nil {
		text = append(text, say.T("Used or cut off: {dots}.", "dots", say.Commas(spent...)))
	}
	return say.Sentences(text...)
}

var farCorner = angles.Point{X: angles.Extent, Y: angles.Extent}

func coordinates(p angles.Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
