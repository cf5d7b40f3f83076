package geoboard

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// An action is a corner or a stretch, or a pass in the search.
type action struct {
	peg      peg
	from, to peg   // the stretch that is replaced runs anticlockwise between them
	halves   uint8 // the area gained, in half squares
}

var pass action

func cornerAction(corner peg) action { return action{peg: corner, from: corner, to: corner, halves: 1} }

func (m action) isCorner() bool { return m.from == m.to }
func (m action) gain() Area     { return Area(m.halves) * half }

// ends returns the ends of a stretch in the order of their names.
func (m action) ends() (first, second peg) { return min(m.from, m.to), max(m.from, m.to) }

func (m action) move() rules.Move {
	if m.isCorner() {
		return rules.Move("corner " + m.peg.String())
	}
	first, second := m.ends()
	return rules.Move(fmt.Sprintf("peg %s from %s to %s", m.peg, first, second))
}

func (m action) code() say.Text { return say.Code(m.move()) }

// A territory is a band and what it holds.
type territory struct {
	next [maxPegs]peg // anticlockwise round the band
	band pegSet
	held pegSet // in or on it
}

// run appends the pegs of the band from one to another, both included.
func (t *territory) run(shape geom.Polygon, from, to peg) geom.Polygon {
	for ; from != to; from = t.next[from] {
		shape = append(shape, from.at())
	}
	return append(shape, to.at())
}

// outline appends all the pegs of the band, anticlockwise.
func (t *territory) outline(shape geom.Polygon) geom.Polygon {
	if t.band == 0 {
		return shape
	}
	return t.run(shape, t.next[t.band.first()], t.band.first())
}

// area is worked out by Pick's theorem.
func (t *territory) area() Area {
	return max(0, Area(2*t.held.size()-t.band.size()-2)*half)
}

// A board is a position in the form that finds its stretches fastest.
type board struct {
	size        int
	open        stepSet // the steps that have unclaimed ground all along their left
	fixed       pegSet  // on the rim or an obstacle, where no band can get round them
	territories [2]territory
	mover       rules.Seat
}

func newBoard(size int) board {
	b, l := board{size: size}, theLattice()
	all := pegsWhere(size, func(geom.Point) bool { return true })
	for p := range all.all() {
		b.open[p] = l.steps[p] & all
	}
	n := size - 1
	rim := geom.Polygon{{Y: n}, {X: n, Y: n}, {X: n}, {}}.Border()
	for i, at := range rim {
		b.fixed |= pegAt(at).set()
		b.open[pegAt(at)] &^= pegAt(rim.Side(i).B).set()
	}
	return b
}

func (b *board) corners() pegSet {
	const n = maxSize
	last := b.size - 1
	return 1 | 1<<last | 1<<(n*last) | 1<<(n*last+last)
}

// cornerTriangle returns the triangle that claims a corner, anticlockwise.
func cornerTriangle(corner peg) geom.Polygon {
	inwards := func(coordinate int) int { return 1 - 2*min(coordinate, 1) }
	at := corner.at()
	return geom.Polygon{at, at.Add(geom.Pt(inwards(at.X), 0)), at.Add(geom.Pt(0, inwards(at.Y)))}.Anticlockwise()
}

// closeStep closes a step that now has claimed ground on its left, and every step
// that crosses it.
func (b *board) closeStep(from, to peg) {
	b.open[from] &^= to.set()
	b.open.remove(theLattice().crossings[from][to])
}

// addObstacle adds an obstacle that runs anticlockwise.
func (b *board) addObstacle(obstacle geom.Polygon) {
	border, pegs := obstacle.Border(), covered(b.size, obstacle)
	b.fixed |= pegs
	for i, at := range border {
		b.closeStep(pegAt(at), pegAt(border.Side(i).B))
	}
	doubled := make(geom.Polygon, len(obstacle))
	for i, at := range obstacle {
		doubled[i] = at.Mul(2)
	}
	for from := range pegs.all() {
		for to := range (b.open[from] & pegs).all() {
			if doubled.Locate(from.at().Add(to.at())) == geom.Inside {
				b.open[from] &^= to.set()
			}
		}
	}
}

// apply makes a legal action, and passes the turn.
func (b *board) apply(m action) {
	t := &b.territories[b.mover]
	b.mover = b.mover.Other()
	if m == pass {
		return
	}
	if m.isCorner() {
		triangle := cornerTriangle(m.peg)
		for i := range triangle {
			b.layBand(t, triangle.Side(i))
		}
		return
	}
	for p := t.next[m.from]; p != m.to; p = t.next[p] {
		t.band &^= p.set()
	}
	in, out := geom.Seg(m.from.at(), m.peg.at()), geom.Seg(m.peg.at(), m.to.at())
	b.layBand(t, in)
	b.layBand(t, out)
	// The new ground holds no peg, so any step in it ends at a peg that is now
	// inside, except for a short cut past the new one.
	if before, after := in.B.Sub(in.Step()), out.A.Add(out.Step()); geom.Orient(before, in.B, after) > 0 {
		b.open[pegAt(before)] &^= pegAt(after).set()
		b.open[pegAt(after)] &^= pegAt(before).set()
	}
	for p := range (t.held &^ t.band).all() {
		b.open[p] = 0
	}
}

