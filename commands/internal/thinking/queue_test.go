package thinking

import (
	"testing"
	"time"
)

// On a busy machine, a turn's time can run out before its goroutine next runs.
func TestATurnWhoseTimeIsUpHasStillBegun(t *testing.T) {
	q := &queue{places: 1, time: time.Nanosecond}
	for range 50 {
		turn := q.turnFor(t.Context(), job{})
		if !turn.beginIfFree() {
			t.Fatal("the queue has no place")
		}
		<-turn.Context.Done()
		if err := turn.begin(); err != nil {
			t.Fatal(err)
		}
		turn.leave()
	}
}
