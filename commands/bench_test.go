package commands

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// BenchmarkLongGame compares the presses of the first and the last quarter of a
// long duel: each is loaded, judged, committed and drawn. The press that ends
// the game also settles its result, so it is timed apart.
func BenchmarkLongGame(b *testing.B) {
	for _, setup := range []string{"boxes 10 10", "sprouts 12", "sonar series=200", "grundy 10000"} {
		b.Run(setup, func(b *testing.B) {
			r := newRig(b, func(c *Config) { c.Draw, c.Pace = render.Draw, 1_000_000 })
			var early, late, ending time.Duration
			var moves, presses int
			for seed := uint64(0); b.Loop(); seed++ {
				m := r.startAtOnce(setup)
				game := playEasily(b, m.table().Play, seed)
				// Of a very long game, it times the middle of each quarter.
				const most = 60
				last := len(game) - 1
				quarter := last / 4
				timed := min(quarter, most)
				skipped := (quarter - timed) / 2
				early += m.timePresses(game, skipped, timed)
				late += m.timePresses(game, last-skipped-timed, timed)
				ending += m.timePresses(game, last, 1)
				moves, presses = moves+len(game), presses+timed
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(moves)/float64(b.N), "moves")
			b.ReportMetric(early.Seconds()*1000/float64(presses), "early-ms")
			b.ReportMetric(late.Seconds()*1000/float64(presses), "late-ms")
			b.ReportMetric(ending.Seconds()*1000/float64(b.N), "ending-ms")
		})
	}
}

// startAtOnce starts a duel without waiting for its tasks, which only a test
// on fake time can do.
func (r *rig) startAtOnce(setup string) *trial {
	board := r.ask(Request{User: ada, Command: "play", Options: map[string]string{"game": setup, "opponent": ben}}, nil)
	accept, _ := chat.ParseControl(board.Rows[0].Buttons[0].ID)
	r.ask(Request{User: ben, Control: accept.String(), Message: board.id}, board)
	return &trial{rig: r, id: accept.Subject, board: board}
}

// playEasily plays a match to its end as easy would, and returns the actions.
func playEasily(tb testing.TB, play *match.Match, seed uint64) []match.Action {
	budget := rules.Budget{Nodes: 200, Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(seed, 1))}
	for !play.Over() {
		seat := play.Movers()[0]
		next, err := play.Play(seat, string(play.View(seat).Choose(tb.Context(), rules.Easy, budget)), time.Now(), budget.Rand)
		if err != nil {
			tb.Fatal(err)
		}
		play = next
	}
	return play.Record().Actions
}

// timePresses stores a game as it was after some actions, and then times so
// many more. The press before those is not timed, as it fills the caches.
func (m *trial) timePresses(game []match.Action, after, presses int) (total time.Duration) {
	from := max(after-1, len(m.table().Record.Actions))
	err := store.ErrConflict
	for errors.Is(err, store.ErrConflict) { // with a task that the last press left
		t, change := m.table(), core.NewChange("")
		t.Record.Actions = append(t.Record.Actions, game[len(t.Record.Actions):from]...)
		change.Put = []store.Document{t.Match}
		err = m.core.Save(m.tb.Context(), change)
	}
	m.must(err)
	for i := from; i < after+presses; i++ {
		t := m.table()
		user := t.Players[game[i].Seat]
		press := chat.Control{Verb: verbMove, Subject: t.ID, Stamp: t.Play.Stamp(game[i].Seat), Text: string(game[i].Move)}
		began := time.Now()
		m.ask(Request{User: user, Control: press.String(), Message: m.board.id}, m.board)
		if i >= after {
			total += time.Since(began)
		}
	}
	if got := len(m.table().Record.Actions); got != after+presses {
		m.tb.Fatalf("the record has %d actions; want %d", got, after+presses)
	}
	return total
}
