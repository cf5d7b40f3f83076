package sonarpic

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/sonar"
)

var gallery = flag.String("gallery", "", "a folder to write the pictures into, to look at")

// startAsking starts a match, and readies random fleets.
func startAsking(t *testing.T, text string) *match.Match {
	setup, err := rules.Catalogue{sonar.Sonar()}.ParseSetup(text)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.Start(setup, 1)
	if err != nil {
		t.Fatal(err)
	}
	for range setup.Seats {
		m = play(t, play(t, m, "random"), "ready")
	}
	return m
}

func play(t *testing.T, m *match.Match, move string) *match.Match {
	m, err := m.Play(m.Movers()[0], move, time.Time{}, rand.New(rand.NewPCG(uint64(m.Progress()), 1)))
	if err != nil {
		t.Fatalf("%q: %v", move, err)
	}
	return m
}

// picture draws a scene, with a blank footer.
func picture(s sonar.Scene) []byte {
	c := Draw(nil, s)
	c.Block(0, c.Height()-canvas.FooterHeight, canvas.Width, canvas.FooterHeight, canvas.Ink)
	return c.PNG()
}

func TestEveryAnswerShowsAtEverySize(t *testing.T) {
	questions := []string{
		"guess NE NE SW SE", "sweep x=3", "spy (5,5)", "report NE acute", "sweep y=-4", "report SW right", "spy (-5,-4)",
		"report SE parallel", "guess NW SW SW SE", "report NW obtuse", "spy (-4,5)", "report NW perpendicular", "sweep x=-6",
	}
	for players := 2; players <= rules.MaxSeats; players++ {
		m := startAsking(t, fmt.Sprintf("sonar players=%d answers=public", players))
		for _, question := range questions {
			for seat := range players {
				m = play(t, m, fmt.Sprint(question, " at ", (seat+1)%players+1))
			}
			s := m.View(rules.Spectator).Scene().(sonar.Scene)
			if text := Describe(s).String(); strings.Count(text, s.Last.Question.String()+": ") != players+1 {
				t.Errorf("after %q, the text is %q", question, text)
			}
			s.Last = nil
			with := picture(s)
			last := &s.Maps[players-1]
			last.Clues = last.Clues[:len(last.Clues)-1]
			if bytes.Equal(with, picture(s)) {
				t.Errorf("with %d players, %q leaves no mark", players, question)
			}
		}
		if *gallery != "" {
			path := filepath.Join(*gallery, fmt.Sprintf("sonar_%d_players.png", players))
			if err := os.WriteFile(path, picture(m.View(0).Scene().(sonar.Scene)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOddsClaimOnlyWhatIsProved(t *testing.T) {
	for want, chances := range map[string][4]float64{
		"no": {0, 1}, "yes": {1}, ">99%": {1, 1e-20}, "<1%": {1e-20, 1}, "25%": {0.25, 0.75},
	} {
		if got := odds(chances, 0).String(); got != want {
			t.Errorf("odds(%v) = %q; want %q", chances, got, want)
		}
	}
}
