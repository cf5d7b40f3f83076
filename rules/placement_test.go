package rules_test

import (
	"testing"

	"referee/rules"
)

func TestAPlacementSpellsItsPointsInOrder(t *testing.T) {
	pencil := rules.Placement{Draft: "{x} {y} {degrees}"}
	if got := pencil.At([][2]int{{3, -4}}, 45); got != (rules.Choice{Draft: "3 -4 45"}) {
		t.Errorf("got %+v", got)
	}
	line := rules.Placement{Move: "join ({x},{y}) ({x},{y})"}
	if got := line.At([][2]int{{1, 2}, {3, 4}}, 0); got != (rules.Choice{Move: "join (1,2) (3,4)"}) {
		t.Errorf("got %+v", got)
	}
}
