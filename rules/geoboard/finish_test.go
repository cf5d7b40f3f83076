package geoboard_test

import (
	"slices"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/geoboard"
	"referee/rules/internal/gametest"
	"referee/rules/match"
)

func TestTheLastBandThatCanMoveMayBeFinished(t *testing.T) {
	finished := 0
	for seed := range uint64(10) {
		m, rng := gametest.Start(t, geoboard.Geoboard(), "geoboard", seed), gametest.Rand(seed)
		for !m.Over() {
			mover := m.Movers()[0]
			menu, _ := m.View(mover).Menu("")
			offered := menu.Groups[0].Choices[0].Move == "finish"
			end, err := m.Play(mover, "Finish it", time.Time{}, rng)
			if offered != (err == nil) {
				t.Fatalf("seed %d: finishing is offered: %v, but gives %v", seed, offered, err)
			}
			if offered {
				others := slices.ContainsFunc(end.Record().Actions[len(m.Record().Actions):], func(a match.Action) bool { return a.Seat != mover })
				if finished++; !end.Over() || others {
					t.Errorf("seed %d: finishing gives %+v", seed, end.Record().Actions)
				}
				break
			}
			move := rules.Move("random")
			if moves, _ := rules.FirstMoves(m.State().Moves(mover), rules.MaxListed); moves != nil {
				move = moves[rng.IntN(len(moves))]
			}
			if m, err = m.Play(mover, string(move), time.Time{}, rng); err != nil {
				t.Fatal(err)
			}
		}
	}
	if finished == 0 {
		t.Error("no game came to the point of finishing")
	}
}
