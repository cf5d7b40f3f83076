package angles

import (
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
)

func isRandom(text string) bool {
	tokens := words.Split(text).Without("dot", "place", "a", "at")
	return len(tokens) == 1 && tokens.Has(random)
}

func (p position) readDot(text string) (geom.Point, error) {
	tokens := words.Split(text).Without("dot", "place", "at")
	n, ok := tokens.Numbers()
	if !ok || len(n) != 2 {
		return geom.Point{}, rules.Refuse("The dots come first, with %d to go. Give two whole numbers, across and then up, as in `%s`, or say `random`.",
			p.toPlace, dotMove(p.spotNear(geom.Pt(3, 7))))
	}
	for _, t := range tokens {
		if t.Number < 0 || t.Number > Extent {
			return geom.Point{}, rules.Refuse("A dot's coordinates run from 0 to %d, so %s is off the page.", Extent, t)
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
		return angle{}, rules.Refuse("Name three dots, with the vertex in the middle, as in `%s`.", p.example().move())
	}
	var d [3]dot
	for i, letter := range letters {
		if d[i] = dot(letter - 'a'); int(d[i]) >= len(p.dots) {
			return angle{}, rules.Refuse("There is no dot %s. The dots are A to %s.", d[i], dot(len(p.dots)-1))
		}
	}
	if d[0] == d[1] || d[1] == d[2] || d[0] == d[2] {
		return angle{}, rules.Refuse("An angle joins three different dots, as in `%s`.", p.example().move())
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

func names(dots dotSet) string {
	if dots == 0 {
		return "no dot"
	}
	var letters []string
	for d := range dots.all() {
		letters = append(letters, d.String())
	}
	return words.And(letters)
}
