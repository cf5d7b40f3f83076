package coins

// A proof is what is known so far of the value of a web.
type proof struct {
	limits
	cut int // a rope whose cutting is worth least or more
}

func (p proof) exact() bool { return p.least == p.most }

// narrow closes in on the value by yes-or-no questions, starting with whether
// it reaches first. Values go in steps of two, as every box goes to someone.
func (e *Engine) narrow(w Web, p *proof, first int) {
	e.prepare(w)
	left := w.boxes()
	for !p.exact() {
		target := min(max(roundUp(first, left), p.least+2), p.most)
		value, cut := e.findCut(w, left, target, 0)
		switch {
		case e.meter.Stopped():
			return
		case value < target:
			p.most = value
		default:
			p.least, p.cut = value, cut
		}
	}
}

// roundUp returns the least value from target up that so many boxes can have.
func roundUp(target, boxes int) int { return target + (target^boxes)&1 }

// prepare makes the table, to suit the first web that needs one.
func (e *Engine) prepare(w Web) {
	if e.proofs.Len() == 0 {
		entries := int64(1) << min(max(w.Tangle()*3/4, 10), 30)
		e.proofs.reset(min(entries, e.nodes), e.bytes*7/8)
	}
}

// nets reports whether an offer is worth at least the target. Left counts all
// the boxes still to be won. Once the meter stops, answers mean nothing.
func (e *Engine) nets(o Offer, left, target int) bool {
	o.Rest = append(Web(nil), o.Rest...).withoutTwins()
	return e.askOffer(o, e.key(o.Rest), left, target, 0) >= target
}

// askOffer is [Engine.ask] for an offer, whose rest has this key.
func (e *Engine) askOffer(o Offer, key uint64, left, target, depth int) int {
	left -= o.Boxes
	if o.Fee == 0 {
		return o.Boxes + e.ask(o.Rest, key, left, target-o.Boxes, depth)
	}
	kept := o.Boxes - 2*o.Fee
	declining := kept - e.ask(o.Rest, key, left, kept-target+1, depth)
	if declining >= target {
		return declining
	}
	return max(declining, o.Boxes+e.ask(o.Rest, key, left, target-o.Boxes, depth))
}

// ask finds out whether a web is worth the target. An answer of the target or
// more is a lower limit on its value, and any other is an upper limit.
func (e *Engine) ask(w Web, key uint64, left, target, depth int) int {
	target = roundUp(target, left)
	b := e.proofs.bucket(key)
	known, ok := b.find(key)
	if !ok {
		known = limits{-left, left}
	}
	switch {
	case target <= known.least:
		return known.least
	case target > known.most:
		return known.most
	case len(w) == 0 || !e.meter.Spend(1):
		return 0
	}
	before := e.meter.Spent()
	value, _ := e.findCut(w, left, target, depth)
	switch {
	case e.meter.Stopped():
		return 0
	case value < target:
		known.most = value
	default:
		known.least = value
	}
	b.put(key, known, e.meter.Spent()-before)
	return value
}

// A ply holds the buffers of one depth of a search.
type ply struct {
	cuts    []int
	options []option
	ropes   Web   // for the rest of the option in hand
	touched entry // keeps the compiler from dropping some reads: see listOptions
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

// findCut is [Engine.ask] without the table's word on the web itself. If the
// target is reached, it also returns the rope to cut.
func (e *Engine) findCut(w Web, left, target, depth int) (value, cut int) {
	p := e.at(depth, len(w))
	e.listOptions(w, target, p)
	value = w.bestUnlisted(left, target)

	// Before searching any cut, see what the table says of them all.
	open := p.options[:0]
	for _, o := range p.options {
		if known, ok := o.bucket.find(o.key); ok {
			worth := o.worth(known)
			if worth.least >= target {
				return worth.least, int(o.cut)
			}
			if worth.most < target {
				value = max(value, worth.most)
				continue
			}
		}
		o.rank -= int32(*e.record(w[o.cut], depth)) / recordPerRank
		open = append(open, o)
	}
	for ; len(open) > 0 && !e.meter.Stopped(); open = open[1:] {
		o := bringFirst(open)
		offer := w.cut(int(o.cut), p.ropes)
		offer.Rest = offer.Rest.withoutTwins()
		worth := -e.askOffer(offer, o.key, left, 1-target, depth+1)
		record := e.record(w[o.cut], depth)
		if worth >= target {
			*record += (perfectRecord - *record) / recordSpan
			return worth, int(o.cut)
		}
		*record -= *record / recordSpan
		value = max(value, worth)
	}
	return value, -1
}

// worth limits what an option is worth to the player who cuts, given limits on its rest.
func (o option) worth(rest limits) limits {
	boxes := int(o.boxes)
	taker := limits{boxes + rest.least, boxes + rest.most}
	if o.fee > 0 {
		kept := boxes - 2*int(o.fee)
		taker = limits{max(taker.least, kept-rest.most), max(taker.most, kept-rest.least)}
	}
	return limits{-taker.most, -taker.least}
}

// bringFirst swaps the option of the lowest rank to the front, and returns it.
func bringFirst(options []option) option {
	first := 0
	for i := range options {
		if options[i].rank < options[first].rank {
			first = i
		}
	}
	options[0], options[first] = options[first], options[0]
	return options[0]
}

const (
	perfectRecord = 4096
	recordSpan    = 16 // about how many tries a record remembers
	recordPerRank = 64 // so a perfect record makes up for the burden of two short ropes
)

// record is how often cutting a rope has lately reached its target, for the
// player who moves at this depth. Ropes that have done well are tried sooner.
func (e *Engine) record(r Rope, depth int) *int16 {
	return &e.records[depth%2][plainLens.rope(r)%uint64(len(e.records[0]))]
}

// bestUnlisted is an upper limit on the long ropes that are too long to reach a
// target, and so are not among the [Web.candidates].
func (w Web) bestUnlisted(left, target int) int {
	best := -left
	for _, r := range w {
		if most := r.fee() - r.Boxes(); r.boxes >= Long && most < target {
			best = max(best, roundUp(most-1, left))
		}
	}
	return best
}
