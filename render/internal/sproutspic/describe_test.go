package sproutspic

import (
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/sprouts"
)

func TestDescribe(t *testing.T) {
	game := sprouts.Sprouts()
	s, err := game.Start(game.Default(), "")
	if err == nil {
		s, err = s.Play(0, "1-1 round 2")
	}
	if err != nil {
		t.Fatal(err)
	}
	ways, err := s.View(rules.Spectator).Menu("1 4")
	if err != nil {
		t.Fatal(err)
	}
	got := Describe(ways.Scene.(sprouts.Scene)).String()
	for _, want := range []string{
		"Picture A is 1b-4a right 2, which leaves a region with 2 5; a region with 3.",
		"Now there is a region with 2 (1, 4); a region with 3 (4, 1).",
		"Room for three more line ends: 2, 3. Room for one more line end: 1, 4.",
		"player 1 (circle) drew 1-1 round 2, and added spot 4.",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the text is %q; want it to say %q", got, want)
		}
	}
}
