//go:build unix

package process

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

// The benchmarks here show what a class can do to a small machine.

const class = 35

// answered returns an answer, and fails the benchmark if there was none.
func (w watched) answered(a chattest.Answer, err error) chattest.Message {
	if err != nil {
		w.tb.Error(err)
	}
	return a.Message
}

// playDuel has two new players make up to so many moves as easy would, in a
// thread of play that the seed picks. It returns the one who is then to move,
// or who moved last.
func (w watched) playDuel(pair int, setup string, seed uint64, moves int) *chattest.User {
	users := []*chattest.User{w.User(fmt.Sprint("First ", pair)), w.User(fmt.Sprint("Second ", pair))}
	challenge := users[0].Type("/play " + setup + " first:me opponent:@" + users[1].Name)
	users[1].Press(challenge.Message, "Accept")
	parsed, err := catalogue.Games().ParseSetup(setup)
	must(w.tb, err)
	m, err := match.Start(parsed, 0)
	must(w.tb, err)
	budget := rules.Budget{Nodes: 200, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(seed, 1))}
	for ; moves > 0 && !m.Over(); moves-- {
		seat := m.Movers()[0]
		move := string(m.View(seat).Choose(w.tb.Context(), rules.Easy, budget))
		users[seat].Type("/move " + move)
		m, err = m.Play(seat, move, time.Time{}, budget.Rand)
		must(w.tb, err)
	}
	if m.Over() {
		return users[0]
	}
	return users[m.Movers()[0]]
}

// A bystander plays poison against the referee.
type bystander struct {
	*chattest.User
	board chattest.Message
}

// tap presses twenty times a second until ctx ends, and returns how long each
// press took, shortest first.
func (by *bystander) tap(ctx context.Context) (waits []time.Duration) {
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		if !slices.Contains(by.board.Labels(), "1") {
			by.board = by.Type("/play poison 21").Message
		}
		began := time.Now()
		by.board = by.Press(by.board, "1").Message
		waits = append(waits, time.Since(began))
	}
	slices.Sort(waits)
	return waits
}

// reportTaps times a bystander's taps on an idle bot, and then for as long as
// others keep it busy.
func (w watched) reportTaps(b *testing.B, others func()) {
	by := &bystander{User: w.User("Bystander").In("dm")}
	quiet, cancel := context.WithTimeout(b.Context(), 5*time.Second)
	defer cancel()
	idle := by.tap(quiet)

	busy, done := context.WithCancel(b.Context())
	go func() {
		defer done()
		others()
	}()
	waits := by.tap(busy)
	usual := idle[len(idle)/2].Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(usual*1000, "idle-ms")
	b.ReportMetric(waits[len(waits)/2].Seconds()/usual, "median-times-idle")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()/usual, "p99-times-idle")
	b.ReportMetric(w.peakMB(), "MB-peak")
}

// BenchmarkBystander times taps in poison while a class takes hints in boxes.
// Each pupil has a position of their own, and moves on after every hint.
func BenchmarkBystander(b *testing.B) {
	for b.Loop() {
		w, hints := watch(b), new(atomic.Int64)
		w.reportTaps(b, func() {
			end := time.Now().Add(*spell)
			together(class, func(i int) {
				u, rng := w.player(i), rand.New(rand.NewPCG(uint64(i), 2))
				var board chattest.Message
				for time.Now().Before(end) && !b.Failed() {
					if labels := moveLabels(board); len(labels) == 0 || slices.Contains(labels, "Rematch") {
						board = w.answered(u.TryType("/play boxes level:easy"))
					}
					board = w.makeMove(u, board, rng)
					w.answered(u.TryType("/hint"))
					hints.Add(1)
				}
			})
		})
		b.ReportMetric(float64(hints.Load())/spell.Seconds(), "hints/s")
	}
}

// makeMove plays any legal move that autocomplete offers, and returns the board
// once the referee has replied.
func (w watched) makeMove(u *chattest.User, board chattest.Message, rng *rand.Rand) chattest.Message {
	if choices := u.Suggest("/move "); len(choices) > 0 {
		if answer := w.answered(u.TryType("/move " + choices[rng.IntN(len(choices))].Value)); !answer.Private {
			board = answer
		}
	}
	for ; strings.Contains(board.Content, "is thinking") && !w.tb.Failed(); time.Sleep(250 * time.Millisecond) {
		board, _ = u.TryReload(board)
	}
	return board
}

