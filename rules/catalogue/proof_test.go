package catalogue_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

// With no nodes left to search, a verdict and expert's move can be right only
// by way of the proof that a hint has left.
func TestAHintsProofServesAVerdictAndAMove(t *testing.T) {
	for _, text := range []string{
		"fifteen", "picking 25 numbers=8", "factor 12 factors=auto", "peasants", "angles 6", "geoboard 4",
		"boxes 4 4", "boxes 3 3 squares=any", "sprouts 3", "pencils 16 12 length=10",
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			setup, err := catalogue.Games().ParseSetup(text)
			if err != nil {
				t.Fatal(err)
			}
			rng, proofs := rand.New(rand.NewPCG(1, 1)), 0
			budget := func(nodes int64, proof *rules.Proof) rules.Budget {
				return rules.Budget{Nodes: nodes, Bytes: 4 << 20, Rand: rng, Proof: proof}
			}
			m, err := match.Start(setup, 1)
			for err == nil && !m.Over() {
				seat, proof := m.Movers()[0], new(rules.Proof)
				view := m.View(seat)
				if view.Hint(t.Context(), rules.Solution, budget(20_000, proof)); proof.Found != nil {
					proofs++
					checkProof(t, m, proof, budget)
				}
				m, err = m.Play(seat, string(view.Choose(t.Context(), rules.Easy, budget(200, nil))), time.Time{}, rng)
			}
			if err != nil || proofs == 0 {
				t.Errorf("the game left %d proofs, and ended with %v", proofs, err)
			}
		})
	}
}

// checkProof checks what a proof gives with no search against a full one.
func checkProof(t *testing.T, m *match.Match, proof *rules.Proof, budget func(int64, *rules.Proof) rules.Budget) {
	seat := m.Movers()[0]
	view := m.View(seat)
	want, got := view.Judge(t.Context(), budget(0, nil)), view.Judge(t.Context(), budget(1, proof))
	if !got.Exact || got.Result != want.Result || got.Margin != want.Margin {
		t.Fatalf("after %v, the proof gives %+v, want %+v", m.Line(), got, want)
	}
	chosen := view.Choose(t.Context(), rules.Expert, budget(1, proof))
	if shorthand, ok := m.State().(rules.Expander); ok {
		chosen = append(shorthand.Expand(seat, chosen, budget(1, nil).Rand), chosen)[0]
	}
	for _, move := range append(got.Best, chosen) {
		if want.Complete && want.Result == rules.Win && !slices.Contains(want.Best, move) {
			t.Fatalf("after %v, the proof gives %s, which is not among %v", m.Line(), move, want.Best)
		}
	}
}
