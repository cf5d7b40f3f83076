package land

import (
	"bytes"
	"math/bits"
)

// A namer finds the lands of a sketch and their keys. It holds only scratch
// space, since it runs once for every position that a search meets.
type namer struct {
	lives   *[SpotLimit]uint8
	corners []corner
	cycles  []cycle
	regions []region
	shared  spotSet // the spots that lie in two regions

	ranks   [SpotLimit]uint8 // for a shared spot, the sum of its regions' ranks
	names   [SpotLimit]uint8 // and its capital, once it has one
	capital uint8            // the next to be given
	codes   [4 * SpotLimit]uint8
	walks   [2][]walk
	key     []byte
}

type spotSet uint64

func (s spotSet) has(spot byte) bool { return s>>(spot%SpotLimit)&1 != 0 }

func (s spotSet) all(yield func(byte) bool) {
	for s != 0 && yield(byte(bits.TrailingZeros64(uint64(s)))) {
		s &= s - 1
	}
}

// A corner is a spot as it is met on a boundary.
type corner struct {
	spot byte
	twin uint8 // how many steps ahead the same spot is met again, or 0
}

// A cycle is a boundary: a run of the namer's corners.
type cycle struct{ from, to int }

type region struct {
	from, to int // a run of the namer's cycles
	spots    spotSet
	shape    uint64 // the same however the region is written
	rank     uint8  // its place by shape within its land; equals share one
}

// tidy copies a sketch, without what can no longer affect the game.
func (n *namer) tidy(s *Sketch) {
	n.lives, n.shared = &s.Lives, 0
	n.corners, n.cycles, n.regions = n.corners[:0], n.cycles[:0], n.regions[:0]
	var seen spotSet
	for rest := s.walk; len(rest) > 0; {
		end := bytes.IndexByte(rest, endRegion)
		walk := rest[:end]
		rest = rest[end+1:]

		r, lives := region{from: len(n.cycles)}, 0
		for _, spot := range walk {
			if spot < SpotLimit && s.Lives[spot] > 0 && !r.spots.has(spot) {
				r.spots |= 1 << spot
				lives += int(s.Lives[spot])
			}
		}
		switch {
		case lives < 2:
			continue
		case lives <= 3:
			// No move can part the little that it leaves, so order is of no account.
			for spot := range r.spots.all {
				n.corners = append(n.corners, corner{spot: spot})
				n.cycles = append(n.cycles, cycle{len(n.corners) - 1, len(n.corners)})
			}
		default:
			n.addBoundaries(walk, r.spots)
		}
		r.to, r.shape = len(n.cycles), uint64(lives)<<livesShift
		n.regions = append(n.regions, r)
		n.shared |= seen & r.spots
		seen |= r.spots
	}
}

// addBoundaries keeps the live spots of a region. A spot met twice with
// nothing between is as good as met once.
func (n *namer) addBoundaries(walk []byte, live spotSet) {
	from := len(n.corners)
	for _, spot := range walk {
		last := len(n.corners) - 1
		switch {
		case spot != endBoundary:
			if live.has(spot) && (last < from || n.corners[last].spot != spot) {
				n.corners = append(n.corners, corner{spot: spot})
			}
		case last >= from:
			if last > from && n.corners[last].spot == n.corners[from].spot {
				n.corners = n.corners[:last]
			}
			pairTwins(n.corners[from:])
			n.cycles = append(n.cycles, cycle{from, len(n.corners)})
			from = len(n.corners)
		}
	}
}

func pairTwins(corners []corner) {
	var seen spotSet
	for i, c := range corners {
		if seen.has(c.spot) {
			first := i - 1
			for corners[first].spot != c.spot {
				first--
			}
			corners[first].twin, corners[i].twin = uint8(i-first), uint8(len(corners)-i+first)
		}
		seen |= 1 << c.spot
	}
}

// eachLand calls visit with the key and the lives of each land. The key is
// good only until visit returns.
func (n *namer) eachLand(s *Sketch, visit func(key []byte, lives int)) {
	n.tidy(s)
	n.measure()
	for rest := n.regions; len(rest) > 0; {
		size, spots := 1, rest[0].spots
		for i := 1; i < len(rest); i++ {
			if rest[i].spots&spots != 0 {
				spots |= rest[i].spots
				rest[size], rest[i] = rest[i], rest[size]
				i = size
				size++
			}
		}
		lives := 0
		for spot := range spots.all {
			lives += int(s.Lives[spot])
		}
		visit(n.name(rest[:size]), lives)
		rest = rest[size:]
	}
}
