package thinking

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"referee/rules"
)

const (
	// shortestTurn is what is left of a search's time under any load.
	shortestTurn = 50 * time.Millisecond

	// mostPerUser is how many turns one user may hold. The referee's moves are
	// never refused.
	mostPerUser = 8

	// Of so many turns in a row, one goes to whoever has waited longest, if
	// that is longer than patience. So no lane starves.
	fairEvery = 4
	patience  = 3 * time.Second
)

// A queue shares out a few places. The longer it is, the less time each gets.
type queue struct {
	places int
	time   time.Duration // the longest that a turn lasts

	mu      sync.Mutex
	running []*turn
	waiting []*turn // in order of arrival
	served  int
}

// A turn is one job's time in a place. It is also the engine's context, which
// ends when that time is up.
type turn struct {
	context.Context //nolint:containedctx // It is a context.

	end   context.CancelFunc
	queue *queue
	job   job

	joined  sync.Once
	refusal error
	ready   chan struct{}

	// The queue's lock guards the rest.
	rank    int           // the lowest goes first
	allowed time.Duration // it only ever shrinks
	arrived time.Time
	began   time.Time
	timer   *time.Timer
}

// turnFor returns a turn that has not joined the queue yet. It must be left.
func (q *queue) turnFor(ctx context.Context, j job) *turn {
	t := &turn{queue: q, job: j, allowed: q.time, ready: make(chan struct{})}
	t.Context, t.end = context.WithCancel(ctx)
	return t
}

// Done waits for the turn to begin. That is how a search comes to wait its
// turn, while a formula, which has no need to watch the time, does not.
func (t *turn) Done() <-chan struct{} {
	_ = t.begin() // a turn that fails to begin has ended
	return t.Context.Done()
}

// Err waits for the turn to begin, as Done does.
func (t *turn) Err() error {
	_ = t.begin()
	return t.Context.Err()
}

// ended reports whether the turn is over, without waiting for it to begin.
func (t *turn) ended() bool { return t.Context.Err() != nil }

// beginIfFree begins the turn only if that means no wait.
func (t *turn) beginIfFree() bool {
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	free := len(q.running) < q.places
	if free {
		t.joined.Do(func() { q.join(t) })
	}
	return free
}

// begin joins the queue, unless the turn has already, and waits for a place.
func (t *turn) begin() error {
	t.joined.Do(func() {
		t.queue.mu.Lock()
		defer t.queue.mu.Unlock()
		t.queue.join(t)
	})
	select {
	case <-t.ready:
	case <-t.Context.Done():
	}
	// A turn whose time is up already has still begun, and its engine answers at once.
	select {
	case <-t.ready:
		return nil
	default:
		return cmp.Or(t.refusal, t.Context.Err())
	}
}

// leave gives up the turn's place, or its wait for one. It may be called twice.
func (t *turn) leave() {
	t.end()
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.timer != nil {
		t.timer.Stop()
	}
	same := func(other *turn) bool { return other == t }
	q.running, q.waiting = slices.DeleteFunc(q.running, same), slices.DeleteFunc(q.waiting, same)
	q.admit()
}

func (q *queue) length() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting)
}

// join adds a turn. Each turn that its user holds already puts it a lane further back.
func (q *queue) join(t *turn) {
	all := slices.Concat(q.running, q.waiting)
	held := map[string]int{}
	for _, other := range all {
		held[other.job.user]++
	}
	switch own := held[t.job.user]; {
	case t.ended():
		return
	case t.job.user == "":
		t.rank = int(t.job.lane)
	case own >= mostPerUser && t.job.lane != MoveLane:
		t.refusal = rules.Refuse("I am still working on %d things that you have asked for. Try again when those have come.", own)
		t.end()
		return
	default:
		t.rank = int(t.job.lane) + own
	}
	t.arrived = time.Now()
	held[t.job.user]++
	for _, other := range append(all, t) {
		// Another user counts once however much they ask, and so takes only their own time.
		crowd := len(held) - 1 + held[other.job.user]
		other.hurry(q.time * time.Duration(2*q.places) / time.Duration(crowd))
	}
	q.waiting = append(q.waiting, t)
	if q.admit(); t.began.IsZero() {
		for _, other := range q.running {
			if other.job.lane > t.job.lane {
				other.hurry(q.time / 2)
			}
		}
	}
}

// hurry lowers the time that a turn is allowed, whether or not it has begun.
func (t *turn) hurry(allowed time.Duration) {
	if allowed = max(allowed, shortestTurn); allowed >= t.allowed {
		return
	}
	t.allowed = allowed
	if t.timer != nil {
		t.timer.Reset(time.Until(t.began.Add(allowed)))
	}
}

// admit fills the free places.
func (q *queue) admit() {
	for len(q.running) < q.places && len(q.waiting) > 0 {
		t := q.waiting[0]
		if q.served++; q.served%fairEvery != 0 || time.Since(t.arrived) < patience {
			t = slices.MinFunc(q.waiting, func(a, b *turn) int { return a.rank - b.rank })
		}
		q.waiting = slices.DeleteFunc(q.waiting, func(other *turn) bool { return other == t })
		q.running, t.began = append(q.running, t), time.Now()
		if !t.job.unhurried {
			t.timer = time.AfterFunc(t.allowed, t.end)
		}
		close(t.ready)
	}
}
