//go:build unix

package process

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"referee/cmd/referee/internal/classroom"
)

// duel plays one game after another until ctx ends. The mover taps about once a
// second, and each wait is from a tap until the opponent has the new board.
func (c *crowd) duel(ctx context.Context, pair []*classroom.User, rng *rand.Rand) {
	games := []string{"poison", "nim", "daisy", "kayles", "fifteen", "boxes", "puppies"}
	for ctx.Err() == nil {
		time.Sleep(rand.N(2 * time.Second))
		c.playOut(ctx, pair, pair[0].Challenge(pair[1], games[rng.IntN(len(games))]), rng)
	}
}

func (c *crowd) playOut(ctx context.Context, pair []*classroom.User, match string, rng *rand.Rand) {
	var streams [2]classroom.Stream
	var boards [2]classroom.Board
	catchUp := func(seat int, revision uint64) {
		for open := true; open && boards[seat].Revision < revision; {
			boards[seat] = classroom.Board{}
			open = streams[seat].Next(&boards[seat])
		}
	}
	for seat, pupil := range pair {
		streams[seat] = pupil.Follow("/match/" + match + "/events")
		defer streams[seat].Close()
		catchUp(seat, 1)
	}
	for mover := 0; ctx.Err() == nil && boards[mover].Stage == "playing"; {
		time.Sleep(rand.N(2 * time.Second))
		choices, before, began := boards[mover].Choices(), boards[mover].Revision, time.Now()
		answer := pair[mover].Tap(match, choices[rng.IntN(len(choices))].Control)
		if answer.Board == nil {
			continue // a form to type in
		}
		after := *answer.Board
		if after.Revision > before {
			catchUp(1-mover, before+1)
			c.mu.Lock()
			c.waits, c.moves = append(c.waits, time.Since(began)), c.moves+1
			c.mu.Unlock()
			catchUp(mover, before+1)
		}
		if boards[mover] = after; !after.YourTurn {
			mover = 1 - mover
		}
	}
}

// BenchmarkClassroom has ten classes of 30 play duels, each pupil with their page
// open and each teacher at their desk. It fails if memory_mb is ever passed.
func BenchmarkClassroom(b *testing.B) {
	server := newHost(b).classroom(watchedEnv()...)
	w, school, c := guard(b, server), server.school(), new(crowd)
	var pupils []*classroom.User
	for n := range 10 {
		class := school.NewClass(fmt.Sprint("Class ", n))
		for i := range 30 {
			pupils = append(pupils, class.Join(fmt.Sprint("Pupil ", i)))
		}
		desk := class.Teacher.Follow("/")
		go func() {
			for desk.Next(new(any)) { // until the benchmark ends
			}
		}()
	}
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), *spell)
		together(len(pupils)*3/2, func(i int) {
			if pair := i - len(pupils); pair >= 0 {
				c.duel(ctx, pupils[2*pair:2*pair+2], rand.New(rand.NewPCG(uint64(i), 1)))
				return
			}
			// A match's page also asks for the teacher's notices.
			for time.Sleep(rand.N(3 * time.Second)); ctx.Err() == nil; time.Sleep(3 * time.Second) {
				pupils[i].Get("/state")
			}
		})
		cancel()
	}
	if slices.Sort(c.waits); len(c.waits) == 0 {
		b.Fatal("nobody moved: give a longer -spell")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(c.moves)/(time.Duration(b.N)**spell).Seconds(), "moves/s")
	b.ReportMetric(c.waits[len(c.waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(c.waits[len(c.waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(w.peakMB(), "MB-peak")
	b.ReportMetric(w.metric("process_cpu_seconds_total")/b.Elapsed().Seconds(), "cores")
}
