package geoboard

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// stretch returns the action that three pegs name, or a refusal.
func (p position) stretch(to, end, otherEnd peg) (action, error) {
	switch t := &p.territories[p.mover]; {
	case t.held.has(to):
		return action{}, p.refusePeg(to)
	case end == otherEnd || !t.band.has(end) || !t.band.has(otherEnd):
		return action{}, rules.RefuseWith(
			say.T("A stretch runs between two different pegs of your band, which is on {pegs}.", "pegs", pegNames(t.outline(nil))), p.suggestion(to))
	}
	m, problem := p.checkStretch(to, end, otherEnd)
	if !problem.IsZero() {
		return action{}, rules.RefuseWith(problem, p.suggestion(to))
	}
	return m, nil
}

// checkStretch applies the rules to polygons. That is slower than [board.actions],
// but can say what is wrong. The band runs between two pegs both ways round, and
// at most one of the two can be the stretch that is meant.
func (p position) checkStretch(to, end, otherEnd peg) (m action, problem say.Text) {
	t := &p.territories[p.mover]
	old := t.outline(nil).Corners()
	problem = say.T("That would make your band cross or touch itself.")
	for _, m := range []action{{peg: to, from: end, to: otherEnd}, {peg: to, from: otherEnd, to: end}} {
		shape := append(t.run(nil, m.to, m.from), to.at())
		if !shape.Simple() {
			continue
		}
		if shape = shape.Corners(); shape.Covers(old) {
			m.halves = uint8(shape.DoubleArea() - old.DoubleArea())
			return t.trimmed(m), p.problemWith(shape, to)
		}
		problem = say.T("That would give up some of your territory, or make your band cross itself.")
	}
	return action{}, problem
}

// problemWith says what is wrong with a larger territory, if anything is.
func (p position) problemWith(shape geom.Polygon, added peg) say.Text {
	others := covered(p.size, shape) &^ p.territories[p.mover].held &^ added.set()
	rival := p.territories[p.mover.Other()].outline(nil).Corners()
	switch {
	case slices.ContainsFunc(p.obstacles, shape.Overlaps):
		return say.T("That would overlap an obstacle, which you may only border.")
	case shape.Overlaps(rival):
		return say.T("That would overlap the other territory, which you may only border.")
	case others != 0:
		return say.T("That would take in {pegs} too, and a stretch adds exactly one peg.", "pegs", others.shortList())
	}
	return say.Text{}
}

// trimmed leaves out the ends of a stretch that the new lines only run along.
func (t *territory) trimmed(m action) action {
	towards := func(from peg) peg { return pegAt(from.at().Add(geom.Seg(from.at(), m.peg.at()).Step())) }
	for t.next[m.from] == towards(m.from) {
		m.from = towards(m.from)
	}
	for t.band.has(towards(m.to)) && t.next[towards(m.to)] == m.to {
		m.to = towards(m.to)
	}
	return m
}

// suggestion names a move that would work instead.
func (p position) suggestion(to peg) say.Text {
	if ways := stretchesTo(to, p.legal); len(ways) > 0 {
		return say.T("Try {move}.", "move", ways[0].code())
	}
	return say.T("You can reach {pegs}.", "pegs", newPegs(p.legal).shortList())
}

func (p position) refusePeg(to peg) error {
	if p.territories[p.mover].held.has(to) {
		return rules.RefuseWith(say.T("You already have {peg}, and a stretch adds one new peg.", "peg", to.text()), p.suggestion(to))
	}
	return rules.RefuseWith(say.T("Your band cannot get to {peg} without taking in a second peg, or overlapping something.", "peg", to.text()), p.suggestion(to))
}
