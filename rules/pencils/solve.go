package pencils

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
)

// A proof is worth trying with up to provable placements free. Above promising
// it comes quickly or not at all, so a player is not kept waiting for it.
const (
	provable, promising = 1500, 600
	briefly             = 1_000_000 // nodes
)

// An opinion is what one piece of thinking has learnt of a position.
type opinion struct {
	result   rules.Result
	byMirror bool        // the result is proved by the mirror, and not by search
	best     []placement // the engine's choice, and then any others that win
	complete bool        // no other wins
}

// think judges a position. Unless it is thorough, it stops at one winning move.
func (p position) think(ctx context.Context, budget rules.Budget, thorough bool) opinion {
	return search.Recall(budget.Proof, func() (opinion, bool) {
		o := p.thinkAfresh(ctx, budget, thorough)
		return o, o.result != rules.Unknown && !o.byMirror
	})
}

func (p position) thinkAfresh(ctx context.Context, budget rules.Budget, thorough bool) opinion {
	o := opinion{result: rules.Unknown, best: p.mirrorMoves()}
	switch {
	case p.mirrored():
		o.result, o.byMirror = rules.Loss, true
	case len(o.best) > 0:
		if o.result, o.byMirror = rules.Win, true; !thorough {
			return o
		}
	}
	if !thorough && p.size() > promising {
		budget = search.Cap(budget, briefly)
	}
	meter := search.NewMeter(ctx, budget)
	if p.size() > provable || !meter.Spend(setUpCost(p.size())) {
		if o.result != rules.Win {
			o.best = []placement{p.safest(p.sample(budget.Rand))}
		}
		return o
	}
	known := search.NewMemo(budget)
	defer known.Release()
	return p.settle(o, newEndgame(p.room, meter, known), thorough, budget.Rand)
}

// settle carries on from what the mirror has shown, by search.
func (p position) settle(o opinion, e *endgame, thorough bool, rng *rand.Rand) opinion {
	open := e.ordered(e.everything()) // the places not known to lose, roomiest last
	for ; len(open) > 0 && o.result != rules.Loss && (thorough || o.result != rules.Win); open = open[1:] {
		pencil := e.places[open[0]]
		if slices.Contains(o.best, pencil) {
			continue
		}
		refuted := e.refuted(e.everything(), open[0], 0)
		if e.halted {
			break
		}
		if !refuted {
			o.result, o.best = rules.Win, append(o.best, pencil)
		}
	}
	switch {
	case o.result == rules.Win:
		o.complete = len(open) == 0
	case o.result == rules.Loss || len(open) == 0:
		o.result, o.best = rules.Loss, []placement{e.hardest(rng)}
	default:
		var roomiest []placement
		for _, place := range slices.Backward(open[max(0, len(open)-candidates):]) {
			roomiest = append(roomiest, e.places[place])
		}
		o.best = []placement{p.safest(roomiest)}
	}
	return o
}

// candidates is how many moves are compared when none is known to win.
const candidates = 12

func (p position) sample(rng *rand.Rand) []placement {
	size, some := p.size(), make([]placement, candidates)
	for i := range some {
		some[i] = p.nth(rng.IntN(size))
	}
	return some
}

// safest is the first of some moves that does not hand the opponent the mirror.
// That includes the last pencil, since a full table is mirrored.
func (p position) safest(moves []placement) placement {
	i := slices.IndexFunc(moves, func(m placement) bool {
		for range p.after(m).mirroring() {
			return false
		}
		return true
	})
	return moves[max(i, 0)]
}

// hardest picks, from the roomier moves of a lost position, the one that leaves
// the largest share of wrong replies.
func (e *endgame) hardest(rng *rand.Rand) placement {
	const spareNodes = 100_000
	e.pauseAt = e.meter.Spent() + spareNodes
	order := e.ordered(e.everything())
	order = order[len(order)/2:]
	hardest, most := order[len(order)-1], -1.0
	for _, i := range rng.Perm(len(order))[:min(len(order), candidates)] {
		left, wrong := slices.Clone(e.after(e.everything(), order[i])), 0
		for reply := range left.all() {
			if e.refuted(left, reply, 0) {
				wrong++
			}
		}
		if share := float64(wrong) / float64(max(1, left.size())); share > most && !e.halted {
			hardest, most = order[i], share
		}
	}
	return e.places[hardest]
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	o := p.think(ctx, budget, true)
	v := rules.Verdict{Result: o.result, Exact: o.result != rules.Unknown, Complete: o.complete && len(o.best) <= rules.MaxListed}
	for _, pencil := range o.best[:min(len(o.best), rules.MaxListed)] {
		v.Best = append(v.Best, pencil.move())
	}
	return v
}

// efforts is the most nodes that a level below expert spends.
var efforts = map[rules.Level]int64{rules.Easy: 3_000, rules.Medium: 20_000, rules.Hard: 150_000}

func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	if effort, limited := efforts[l]; limited {
		budget = search.Cap(budget, effort)
	}
	if l == rules.Expert || level.Sees(l, p.turnsLeft(budget.Rand), budget.Rand) {
		return p.think(ctx, budget, false).best[0].move()
	}
	return p.sample(budget.Rand)[0].move()
}

// turnsLeft guesses how long the game will last, by playing it out at random.
// A last pencil is never overlooked.
func (p position) turnsLeft(rng *rand.Rand) int {
	if p.size() > provable {
		return math.MaxInt
	}
	for last := range p.mirroring() {
		if p.after(last).size() == 0 {
			return 1
		}
	}
	turns := 0
	for ; !p.over(); turns++ {
		p.room = p.after(p.sample(rng)[0])
	}
	return turns
}