// layBand runs a territory's band along a line.
func (b *board) layBand(t *territory, line geom.Segment) {
	for step := line.Step(); line.A != line.B; line.A = line.A.Add(step) {
		from, to := pegAt(line.A), pegAt(line.A.Add(step))
		t.next[from] = to
		t.band |= from.set()
		t.held |= from.set()
		b.closeStep(from, to)
	}
}

// actions appends a seat's corners or stretches, one for each territory that it
// could have next.
//
// By Pick's theorem, ground between a stretch of k steps and two new ones has
// an area of k halves only when no peg is in it. So there are three things to
// check: that area, that both new steps are open, and that no peg inside the
// stretch belongs to the rim, an obstacle or the other band.
func (b *board) actions(seat rules.Seat, actions []action) []action {
	t := &b.territories[seat]
	pinned := b.fixed | b.territories[seat.Other()].band
	if t.band == 0 {
		for corner := range (b.corners() &^ b.territories[seat.Other()].band).all() {
			actions = append(actions, cornerAction(corner))
		}
		return actions
	}
	for from := range t.band.all() {
		targets := b.open[from] &^ t.held
		if targets == 0 || !b.open[t.next[from]].has(from) {
			continue
		}
		start, swept := from.at(), 0
		for last, to, k := from, t.next[from], 1; to != from; last, to, k = to, t.next[to], k+1 {
			chord := to.at().Sub(start)
			swept += last.at().Sub(start).Cross(chord)
			for rest := targets; rest != 0; rest &= rest - 1 {
				if p := rest.first(); p.at().Sub(start).Cross(chord) == swept+k && b.open[p].has(to) {
					actions = b.lengthened(t, pinned, action{p, from, to, uint8(k)}, actions)
				}
			}
			if pinned.has(to) {
				break
			}
		}
	}
	return actions
}

// lengthened appends a stretch, and those whose lines carry straight on past
// its ends, to bridge dents in the band.
func (b *board) lengthened(t *territory, pinned pegSet, m action, actions []action) []action {
	var fromRoom, toRoom [maxSize]anchor
	tos := b.anchors(t, pinned, m.peg, m.to, false, toRoom[:0])
	for _, from := range b.anchors(t, pinned, m.peg, m.from, true, fromRoom[:0]) {
		for _, to := range tos {
			actions = append(actions, action{m.peg, from.peg, to.peg, m.halves + from.halves + to.halves})
		}
	}
	return actions
}

// An anchor is a peg where a new line may end. Its halves are the area that the
// line gains by bridging dents in the band.
type anchor struct {
	peg    peg
	halves uint8
}

// anchors follows the line from a new peg through one of the band. A leading
// line is the one that the band takes towards the new peg.
func (b *board) anchors(t *territory, pinned pegSet, p, end peg, leading bool, found []anchor) []anchor {
	found = append(found, anchor{peg: end})
	for step := end.at().Sub(p.at()); ; {
		at := end.at().Add(step)
		if min(at.X, at.Y) < 0 || max(at.X, at.Y) >= b.size || !t.band.has(pegAt(at)) {
			return found
		}
		from, to := end, pegAt(at)
		if leading {
			from, to = to, from
		}
		halves, ok := b.bridge(t, pinned, from, to)
		if !ok {
			return found
		}
		if end = pegAt(at); halves > 0 {
			found = append(found, anchor{end, found[len(found)-1].halves + uint8(halves)})
		}
	}
}

// bridge reports whether the band could take one step between two of its own
// pegs and gain no other, and how many halves that would add.
func (b *board) bridge(t *territory, pinned pegSet, from, to peg) (halves int, ok bool) {
	start, swept := from.at(), 0
	for p := t.next[from]; p != to; p = t.next[p] {
		if pinned.has(p) {
			return 0, false
		}
		halves++
		swept += p.at().Sub(start).Cross(t.next[p].at().Sub(start))
	}
	return halves, halves == 0 || halves == -swept && b.open[from].has(to)
}

// newPegs is the pegs that some of the actions add.
func newPegs(actions []action) pegSet {
	var pegs pegSet
	for _, m := range actions {
		pegs |= m.peg.set()
	}
	return pegs
}

// stretchesTo returns those of the actions that add peg p, the largest gain first.
func stretchesTo(p peg, actions []action) []action {
	actions = slices.DeleteFunc(slices.Clone(actions), func(m action) bool { return m.peg != p })
	slices.SortStableFunc(actions, func(a, b action) int { return int(b.halves) - int(a.halves) })
	return actions
}
