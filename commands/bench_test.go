package commands

import (
	"math/rand/v2"
	"testing"
	"time"

	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// BenchmarkLongGame compares the presses of the first and the last quarter of a
// long duel: each is loaded, judged, committed and drawn.
func BenchmarkLongGame(b *testing.B) {
	for _, setup := range []string{"boxes 10 10", "sprouts 12", "sonar series=200"} {
		b.Run(setup, func(b *testing.B) {
			r := newRig(b, func(c *Config) { c.Draw, c.Pace = render.Draw, 1_000_000 })
			var early, late time.Duration
			var presses int
			for seed := uint64(0); b.Loop(); seed++ {
				times := r.timeDuel(setup, seed)
				quarter := len(times) / 4
				for i := range quarter {
					early, late, presses = early+times[i], late+times[len(times)-1-i], presses+1
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(4*float64(presses)/float64(b.N), "moves")
			b.ReportMetric(early.Seconds()*1000/float64(presses), "early-ms")
			b.ReportMetric(late.Seconds()*1000/float64(presses), "late-ms")
		})
	}
}

// timeDuel plays a duel as easy would, and times each open move.
func (r *rig) timeDuel(setup string, seed uint64) (times []time.Duration) {
	board := r.ask(Request{User: ada, Command: "play", Options: map[string]string{"game": setup, "opponent": ben}}, nil)
	r.ask(Request{User: ben, Control: board.Rows[0].Buttons[0].ID, Message: board.id}, board)
	c, _ := parseControl(board.Rows[len(board.Rows)-1].Buttons[0].ID)
	budget := rules.Budget{Nodes: 200, Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(seed, 1))}
	for before := (*match.Match)(nil); ; {
		t, err := r.load(r.tb.Context(), c.subject)
		if r.must(err); before != nil && t.play.Progress() == before.Progress() {
			times = times[:len(times)-1]
		}
		if t.Stage != store.Playing {
			return times
		}
		seat := t.play.Movers()[0]
		press := t.typedControl(t.Players[seat], string(t.play.View(seat).Choose(r.tb.Context(), rules.Easy, budget))).with(verbMove)
		began := time.Now()
		if answer := r.ask(Request{User: t.Players[seat], Control: press.String(), Message: board.id}, board); answer.private {
			r.tb.Fatal(answer.Text)
		}
		before, times = t.play, append(times, time.Since(began))
	}
}
