package canvas

import (
	"image"
	"math"
	"reflect"
	"testing"

	"referee/rules/say"
	"referee/rules/say/saytest"
)

func TestTargetsFollowTransformsStampsAndBackdrops(t *testing.T) {
	type key struct{}
	for _, pass := range []string{"drawn", "cached"} {
		c := Start(nil, MinHeight, key{}, func(c *Canvas) {
			c.TargetLine("rule", 10, 20, 110, 20, 5)
			c.Translate(400, 300)
			c.Frame(Frame{Name: "grid", Step: [2]float64{20, -20}, Max: [2]int{3, 3}})
		})
		c.Translate(100, 200)
		c.Stamp(key{}, 50, 0, 40, 40, func(c *Canvas) { c.TargetBox("tile", 0, 0, 20, 10) })
		c.Rotate(math.Pi / 2)
		c.Scale(2, 2)
		c.TargetDisc("petal", 30, 0, 8)
		want := Contents{
			Targets: []Target{
				{"rule", [][2]int{{10, 20}, {110, 20}}, 5},
				{"tile", [][2]int{{140, 195}, {160, 195}, {160, 205}, {140, 205}}, 0},
				{"petal", [][2]int{{100, 260}}, 16},
			},
			Frames: []Frame{{Name: "grid", Origin: [2]float64{400, 300}, Step: [2]float64{20, -20}, Max: [2]int{3, 3}}},
		}
		if !reflect.DeepEqual(c.Contents, want) {
			t.Errorf("%s: got %+v; want %+v", pass, c.Contents, want)
		}
		// What a caller does to its targets must not reach the cache.
		c.Targets[0].Points[0] = [2]int{}
		c.PNG()
	}
}

func TestABackdropIsCachedForEachLanguage(t *testing.T) {
	type key struct{}
	for _, lang := range []*say.Language{nil, saytest.MadeUp(), nil} {
		c := Start(lang, MinHeight, key{}, func(c *Canvas) { c.Tag(c.T("wins"), 300, 100, Small, Ink, White) })
		if len(c.Texts) != 1 || c.Texts[0].Text != lang.T("wins") || !image.Pt(300, 100).In(c.Texts[0].Bounds) {
			t.Errorf("in %v the picture has %v", lang, c.Texts)
		}
		c.PNG()
	}
}

// BenchmarkTargets names about as many targets as the fullest board has.
func BenchmarkTargets(b *testing.B) {
	c := Start(nil, MinHeight, nil, nil)
	for b.Loop() {
		c.Targets = nil
		for i := range 100 {
			c.TargetBox("tile", float64(8*i), 100, 8, 8)
		}
	}
}
