package store

import (
	"errors"
	"sync"

	"go.etcd.io/bbolt"
)

// A writeQueue lets writers who arrive while the disk is busy share the next
// transaction, and so its flush. A lone writer waits for nobody, as it would
// with bbolt's own Batch.
type writeQueue struct {
	turn chan struct{} // full while a transaction runs

	mu      sync.Mutex
	waiting []queuedWrite
}

type queuedWrite struct {
	apply func(*bbolt.Tx) error
	done  chan error
}

// write runs apply in a durable transaction. An error from apply fails all
// who share that transaction, so it is only for faults of the store itself.
func (b *bolt) write(apply func(*bbolt.Tx) error) error {
	q, mine := &b.writes, queuedWrite{apply: apply, done: make(chan error, 1)}
	q.mu.Lock()
	q.waiting = append(q.waiting, mine)
	q.mu.Unlock()

	select {
	case err := <-mine.done:
		return err
	case q.turn <- struct{}{}:
		b.flush()
		return <-mine.done
	}
}

// flush commits whatever is waiting, and gives up the turn.
func (b *bolt) flush() {
	q := &b.writes
	defer func() { <-q.turn }()
	q.mu.Lock()
	batch := q.waiting
	q.waiting = nil
	q.mu.Unlock()
	if len(batch) == 0 {
		return
	}

	finished := b.leases.finishedTasks()
	apply := func(tx *bbolt.Tx) error {
		var errs []error
		for _, task := range finished {
			errs = append(errs, unscheduleFinished(tx, task))
		}
		for _, w := range batch {
			errs = append(errs, w.apply(tx))
		}
		return errors.Join(errs...)
	}
	err := guard(func() error { return b.db.Update(apply) })
	if err == nil {
		b.leases.forget(finished)
	}
	for _, w := range batch {
		w.done <- err
	}
}
