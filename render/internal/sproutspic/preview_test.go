package sproutspic

import (
	"testing"
	"time"

	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic/internal/layout"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/sprouts"
)

func TestAPreviewNumbersTheSpotsThatItFills(t *testing.T) {
	// The third curve fills both 1 and 3.
	d := drawingAfter(t, "sprouts 2", "1-2", "1-2", "1-3")
	ends := layout.Draft(d).Spots
	played, previewed := Draw(nil, sprouts.Scene{Drawing: d}), Draw(nil, sprouts.Scene{Ways: []sprouts.Drawing{d}})
	for _, number := range []int{1, 3} {
		x, y := int(sheetLeft+ends[number-1].X), int(sheetTop+layout.Height-ends[number-1].Y)
		if inkNear(played, x, y) || !inkNear(previewed, x, y) {
			t.Errorf("spot %d should have its number in the preview, and only there", number)
		}
	}
	if got, want := previewCaption(d).String(), "Join 1 to 3 like this?"; got != want {
		t.Errorf("the caption is %q; want %q", got, want)
	}
}

func inkNear(c *canvas.Canvas, x, y int) bool {
	for i := range 100 {
		if c.Image().At(x-5+i%10, y-5+i/10) == canvas.Ink {
			return true
		}
	}
	return false
}

func drawingAfter(t *testing.T, text string, moves ...string) sprouts.Drawing {
	setup, err := rules.Catalogue{sprouts.Sprouts()}.ParseSetup(text)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.Start(setup, 1)
	for i := 0; err == nil && i < len(moves); i++ {
		m, err = m.Play(m.Movers()[0], moves[i], time.Time{}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m.View(rules.Spectator).Scene().(sprouts.Scene).Drawing
}
