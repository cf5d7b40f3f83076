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

const (
	// provable is the most free placements for which a proof is worth trying.
	provable = 1500

	// With more free placements than promising, a proof comes quickly or not at
	// all. So a player waits only for a brief search.
	promising   = 600
	briefSearch = 1_000_000 // nodes
)

// An analysis is what one call of [position.analyse] has learnt of a position.
type analysis struct {
	result   rules.Result
	byMirror bool        // the result is proved by the mirror, and not by search
	best     []placement // the engine's choice, and then any others that win
	complete bool        // no other wins
}

// analyse judges a position. Unless it is thorough, it stops at one winning move.
func (p position) analyse(ctx context.Context, budget rules.Budget, thorough bool) analysis {
	return search.Recall(budget.Proof, func() (analysis, bool) {
		a := p.analyseAfresh(ctx, budget, thorough)
		return a, a.result != rules.Unknown && !a.byMirror
	})
}

func (p position) analyseAfresh(ctx context.Context, budget rules.Budget, thorough bool) analysis {
	a := analysis{result: rules.Unknown, best: p.mirrorMoves()}
	switch {
	case p.mirrored():
		a.result, a.byMirror = rules.Loss, true
	case len(a.best) > 0:
		if a.result, a.byMirror = rules.Win, true; !thorough {
			return a
		}
	}
	if !thorough && p.size() > promising {
		budget = search.Cap(budget, briefSearch)
	}
	meter := search.NewMeter(ctx, budget)
	if p.size() > provable || !meter.Spend(setUpCost(p.size())) {
		if a.result != rules.Win {
			a.best = []placement{p.safest(p.sample(budget.Rand))}
		}
		return a
	}
	known := search.NewMemo(budget)
	defer known.Release()
	return p.analyseBySearch(a, newEndgame(p.freeSpace, meter, known), thorough, budget.Rand)
}

// analyseBySearch adds to what the mirror strategy has shown, by searching the endgame.
func (p position) analyseBySearch(a analysis, e *endgame, thorough bool, rng *rand.Rand) analysis {
	open := e.ordered(e.everything()) // the places not known to lose, roomiest last
	for ; len(open) > 0 && a.result != rules.Loss && (thorough || a.result != rules.Win); open = open[1:] {
		pencil := e.places[open[0]]
		if slices.Contains(a.best, pencil) {
			continue
		}
		refuted := e.refuted(e.everything(), open[0], 0)
		if e.halted {
			break
		}
		if !refuted {
			a.result, a.best = rules.Win, append(a.best, pencil)
		}
	}
	switch {
	case a.result == rules.Win:
		a.complete = len(open) == 0
	case a.result == rules.Loss || len(open) == 0:
		a.result, a.best = rules.Loss, []placement{e.hardest(rng)}
	default:
		var roomiest []placement
		for _, place := range slices.Backward(open[max(0, len(open)-candidates):]) {
			roomiest = append(roomiest, e.places[place])
		}
		a.best = []placement{p.safest(roomiest)}
	}
	return a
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

// safest is the first of some moves that does not let the opponent start
// the mirror strategy. Nor does it leave them the last pencil, since a full table
// is mirrored.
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
	a := p.analyse(ctx, budget, true)
	v := rules.Verdict{Result: a.result, Exact: a.result != rules.Unknown, Complete: a.complete && len(a.best) <= rules.MaxListed}
	for _, pencil := range a.best[:min(len(a.best), rules.MaxListed)] {
		v.Best = append(v.Best, pencil.move())
	}
	return v
}

// mostNodes is the most nodes that a level below expert spends.
var mostNodes = map[rules.Level]int64{rules.Easy: 3_000, rules.Medium: 20_000, rules.Hard: 150_000}

func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	if effort, limited := mostNodes[l]; limited {
		budget = search.Cap(budget, effort)
	}
	if l == rules.Expert || level.Sees(l, p.turnsLeft(budget.Rand), budget.Rand) {
		return p.analyse(ctx, budget, false).best[0].move()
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
		p.freeSpace = p.after(p.sample(rng)[0])
	}
	return turns
}
