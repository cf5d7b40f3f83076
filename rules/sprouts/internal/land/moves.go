package land

import (
	"bytes"
	"strings"
)

// newSpot is the number of the spot that a move adds.
const newSpot = 0

// A mover makes every move in a land, skipping those that differ only in which
// of several identical boundaries they use.
type mover struct {
	from, to Sketch
	visit    func(*Sketch) bool
	stopped  bool

	// Of the region being played in:
	boundaries [][]byte
	repeats    []bool // whether each is the same as the one before it
	elsewhere  int    // how much of to's walk holds the other regions
}

// eachMove calls visit with the position after each move, and reports whether
// visit always said to go on.
func (m *mover) eachMove(key string, visit func(*Sketch) bool) bool {
	m.from.read(key)
	m.visit, m.stopped = visit, false
	start := 0
	for text := range strings.SplitSeq(key, "|") {
		end := start + bytes.IndexByte(m.from.walk[start:], endRegion)
		m.to.walk = append(append(m.to.walk[:0], m.from.walk[:start]...), m.from.walk[end+1:]...)
		m.elsewhere = len(m.to.walk)
		m.boundaries, m.repeats = m.boundaries[:0], m.repeats[:0]
		previous := ""
		for boundary := range strings.SplitSeq(text, ".") {
			m.boundaries = append(m.boundaries, m.from.walk[start:start+len(boundary)])
			m.repeats = append(m.repeats, boundary == previous)
			start, previous = start+len(boundary)+1, boundary
		}
		m.playRegion()
		start = end + 1
	}
	return !m.stopped
}

func (m *mover) playRegion() {
	for i := range m.boundaries {
		if m.repeats[i] {
			continue
		}
		m.splits(i)
		for j := i + 1; j < len(m.boundaries); j++ {
			if !m.repeats[j] || j == i+1 {
				m.joins(i, j)
			}
		}
	}
}

// begin starts on the position after a curve from a to b, if that is allowed.
func (m *mover) begin(a, b byte) bool {
	if m.stopped || a == b && m.from.Lives[a] < 2 {
		return false
	}
	m.to.Lives = m.from.Lives
	m.to.Lives[a]--
	m.to.Lives[b]--
	m.to.Lives[newSpot] = 1
	m.to.walk = m.to.walk[:m.elsewhere]
	return true
}

func (m *mover) finish() { m.stopped = m.stopped || !m.visit(&m.to) }

// joins makes the moves that merge two boundaries.
func (m *mover) joins(i, j int) {
	first, second := m.boundaries[i], m.boundaries[j]
	for x, a := range first {
		for y, b := range second {
			if !m.begin(a, b) {
				return
			}
			m.to.Add(first[x:]...)
			m.to.Add(first[:x+1]...)
			m.to.Add(newSpot)
			m.to.Add(second[y:]...)
			m.to.Add(second[:y+1]...)
			m.to.Add(newSpot, endBoundary)
			m.addBoundaries(^uint(1<<i | 1<<j))
			m.finish()
		}
	}
}

// splits makes the moves that join a boundary to itself, and so cut the region
// in two, with every way of sharing out the other boundaries.
func (m *mover) splits(i int) {
	walk := m.boundaries[i]
	m.eachShare(i, 0, 0, func(share uint) {
		for x, a := range walk {
			for y := x; y < len(walk); y++ {
				if !m.begin(a, walk[y]) {
					continue
				}
				m.to.Add(walk[x : y+1]...)
				m.to.Add(newSpot, endBoundary)
				m.addBoundaries(share)
				m.to.Add(walk[y:]...)
				m.to.Add(walk[:x+1]...)
				m.to.Add(newSpot, endBoundary)
				m.addBoundaries(^(share | 1<<i))
				m.finish()
			}
		}
	})
}

// eachShare visits the sets of boundaries, other than own, that extend share
// from next on. Of identical boundaries it takes the earliest.
func (m *mover) eachShare(own, next int, share uint, visit func(uint)) {
	if next == len(m.boundaries) {
		visit(share)
		return
	}
	m.eachShare(own, next+1, share, visit)
	if next != own && (!m.repeats[next] || (share|1<<own)>>(next-1)&1 != 0) {
		m.eachShare(own, next+1, share|1<<next, visit)
	}
}

// addBoundaries ends a region with a set of the old boundaries.
func (m *mover) addBoundaries(set uint) {
	for i, boundary := range m.boundaries {
		if set>>i&1 != 0 {
			m.to.Add(boundary...)
			m.to.EndBoundary()
		}
	}
	m.to.EndRegion()
}
