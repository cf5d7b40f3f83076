package boxes

import (
	"testing"

	"referee/rules/boxes/internal/coins"
	"referee/rules/internal/gametest"
)

func TestMirrorsAreThoseThatFitTheBoard(t *testing.T) {
	for _, tc := range []struct {
		setup string
		moves []string
		want  int
	}{
		{"boxes 4 4", nil, 7},
		{"boxes 4 5", []string{"a1-a2"}, 3},
		{"boxes 4 4", []string{"a1-a2", "d1-d2", "b1-c1"}, 1},
		{"boxes 4 4", []string{"b2-b3", "b2-c2", "c2-c3", "b3-c3"}, 7},
		{"boxes 4 4", []string{"a1-a2", "d1-d2", "a1-b1"}, 0},
	} {
		p := at(t, tc.setup, tc.moves...)
		if got := len(p.mirrors(p.drawn)); got != tc.want {
			t.Errorf("%s %q has %d mirrors; want %d", tc.setup, tc.moves, got, tc.want)
		}
	}
}

func TestMirrorsSaveWorkAndChangeNoMargin(t *testing.T) {
	const nodes, margin = 25_000, -3
	p := at(t, "boxes 4 4")
	if got := p.adviseOnce(t.Context(), gametest.Budget(nodes, 1), judgeReach); !got.proved || got.margin != margin {
		t.Errorf("got %+v; want the margin %d, proved", got, margin)
	}
	if p.advise(coins.New(t.Context(), gametest.Budget(nodes, 1)), judgeReach).proved {
		t.Errorf("%d nodes are enough with no mirrors, so this test shows nothing", nodes)
	}
}
