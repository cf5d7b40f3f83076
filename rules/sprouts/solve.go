package sprouts

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
	"referee/rules/sprouts/internal/land"
)

// What may be spent once the result is proved, in nodes.
const (
	listingNodes = 200_000 // on finding every winning move
	trapNodes    = 100_000 // on finding the hardest move in a lost position
	simplerNodes = 20_000  // on finding a win that is simpler to draw
)

// levelNodes is the most that a level below expert spends.
var levelNodes = map[rules.Level]int64{rules.Easy: 20_000, rules.Medium: 80_000, rules.Hard: 300_000}

// An analysis is one search of a position, with its budget and what it has found.
type analysis struct {
	position
	solver    *land.Solver
	meter     *search.Meter
	allowance int64 // the nodes left for the current step
	options   []option
	proof     *rules.Proof
}

// An option is the simplest of the moves that leave one game.
type option struct {
	way
	leaves land.Position
}

// analyse starts an analysis. With an rng, it tries the moves in a random order.
func (p position) analyse(ctx context.Context, b rules.Budget, rng *rand.Rand) *analysis {
	a := &analysis{position: p, meter: search.NewMeter(ctx, b), allowance: math.MaxInt64, proof: b.Proof}
	a.solver = land.NewSolver(p.turn.LastWins, search.TableBytes(b), a.afford)
	var ways []way
	if rng == nil {
		ways = p.typicalWays(0)
	} else {
		ways = p.typicalWays(rng.IntN(maxSpots))
		rng.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	}
	slices.SortStableFunc(ways, simpler)
	for _, w := range ways {
		leaves := a.leaves(w)
		if !slices.ContainsFunc(a.options, func(o option) bool { return o.leaves.Equal(leaves) }) {
			a.options = append(a.options, option{w, leaves})
		}
	}
	return a
}

func (a *analysis) afford(nodes int64) bool {
	a.allowance -= nodes
	return a.meter.Spend(nodes) && a.allowance >= 0
}

func (a *analysis) leaves(w way) land.Position { return a.solver.Position(a.after(w).sketch()) }

// typicalWays lists at least one move that leaves each game. Untouched spots
// are all alike, so it lists only moves that use them in order of number,
// starting from the nth and wrapping round.
func (b *board) typicalWays(nth int) []way {
	queues := make([][]int, len(b.regions)) // of each region's untouched boundaries
	for in, region := range b.regions {
		for i, boundary := range region {
			if b.untouched(boundary) {
				queues[in] = append(queues[in], i)
			}
		}
		if queue := queues[in]; len(queue) > 0 {
			queues[in] = slices.Concat(queue[nth%len(queue):], queue[:nth%len(queue)])
		}
	}
	var ways []way
	for _, p := range b.pairs() {
		for _, r := range b.routes(p) {
			ends := boundarySet(1<<r.from.boundary | 1<<r.to.boundary)
			if !ends.leads(queues[r.in]) {
				continue
			}
			for w := range r.ways {
				if (ends | w.left).leads(queues[r.in]) {
					ways = append(ways, w)
				}
			}
		}
	}
	return ways
}

// leads reports whether the boundaries of a queue that are in the set all come
// before those that are not.
func (s boundarySet) leads(queue []int) bool {
	for i := 1; i < len(queue); i++ {
		if s.has(queue[i]) && !s.has(queue[i-1]) {
			return false
		}
	}
	return true
}

// solve returns the result, and an option that wins or is the likeliest to.
func (a *analysis) solve() (rules.Result, option) {
	type finding struct {
		result rules.Result
		way    way
	}
	found := search.Recall(a.proof, func() (finding, bool) {
		result, best := a.prove()
		return finding{result, best.way}, result != rules.Unknown
	})
	return found.result, option{found.way, a.leaves(found.way)}
}

