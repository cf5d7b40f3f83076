package geoboard

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
)

// stretch returns the play that three pegs name, or a refusal.
func (p position) stretch(to, end, otherEnd peg) (play, error) {
	switch t := &p.lands[p.mover]; {
	case t.held.has(to):
		return play{}, p.refusePeg(to)
	case end == otherEnd || !t.band.has(end) || !t.band.has(otherEnd):
		return play{}, rules.Refuse("A stretch runs between two different pegs of your band, which is on %s. %s", pegNames(t.outline(nil)), p.instead(to))
	}
	m, problem := p.judge(to, end, otherEnd)
	if problem != "" {
		return play{}, rules.Refuse("That would %s. %s", problem, p.instead(to))
	}
	return m, nil
}

// judge goes by the letter of the rules, which is slower than [board.plays] but
// can say what is wrong. The band runs between two pegs both ways round, and at
// most one of the two can be the stretch that is meant.
func (p position) judge(to, end, otherEnd peg) (m play, problem string) {
	t := &p.lands[p.mover]
	old := t.outline(nil).Corners()
	problem = "make your band cross or touch itself"
	for _, m := range []play{{peg: to, from: end, to: otherEnd}, {peg: to, from: otherEnd, to: end}} {
		shape := append(t.run(nil, m.to, m.from), to.at())
		if !shape.Simple() {
			continue
		}
		if shape = shape.Corners(); shape.Covers(old) {
			m.halves = uint8(shape.DoubleArea() - old.DoubleArea())
			return t.trimmed(m), p.problemWith(shape, to)
		}
		problem = "give up some of your territory, or make your band cross itself"
	}
	return play{}, problem
}

// problemWith says what is wrong with a larger territory, if anything is.
func (p position) problemWith(shape geom.Polygon, added peg) string {
	others := covered(p.size, shape) &^ p.lands[p.mover].held &^ added.set()
	rival := p.lands[p.mover.Other()].outline(nil).Corners()
	switch {
	case slices.ContainsFunc(p.obstacles, shape.Overlaps):
		return "overlap an obstacle, which you may only border"
	case shape.Overlaps(rival):
		return "overlap the other territory, which you may only border"
	case others != 0:
		return "take in " + others.few() + " too, and a stretch adds exactly one peg"
	}
	return ""
}

// trimmed leaves out the ends of a stretch that the new lines only run along.
func (t *territory) trimmed(m play) play {
	towards := func(from peg) peg { return pegAt(from.at().Add(geom.Seg(from.at(), m.peg.at()).Step())) }
	for t.next[m.from] == towards(m.from) {
		m.from = towards(m.from)
	}
	for t.band.has(towards(m.to)) && t.next[towards(m.to)] == m.to {
		m.to = towards(m.to)
	}
	return m
}

// instead says what would work.
func (p position) instead(to peg) string {
	if ways := over(to, p.legal); len(ways) > 0 {
		return "Try `" + string(ways[0].move()) + "`."
	}
	return "You can reach " + reach(p.legal).few() + "."
}

func (p position) refusePeg(to peg) error {
	if p.lands[p.mover].held.has(to) {
		return rules.Refuse("You already have %s, and a stretch adds one new peg. %s", to, p.instead(to))
	}
	return rules.Refuse("Your band cannot get to %s without taking in a second peg, or overlapping something. %s", to, p.instead(to))
}
