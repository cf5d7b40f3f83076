package deal

import (
	"context"
	"math"

	"referee/rules"
	"referee/rules/match"
)

// ProvedUnder is [Proved] under the rules of one setup, which may be a team's. It
// settles for another result if the one ordered is hard to find, and a pile game
// may be of a grade above [Hardest].
//
// Flaw says how unwelcome a position is: 0 not at all, 3 as much as a win in two
// moves, and infinity rules it out.
func ProvedUnder(ctx context.Context, setup rules.Setup, order Order, budget rules.Budget, flaw func(*match.Match, rules.Verdict) float64) *match.Match {
	if setup = RulesOf(setup); !setup.Game.CanResize() {
		order.Grade = min(order.Grade, Hardest)
	}
	return scout{grade: order.Grade, budget: budget, principled: true, only: &setup}.seek(ctx, setup.Game, func(c *candidate) (float64, bool) {
		start := c.Fork()
		total := flaw(start, c.verdict)
		if math.IsInf(total, 1) {
			return 0, false
		}
		if c.verdict.Result != order.Result {
			total += 4
		}
		if start.Trivial(ctx) {
			total += 3
		}
		// With a long lead, almost any move will do.
		return total + min(math.Abs(c.verdict.Margin), 12)/4, true
	}).Match
}
