package train

import (
	"referee/rules"
	"referee/rules/internal/search"
)

// A plan is a loop in the making. Blocks are coupled into chains, anywhere in
// the loop and not only at the head of the train, until one chain closes.
type plan struct {
	loose   set            // blocks with a side still free; none once closed
	open    graph          // couplings not yet made or ruled out
	coupled graph          // couplings made
	farEnd  [setSize]block // for a loose block, the other end of its chain
}

// planOf starts a plan, in which the train so far is replaced by one coupling
// between its two ends. The hand must not be empty.
func planOf(p position) plan {
	pl := plan{loose: p.hand | only(p.first()) | only(p.last()), open: *p.graph()}
	for b := range pl.loose.all() {
		pl.farEnd[b] = b
	}
	if len(p.train) > 1 {
		pl.couple(p.first(), p.last())
	}
	return pl
}

func (pl *plan) options(b block) set { return pl.open[b] & pl.loose }

// spareOptions is how many more options a block has than it needs.
func (pl *plan) spareOptions(b block) int { return pl.options(b).size() + pl.coupled[b].size() - 2 }

func (pl *plan) ruleOut(a, b block) {
	pl.open[a] &^= only(b)
	pl.open[b] &^= only(a)
}

func (pl *plan) couple(a, b block) {
	pl.ruleOut(a, b)
	pl.coupled[a] |= only(b)
	pl.coupled[b] |= only(a)
	for _, end := range [...]block{a, b} {
		if pl.coupled[end].size() == 2 {
			pl.loose &^= only(end)
		}
	}
	head, tail := pl.farEnd[a], pl.farEnd[b]
	pl.farEnd[head], pl.farEnd[tail] = tail, head
	if pl.loose.size() > 2 { // closing this chain would leave blocks out
		pl.ruleOut(head, tail)
	}
}

// force makes every coupling to which there is no alternative. It returns any
// block that is left short of neighbours.
func (pl *plan) force() (short set) {
	for again := true; again; {
		again = false
		for b := range pl.loose.all() {
			switch {
			case !pl.loose.has(b):
			case pl.spareOptions(b) < 0:
				return only(b)
			case pl.spareOptions(b) == 0:
				pl.couple(b, pl.options(b).first())
				again = true
			}
		}
	}
	return 0
}

// cutOff returns any loose blocks that are joined to the rest through one
// block at most, since a loop could not both enter and leave them.
func (pl *plan) cutOff() (island set) {
	root, unseen := pl.loose.first(), pl.loose
	// visit searches depth first, and returns all that b's subtree touches.
	var visit func(b block, above set) set
	visit = func(b block, above set) set {
		unseen &^= only(b)
		neighbours := pl.options(b) | only(pl.farEnd[b])
		touched := neighbours
		for neighbours&unseen != 0 && island == 0 {
			before := unseen
			below := visit((neighbours & unseen).first(), above|only(b))
			if island == 0 && below&above == 0 && (b != root || unseen != 0) {
				island = before &^ unseen
			}
			touched |= below
		}
		return touched
	}
	visit(root, 0)
	if island == 0 {
		return unseen
	}
	return island
}

// A finder searches for a loop. It branches on the block that has the fewest spare
// options for each dead end that it has caused, so it soon works on whatever
// corner of the graph is hard. It does not remember positions.
type finder struct {
	meter    *search.Meter
	failures [setSize]int // the dead ends that each block has caused
	steps    int          // left before it starts again
	loop     graph        // once found, each block's two neighbours
}

// findLoop says whether a position's loop can be closed, and if so gives the
// rest of the train in order.
func findLoop(p position, meter *search.Meter) (rules.Result, []block) {
	f := finder{meter: meter}
	result := rules.Unknown
	// The first choices are made before any dead end is known, so it pays to start again.
	for steps := 2 * setSize; result == rules.Unknown && !meter.Stopped(); steps += steps / 2 {
		f.steps = steps
		result = f.search(planOf(p))
	}
	if result != rules.Win {
		return result, nil
	}
	var route []block
	for at, rest := p.last(), p.hand; rest != 0; rest &^= only(at) {
		at = (f.loop[at] & rest).first()
		route = append(route, at)
	}
	return result, route
}

func (f *finder) search(pl plan) rules.Result {
	const stepCost = 2 // in nodes
	for ; f.steps > 0 && f.meter.Spend(stepCost); f.steps-- {
		blamed := pl.force()
		if pl.loose == 0 {
			f.loop = pl.coupled
			return rules.Win
		}
		if blamed == 0 {
			blamed = pl.cutOff()
		}
		if blamed != 0 {
			f.blame(blamed)
			return rules.Loss
		}
		const scale = 1 << 24
		a := pl.loose.least(func(b block) int { return scale * pl.spareOptions(b) / (1 + f.failures[b]) })
		b := pl.options(a).least(pl.spareOptions)
		tried := pl
		tried.couple(a, b)
		if result := f.search(tried); result != rules.Loss {
			return result
		}
		pl.ruleOut(a, b)
	}
	return rules.Unknown
}

func (f *finder) blame(blocks set) {
	for b := range blocks.all() {
		f.failures[b]++
	}
}
