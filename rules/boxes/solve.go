package boxes

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/boxes/internal/coins"
	"referee/rules/internal/search"
)

// A proof is tried only if [coins.Web.Tangle] is no more than one of these. In
// play, a larger one would only use up the time, but a judge may have minutes.
const (
	playReach  = 30
	judgeReach = 40
)

// advice is the best move that was found, and what is known of its result.
type advice struct {
	move    rules.Move // which may be shorthand
	margin  int        // the mover's final lead, if proved
	proved  bool
	control bool // see [coins.Advice]
}

// advise returns the engine's best play on a board of plain boxes.
func (p position) advise(e *coins.Engine, reach int) advice {
	s := p.survey(p.drawn)
	a := e.Advise(s.Offer, 1-p.lead(), reach)
	c := advice{margin: p.lead() + a.Value, proved: a.Proved, control: a.Control}
	switch {
	case a.Decline:
		c.move = leave(s.Fee)
	case s.Boxes > 0:
		c.move = takeAll
	default:
		c.move = p.lines[s.opener(a.Cut)].name
	}
	return c
}

// adviseOnce is like [position.advise], with an engine that it starts and releases.
func (p position) adviseOnce(ctx context.Context, budget rules.Budget, reach int) advice {
	e := p.engine(ctx, budget)
	defer e.Release()
	return p.advise(e, reach)
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	if p.anySize() {
		return p.judgeSquares(ctx, budget)
	}
	e := p.engine(ctx, budget)
	defer e.Release()
	c := p.advise(e, judgeReach)
	choice := p.spellOut(c.move)[0]
	if !c.proved {
		return rules.Verdict{Result: rules.Unknown, Best: []rules.Move{choice}}
	}
	v := rules.Verdict{
		Result: [...]rules.Result{rules.Loss, rules.Draw, rules.Win}[1+cmp.Compare(c.margin, 0)],
		Exact:  true, Margin: float64(c.margin), Complete: true,
	}
	for _, l := range p.undrawn(p.drawn) {
		keeps := p.lines[l].name == choice
		if !keeps && v.Complete {
			keeps, v.Complete = p.keeps(e, l, c.margin-p.lead())
		}
		if keeps {
			v.Best = append(v.Best, p.lines[l].name)
		}
	}
	return v
}

// keeps reports whether a line is proved to keep the position's value, and
// whether the budget lasted to find out.
func (p position) keeps(e *coins.Engine, l line, value int) (keeps, decided bool) {
	after := p.survey(p.drawn.with(l)).Offer
	if scored := p.completes(p.drawn, l); scored > 0 {
		short, decided := e.Within(after, value-scored-1)
		return decided && !short, decided
	}
	keeps, decided = e.Within(after, -value)
	return keeps && decided, decided
}

// A skill is how a level below expert plays plain boxes. Each takes what it is
// given, and otherwise gives away as little as it can see how to.
type skill struct {
	horizon int     // it is perfect once so few chains, loops and safe lines are left
	slips   float64 // before that, the chance that it draws any line at all
	deals   float64 // and that it thinks of a double-deal, when there is one
}

var skills = map[rules.Level]skill{
	rules.Easy:   {slips: 0.35},
	rules.Medium: {deals: 0.4},
	rules.Hard:   {horizon: 12, deals: 1},
}

// learnerNodes is the most that a level below expert thinks.
const learnerNodes = 20_000

func (p position) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	if p.anySize() {
		return p.chooseSquares(ctx, level, budget)
	}
	s := p.survey(p.drawn)
	k, learner := skills[level]
	switch {
	case s.Boxes > 0 && s.Fee == 0:
		return takeAll
	case learner && (len(s.Rest) <= k.horizon || s.Fee > 0 && budget.Rand.Float64() < k.deals):
		return p.adviseOnce(ctx, search.Cap(budget, learnerNodes), k.horizon).move
	case learner && s.Boxes == 0 && budget.Rand.Float64() < k.slips:
		lines := p.undrawn(p.drawn)
		return p.lines[lines[budget.Rand.IntN(len(lines))]].name
	case learner:
		return p.greedy(s, budget.Rand)
	case s.Boxes > 0:
		return p.adviseOnce(ctx, budget, playReach).move
	}
	e := p.engine(ctx, budget)
	defer e.Release()
	a := e.Advise(s.Offer, 1-p.lead(), playReach)
	if a.Proved {
		a.Cut = e.Hardest(s.Rest, a)
	}
	return p.lines[s.opener(a.Cut)].name
}

// greedy plays as most people do: it takes every box, avoids third sides, and
// gives away the shortest chain.
func (p position) greedy(s survey, rng *rand.Rand) rules.Move {
	if s.Boxes > 0 {
		return takeAll
	}
	lines := p.safe(p.drawn)
	if len(lines) > 0 {
		return p.lines[lines[rng.IntN(len(lines))]].name
	}
	for _, rope := range rng.Perm(len(s.Rest)) {
		lines = append(lines, s.opener(rope))
	}
	return p.lines[slices.MinFunc(lines, func(a, b line) int { return cmp.Compare(p.gift(a), p.gift(b)) })].name
}

// gift counts the squares that can be taken after a line.
func (p position) gift(l line) int { return p.captureAll(p.drawn.with(l), nil).taken }
