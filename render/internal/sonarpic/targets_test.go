package sonarpic

import (
	"slices"
	"testing"

	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

// The tests of package render sample a few menus, most of which are guesses.
func TestEveryQuestionCanBeTouched(t *testing.T) {
	view := startAsking(t, "sonar players=3").View(0)
	for draft, want := range map[string]int{"": 2, "2 sweep": 4 * sonar.Reach, "2 report": 4, "3 report SW": 5, "2 guess": 4} {
		menu, err := view.Menu(draft)
		if err != nil {
			t.Fatal(err)
		}
		if menu.Scene == nil {
			menu.Scene = view.Scene()
		}
		targets, got := Draw(nil, menu.Scene.(sonar.Scene)).Targets, 0
		for _, group := range menu.Groups {
			for _, choice := range group.Choices {
				if slices.ContainsFunc(targets, func(target canvas.Target) bool { return target.Name == choice.Target }) {
					got++
				}
			}
		}
		if got != want {
			t.Errorf("draft %q has %d choices with targets; want %d", draft, got, want)
		}
	}

	menu, err := view.Menu("3 spy")
	if err != nil {
		t.Fatal(err)
	}
	spy, frames := menu.Placements[0], Draw(nil, menu.Scene.(sonar.Scene)).Frames
	if got := spy.At([][2]int{{-4, 7}}, 0).Move; got != "spy (-4,7) at 3" || len(frames) != 1 || frames[0].Name != spy.Frame {
		t.Errorf("the spy plays %q, in frame %q of %+v", got, spy.Frame, frames)
	}
}
