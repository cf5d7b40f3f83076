package train

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/internal/search"
)

// An analysis is what one search has learnt of a position.
type analysis struct {
	result rules.Result
	route  []block // if won, the rest of the train
	next   block   // the block to add, whatever the result
}

func (p position) analyse(meter *search.Meter) analysis {
	result, route := findLoop(p, meter)
	if result == rules.Win {
		return analysis{result, route, route[0]}
	}
	return analysis{result: result, next: p.mostAwkward()}
}

// mostAwkward is the fitting block that the fewest blocks can follow, but at least one.
// Using such blocks first (Warnsdorff's rule) keeps a train going longest.
func (p position) mostAwkward() block {
	return p.fitting().least(func(b block) int {
		if ways := p.with(b).fitting(); ways != 0 {
			return ways.size()
		}
		return setSize
	})
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	meter := search.NewMeter(ctx, budget)
	a := p.analyse(meter)
	if a.result != rules.Win {
		proved := a.result == rules.Loss
		return rules.Verdict{Result: a.result, Exact: proved, Best: []rules.Move{a.next.add()}, Complete: proved && p.fitting().size() == 1}
	}
	best, complete := only(a.next), true
	for b := range (p.fitting() &^ best).all() {
		result, _ := findLoop(p.with(b), meter)
		if result == rules.Win {
			best |= only(b)
		}
		complete = complete && result != rules.Unknown
	}
	return rules.Verdict{Result: rules.Win, Exact: true, Best: slices.Collect(best.moves()), Complete: complete}
}

// Choose plans ahead as often as the level does, and otherwise adds any block
// that fits.
func (p position) Choose(ctx context.Context, l rules.Level, budget rules.Budget) rules.Move {
	if p.fitting().size() == 1 || !level.Sees(l, p.hand.size(), budget.Rand) {
		return p.fitting().random(budget.Rand).add()
	}
	if l != rules.Expert {
		const modest = 100_000
		budget = search.Cap(budget, modest)
	}
	return p.analyse(search.NewMeter(ctx, budget)).next.add()
}
