package render

import (
	"image"
	"slices"
	"testing"

	"referee/render/internal/canvas"
	"referee/rules/say/saytest"
)

// checkMadeUp draws a board in the made-up language, and compares it with the English.
func checkMadeUp(t *testing.T, name string, b Board, english Picture) {
	b.Language = saytest.MadeUp()
	c, text, err := paintScene(b)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if words := saytest.English(c.Say(text)); words != nil {
		t.Errorf("%s: the text has the English %q: %s", name, words, c.Say(text))
	}
	for _, written := range c.Texts {
		if words := saytest.English(written.Text); words != nil {
			t.Errorf("%s: the picture has the English %q", name, written.Text)
		}
		if !written.Bounds.In(image.Rect(0, -8, c.Width(), c.Height())) {
			t.Errorf("%s: %q runs off the picture, at %v", name, written.Text, written.Bounds)
		}
	}
	if !slices.EqualFunc(c.Targets, english.Targets, func(a, b canvas.Target) bool { return a.Name == b.Name }) || len(c.Frames) != len(english.Frames) {
		t.Errorf("%s has other targets or frames than in English", name)
	}
	if *gallery != "" {
		save(t, *gallery, name+" madeup", draw(t, b))
	}
}
