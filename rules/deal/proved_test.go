package deal_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/deal"
	"referee/rules/match"
)

func seeded() rules.Budget {
	return rules.Budget{Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
}

// wonBy says whether a seat can force a win, by asking the engine afresh.
func wonBy(t *testing.T, s rules.State, seat rules.Seat, team bool) bool {
	t.Helper()
	if outcome := s.Outcome(); outcome.Over {
		return slices.Equal(outcome.Winners, []rules.Seat{seat})
	}
	mover := s.Movers()[0]
	budget := seeded()
	budget.Nodes = 300_000
	verdict := s.View(mover).Judge(t.Context(), budget)
	if !verdict.Exact {
		t.Fatal("a position is not proved")
	}
	if mover == seat || team {
		return verdict.Result == rules.Win
	}
	return verdict.Result == rules.Loss
}

func stored(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	if m == nil {
		t.Fatal("nothing was dealt")
	}
	again, err := match.Replay(catalogue.Games(), m.Record())
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestEitherSideCanBeDealtTheWin(t *testing.T) {
	for _, game := range catalogue.Games() {
		if !deal.Suits(game.Default()) {
			continue
		}
		t.Run(game.Name, func(t *testing.T) {
			for _, want := range []rules.Result{rules.Win, rules.Loss} {
				m := stored(t, deal.Proved(t.Context(), game, deal.Order{Grade: 2, Result: want}, seeded()))
				winner := m.Movers()[0]
				if want == rules.Loss {
					winner = winner.Other()
				}
				if !wonBy(t, m.State(), winner, false) {
					t.Errorf("%v is no %s", m.Record(), want)
				}
			}
		})
	}
}

func TestAPuzzleHasEveryWinningMoveAndNoOther(t *testing.T) {
	for _, game := range catalogue.Games() {
		if !deal.SuitsPuzzles(game) {
			continue
		}
		t.Run(game.Name, func(t *testing.T) {
			m, answers := deal.Puzzle(t.Context(), game, deal.Easiest, seeded())
			state := stored(t, m).State()
			mover, legal := state.Movers()[0], 0
			for move := range state.Moves(mover) {
				legal++
				next, err := state.Play(mover, move)
				if err != nil || wonBy(t, next, mover, game.Team) != slices.Contains(answers, move) {
					t.Errorf("in %v the answers are %q, which is wrong about %q (%v)", m.Record(), answers, move, err)
				}
			}
			if len(answers) == 0 || 2*len(answers) > legal {
				t.Errorf("%d of %d moves win", len(answers), legal)
			}
		})
	}
}
