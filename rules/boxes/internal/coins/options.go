package coins

// Most options are settled by the table, or are never reached. So this file
// works out the key and the rank of each from the few ropes that its cut
// changes, and the web that it leaves is built only if it has to be searched.

// An option is a cut, and what is known of the offer that it makes.
type option struct {
	key    uint64  // of the rest
	bucket *bucket // where the table would have that key
	rank   int32   // the lowest is tried first
	cut    uint8
	boxes  uint8
	fee    uint8
}

// A junction lists the ropes that end at it. One that comes back is there twice.
type junction struct {
	ropes [4]Rope
	count uint8
}

// others returns the two ropes that are left at a junction of three, if r is cut.
func (j *junction) others(r Rope) (Rope, Rope) {
	p, q := j.ropes[0], j.ropes[1]
	if p == r {
		p = j.ropes[2]
	} else if q == r {
		q = j.ropes[2]
	}
	return p, q
}

// A chart is what the options of one web are worked out from.
type chart struct {
	junctions [256]junction
	hashes    [mostMirrors]uint64
	burden    int
	scraps    uint8 // a bit for each length of scrap in the web
	twins     bool  // two scraps are equal, as they can be only where a search starts
}

// scrap reports whether a rope is a loose chain of one or two boxes.
func (r Rope) scrap() bool { return r.b == Ground && r.boxes < Long }

// withoutTwins removes pairs of equal scraps, in place. That leaves the value
// as it was, since whoever is given one of a pair can give the other back.
func (w Web) withoutTwins() Web {
	seen := [Long]int{-1, -1, -1}
	for i, r := range w {
		if !r.scrap() {
			continue
		}
		if twin := seen[r.boxes]; twin >= 0 {
			return w.without(i).without(twin).withoutTwins()
		}
		seen[r.boxes] = i
	}
	return w
}

func (e *Engine) survey(w Web) {
	c := &e.chart
	c.scraps, c.twins, c.burden = 0, false, 0
	for _, r := range w {
		c.junctions[r.a].count, c.junctions[r.b].count = 0, 0
	}
	for _, r := range w {
		if c.burden += r.burden(); r.scrap() {
			c.twins = c.twins || c.scraps>>r.boxes&1 != 0
			c.scraps |= 1 << r.boxes
		}
		a, b := &c.junctions[r.a], &c.junctions[r.b]
		a.ropes[a.count%4] = r
		a.count++
		b.ropes[b.count%4] = r
		b.count++
	}
	c.junctions[Ground].count, c.junctions[Round].count = 0, 0
	for i, l := range e.lenses {
		c.hashes[i] = l.web(w)
	}
}

// A change is what a cut does to a web: at most, the rope goes, and the two
// that are left at each of its ends become one.
type change struct {
	gone         [7]Rope // with room for a twin of each rope that is made
	made         [2]Rope
	nGone, nMade int
	relief       int // the burden that it takes away
}

func (c *change) remove(r Rope) {
	c.gone[c.nGone] = r
	c.nGone++
}

// What a cut can turn out to be.
type cutKind int

const (
	simpleCut   cutKind = iota // its change is worked out
	knottyCut                  // it is not simple, so the rest has to be built
	needlessCut                // another cut is as good
)

// foresee works out what cutting a rope of the surveyed web would change.
func (c *chart) foresee(r Rope, to *change) cutKind {
	to.gone[0], to.nGone, to.nMade, to.relief = r, 1, 0, r.burden()
	scraps := c.scraps
	if c.twins || r.a == r.b && !r.loose() {
		return knottyCut
	}
	for _, end := range [...]End{r.a, r.b} {
		j := &c.junctions[end]
		if j.count != 3 {
			continue
		}
		p, q := j.others(r)
		far, x, y := r.beyond(end), p.beyond(end), q.beyond(end)
		joined := Tie(x, y, p.Boxes()+1+q.Boxes())
		// Of two ropes side by side, cut the shorter. The box or so that this
		// saves is worth no less than the same in a rope that is long either way.
		if joined.boxes >= Long && (x == far && p.boxes < r.boxes || y == far && q.boxes < r.boxes) {
			return needlessCut
		}
		if x == end || y == end || far != Ground && (x == far || y == far) {
			return knottyCut
		}
		to.remove(p)
		to.remove(q)
		to.relief += p.burden() + q.burden() - joined.burden()
		if joined.scrap() {
			if scraps ^= 1 << joined.boxes; scraps>>joined.boxes&1 == 0 {
				to.remove(joined)
				continue
			}
		}
		to.made[to.nMade] = joined
		to.nMade++
	}
	return simpleCut
}

// keyAfter is the key of the surveyed web after a change.
func (e *Engine) keyAfter(c *change) uint64 {
	least := ^uint64(0)
	for i, l := range e.lenses {
		hash := e.chart.hashes[i]
		for _, r := range c.gone[:c.nGone] {
			hash -= l.rope(r)
		}
		for _, r := range c.made[:c.nMade] {
			hash += l.rope(r)
		}
		least = min(least, hash)
	}
	return spread(least)
}

// burden is the choice that a rope leaves to the players. The cut that leaves
// the least is tried first, since the simplest position is the quickest to refute.
func (r Rope) burden() int {
	switch {
	case r.loose():
		return 0
	case r.boxes < Long:
		return 30
	}
	return 10
}

func (w Web) burden() int {
	n := 0
	for _, r := range w {
		n += r.burden()
	}
	return n
}

// listOptions fills a ply with the cuts that may reach a target.
func (e *Engine) listOptions(w Web, target int, p *ply) {
	e.survey(w)
	p.cuts, p.options = w.candidates(target, p.cuts[:0]), p.options[:0]
	var c change
	for _, i := range p.cuts {
		r := w[i]
		o := option{cut: uint8(i), boxes: r.boxes, fee: uint8(r.fee())}
		switch e.chart.foresee(r, &c) {
		case needlessCut:
			continue
		case knottyCut:
			offer := w.cut(i, p.ropes)
			o.boxes, o.key, c.relief = uint8(offer.Boxes), e.key(offer.Rest.withoutTwins()), e.chart.burden-offer.Rest.burden()
		case simpleCut:
			o.key = e.keyAfter(&c)
		}
		const longLast = 1000
		o.bucket, o.rank = e.proofs.bucket(o.key), int32(longLast*int(o.fee)-c.relief)
		p.options = append(p.options, o)
	}
	// These reads do not wait for each other, so the processor fetches all the
	// buckets at once. That is far quicker than one at a time, as they are needed.
	var touched entry
	for i := range p.options {
		touched |= p.options[i].bucket[0]
	}
	p.touched = touched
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
	for _, i := range &shortest {
		if i >= 0 {
			cuts = append(cuts, i)
		}
	}
	return cuts
}
