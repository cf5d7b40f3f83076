//go:build unix

package conversation

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"referee/cmd/referee/internal/classroom"
)

// tapOneGame plays a presser's game in the classroom. It returns how long the
// taps took to reach the opponent, picture and all.
func tapOneGame(b *testing.B, players []*classroom.User, moves []string) (took time.Duration) {
	match := players[0].Challenge(players[1], "fifteen")
	var boards [2]classroom.Board
	var streams [2]classroom.Stream
	for seat, player := range players {
		streams[seat] = player.Follow("/match/" + match + "/events")
		defer streams[seat].Close()
		streams[seat].Next(&boards[seat])
	}
	for i, move := range moves {
		mover, waiter := i%2, 1-i%2
		choices, seen := boards[mover].Choices(), boards[mover].Revision
		control := choices[slices.IndexFunc(choices, func(c classroom.Control) bool { return c.Label == move })].Control
		began, answered := time.Now(), make(chan classroom.Answer)
		go func() { answered <- players[mover].Tap(match, control) }()
		for boards[waiter].Revision <= seen {
			if boards[waiter] = (classroom.Board{}); !streams[waiter].Next(&boards[waiter]) {
				b.Fatal("the stream ended")
			}
		}
		took += time.Since(began)
		<-answered
		streams[mover].Next(&boards[mover])
	}
	return took
}

// BenchmarkTap times a tap in the classroom until the opponent has the new board,
// by turns with the presses of [BenchmarkPress]. Neither includes a browser's work.
func BenchmarkTap(b *testing.B) {
	class := classroom.Start(b).NewClass("5B")
	players, sandbox := []*classroom.User{class.Join("Ada"), class.Join("Ben")}, &presser{rig: start(b)}
	moves := []string{"5", "2", "8", "6", "7", "3", "9", "1", "4"}
	const games = 10
	var tapping time.Duration
	for b.Loop() {
		runtime.GC()
		for range games {
			tapping += tapOneGame(b, players, moves)
		}
		runtime.GC()
		for range games * len(moves) {
			sandbox.press()
		}
	}
	each := func(d time.Duration) float64 { return d.Seconds() * 1000 / float64(games*len(moves)*b.N) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(each(tapping), "ms/tap")
	b.ReportMetric(each(sandbox.wall), "sandbox-ms/press")
}
