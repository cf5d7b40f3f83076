package deal_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/deal"
	"referee/rules/match"
)

// BenchmarkDeal deals under the bot's usual limit of two seconds. It reports the
// share of deals that found nothing, and the mean number of opening moves.
func BenchmarkDeal(b *testing.B) {
	for _, game := range catalogue.Games() {
		for _, grade := range []deal.Grade{2, 4, 6} {
			run := func(name string, find func(context.Context, rules.Budget) *match.Match) {
				b.Run(fmt.Sprintf("%s/%s/%d", game.Name, name, grade), func(b *testing.B) {
					var failed, opening float64
					for budget := seeded(); b.Loop(); {
						ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
						if m := find(ctx, budget); m == nil {
							failed++
						} else {
							opening += float64(len(m.Record().Opening))
						}
						cancel()
					}
					b.ReportMetric(failed/float64(b.N), "failed/op")
					b.ReportMetric(opening/max(float64(b.N)-failed, 1), "opening/op")
				})
			}
			for _, want := range []rules.Result{rules.Win, rules.Loss} {
				if deal.Suits(game.Default()) {
					run(string(want), func(ctx context.Context, budget rules.Budget) *match.Match {
						return deal.Proved(ctx, game, deal.Order{Grade: grade, Result: want}, budget)
					})
				}
			}
			if deal.SuitsPuzzles(game) {
				run("puzzle", func(ctx context.Context, budget rules.Budget) *match.Match {
					m, _ := deal.Puzzle(ctx, game, grade, budget)
					return m
				})
			}
		}
	}
}
