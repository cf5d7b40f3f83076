package factor

import (
	"context"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
)

// The search plays a whole turn as one move, with no factor missed. That loses
// nothing: whatever the responder leaves, the mover can take, and so reach the
// same squares with a better score. Only the root can be part way through a turn.
type node struct {
	free   sheet.Set
	step   step
	square uint8 // whose factors are to be claimed, unless moving
}

// A move claims a square and gives its factors away, or claims some factors.
type move struct {
	claim sheet.Set
	gain  int
}

// A solver holds the one rule that changes the search.
type solver struct{ classroom bool }

// tooBig reports that there are too many free squares for a proof to be worth trying.
func (s solver) tooBig(n node) bool {
	if s.classroom {
		return n.free.Len() > 70
	}
	return n.free.Len() > 44
}

func (p position) searcher(ctx context.Context, budget rules.Budget) (*search.Searcher[node, move], node) {
	s := solver{p.classroom}
	root := node{free: p.sheet.Free(), step: p.step}
	if p.step != moving {
		root.square = uint8(p.square)
	}
	return search.New(ctx, search.Game[node, move]{
		Moves: s.moves, Candidates: s.candidates, Play: s.play, Key: s.key, Estimate: s.estimate, Bounds: s.bounds,
		Spell:  func(m move) rules.Move { return m.claim.Move() },
		TooBig: s.tooBig,
		Unit:   1, Blur: p.sheet.Size, Cost: 1 + int64(p.sheet.Size/50),
	}, budget), root
}

// gain is what claiming a square adds to the mover's lead.
func gain(free sheet.Set, n int) int { return n - factorsOf[n].And(free).Sum() }

func (s solver) moves(n node, moves []move) []move {
	factors := factorsOf[n.square].And(n.free)
	switch n.step {
	case responding:
		return append(moves, move{factors, factors.Sum()})
	case countering:
		for claim := range subsets(factors) {
			moves = append(moves, move{claim, claim.Sum()})
		}
	default:
		for square := range claimable(n.free, s.classroom).All() {
			moves = insert(moves, move{sheet.Of(square), gain(n.free, square)})
		}
	}
	return moves
}

// candidates lists the moves worth searching. Of squares that have the same free
// factors and multiples, it keeps only the largest. Claiming a smaller one leaves
// the same game, except that one square is worth more, and that cannot win back
// more than was given up.
func (s solver) candidates(n node, moves []move) []move {
	var seen [maxSize]sheet.Set
	kinds := seen[:0]
squares:
	for rest := n.free; !rest.Empty(); {
		square := rest.Max()
		rest = rest.Without(square)
		if s.classroom && factorsOf[square].And(rest).Empty() {
			continue
		}
		kind := relatives[square].And(n.free)
		for _, earlier := range kinds {
			if earlier == kind {
				continue squares
			}
		}
		kinds, moves = append(kinds, kind), insert(moves, move{sheet.Set{}.With(square), gain(rest, square)})
	}
	return moves
}

// insert keeps moves in order of gain, the largest first.
func insert(moves []move, m move) []move {
	i := len(moves)
	for moves = append(moves, m); i > 0 && moves[i-1].gain < m.gain; i-- {
		moves[i] = moves[i-1]
	}
	moves[i] = m
	return moves
}

func (s solver) play(n node, m move) (next node, gain int, again bool) {
	next.free = n.free.Minus(m.claim)
	if n.step == moving {
		next.free = next.free.Minus(factorsOf[m.claim.Max()])
	}
	return next, m.gain, n.step == responding
}

// key leaves out, under classroom rules, the squares that nobody can ever get.
func (s solver) key(n node) search.Key {
	live := n.free
	if s.classroom {
		for square := range n.free.All() {
			if relatives[square].And(n.free).Empty() {
				live = live.Without(square)
			}
		}
	}
	return live.Key()
}

// bounds gives the exact value of a sheet on which no square divides another,
// since the players then just take turns to claim the largest.
func (s solver) bounds(n node) (least, most int) {
	if s.classroom || n.step != moving {
		return -search.Win, search.Win
	}
	value := 0
	for square := range n.free.All() {
		if !relatives[square].And(n.free).Empty() {
			return -search.Win, search.Win
		}
		value = square - value
	}
	return value, value
}

// estimate supposes that being the mover is worth half of the best gain on offer.
func (s solver) estimate(n node) int {
	best := 0
	for square := range claimable(n.free, s.classroom).All() {
		best = max(best, gain(n.free, square))
	}
	return best / 2
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	s, root := p.searcher(ctx, budget)
	defer s.Release()
	return s.Judge(root, p.sheet.Lead())
}

func (p position) Choose(ctx context.Context, lv rules.Level, budget rules.Budget) rules.Move {
	if p.step != moving && lv != rules.Expert {
		return p.findFactors(lv, budget.Rand).Move()
	}
	s, root := p.searcher(ctx, budget)
	defer s.Release()
	return s.Choose(root, lv)
}

// missChance is the chance that a level misses one of the factors on offer.
var missChance = map[rules.Level]float64{rules.Easy: 0.4, rules.Medium: 0.2, rules.Hard: 0.08}

// findFactors returns the factors that a level finds. Nobody misses 1, or anything on
// a sheet that is nearly empty.
func (p position) findFactors(lv rules.Level, rng *rand.Rand) sheet.Set {
	factors := p.freeFactors()
	missable := factors.Without(1).List()
	if len(missable) == 0 || p.sheet.Free().Len() <= 2*level.Horizon(lv) || rng.Float64() >= missChance[lv] {
		return factors
	}
	return factors.Without(missable[rng.IntN(len(missable))])
}
