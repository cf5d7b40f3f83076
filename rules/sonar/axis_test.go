package sonar_test

import (
	"testing"
	"time"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/match"
	"referee/rules/sonar"
)

func TestAQuestionOnAnAxisIsRefusedButStillReplays(t *testing.T) {
	game := sonar.Sonar()
	for _, move := range []rules.Move{"sweep x=0", "sweep y=0", "spy (0,3)", "spy (-2,0)"} {
		m := gametest.Start(t, game, "sonar", 1)
		for _, text := range []string{"random", "ready", "random", "ready"} {
			var err error
			if m, err = m.Play(m.Movers()[0], text, time.Time{}, gametest.Rand(1)); err != nil {
				t.Fatal(err)
			}
		}
		gametest.Refuses(t, m.State(), string(move), "axis", "still your turn")

		record := m.Record()
		record.Actions = append(record.Actions, match.Action{Kind: match.Moved, Move: move})
		if replayed, err := match.Replay(rules.Catalogue{game}, record); err != nil || !replayed.Awaits(1) {
			t.Errorf("a record with %q does not replay to the next turn: %v", move, err)
		}
	}
}
