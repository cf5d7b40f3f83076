package geoboardpic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/geoboard"
	"referee/rules/say"
)

// Describe is the text of [Draw].
func Describe(s geoboard.Scene) say.Text {
	text := []say.Text{say.T("Pegs {first} to {last}.", "first", geoboard.Peg{}.String(), "last", geoboard.Peg{X: s.Size - 1, Y: s.Size - 1}.String())}
	if len(s.Advised) > 0 {
		text = append(text, say.T("Marked: {pegs}.", "pegs", names(s.Advised)))
	}
	for seat, t := range s.Territories {
		if len(t.Band) > 0 {
			text = append(text, say.T("The band of {player} holds an area of {area}, and runs round {pegs}.",
				"player", canvas.Player(rules.Seat(seat)), "area", t.Area.String(), "pegs", names(t.Band)))
		}
	}
	if s.Last.Peg != nil {
		text = append(text, say.T("Last peg: {peg}.", "peg", s.Last.Peg.String()))
	}
	for _, obstacle := range s.Obstacles {
		text = append(text, say.T("Obstacle: {pegs}.", "pegs", names(obstacle)))
	}
	if len(s.Sketch) > 0 {
		text = append(text, say.T("Obstacle so far: {pegs}.", "pegs", names(s.Sketch)))
	}
	if len(s.Offered) > 0 {
		text = append(text, say.T("Pegs to pick from: {pegs}.", "pegs", names(s.Offered)))
	}
	return say.Sentences(append(text, say.Each(s.Pockets, describePocket)...)...)
}

func names(pegs []geoboard.Peg) string { return strings.Trim(fmt.Sprint(pegs), "[]") }

func describePocket(p geoboard.Pocket) say.Text {
	area, pegs := p.Area.String(), names(p.Outline)
	for seat, share := range p.Shares {
		if share == p.Area {
			return say.T("A pocket of {area}, for {player}: {pegs}.", "area", area, "player", canvas.Player(rules.Seat(seat)), "pegs", pegs)
		}
	}
	if p.Shares[0] > 0 {
		return say.T("A pocket of {area}, beside both bands: {pegs}.", "area", area, "pegs", pegs)
	}
	return say.T("A pocket of {area}, beside neither band: {pegs}.", "area", area, "pegs", pegs)
}
