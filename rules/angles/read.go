package angles

import (
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
	"referee/rules/say"
)

func (p position) readDot(text string) (geom.Point, error) {
	tokens := words.Split(text).Without("dot", "place", "at")
	n, ok := tokens.Numbers()
	if !ok || len(n) != 2 {
		return geom.Point{}, rules.RefuseWith(say.T("The dots come first, with {n} to go. Give two whole numbers, across and then up, as in {move}, or say `random`.",
			"n", p.toPlace, "move", say.Code(dotMove(p.spotNear(geom.Pt(3, 7))))))
	}
	for _, t := range tokens {
		if t.Number < 0 || t.Number > Extent {
			return geom.Point{}, rules.RefuseWith(say.T("A dot's coordinates run from 0 to {most}, so {n} is off the page.", "most", Extent, "n", t.Quoted()))
		}
	}
	return geom.Pt(int(n[0]), int(n[1])), nil
}

// readAngle takes the letters apart or together: "a b c", "A-B-C" or "∠ABC".
func (p position) readAngle(text string) (angle, error) {
	var letters []rune
	for _, t := range words.Split(text).Without("angle", "draw", "join", "to") {
		letters = append(letters, []rune(t.Text)...)
	}
	if len(letters) != 3 || strings.ContainsFunc(string(letters), func(r rune) bool { return r < 'a' || r > 'z' }) {
		return angle{}, rules.RefuseWith(say.T("Name three dots, with the vertex in the middle, as in {move}.", "move", say.Code(p.example().move())))
	}
	var d [3]dot
	for i, letter := range letters {
		if d[i] = dot(letter - 'a'); int(d[i]) >= len(p.dots) {
			return angle{}, rules.RefuseWith(say.T("There is no dot {dot}. The dots are {first} to {last}.",
				"dot", d[i].text(), "first", dot(0).text(), "last", dot(len(p.dots)-1).text()))
		}
	}
	if d[0] == d[1] || d[1] == d[2] || d[0] == d[2] {
		return angle{}, rules.RefuseWith(say.T("An angle joins three different dots, as in {move}.", "move", say.Code(p.example().move())))
	}
	return p.measure(d[0], d[1], d[2]), nil
}

// example is some angle that can be drawn.
func (p position) example() angle {
	for a := range p.angles() {
		return a
	}
	return angle{from: 0, vertex: 1, to: 2}
}
