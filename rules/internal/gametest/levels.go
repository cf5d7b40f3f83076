package gametest

import (
	"testing"
	"time"

	"referee/rules"
)

// Share plays seeded games between two levels, which take turns at starting,
// and returns the share of the points that the first one gets.
func Share(tb testing.TB, game *rules.Game, setup string, level, opponent rules.Level, games int, nodes int64) float64 {
	tb.Helper()
	var points float64
	for i := range uint64(games) {
		seat := rules.Seat(i % 2)
		m, budget := Start(tb, game, setup, i/2), Budget(nodes, i)
		for !m.Over() {
			mover, playing := m.Movers()[0], opponent
			if mover == seat {
				playing = level
			}
			move := m.View(mover).Choose(tb.Context(), playing, budget)
			next, err := m.Play(mover, string(move), time.Time{}, budget.Rand)
			if err != nil {
				tb.Fatalf("%s, game %d: %s plays %q: %v", setup, i, playing, move, err)
			}
			m = next
		}
		outcome := m.Outcome()
		points += (1 + indicator(outcome.Won(seat)) - indicator(outcome.Won(seat.Other()))) / 2
	}
	return points / float64(games)
}

// Ladder checks that each level takes more than half the points from the one
// below it. In a benchmark it also reports the shares.
func Ladder(tb testing.TB, game *rules.Game, setup string, games int, nodes int64) {
	tb.Helper()
	levels := rules.Levels()
	for i, level := range levels[1:] {
		share := Share(tb, game, setup, level, levels[i], games, nodes)
		if b, ok := tb.(*testing.B); ok {
			b.ReportMetric(100*share, "%"+string(level)+"/"+string(levels[i]))
		}
		if share <= 0.5 {
			tb.Errorf("%s: %s takes %.0f%% of the points from %s; want over half", setup, level, 100*share, levels[i])
		}
	}
}
