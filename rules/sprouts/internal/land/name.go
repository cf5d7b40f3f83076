package land

import "math/bits"

// A region's shape has its lives in the top bits, and a hash in the rest. Here
// hashes only put things in order, so a collision can do no harm.
const livesShift = 56

func mix(h uint64) uint64 {
	hi, lo := bits.Mul64(h^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return hi ^ lo
}

// measure gives each region its shape, from its own boundaries and then from
// those of its neighbours.
func (n *namer) measure() {
	if len(n.regions) < 2 {
		return
	}
	var across [SpotLimit]uint64
	for i := range n.regions {
		r := &n.regions[i]
		var h uint64
		for _, c := range n.cycles[r.from:r.to] {
			h += n.cycleShape(n.corners[c.from:c.to])
		}
		r.shape |= h >> (64 - livesShift)
		for spot := range (r.spots & n.shared).all {
			across[spot] += r.shape
		}
	}
	for i := range n.regions {
		r := &n.regions[i]
		var h uint64
		for spot := range (r.spots & n.shared).all {
			h += mix(across[spot])
		}
		r.shape ^= h >> (64 - livesShift)
	}
}

// cycleShape is the same wherever a walk starts, and whichever way it goes.
func (n *namer) cycleShape(corners []corner) uint64 {
	weight := func(c corner) uint64 {
		kind := uint64(n.lives[c.spot]) + 8*uint64(min(c.twin, uint8(len(corners))-c.twin))
		if n.shared.has(c.spot) {
			kind = 4
		}
		return mix(kind)
	}
	var h uint64
	before := weight(corners[len(corners)-1])
	for _, c := range corners {
		w := weight(c)
		h, before = h+before*w, w
	}
	return mix(h)
}

// name writes the key of a land: its largest region first, and each region
// from the corners and in the direction that sort first.
func (n *namer) name(regions []region) []byte {
	for i := range regions {
		for j := i; j > 0 && regions[j].shape > regions[j-1].shape; j-- {
			regions[j], regions[j-1] = regions[j-1], regions[j]
		}
	}
	n.ranks, n.names, n.capital, n.key = [SpotLimit]uint8{}, [SpotLimit]uint8{}, 'A', n.key[:0]
	for i := range regions {
		r := &regions[i]
		if r.rank = uint8(i); i > 0 && r.shape == regions[i-1].shape {
			r.rank = regions[i-1].rank
		}
		for spot := range (r.spots & n.shared).all {
			n.ranks[spot] += r.rank
		}
	}
	for i := range regions {
		for j := i + 1; j < len(regions) && regions[j].rank == regions[i].rank; j++ {
			if n.capitals(regions[j]) > n.capitals(regions[i]) {
				regions[i], regions[j] = regions[j], regions[i]
			}
		}
		n.writeRegion(regions[i])
	}
	return n.key[:len(n.key)-1]
}

// capitals is larger for a region whose spots were named earlier.
func (n *namer) capitals(r region) (set uint32) {
	for spot := range (r.spots & n.shared).all {
		if name := n.names[spot]; name != 0 {
			set |= 1 << ('Z' - name)
		}
	}
	return set
}

// A walk is one way to go round a boundary.
type walk struct {
	cycle
	start int    // counted in the walk's own direction
	order uint64 // its length, and a hash of what it meets
}

func (n *namer) writeRegion(r region) {
	// A region's mirror image is the same game, but all its boundaries turn together.
	walks, sum, chiral := n.plan(r, false, n.walks[0][:0])
	n.walks[0] = walks
	backwards := false
	if chiral {
		mirrored, mirroredSum, _ := n.plan(r, true, n.walks[1][:0])
		if n.walks[1] = mirrored; mirroredSum < sum {
			walks, backwards = mirrored, true
		}
	}
	for _, w := range walks {
		n.writeWalk(w, backwards)
	}
	n.key[len(n.key)-1] = '|'
}

// plan finds the walks round a region's boundaries, in order.
func (n *namer) plan(r region, backwards bool, walks []walk) (_ []walk, sum uint64, chiral bool) {
	for _, c := range n.cycles[r.from:r.to] {
		corners := n.corners[c.from:c.to]
		size := len(corners)
		codes := n.codes[:2*size] // twice round
		for i, at := range corners {
			if backwards {
				if i = size - 1 - i; at.twin > 0 {
					at.twin = uint8(size) - at.twin
				}
			}
			codes[i] = n.code(at)
			codes[i+size] = codes[i]
		}
		w := walk{cycle: c}
		for i := 1; i < size; i++ {
			if codes[i] <= codes[w.start] && string(codes[i:i+size]) < string(codes[w.start:w.start+size]) {
				w.start = i
			}
		}
		for _, code := range codes[w.start : w.start+size] {
			w.order = w.order*257 + uint64(code)
		}
		w.order = uint64(size)<<livesShift | w.order&(1<<livesShift-1)
		walks = append(walks, w)
		for i := len(walks) - 1; i > 0 && walks[i].order < walks[i-1].order; i-- {
			walks[i], walks[i-1] = walks[i-1], walks[i]
		}
		sum, chiral = sum+mix(w.order), chiral || size > 2
	}
	return walks, sum, chiral
}

// code is all that is known of a corner, apart from the number of its spot.
func (n *namer) code(c corner) uint8 {
	switch {
	case c.twin > 0:
		return 3 + c.twin
	case !n.shared.has(c.spot):
		return 3 - n.lives[c.spot]
	case n.names[c.spot] != 0:
		return n.names[c.spot]
	}
	return 'Z' + 1 + n.ranks[c.spot]
}

func (n *namer) writeWalk(w walk, backwards bool) {
	corners, small := n.corners[w.from:w.to], uint8('a')
	at := w.start
	for range corners {
		c := corners[at]
		if backwards {
			c = corners[len(corners)-1-at]
		}
		if at++; at == len(corners) {
			at = 0
		}
		name := &n.names[c.spot]
		switch {
		case *name != 0:
		case c.twin > 0:
			*name = small
			small++
		case n.shared.has(c.spot):
			*name = n.capital
			n.capital++
		default:
			*name = '3' - n.lives[c.spot]
		}
		n.key = append(n.key, *name)
	}
	n.key = append(n.key, '.')
}
