package sonar

import (
	"strings"
	"testing"

	"referee/rules/internal/gametest"
)

func TestAShipDraggedOntoAnAxisIsToldTheRule(t *testing.T) {
	view := gametest.Play(t, Sonar(), "sonar").View(0)
	menu, err := view.Menu("triangle (1,1) (5,1) (1,4)")
	if err != nil {
		t.Fatal(err)
	}
	ship := menu.Placements[0]
	if _, err := view.Menu(ship.At([][2]int{{-6, 2}, {-2, 2}, {-6, 5}}, 0).Draft); err != nil {
		t.Errorf("a legal place gives %v", err)
	}
	if _, err := view.Menu(ship.At([][2]int{{0, 1}, {4, 1}, {0, 4}}, 0).Draft); err == nil || !strings.Contains(err.Error(), "on an axis") {
		t.Errorf("a place on an axis gives %v", err)
	}
}
