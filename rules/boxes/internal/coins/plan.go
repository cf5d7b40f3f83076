package coins

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// A plan is a way to play a web that is too large to prove.
type plan struct {
	cut, value int
	counted    bool // Nimstring is solved, and the plan goes by it
	control    bool // and the cut wins it
}

// plan fights for control: by Nimstring where that can be solved and is worth
// its price, and otherwise by which cut ends best in playouts.
func (e *Engine) plan(w Web, regionLimit int) plan {
	winners, counted := e.controlling(w, regionLimit)
	e.stage(4, playoutNodes)
	if counted && len(winners) > 0 {
		best := e.race(w, winners)
		if best.stake() > w[best.cut].Boxes() {
			return plan{cut: best.cut, value: best.stake() - w[best.cut].Boxes(), counted: true, control: true}
		}
		counted = false
		e.stage(4, playoutNodes)
	}
	best := e.race(w, w.sensible())
	if counted {
		return plan{cut: best.cut, value: -best.stake(), counted: true}
	}
	return plan{cut: best.cut, value: int(math.Round(best.mean()))}
}

// sensible lists the safe lines, or failing that the short ropes, or failing
// that them all.
func (w Web) sensible() []int {
	cuts := w.short()
	if safe := slices.DeleteFunc(slices.Clone(cuts), func(i int) bool { return w[i].boxes > 0 }); len(safe) > 0 {
		return safe
	}
	if len(cuts) > 0 {
		return cuts
	}
	return w.candidates(math.MinInt, nil)
}

// A trial is how a cut has done in playouts.
type trial struct {
	cut, playouts int
	sum, swing    int // of the results, and of their sizes
}

func (t trial) mean() float64 { return float64(t.sum) / float64(max(t.playouts, 1)) }

// stake is what the winner wins by, on average: the worth of control.
func (t trial) stake() int { return t.swing / max(t.playouts, 1) }

// race plays each cut out, drops the worse half, and goes again with twice the
// playouts. If it cannot afford one round, it settles for a cheapest cut.
func (e *Engine) race(w Web, cuts []int) trial {
	trials := make([]trial, len(cuts))
	for i, j := range e.rand.Perm(len(cuts)) {
		trials[i].cut = cuts[j]
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(w[a.cut].price(), w[b.cut].price()) })
	buffer := make(Web, len(w))
	for playouts := 24; ; playouts *= 2 {
		for i := range playouts * len(trials) {
			t := &trials[i%len(trials)]
			o := w.cut(t.cut, buffer)
			result := -o.worth(o.Rest.playOut(e.rand))
			t.playouts, t.sum, t.swing = t.playouts+1, t.sum+result, t.swing+max(result, -result)
			if !e.meter.Spend(playoutCost(w)) {
				return trials[0]
			}
		}
		slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.mean(), a.mean()) })
		if trials = trials[:(len(trials)+1)/2]; len(trials) == 1 {
			return trials[0]
		}
	}
}

// playoutCost is the nodes of a proof that take as long as one playout.
func playoutCost(w Web) int64 { return int64(1 + len(w)*(len(w)+20)/200) }

// playOut uses the web up in a game in which both players always cut one of
// the cheapest ropes, and double-deal when it pays.
func (w Web) playOut(rng *rand.Rand) int {
	if len(w) == 0 {
		return 0
	}
	o := w.cut(w.cheapest(rng), w)
	return -o.worth(o.Rest.playOut(rng))
}

// cheapest returns a rope of the lowest price: by lot, or with no rng the first.
func (w Web) cheapest(rng *rand.Rand) int {
	start := 0
	if rng != nil {
		start = rng.IntN(len(w))
	}
	best, least := 0, math.MaxInt
	for n := 0; n < len(w) && least > 0; n++ {
		i := start + n
		if i >= len(w) {
			i -= len(w)
		}
		if price := w[i].price(); price < least {
			best, least = i, price
		}
	}
	return best
}

// price orders ropes as a good player would open them: safe lines, short ropes,
// and then long ones by what they give to an opponent who keeps control.
func (r Rope) price() int {
	const withItsStem = 100
	switch {
	case r.boxes < Long:
		return r.Boxes()
	case r.a == r.b && !r.loose():
		return withItsStem
	}
	return Long + r.Boxes() - r.fee()
}
