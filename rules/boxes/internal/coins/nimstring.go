package coins

import (
	"math/bits"
	"slices"
)

// Nimstring is the fight for control with the score left out: whoever first
// has to open a long rope loses. It is an impartial game, so a position is the
// nim-sum of its regions. And since no long rope is ever cut, each may be
// snapped in two, which parts a large board into regions early.

// The most short ropes in a region that can be counted in about half a second,
// and in so little that it takes nothing from a proof.
const (
	largeRegion = 29
	smallRegion = 22
)

// controlling returns the cuts after which the opponent loses the fight for
// control. It reports false if a region has more short ropes than the limit,
// or the budget ends.
func (e *Engine) controlling(w Web, limit int) (cuts []int, counted bool) {
	largest := 0
	for rest := w.snap(nil); len(rest) > 0; {
		var region Web
		region, rest = rest.region()
		largest = max(largest, len(region.short()))
	}
	if largest > limit {
		return nil, false
	}
	e.stage(3, nimstringNodes)
	e.nims.reset(min(e.nodes, 1<<(6+largest/2)), e.bytes/8)
	for _, i := range w.short() {
		if e.nimber(w.cut(i, nil).Rest, 0) == 0 {
			cuts = append(cuts, i)
		}
	}
	return cuts, !e.meter.Stopped()
}

// short lists the ropes that can be cut without giving up control.
func (w Web) short() []int {
	var cuts []int
	for i, r := range w {
		if r.boxes < Long {
			cuts = append(cuts, i)
		}
	}
	return cuts
}

// nimber returns the nim-value of a web. Once the meter stops it means nothing.
func (e *Engine) nimber(w Web, depth int) int {
	sum := 0
	for rest := w.snap(e.at(depth, 2*len(w)).ropes[:0]); len(rest) > 0 && e.meter.Spend(1); {
		var region Web
		region, rest = rest.region()
		sum ^= e.regionNimber(region, depth+1)
	}
	return sum
}

func (e *Engine) regionNimber(w Web, depth int) int {
	key := plainLens.web(w)
	b := e.nims.bucket(key)
	if known, ok := b.find(key); ok {
		return known.least
	}
	before, buffer := e.meter.Spent(), e.at(depth, len(w)).ropes
	var reached uint64
	for i, r := range w {
		if r.boxes < Long && !e.meter.Stopped() {
			reached |= 1 << e.nimber(w.cut(i, buffer).Rest, depth+1)
		}
	}
	mex := bits.TrailingZeros64(^reached)
	if !e.meter.Stopped() {
		b.put(key, limits{mex, mex}, e.meter.Spent()-before)
	}
	return mex
}

// snap appends the web to a buffer, with each end of a long rope tied to the
// ground instead. Loose long ropes, which are worth nothing, are left out.
func (w Web) snap(buffer Web) Web {
	for _, r := range w {
		switch {
		case r.boxes < Long:
			buffer = append(buffer, r)
		case r.loose():
		case r.a == Ground:
			buffer = append(buffer, Tie(Ground, r.b, Long))
		default:
			buffer = append(buffer, Tie(Ground, r.a, Long), Tie(Ground, r.b, Long))
		}
	}
	return buffer
}

// region reorders a web that has no loops, and splits off the ropes that are
// joined to the first one other than through the ground.
func (w Web) region() (region, rest Web) {
	var reached [256]bool
	n := 0
	for next := 0; next >= 0; next = slices.IndexFunc(w[n:], func(r Rope) bool { return reached[r.a] || reached[r.b] }) {
		w[n], w[n+next] = w[n+next], w[n]
		reached[w[n].a], reached[w[n].b], reached[Ground] = true, true, false
		n++
	}
	return w[:n], w[n:]
}
