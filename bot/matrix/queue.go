package matrix

import (
	"context"
	"sync"
	"time"

	"maunium.net/go/mautrix/id"
)

const (
	mostQueued = 1024 // beyond this, the bot reads no more until some are done

	// A turn holds up the next in its room until it has been judged, but for no
	// longer than one of these. People who are there wait for a board before they
	// answer it, so one slow hint need not keep a whole class waiting.
	shortHold, longHold = 200 * time.Millisecond, 30 * time.Second
)

// A turn is the place of one piece of work in the queue.
type turn struct {
	room    id.RoomID
	sender  string
	inOrder bool // what follows in the room may depend on it, as in a backlog
}

// A queue runs work side by side, but each sender's strictly in order, and each
// room's nearly so.
type queue struct {
	places  chan struct{}
	running sync.WaitGroup

	mu     sync.Mutex
	judged map[id.RoomID]chan struct{} // of each room's latest turn
	done   map[string]chan struct{}    // of each sender's
}

func newQueue() *queue {
	return &queue{places: make(chan struct{}, mostQueued), judged: map[id.RoomID]chan struct{}{}, done: map[string]chan struct{}{}}
}

// add runs some work when its turn comes, unless ctx has ended by then. The work
// may call judged, to let the room's next turn start while it sends its reply.
func (q *queue) add(ctx context.Context, t turn, work func(judged func())) {
	select {
	case q.places <- struct{}{}:
	case <-ctx.Done():
		return
	}
	judged, done := make(chan struct{}), make(chan struct{})
	q.mu.Lock()
	before := []chan struct{}{q.judged[t.room], q.done[t.sender]}
	q.judged[t.room], q.done[t.sender] = judged, done
	q.mu.Unlock()

	q.running.Go(func() {
		letGo := sync.OnceFunc(func() { release(&q.mu, q.judged, t.room, judged) })
		defer func() {
			letGo()
			release(&q.mu, q.done, t.sender, done)
			<-q.places
		}()
		for _, earlier := range before {
			if earlier != nil {
				<-earlier
			}
		}
		hold := shortHold
		if t.inOrder {
			hold = longHold
		}
		defer time.AfterFunc(hold, letGo).Stop()
		if ctx.Err() == nil {
			work(letGo)
		}
	})
}

func (q *queue) wait() { q.running.Wait() }

// release wakes whoever waits on a channel, and forgets it if nobody came after.
func release[K comparable](mu *sync.Mutex, latest map[K]chan struct{}, key K, own chan struct{}) {
	mu.Lock()
	defer mu.Unlock()
	if close(own); latest[key] == own {
		delete(latest, key)
	}
}

// A keyedLock is a fair mutex for each key, which takes no memory while it is free.
type keyedLock[K comparable] struct {
	mu     sync.Mutex
	latest map[K]chan struct{}
}

func (l *keyedLock[K]) lock(key K) (unlock func()) {
	own := make(chan struct{})
	l.mu.Lock()
	if l.latest == nil {
		l.latest = map[K]chan struct{}{}
	}
	earlier := l.latest[key]
	l.latest[key] = own
	l.mu.Unlock()
	if earlier != nil {
		<-earlier
	}
	return func() { release(&l.mu, l.latest, key, own) }
}
