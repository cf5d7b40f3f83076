package commands

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/rules"
)

// A thinker runs the games' engines, a few at a time.
type thinker struct {
	limit time.Duration
	bytes int64

	// There are more slots than cores, so that an answer which takes no time
	// seldom waits behind one that takes seconds.
	slots   chan struct{}
	waiting atomic.Int64

	// Moves are thought out ahead of whoever needs them, and outlive a request
	// that could not wait.
	moves   *lru.Cache[moveKey, *pendingMove]
	life    context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
}

const (
	// shortestThink is what is left of the limit under any load.
	shortestThink = 100 * time.Millisecond

	// overrun is how long past its deadline an engine is taken to have hung.
	overrun = 20 * time.Second
)

var errHung = errors.New("the engine did not return")

func newThinker(limit time.Duration, bytes int64) *thinker {
	t := &thinker{limit: limit, bytes: bytes, slots: make(chan struct{}, 2*max(2, runtime.GOMAXPROCS(0)))}
	t.moves, _ = lru.New[moveKey, *pendingMove](1024) // fails only for a size below 1
	t.life, t.stop = context.WithCancel(context.Background())
	return t
}

// close ends all thinking.
func (t *thinker) close() {
	t.stop()
	t.running.Wait()
}

// think runs an engine when there is room. The longer the queue, the less time
// it gets. A panic or a hang becomes an error.
func think[T any](ctx context.Context, t *thinker, engine func(context.Context, rules.Budget) T) (T, error) {
	var none T
	t.waiting.Add(1)
	select {
	case t.slots <- struct{}{}:
		defer func() { <-t.slots }()
	case <-ctx.Done():
	}
	queue := t.waiting.Add(-1)
	slots := int64(cap(t.slots))
	limit := max(t.limit*time.Duration(slots)/time.Duration(slots+queue), min(t.limit, shortestThink))
	deadline, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	type answer struct {
		value T
		err   error
	}
	done := make(chan answer, 1)
	go func() {
		value, err := guarded(func() (T, error) { return engine(deadline, rules.Budget{Bytes: t.bytes, Rand: chance()}), nil })
		done <- answer{value, err}
	}()
	select {
	case a := <-done:
		// An answer hurried by a shutdown is not the engine's best.
		return a.value, errors.Join(a.err, ctx.Err())
	case <-ctx.Done():
		return none, ctx.Err()
	case <-time.After(limit + overrun):
		return none, errHung
	}
}

type moveKey struct {
	match    string
	seat     rules.Seat
	stamp    string
	position string
}

type pendingMove struct {
	done chan struct{}
	move rules.Move
	err  error
}

// move starts thinking about the referee's move, unless that has begun already.
func (t *thinker) move(tb *table, seat rules.Seat) *pendingMove {
	key := moveKey{tb.ID, seat, tb.play.Stamp(seat), tb.play.State().Key()}
	view, level := tb.play.View(seat), tb.Terms.Level
	p := &pendingMove{done: make(chan struct{})}
	if earlier, ok, _ := t.moves.PeekOrAdd(key, p); ok {
		return earlier
	}
	t.running.Go(func() {
		defer close(p.done)
		p.move, p.err = think(t.life, t, func(ctx context.Context, b rules.Budget) rules.Move { return view.Choose(ctx, level, b) })
	})
	return p
}
