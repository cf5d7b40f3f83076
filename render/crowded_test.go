package render

import (
	"testing"
	"time"
)

// The pile games give a choice a target only where the picture has room for its
// piece. These positions lie on both sides of each such limit.
func TestTargetsOfCrowdedPictures(t *testing.T) {
	for setup, moves := range map[string][]string{
		"nim 30 31 1 1 1 1":         nil,
		"nim 15 16 1 1 1 1 1 1 1 1": nil,
		"houses 30 31":              nil,
		"puppies 16 17":             nil,
		"daisy 3":                   nil,
		"daisy 45":                  nil,
		"kayles 100":                nil,
		"kayles 100 shape=row":      nil,
		"subdivvy 180":              nil,
		"subdivvy 720720":           nil,
		"subdivvy 999999000":        nil,
		"subdivvy 536870912":        nil,
		"subdivvy 887503681":        nil,
		"grundy 10000 6 5 4 3 2 1":  nil,
		"grundy 101 102 103 104 105 106 107 108 109 110": {
			"100+1", "99+3", "98+5", "97+7", "96+9", "95+11", "94+13", "93+15", "92+17", "91+19",
			"90+10", "87+12", "84+14", "81+16", "78+18", "75+20", "72+22", "69+24", "66+26", "63+28",
		},
	} {
		m := start(t, setup)
		for _, move := range moves {
			var err error
			if m, err = m.Play(m.Movers()[0], move, time.Time{}, budget().Rand); err != nil {
				t.Fatalf("%s, %s: %v", setup, move, err)
			}
		}
		mover := m.Movers()[0]
		steps := explore(t, m.View(mover))
		for _, s := range steps[:min(len(steps), 3)] {
			checkMenu(t, setup, m, mover, s)
		}
	}
}