// prove searches for what solve returns. A win counts as proved only once its
// move is found.
func (a *analysis) prove() (rules.Result, option) {
	if a.solver.Solve(a.solver.Position(a.sketch())) == rules.Loss {
		return rules.Loss, a.options[0]
	}
	positions := make([]land.Position, len(a.options))
	for i, o := range a.options {
		positions[i] = o.leaves
	}
	best, proved := a.solver.Pick(positions)
	if !proved {
		return rules.Unknown, a.options[best]
	}
	return rules.Win, a.options[best]
}

// advise returns the result, and expert's move.
func (a *analysis) advise() (rules.Result, way) {
	result, best := a.solve()
	switch result {
	case rules.Loss:
		best = a.hardest(trapNodes)
	case rules.Win:
		a.allowance = simplerNodes
		best = a.options[slices.IndexFunc(a.options, func(o option) bool { return o.leaves.Equal(best.leaves) || a.solver.Solve(o.leaves) == rules.Loss })]
	default:
	}
	return result, best.way
}

// hardest picks the option that leaves the smallest share of replies that are
// easily proved to win.
func (a *analysis) hardest(nodes int64) option {
	hardest, least := a.options[0], math.Inf(1)
	for _, o := range a.options {
		a.allowance = nodes / int64(len(a.options))
		replies, _ := a.solver.Options(o.leaves)
		if len(replies) == 0 {
			continue
		}
		winning := 0.0
		for _, reply := range replies {
			a.allowance = nodes / int64(len(a.options)*len(replies))
			if a.solver.Solve(reply) != rules.Loss {
				continue
			}
			if winning++; reply.Lands() == 0 {
				winning += float64(len(replies)) // nobody misses a win in one
			}
		}
		if winning /= float64(len(replies)); winning < least && !a.meter.Stopped() {
			hardest, least = o, winning
		}
	}
	return hardest
}

// winners lists the moves that are proved to win, and reports whether that is all.
func (a *analysis) winners(known way) (best []rules.Move, complete bool) {
	a.allowance, complete = listingNodes, true
	for w := range a.ways {
		const movePrice = 2 // in nodes
		if len(best) == rules.MaxListed || !a.meter.Spend(movePrice) {
			complete = false
			break
		}
		switch a.solver.Solve(a.leaves(w)) {
		case rules.Loss:
			best = append(best, w.move())
		case rules.Unknown:
			complete = false
		default:
		}
	}
	if len(best) == 0 {
		return []rules.Move{known.move()}, false
	}
	return best, complete
}

func (p position) Judge(ctx context.Context, b rules.Budget) rules.Verdict {
	a := p.analyse(ctx, b, nil)
	result, best := a.solve()
	v := rules.Verdict{Result: result, Exact: result != rules.Unknown, Best: []rules.Move{best.move()}}
	switch result {
	case rules.Win:
		v.Best, v.Complete = a.winners(best.way)
	case rules.Loss:
		v.Best[0], v.Complete = a.hardest(simplerNodes).move(), p.CountMoves(p.turn.Mover) == 1
	default:
	}
	return v
}

func (p position) Choose(ctx context.Context, l rules.Level, b rules.Budget) rules.Move {
	if nodes, limited := levelNodes[l]; limited {
		b = search.Cap(b, nodes)
	}
	a := p.analyse(ctx, b, b.Rand)
	if !level.Sees(l, a.movesLeft(), b.Rand) {
		// Learners lean towards the simpler curves, which come first.
		n := len(a.options)
		return a.options[min(b.Rand.IntN(n), b.Rand.IntN(n), b.Rand.IntN(n))].move()
	}
	_, best := a.advise()
	return best.move()
}

// movesLeft is the longest that the game could last, unless it could end at once.
func (a *analysis) movesLeft() int {
	if slices.ContainsFunc(a.options, func(o option) bool { return o.leaves.Lands() == 0 }) {
		return 1
	}
	return a.longest()
}

// longest bounds the moves that are left: each costs a life, and every land
// keeps at least one.
func (b *board) longest() int { return b.livesOf(b.playable()) - len(b.lands()) }