// BenchmarkExports has thirty players press Export at once, each on a different
// whole game of boxes.
func BenchmarkExports(b *testing.B) {
	for b.Loop() {
		w := watch(b)
		players, reviews := make([]*chattest.User, 30), make([]chattest.Message, 30)
		for i := range players {
			players[i] = w.playDuel(i, "boxes", uint64(i), 1000)
			reviews[i] = players[i].Type("/review").Message
		}
		w.reportTaps(b, func() {
			began := time.Now()
			together(len(players), func(i int) {
				if export := w.answered(players[i].TryPress(reviews[i], "Export")); len(export.Files) != 2 {
					b.Errorf("an export gave %v", export)
				}
			})
			b.ReportMetric(time.Since(began).Seconds(), "s-for-all")
		})
	}
}

// BenchmarkOnePosition compares the processor time for one pupil's hint with
// that for a class's, who all have the same position and ask within a second.
// After 8 moves the hint needs hardly any search, and after 20 a long one.
func BenchmarkOnePosition(b *testing.B) {
	for _, moves := range []int{8, 20} {
		b.Run(fmt.Sprint("boxes-after-", moves), func(b *testing.B) {
			cost := func(pupils int) float64 {
				w, movers := watch(b), make([]*chattest.User, pupils)
				for i := range movers {
					movers[i] = w.playDuel(i, "boxes", 1, moves)
				}
				before := w.metric("process_cpu_seconds_total")
				together(pupils, func(i int) {
					time.Sleep(time.Second * time.Duration(i) / class)
					if hint := w.answered(movers[i].TryType("/hint")); !strings.Contains(hint.Content, "Hint 1") {
						b.Errorf("a hint gave %v", hint)
					}
				})
				return w.metric("process_cpu_seconds_total") - before
			}
			var one, all float64
			for b.Loop() {
				one, all = one+cost(1), all+cost(class)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(one/float64(b.N), "cpu-s-for-one")
			b.ReportMetric(all/one, "times-for-35")
		})
	}
}

// heavySetups are those whose engines, pictures or positions are the largest.
var heavySetups = []string{
	"boxes", "boxes 10 10", "boxes 5 5 squares=any", "sprouts 12", "sprouts 6 last=loses", "pencils", "pencils 24 24 length=12",
	"geoboard 8", "angles 24", "factor 36", "peasants", "picking 60 numbers=14", "train 60", "sonar", "grundy 10000",
}

// BenchmarkWorst has a hundred players do what costs most, without pause: they
// play expert at the heaviest games, take every hint, and then review and export.
func BenchmarkWorst(b *testing.B) {
	for b.Loop() {
		w, end := watch(b), time.Now().Add(*spell)
		var requests, late atomic.Int64
		together(100, func(i int) {
			u, rng := w.player(i), rand.New(rand.NewPCG(uint64(i), 3))
			try := func(a chattest.Answer, err error) chattest.Message {
				if requests.Add(1); errors.Is(err, chattest.ErrNoAnswer) {
					late.Add(1)
					return a.Message
				}
				return w.answered(a, err)
			}
			more := func() bool { return time.Now().Before(end) && !b.Failed() }
			for more() {
				setup := heavySetups[rng.IntN(len(heavySetups))]
				board := try(u.TryType("/play " + setup + " level:expert"))
				for turns := 1 + rng.IntN(3); turns > 0 && more(); turns-- {
					board = w.makeMove(u, board, rng)
					for hints := rng.IntN(4); hints > 0 && more(); hints-- {
						try(u.TryType("/hint"))
					}
				}
				try(u.TryType("/resign"))
				if review := try(u.TryType("/review")); slices.Contains(review.Labels(), "Export") {
					try(u.TryPress(review, "Step through"))
					try(u.TryPress(review, "Export"))
				}
				if more() {
					try(u.TryType([]string{"/puzzle", "/notebook nim", "/profile"}[rng.IntN(3)]))
				}
			}
		})
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(requests.Load()), "requests")
		b.ReportMetric(float64(late.Load()), "late")
		b.ReportMetric(w.peakMB(), "MB-peak")
	}
}

// BenchmarkFiftyPresses reports the memory of a bot that one player has used a little.
func BenchmarkFiftyPresses(b *testing.B) {
	for b.Loop() {
		// It has no monitor, as by default.
		h := newHost(b)
		w := watched{tb: b, pid: h.run().cmd.Process.Pid, Chat: chattest.Open(b, h.discord.URL())}
		u := w.player(0)
		var board chattest.Message
		for range 50 {
			if !slices.Contains(board.Labels(), "1") {
				board = u.Type("/play poison 21").Message
			}
			board = u.Press(board, "1").Message
		}
		w.reportResident(b)
	}
}
