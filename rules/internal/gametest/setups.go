package gametest

import (
	"strings"
	"testing"

	"referee/rules"
)

// RefusesSetup checks that a setup is refused, for a reason that mentions something.
func RefusesSetup(tb testing.TB, games rules.Catalogue, setup, mention string) {
	tb.Helper()
	if _, err := games.ParseSetup(setup); !isRefusal(err) || !strings.Contains(err.Error(), mention) {
		tb.Errorf("setup %q gives %v; want a refusal that mentions %q", setup, err, mention)
	}
}

// ReadsSetup checks that each spelling is read as the setup want, and that want reads back.
func ReadsSetup(tb testing.TB, games rules.Catalogue, want string, spellings ...string) {
	tb.Helper()
	for _, text := range append(spellings, want) {
		if got, err := games.ParseSetup(text); err != nil {
			tb.Errorf("setup %q: %v", text, err)
		} else if got.Short() != want {
			tb.Errorf("setup %q reads as %q; want %q", text, got.Short(), want)
		}
	}
}

// MeasureProof times how long a hint takes to prove the result of a setup.
func MeasureProof(b *testing.B, game *rules.Game, setup string) {
	b.Helper()
	b.Run(setup, func(b *testing.B) {
		view := Start(b, game, setup, 1).View(0)
		for b.Loop() {
			budget := Budget(0, 1)
			budget.Proof = new(rules.Proof)
			if view.Hint(b.Context(), rules.Solution, budget); budget.Proof.Found == nil {
				b.Fatal("nothing was proved")
			}
		}
	})
}
