package coins

import (
	"context"
	"math"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/search"
)

// The most nodes that each lesser stage of thinking gets.
const (
	glanceNodes    = 100_000 // a first try at a proof
	nimstringNodes = 1_500_000
	playoutNodes   = 600_000
	spareNodes     = 150_000 // choosing between cuts that are equally good
)

// An Engine is one piece of thinking about one position and those that follow
// from it. It is not safe to share between goroutines.
type Engine struct {
	ctx    context.Context
	rand   *rand.Rand
	bytes  int64
	nodes  int64         // what was left when this stage began
	meter  *search.Meter // of this stage
	proofs table
	proof  *rules.Proof // of the first position that is advised on
	nims   table
	plies  []*ply

	lenses  []*lens // one for each mirror, after the plain one
	chart   chart
	records [2][1024]int16
}

// New starts a piece of thinking. It is cheap. Call [Engine.Release] at the end.
//
// Positions that are images of each other in any of the mirrors, of which there
// may be seven, are proved only once. Each mirror slows the search a little.
func New(ctx context.Context, budget rules.Budget, mirrors ...Mirror) *Engine {
	e := &Engine{ctx: ctx, rand: budget.Rand, proof: budget.Proof, bytes: search.TableBytes(budget), nodes: budget.Nodes, meter: search.NewMeter(ctx, budget)}
	if e.nodes == 0 {
		e.nodes = math.MaxInt64
	}
	e.lenses = []*lens{plainLens}
	for _, mirror := range mirrors {
		e.lenses = append(e.lenses, newLens(mirror))
	}
	return e
}

// Release empties the tables, and hands their memory on to the next search.
func (e *Engine) Release() {
	e.proofs.Release()
	e.nims.Release()
}

// stage starts a stage that may use one part in so many of the nodes that are
// left, up to a limit.
func (e *Engine) stage(parts, limit int64) {
	e.nodes -= e.meter.Spent()
	e.meter = search.NewMeter(e.ctx, rules.Budget{Nodes: max(min(e.nodes/parts, limit), 1)})
}

func (e *Engine) lastStage() { e.stage(1, math.MaxInt64) }

// Advice is how to play an [Offer].
type Advice struct {
	Decline bool // double-deal, rather than take every box
	Cut     int  // the rope of the rest to open, if it has any

	Value  int  // of the offer; a guess, unless proved
	Proved bool // Value is exact, and the advice keeps it

	// Control says, of advice that is not proved, that Nimstring shows it to
	// make the opponent open the first long chain or loop.
	Control bool
}

// Advise finds the best play that it can. Need is the value that would win the
// game. A proof is tried only if the [Web.Tangle] is within reach.
func (e *Engine) Advise(o Offer, need, reach int) Advice {
	proof := e.proof
	e.proof = nil
	return search.Recall(proof, func() (Advice, bool) {
		a := e.adviseAfresh(o, need, reach)
		return a, a.Proved
	})
}

func (e *Engine) adviseAfresh(o Offer, need, reach int) Advice {
	w := o.Rest
	if o.Fee > 0 {
		need = -o.Fee // all that matters is whether to decline
	} else {
		need -= o.Boxes
	}
	p := proof{limits{-w.boxes(), w.boxes()}, w.cheapest(nil)}
	var guess plan
	if w.Tangle() <= reach {
		guess = e.prove(w, &p, need)
	} else {
		guess = e.plan(w, largeRegion)
		p.cut = guess.cut
	}
	// Half a proof is still worth having, if it saves the game.
	a := Advice{Cut: p.cut, Proved: p.exact()}
	if !a.Proved && p.least < need-1 {
		a.Cut = guess.cut
	}
	rest := min(max(guess.value, p.least), p.most)
	a.Decline, a.Value = o.declines(rest), o.worth(rest)
	if !a.Proved && guess.counted {
		a.Control = a.Decline != guess.control && (o.Boxes > 0 || a.Cut == guess.cut)
	}
	return a
}

// prove gives most of the budget to a proof. If that is not quick, it first makes
// a plan to fall back on, since a deadline may come at any time.
func (e *Engine) prove(w Web, p *proof, need int) plan {
	e.stage(2, glanceNodes)
	if e.narrow(w, p, need); p.exact() {
		return plan{}
	}
	guess := e.plan(w, smallRegion)
	if p.least == -w.boxes() {
		p.cut = guess.cut
	}
	e.lastStage()
	e.narrow(w, p, need)
	return guess
}

// Within reports whether an offer is worth at most so much to its taker, and
// whether the budget lasted to find out.
func (e *Engine) Within(o Offer, most int) (within, proved bool) {
	e.lastStage()
	e.prepare(o.Rest)
	within = !e.nets(o, o.Boxes+o.Rest.boxes(), most+1)
	return within, !e.meter.Stopped()
}

// Hardest picks, of the cuts that are as good as the proved advice for a web,
// the one that leaves the largest share of wrong replies. Ties go by lot.
func (e *Engine) Hardest(w Web, a Advice) int {
	e.stage(1, spareNodes)
	e.prepare(w)
	hardest, most, left := a.Cut, -1.0, w.boxes()
	for _, i := range e.rand.Perm(len(w)) {
		o := w.cut(i, nil)
		if e.nets(o, left, 1-a.Value) {
			continue
		}
		share := e.mistakes(o, left, -a.Value)
		if e.meter.Stopped() {
			break
		}
		if share > most {
			hardest, most = i, share
		}
	}
	return hardest
}

// mistakes is the share of the ways to play an offer that miss its value. A
// long chain leaves no room for error to anyone who knows the double-deal.
func (e *Engine) mistakes(o Offer, left, value int) float64 {
	if o.Fee > 0 || len(o.Rest) == 0 {
		return 0
	}
	wrong := 0
	for i := range o.Rest {
		if e.nets(o.Rest.cut(i, nil), left-o.Boxes, 1+o.Boxes-value) {
			wrong++
		}
	}
	return float64(wrong) / float64(len(o.Rest))
}
