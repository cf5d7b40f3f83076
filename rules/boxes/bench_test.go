package boxes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
)

// realPlay returns a position from a seeded game of expert against itself.
func realPlay(tb testing.TB, setup string, left int, seed uint64) position {
	p, budget := at(tb, setup), gametest.Budget(20_000, seed)
	for len(p.lines)-p.played > left {
		p = p.after(p.spellOut(p.Choose(tb.Context(), rules.Expert, budget))[0])
	}
	return p
}

// BenchmarkProof proves the margin and a best move, and then every best move.
func BenchmarkProof(b *testing.B) {
	for _, tc := range []struct {
		setup       string
		left, games int
	}{
		{"boxes 4 4", 24, 1},
		{"boxes 6 6", 32, 20},
		{"boxes 6 6", 36, 20},
		{"boxes 6 6", 38, 20},
		{"boxes 6 6", 40, 10},
		{"boxes 6 6", 42, 10},
		{"boxes 6 6 squares=any", 32, 10},
	} {
		b.Run(fmt.Sprintf("%s, %d left", tc.setup, tc.left), func(b *testing.B) {
			var positions []position
			for seed := range uint64(tc.games) {
				positions = append(positions, realPlay(b, tc.setup, tc.left, seed))
			}
			b.Run("margin", func(b *testing.B) {
				timeProofs(b, positions, func(p position) bool {
					if p.anySize() {
						return p.adviseSquares(b.Context(), gametest.Budget(0, 1)).proved
					}
					return p.adviseOnce(b.Context(), gametest.Budget(0, 1), judgeReach).proved
				})
			})
			b.Run("every move", func(b *testing.B) {
				timeProofs(b, positions, func(p position) bool { return gametest.Judge(b, p).Complete })
			})
		})
	}
}

func timeProofs(b *testing.B, positions []position, prove func(position) bool) {
	var slowest time.Duration
	for b.Loop() {
		for i, p := range positions {
			start := time.Now()
			if !prove(p) {
				b.Errorf("position %d is not proved", i)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(positions)), "ms/mean")
	b.ReportMetric(1000*slowest.Seconds(), "ms/slowest")
}

// BenchmarkPlan shows what the middle game is worth, on positions small
// enough to check: how often its choice is a best move, and how often the
// greedy player's is.
func BenchmarkPlan(b *testing.B) {
	const games = 100
	for b.Loop() {
		var planned, greedy float64
		for seed := range uint64(games) {
			p, budget := at(b, "boxes 6 6").wander(35, 0, gametest.Rand(seed)), gametest.Budget(0, seed)
			best := gametest.Judge(b, p).Best
			if slices.Contains(best, p.spellOut(p.adviseOnce(b.Context(), budget, 0).move)[0]) {
				planned++
			}
			if slices.Contains(best, p.spellOut(p.greedy(p.survey(p.drawn), budget.Rand))[0]) {
				greedy++
			}
		}
		b.ReportMetric(100*planned/games, "%planned")
		b.ReportMetric(100*greedy/games, "%greedy")
	}
}

// strengthNodes is about a twentieth of what a move gets in a live match.
const strengthNodes = 200_000

func BenchmarkAgainstGreedy(b *testing.B) {
	for _, tc := range []struct {
		setup string
		games int
	}{{"boxes 6 6", 100}, {"boxes 10 10", 20}} {
		b.Run(tc.setup, func(b *testing.B) {
			for b.Loop() {
				wins, margin := againstGreedy(b, tc.setup, rules.Expert, tc.games, strengthNodes)
				b.ReportMetric(100*float64(wins)/float64(tc.games), "%won")
				b.ReportMetric(margin, "boxes/game")
				if 100*wins < 95*tc.games {
					b.Errorf("expert wins %d of %d; want 95%%", wins, tc.games)
				}
			}
		})
	}
}

func BenchmarkLadder(b *testing.B) {
	for _, tc := range []struct {
		setup string
		games int
		nodes int64
	}{{"boxes 6 6", 60, strengthNodes / 4}, {"boxes 4 4 squares=any", 40, strengthNodes}} {
		b.Run(tc.setup, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, Boxes(), tc.setup, tc.games, tc.nodes)
			}
		})
	}
}

// BenchmarkMove is the rules' share of a press: the move, the menu and the scene.
func BenchmarkMove(b *testing.B) {
	for _, left := range []int{58, 30, 4} {
		b.Run(fmt.Sprintf("%d left", left), func(b *testing.B) {
			p := realPlay(b, "boxes 6 6", left, 1)
			for b.Loop() {
				next, err := p.Play(p.mover, p.example(0))
				if err != nil {
					b.Fatal(err)
				}
				view := next.View(rules.Spectator)
				if _, err := view.Menu(""); err != nil {
					b.Fatal(err)
				}
				view.Scene()
			}
		})
	}
}
