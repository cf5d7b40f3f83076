package claim_test

import (
	"testing"

	"referee/rules"
	"referee/rules/factor"
	"referee/rules/internal/claim"
	"referee/rules/internal/gametest"
	"referee/rules/nim"
	"referee/rules/say"
)

func TestAFalseClaimIsCaught(t *testing.T) {
	won, lost := gametest.Play(t, nim.Nim(), "nim 1 2"), gametest.Play(t, nim.Nim(), "nim 2 2")
	three, scored := gametest.Play(t, nim.Nim(), "nim 3 5 7"), gametest.Play(t, factor.Factor(), "factor 4 factors=auto")
	said := say.Plain("so")
	firstMove := func(s rules.State, _ rules.Move) rules.Move {
		moves, _ := rules.FirstMoves(s.Moves(s.Movers()[0]), 1)
		return moves[0]
	}
	bestMove := func(s rules.State, _ rules.Move) rules.Move { return gametest.Judge(t, s).Best[0] }
	rule := func(safe bool) func(func(rules.State, bool) bool) {
		return func(yield func(rules.State, bool) bool) { _ = yield(lost, true) && yield(won, safe) }
	}
	for name, claims := range map[string]func(right, wrong *claim.List){
		"safe":     func(r, w *claim.List) { r.Safe(said, lost); w.Safe(said, lost, won) },
		"unsafe":   func(r, w *claim.List) { r.Unsafe(said, won); w.Unsafe(said, lost) },
		"cell":     func(r, w *claim.List) { r.Cell(said, lost, true); w.Cell(said, won, true) },
		"rule":     func(r, w *claim.List) { r.Rule(said, rule(false)); w.Rule(said, rule(true)) },
		"best":     func(r, w *claim.List) { r.Best(won, "take 1 from B"); w.Best(won, "take 2 from B") },
		"no best":  func(r, w *claim.List) { r.Best(three, "take 1 from A"); w.Best(lost, "take 1 from A") },
		"all best": func(r, w *claim.List) { r.AllBest(won, "take 1 from B"); w.AllBest(three, "take 1 from A") },
		"line":     func(r, w *claim.List) { r.Line(won, "take 1 from A"); w.Line(won, "take 1 from A", "take 1 from A") },
		"margin":   func(r, w *claim.List) { r.Margin(said, scored, 0); w.Margin(said, scored, 2) },
		"worth":    func(r, w *claim.List) { r.Worth(said, won, 3); w.Worth(said, won, 2) },
		"strategy": func(r, w *claim.List) { r.Strategy(said, three, 0, bestMove); w.Strategy(said, three, 0, firstMove) },
		"fact": func(r, w *claim.List) {
			r.Fact(said, func() bool { return true })
			w.Fact(said, func() bool { return false })
		},
	} {
		var right, wrong claim.List
		claims(&right, &wrong)
		if !holds(t, &right) || holds(t, &wrong) {
			t.Errorf("%s: a true claim fails, or a false one passes", name)
		}
	}
}

func holds(t *testing.T, list *claim.List) bool {
	for _, c := range list.Stage(say.Text{}, say.Text{}, nil).Claims {
		if c.Check(t.Context(), gametest.Budget(0, 1)) != nil {
			return false
		}
	}
	return true
}
