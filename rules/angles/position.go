package angles

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/scored"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// maxDegrees is the most that an angle can score.
const maxDegrees = 179

// An angle is a move. Its ends are in alphabetical order.
type angle struct {
	from, vertex, to dot
	degrees          uint8
}

func (a angle) move() rules.Move {
	return rules.Move(fmt.Sprintf("angle %s %s %s", a.from, a.vertex, a.to))
}

func (a angle) dots() dotSet { return 1<<a.from | 1<<a.vertex | 1<<a.to }

// A sight holds, for each unused dot, the others that a line could still reach.
type sight [maxDots]dotSet

// vertices returns the dots that can see two others, and so could be a vertex.
func (s *sight) vertices() dotSet {
	var vertices dotSet
	for d, seen := range s {
		if seen&(seen-1) != 0 {
			vertices |= 1 << d
		}
	}
	return vertices
}

// live is the dots that could be part of an angle.
func (s *sight) live() dotSet {
	var live dotSet
	for d, seen := range s {
		if seen&(seen-1) != 0 {
			live |= 1<<d | seen
		}
	}
	return live
}

// A position has no secrets, so it is its own view.
type position struct {
	dots    []geom.Point
	byHand  bool               // the players place the dots
	toPlace int                // how many more
	blocked [Extent + 1]uint32 // by column, the rows where no dot may go

	drawn  []angle
	sight  sight // empty while placing
	scores [2]int
	mover  rules.Seat

	lang *say.Language
}

// In implements [rules.Translatable].
func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// say puts some sentences into the position's language.
func (p position) say(sentences ...say.Text) string { return p.lang.Say(say.Sentences(sentences...)) }

func (p position) placing() bool { return p.toPlace > 0 }
func (p position) over() bool    { return !p.placing() && p.sight.vertices() == 0 }
func (p position) lead() int     { return p.scores[p.mover] - p.scores[p.mover.Other()] }

func (p position) line(a, b dot) geom.Segment { return geom.Seg(p.dots[a], p.dots[b]) }

func (p position) measure(from, vertex, to dot) angle {
	degrees := geom.Degrees(p.dots[from], p.dots[vertex], p.dots[to])
	return angle{min(from, to), vertex, max(from, to), uint8(min(max(degrees, 1), maxDegrees))}
}

// angles yields those that can be drawn, by vertex.
func (p position) angles() iter.Seq[angle] {
	return func(yield func(angle) bool) {
		for vertex := range p.sight.vertices().all() {
			for from := range p.sight[vertex].all() {
				for to := range (p.sight[vertex] &^ (2<<from - 1)).all() {
					if !yield(p.measure(from, vertex, to)) {
						return
					}
				}
			}
		}
	}
}

// cutBy is the lines of sight that a line between two dots would cross.
func (p position) cutBy(a, b dot) (cut sight) {
	line := p.line(a, b)
	for c := range dot(len(p.dots)) {
		for d := range (p.sight[c] & (1<<c - 1)).all() {
			if line.Crosses(p.line(c, d)) {
				cut[c] |= 1 << d
				cut[d] |= 1 << c
			}
		}
	}
	return cut
}

// draw removes an angle's dots, and the lines of sight that its two lines cross.
func (s *sight) draw(a angle, cut, otherCut *sight) {
	used := a.dots()
	for d := range s {
		s[d] &^= used | cut[d] | otherCut[d]
	}
	s[a.from], s[a.vertex], s[a.to] = 0, 0, 0
}

// withAngle is the position after an angle.
func (p position) withAngle(a angle) position {
	p.sight.draw(a, new(p.cutBy(a.vertex, a.from)), new(p.cutBy(a.vertex, a.to)))
	p.scores[p.mover] += int(a.degrees)
	p.drawn, p.mover = append(slices.Clip(p.drawn), a), p.mover.Other()
	return p
}

func (p position) checkAngle(a angle) error {
	for _, earlier := range p.drawn {
		if used := earlier.dots() & a.dots(); used != 0 {
			return rules.RefuseWith(say.T("Each dot is used once, and {dot} is part of {angle}. You can still use {dots}.",
				"dot", used.first().text(), "angle", say.Code(earlier.move()), "dots", p.sight.live().list()))
		}
	}
	for _, end := range []dot{a.from, a.to} {
		for _, earlier := range p.drawn {
			for _, earlierEnd := range []dot{earlier.from, earlier.to} {
				if p.line(a.vertex, end).Touches(p.line(earlier.vertex, earlierEnd)) {
					return rules.RefuseWith(say.T("Lines may not cross, and {line} would cross {other}.",
						"line", lineName(a.vertex, end), "other", lineName(earlier.vertex, earlierEnd)), p.reachFrom(a.vertex))
				}
			}
		}
	}
	return nil
}

// reachFrom says which dots a line from a vertex could go to.
func (p position) reachFrom(vertex dot) say.Text {
	if p.sight[vertex] == 0 {
		return say.T("From {vertex} you can reach no dot.", "vertex", vertex.text())
	}
	return say.T("From {vertex} you can reach {dots}.", "vertex", vertex.text(), "dots", p.sight[vertex].list())
}

func lineName(from, to dot) string { return from.String() + "–" + to.String() }

func (p position) Movers() []rules.Seat { return scored.Movers(p.mover, p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		if p.placing() {
			for _, at := range p.spots() {
				if !yield(dotMove(at)) {
					return
				}
			}
		}
		for a := range p.angles() {
			if !yield(a.move()) {
				return
			}
		}
	}
}

const random = "random"

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	switch {
	case !p.placing():
		a, err := p.readAngle(text)
		return a.move(), err
	case words.SaysOnly(text, random, "dot", "place", "a", "at"):
		return random, nil
	}
	at, err := p.readDot(text)
	return dotMove(at), err
}

// Expand places a random dot as the dealer would.
func (p position) Expand(_ rules.Seat, move rules.Move, rng *rand.Rand) []rules.Move {
	if move != random || !p.placing() {
		return nil
	}
	return []rules.Move{dotMove(p.roomySpot(rng))}
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	if p.placing() {
		at, err := p.readDot(string(move))
		if err == nil {
			err = p.checkDot(at)
		}
		if err != nil {
			return nil, err
		}
		return p.withDot(at), nil
	}
	a, err := p.readAngle(string(move))
	if err == nil {
		err = p.checkAngle(a)
	}
	if err != nil {
		return nil, err
	}
	return p.withAngle(a), nil
}

func (p position) Outcome() rules.Outcome {
	first, second := float64(p.scores[0]), float64(p.scores[1])
	switch {
	case !p.over():
		return scored.Running(first, second)
	case len(p.dots) > 3*len(p.drawn):
		return scored.Final(first, second, p.lang.T("No more angles can be drawn."))
	}
	return scored.Final(first, second, p.lang.T("Every dot is used."))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	return fmt.Sprintf("%v %d %x", p.dots, p.toPlace, p.sight[:len(p.dots)])
}
