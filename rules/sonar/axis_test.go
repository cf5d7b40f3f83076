package sonar_test

import (
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/sonar"
)

func TestAQuestionOnAnAxisIsLegalButCautioned(t *testing.T) {
	game := sonar.Sonar()
	for _, move := range []rules.Move{"sweep x=0", "sweep y=0", "spy (0,3)", "spy (-2,0)"} {
		m := gametest.Start(t, game, "sonar", 1)
		for _, text := range []string{"random", "ready", "random", "ready"} {
			var err error
			if m, err = m.Play(m.Movers()[0], text, time.Time{}, gametest.Rand(1)); err != nil {
				t.Fatal(err)
			}
		}
		state := m.State().(rules.Cautious)
		if err := state.Caution(0, string(move)); err == nil || !strings.Contains(err.Error(), "still your turn") {
			t.Errorf("%q is cautioned with %v", move, err)
		}
		if err := state.Caution(0, "spy (1,1)"); err != nil {
			t.Errorf("a question off the axes is cautioned: %v", err)
		}
		if next, err := m.Play(0, string(move), time.Time{}, gametest.Rand(1)); err != nil || !next.Awaits(1) {
			t.Errorf("%q does not lead to the next turn: %v", move, err)
		}
	}
}
