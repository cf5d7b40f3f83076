package geoboardpic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/geoboard"
)

// Describe is the text of [Draw].
func Describe(s geoboard.Scene) string {
	var b strings.Builder
	list := func(heading string, pegs []geoboard.Peg) {
		if len(pegs) > 0 {
			fmt.Fprintf(&b, " %s %s.", heading, strings.Trim(fmt.Sprint(pegs), "[]"))
		}
	}
	fmt.Fprintf(&b, "Pegs a1 to %s.", geoboard.Peg{X: s.Size - 1, Y: s.Size - 1})
	list("Marked:", s.Advised)
	for seat, t := range s.Territories {
		list(fmt.Sprintf("The band of %s holds an area of %s, and runs round", canvas.SeatName(rules.Seat(seat)), t.Area), t.Band)
	}
	if s.Last.Peg != nil {
		fmt.Fprintf(&b, " Last peg: %s.", s.Last.Peg)
	}
	for _, obstacle := range s.Obstacles {
		list("Obstacle:", obstacle)
	}
	list("Obstacle so far:", s.Sketch)
	list("Pegs to pick from:", s.Offered)
	for _, pocket := range s.Pockets {
		list(fmt.Sprintf("A pocket of %s, %s:", pocket.Area, owner(pocket)), pocket.Outline)
	}
	return b.String()
}

func owner(p geoboard.Pocket) string {
	for seat, share := range p.Shares {
		if share == p.Area {
			return "for " + canvas.SeatName(rules.Seat(seat))
		}
	}
	if p.Shares[0] > 0 {
		return "beside both bands"
	}
	return "beside neither band"
}
