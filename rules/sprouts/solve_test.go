package sprouts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

func TestSolverAgreesWithBruteForce(t *testing.T) {
	for _, setup := range []string{"sprouts 3", "sprouts 3 last=loses"} {
		gametest.AgreesWithBruteForce(t, play(t, setup))
	}
}

func TestPublishedOutcomes(t *testing.T) {
	for last, outcomes := range map[string]string{"wins": "LLWWWLLLWWWL", "loses": "WLLLWWLLLWWW"} {
		for i, outcome := range outcomes {
			p := play(t, fmt.Sprintf("sprouts %d last=%s", i+1, last))
			got := p.Judge(t.Context(), gametest.Budget(60_000, 1))
			if !got.Exact || (got.Result == rules.Win) != (outcome == 'W') {
				t.Errorf("%d spots, last=%s: got a %s; want %c", i+1, last, got.Result, outcome)
			}
		}
	}
}

// Each verdict comes from a new solver, so a slip in one shows as a quarrel
// with the next.
func TestVerdictsAgreeFromMoveToMove(t *testing.T) {
	for seed := range uint64(8) {
		p := play(t, fmt.Sprintf("sprouts %d last=%s", 7-seed%2*2, []string{"wins", "loses"}[seed%2]))
		budget := gametest.Budget(0, seed)
		for before := gametest.Judge(t, p); ; {
			move := p.Choose(t.Context(), rules.Easy, budget)
			next, _ := p.Play(p.turn.Mover, move)
			if p = next.(position); p.over() {
				break
			}
			after, listed := gametest.Judge(t, p), before.Result == rules.Win && slices.Contains(before.Best, move)
			if won := after.Result == rules.Loss; won != listed && (listed || before.Complete || before.Result == rules.Loss) {
				t.Fatalf("%+v: the last move turned %+v into a %s", p.curves, before, after.Result)
			}
			before = after
		}
	}
}

func TestHints(t *testing.T) {
	for _, test := range []struct {
		p     position
		step  rules.HintStep
		nodes int64
		want  string
	}{
		{play(t, "sprouts 3"), rules.Idea, 0, "an **even** number of survivors"},
		{play(t, "sprouts 3 last=loses"), rules.Idea, 0, "an **odd** number of survivors"},
		{play(t, "sprouts 2"), rules.Nudge, 0, "you lose"},
		{play(t, "sprouts 2"), rules.Solution, 0, "No move wins"},
		{play(t, "sprouts 1", "1-1"), rules.Solution, 0, "last move, and wins"},
		{play(t, "sprouts 3", "1-1 round 2", "1a-4b left 3"), rules.Idea, 0, "2 separate groups"},
		{play(t, "sprouts 5"), rules.Solution, 10, "only my best guess"},
	} {
		if got := test.p.Hint(t.Context(), test.step, gametest.Budget(test.nodes, 1)).Text; !strings.Contains(got, test.want) {
			t.Errorf("after %+v, hint %d is %q; want it to say %q", test.p.curves, test.step, got, test.want)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) { gametest.Ladder(t, Sprouts(), "sprouts", 0) }

func BenchmarkLadder(b *testing.B) {
	for _, setup := range []string{"sprouts 3", "sprouts 6", "sprouts 4 last=loses"} {
		b.Run(setup, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, Sprouts(), setup, 200, 0)
			}
		})
	}
}

// BenchmarkProofs plays expert against medium from the winning side, within
// about what the live bot allows, and counts the moves that expert proves.
func BenchmarkProofs(b *testing.B) {
	const games = 20
	for _, test := range []struct {
		setup  string
		winner rules.Seat
	}{{"sprouts 11", 0}, {"sprouts 12", 1}, {"sprouts 9 last=loses", 1}, {"sprouts 12 last=loses", 0}} {
		b.Run(test.setup, func(b *testing.B) {
			var moves, proved, won float64
			for seed := uint64(0); b.Loop(); {
				for range games {
					seed++
					p, budget := play(b, test.setup), gametest.Budget(1_000_000, seed)
					for !p.over() {
						if p.turn.Mover != test.winner {
							next, _ := p.Play(p.turn.Mover, p.Choose(b.Context(), rules.Medium, budget))
							p = next.(position)
							continue
						}
						result, w := p.analyse(b.Context(), budget, budget.Rand).advise()
						if p, moves = p.play(w), moves+1; result == rules.Win {
							proved++
						}
					}
					if p.Outcome().Won(test.winner) {
						won++
					}
				}
			}
			b.ReportMetric(moves, "moves")
			b.ReportMetric(proved, "proved")
			b.ReportMetric(won, "won")
		})
	}
}
