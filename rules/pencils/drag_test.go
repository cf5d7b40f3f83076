package pencils

import (
	"testing"

	"referee/rules/internal/gametest"
)

func TestADraggedPencilMayTurnEitherWay(t *testing.T) {
	view := gametest.Play(t, Pencils(), "pencils").View(0)
	top, err := view.Menu("")
	if err != nil {
		t.Fatal(err)
	}
	for _, degrees := range []int{45, 225, -135} {
		menu, err := view.Menu(top.Placements[0].At([][2]int{{3, -4}}, degrees).Draft)
		if err != nil {
			t.Fatalf("%d°: %v", degrees, err)
		}
		if got, want := menu.Scene.(Scene).Ghost.Pencil, (Pencil{3, -4, 45}); got != want {
			t.Errorf("%d° gives %v; want %v", degrees, got, want)
		}
	}
}
