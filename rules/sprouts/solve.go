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
	neatNodes    = 20_000  // on finding a win that is simpler to draw
)

// levelNodes is the most that a level below expert spends.
var levelNodes = map[rules.Level]int64{rules.Easy: 20_000, rules.Medium: 80_000, rules.Hard: 300_000}

// A thought is one piece of thinking about a position.
type thought struct {
	position
	solver    *land.Solver
	meter     *search.Meter
	allowance int64 // for the task in hand
	options   []option
	proof     *rules.Proof
}

// An option is the simplest of the moves that leave one game.
type option struct {
	way
	leaves land.Position
}

// think starts a thought. With an rng, it meets the moves in a random order.
func (p position) think(ctx context.Context, b rules.Budget, rng *rand.Rand) *thought {
	t := &thought{position: p, meter: search.NewMeter(ctx, b), allowance: math.MaxInt64, proof: b.Proof}
	t.solver = land.NewSolver(p.turn.LastWins, search.TableBytes(b), t.afford)
	var ways []way
	if rng == nil {
		ways = p.typicalWays(0)
	} else {
		ways = p.typicalWays(rng.IntN(maxSpots))
		rng.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	}
	slices.SortStableFunc(ways, simpler)
	for _, w := range ways {
		leaves := t.leaves(w)
		if !slices.ContainsFunc(t.options, func(o option) bool { return o.leaves.Equal(leaves) }) {
			t.options = append(t.options, option{w, leaves})
		}
	}
	return t
}

func (t *thought) afford(nodes int64) bool {
	t.allowance -= nodes
	return t.meter.Spend(nodes) && t.allowance >= 0
}

func (t *thought) leaves(w way) land.Position { return t.solver.Position(t.after(w).sketch()) }

// typicalWays lists at least one move that leaves each game. Untouched spots
// are all alike, so a move takes them in order of number, from the nth round.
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
			ends := share(1<<r.from.boundary | 1<<r.to.boundary)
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

// leads reports whether the share's part of a queue is at the front.
func (s share) leads(queue []int) bool {
	for i := 1; i < len(queue); i++ {
		if s.has(queue[i]) && !s.has(queue[i-1]) {
			return false
		}
	}
	return true
}

// solve returns the result, and an option that wins or is the likeliest to.
func (t *thought) solve() (rules.Result, option) {
	type finding struct {
		result rules.Result
		way    way
	}
	found := search.Recall(t.proof, func() (finding, bool) {
		result, best := t.prove()
		return finding{result, best.way}, result != rules.Unknown
	})
	return found.result, option{found.way, t.leaves(found.way)}
}

// prove searches for what solve returns. A win counts as proved only once its
// move is found.
func (t *thought) prove() (rules.Result, option) {
	if t.solver.Solve(t.solver.Position(t.sketch())) == rules.Loss {
		return rules.Loss, t.options[0]
	}
	positions := make([]land.Position, len(t.options))
	for i, o := range t.options {
		positions[i] = o.leaves
	}
	best, proved := t.solver.Pick(positions)
	if !proved {
		return rules.Unknown, t.options[best]
	}
	return rules.Win, t.options[best]
}

// advise returns the result, and expert's move.
func (t *thought) advise() (rules.Result, way) {
	result, best := t.solve()
	switch result {
	case rules.Loss:
		best = t.hardest(trapNodes)
	case rules.Win:
		t.allowance = neatNodes
		best = t.options[slices.IndexFunc(t.options, func(o option) bool { return o.leaves.Equal(best.leaves) || t.solver.Solve(o.leaves) == rules.Loss })]
	default:
	}
	return result, best.way
}

// hardest picks the option that leaves the smallest share of replies that are
// easily proved to win.
func (t *thought) hardest(nodes int64) option {
	hardest, least := t.options[0], math.Inf(1)
	for _, o := range t.options {
		t.allowance = nodes / int64(len(t.options))
		replies, _ := t.solver.Options(o.leaves)
		if len(replies) == 0 {
			continue
		}
		winning := 0.0
		for _, reply := range replies {
			t.allowance = nodes / int64(len(t.options)*len(replies))
			if t.solver.Solve(reply) != rules.Loss {
				continue
			}
			if winning++; reply.Lands() == 0 {
				winning += float64(len(replies)) // nobody misses a win in one
			}
		}
		if winning /= float64(len(replies)); winning < least && !t.meter.Stopped() {
			hardest, least = o, winning
		}
	}
	return hardest
}

// winners lists the moves that are proved to win, and reports whether that is all.
func (t *thought) winners(known way) (best []rules.Move, complete bool) {
	t.allowance, complete = listingNodes, true
	for w := range t.ways {
		const movePrice = 2 // in nodes
		if len(best) == rules.MaxListed || !t.meter.Spend(movePrice) {
			complete = false
			break
		}
		switch t.solver.Solve(t.leaves(w)) {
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
	t := p.think(ctx, b, nil)
	result, best := t.solve()
	v := rules.Verdict{Result: result, Exact: result != rules.Unknown, Best: []rules.Move{best.move()}}
	switch result {
	case rules.Win:
		v.Best, v.Complete = t.winners(best.way)
	case rules.Loss:
		v.Best[0], v.Complete = t.hardest(neatNodes).move(), p.CountMoves(p.turn.Mover) == 1
	default:
	}
	return v
}

func (p position) Choose(ctx context.Context, l rules.Level, b rules.Budget) rules.Move {
	if nodes, limited := levelNodes[l]; limited {
		b = search.Cap(b, nodes)
	}
	t := p.think(ctx, b, b.Rand)
	if !level.Sees(l, t.movesLeft(), b.Rand) {
		// Learners lean towards the simpler curves, which come first.
		n := len(t.options)
		return t.options[min(b.Rand.IntN(n), b.Rand.IntN(n), b.Rand.IntN(n))].move()
	}
	_, best := t.advise()
	return best.move()
}

// movesLeft is the longest that the game could last, unless it could end at once.
func (t *thought) movesLeft() int {
	if slices.ContainsFunc(t.options, func(o option) bool { return o.leaves.Lands() == 0 }) {
		return 1
	}
	return t.longest()
}

// longest bounds the moves that are left: each costs a life, and every land
// keeps at least one.
func (b *board) longest() int { return b.livesOf(b.playable()) - len(b.lands()) }
