package coins

import "slices"

// A proof is what is known so far of the value of a web.
type proof struct {
	least, most int
	cut         int // a rope whose cutting is worth least or more
}

func (p proof) exact() bool { return p.least == p.most }

// narrow closes in on the value by yes-or-no questions, starting with whether
// it reaches first. Values go in steps of two, as every box goes to someone.
func (e *Engine) narrow(w Web, p *proof, first int) {
	e.prepare(w)
	left := w.boxes()
	for !p.exact() {
		target := min(max(roundUp(first, left), p.least+2), p.most)
		cut := e.findCut(w, left, target, w[p.cut], 0)
		switch {
		case e.meter.Stopped():
			return
		case cut < 0:
			p.most = target - 2
		default:
			p.least, p.cut = target, cut
		}
	}
}

// roundUp returns the least value from target up that so many boxes can have.
func roundUp(target, boxes int) int { return target + (target^boxes)&1 }

// prepare makes the table, to suit the first web that needs one.
func (e *Engine) prepare(w Web) {
	if e.proofs.Len() == 0 {
		entries := int64(1) << min(max(w.Tangle()*5/6, 9), 26)
		e.proofs.reset(min(entries, e.nodes), e.bytes*7/8)
	}
}

// nets reports whether an offer is worth at least the target. Left counts all
// the boxes still to be won. Once the meter stops, answers mean nothing.
func (e *Engine) nets(o Offer, left, target, depth int) bool {
	left -= o.Boxes
	if o.Fee > 0 && !e.reaches(o.Rest, left, o.Boxes-2*o.Fee-target+1, depth) {
		return true
	}
	return e.reaches(o.Rest, left, target-o.Boxes, depth)
}

// reaches is nets for a web.
func (e *Engine) reaches(w Web, left, target, depth int) bool {
	target = roundUp(target, left)
	if target <= -left || target > left || !e.meter.Spend(1) {
		return target <= -left
	}
	key := w.hash()
	known, ok := e.proofs.find(key)
	if !ok {
		known = entry{key: key, least: int8(-left), most: int8(left)}
	}
	if target <= int(known.least) || target > int(known.most) {
		return target <= int(known.least)
	}
	before := e.meter.Spent()
	cut := e.findCut(w, left, target, known.best, depth)
	switch {
	case e.meter.Stopped():
		return false
	case cut < 0:
		known.most = int8(target - 2)
	default:
		known.least, known.best = int8(target), w[cut]
	}
	e.proofs.put(known, e.meter.Spent()-before)
	return cut >= 0
}

// A ply holds the buffers of one depth of a search.
type ply struct {
	cuts    []int
	options []option
	ropes   Web // for the rests of the options
}

// An option is a cut, and what it leads to.
type option struct {
	Offer
	cut  int
	rank int // the lowest is tried first
}

// at returns the buffers of a depth, with room for so many ropes.
func (e *Engine) at(depth, ropes int) *ply {
	for depth >= len(e.plies) {
		e.plies = append(e.plies, new(ply))
	}
	p := e.plies[depth]
	if len(p.ropes) < ropes {
		p.ropes = make(Web, ropes)
	}
	return p
}

// findCut returns a rope whose cutting is worth at least the target, or -1.
func (e *Engine) findCut(w Web, left, target int, first Rope, depth int) int {
	p := e.at(depth, len(w)*len(w))
	p.cuts, p.options = w.candidates(target, p.cuts[:0]), p.options[:0]
	for n, i := range p.cuts {
		o := option{Offer: w.cut(i, p.ropes[n*len(w):]), cut: i}
		// Before searching any cut, see whether the table vouches for one.
		if o.Fee == 0 {
			if known, ok := e.proofs.find(o.Rest.hash()); ok && -o.Boxes-int(known.most) >= target {
				return i
			}
		}
		if w[i] != first {
			o.rank = o.burden()
		}
		at := len(p.options)
		for at > 0 && p.options[at-1].rank > o.rank {
			at--
		}
		p.options = slices.Insert(p.options, at, o)
	}
	for _, o := range p.options {
		if !e.nets(o.Offer, left, 1-target, depth+1) && !e.meter.Stopped() {
			return o.cut
		}
	}
	return -1
}

// burden ranks a cut by the choices that it leaves, since the simplest
// position is the quickest to refute. Long ropes come last.
func (o Offer) burden() int {
	n := 1 + 1000*o.Fee
	for _, r := range o.Rest {
		if !r.loose() {
			n += max(Long-r.Boxes(), 0)
		}
	}
	return n
}

// candidates appends the ropes that may be worth cutting to reach a target.
//
// Whoever is offered a long rope can have the better of any rest, for the fee,
// so to open one never gains more than the fee less its length. And a box more
// in a loose rope changes the value by one at most, so of the short chains, the
// long chains and the loops, only the shortest of each need be tried. With no
// junctions, that is the endgame rule.
func (w Web) candidates(target int, cuts []int) []int {
	shortest := [...]int{-1, -1, -1} // by half the fee
	for i, r := range w {
		fee := r.fee()
		switch kind := &shortest[fee/2]; {
		case fee > 0 && fee-r.Boxes() < target:
		case !r.loose():
			cuts = append(cuts, i)
		case *kind < 0 || r.boxes < w[*kind].boxes:
			*kind = i
		}
	}
	for _, i := range shortest {
		if i >= 0 {
			cuts = append(cuts, i)
		}
	}
	return cuts
}
