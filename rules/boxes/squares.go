package boxes

import (
	"cmp"
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/search"
)

// With squares=any, one line can finish squares far apart, so chains are not
// independent and the search works a line at a time.

// The most nodes that a move gets while a proof is out of reach. A run of
// captures is thought about line by line, so each gets fewer.
const (
	lookNodes    = 400_000
	captureNodes = 40_000
)

// longCapture is the most captures for which it is worth waiting, at each one, for
// a slow proof. The choice whether to double-deal comes at the end.
const longCapture = 4

// A node is a position, for the shared search.
type node struct {
	drawn set
	left  int // squares
}

func (p position) node() node { return node{p.drawn, len(p.squares) - p.scores[0] - p.scores[1]} }

// searcher tries lines that look alike in an order of its own, for variety.
func (g *grid) searcher(ctx context.Context, budget rules.Budget) *search.Searcher[node, line] {
	order := slices.Clone(g.inOrder)
	budget.Rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return search.New(ctx, search.Game[node, line]{
		Moves:      func(s node, buffer []line) []line { return g.threats(s.drawn).sort(order, s.drawn, buffer) },
		Candidates: func(s node, buffer []line) []line { return g.candidates(order, s.drawn, buffer) },
		Play: func(s node, l line) (node, int, bool) {
			scored := g.completes(s.drawn, l)
			return node{s.drawn.with(l), s.left - scored}, scored, scored > 0
		},
		Key:   func(s node) search.Key { return s.drawn.key() },
		Spell: func(l line) rules.Move { return g.lines[l].name },
		Estimate: func(s node) int {
			taken, _ := g.takeable(s.drawn)
			return taken
		},
		Bounds: func(s node) (int, int) { return -s.left, s.left },
		TooBig: func(s node) bool { return g.unprovable(s.drawn) },
		Unit:   1, Blur: 2, Cost: int64(1 + len(g.squares)/40),
	}, budget)
}

// unprovable reports that a proof would take well over a few seconds. The lines
// that are left and the ropes that they form, added up, predict that best.
func (g *grid) unprovable(drawn set) bool {
	const reach = 56
	size := 0
	for _, lines := range g.unit.survey(drawn).ropes {
		size += 1 + len(lines)
	}
	return size > reach
}

// key is the set itself up to 128 lines, and beyond that a hash.
func (s set) key() search.Key {
	return search.Key{s.low ^ s.high*0x9e3779b97f4a7c15, s.middle ^ s.high*0xd1b54a32d192ed03}
}

// threats are the lines that would score, and those that would let a square go.
type threats struct{ scoring, giving set }

func (g *grid) threats(drawn set) threats {
	var t threats
	for s := range g.squares {
		switch gaps := g.gaps(drawn, s); gaps.size() {
		case 1:
			t.scoring = t.scoring.union(gaps)
		case 2:
			t.giving = t.giving.union(gaps)
		}
	}
	return t
}

// sort appends the lines that are not left out: those that score, then those
// that are safe, then the rest.
func (t threats) sort(order []line, leftOut set, buffer []line) []line {
	quiet := everyLine.minus(t.scoring).minus(t.giving)
	for _, kind := range [...]set{t.scoring, quiet, t.giving.minus(t.scoring)} {
		kind = kind.minus(leftOut)
		for _, l := range order {
			if kind.has(l) {
				buffer = append(buffer, l)
			}
		}
	}
	return buffer
}

// candidates leaves out lines that are provably no better than another.
//
// To end the turn while a square can be taken is pointless if one could take it
// first and still end the turn with the same line. So the only such lines worth
// trying are those that every capture on offer would turn into captures: the
// double-deal, in general form. And a capture that can never do that to any
// line may as well be made at once.
func (g *grid) candidates(order []line, drawn set, buffer []line) []line {
	t := g.threats(drawn)
	if t.scoring.empty() {
		return t.sort(order, drawn, buffer)
	}
	_, all := g.takeable(drawn)
	deals := t.giving.minus(t.scoring)
	for l := range t.scoring.all {
		free, spoilt := true, set{}
		for _, s := range g.lines[l].squares {
			gaps := g.gaps(drawn, s)
			if gaps.size() == 2 {
				spoilt = spoilt.union(gaps)
			}
			free = free && (gaps.size() == 1 || gaps.minus(all).size() >= 2)
		}
		if free {
			return append(buffer[:0], l)
		}
		buffer, deals = append(buffer, l), deals.meet(spoilt)
	}
	return slices.AppendSeq(buffer, deals.all)
}

func (p position) judgeSquares(ctx context.Context, budget rules.Budget) rules.Verdict {
	s := p.searcher(ctx, p.limitBudget(budget))
	defer s.Release()
	v := s.Judge(p.node(), p.lead())
	slices.SortFunc(v.Best, func(a, b rules.Move) int { return cmp.Compare(p.named[a], p.named[b]) })
	return v
}

func (p position) chooseSquares(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	if only := p.candidates(p.inOrder, p.drawn, nil); len(only) == 1 {
		return p.lines[only[0]].name
	}
	if level != rules.Expert {
		budget = search.Cap(budget, learnerNodes)
	} else if len(p.captureAll(p.drawn, nil).lines) > longCapture {
		budget = search.Cap(budget, lookNodes)
	}
	s := p.searcher(ctx, p.limitBudget(budget))
	defer s.Release()
	return s.Choose(p.node(), level)
}

func (p position) adviseSquares(ctx context.Context, budget rules.Budget) advice {
	s := p.searcher(ctx, p.limitBudget(budget))
	defer s.Release()
	r := s.Advise(p.node())
	return advice{move: p.lines[r.Move].name, margin: p.lead() + r.Value, proved: r.Proved}
}

// limitBudget keeps a search that cannot end in a proof from using up the time.
func (p position) limitBudget(budget rules.Budget) rules.Budget {
	switch {
	case !p.unprovable(p.drawn):
		return budget
	case !p.threats(p.drawn).scoring.empty():
		return search.Cap(budget, captureNodes)
	}
	return search.Cap(budget, lookNodes)
}
