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
	q.mu.Lock()
	batch := q.waiting
	q.waiting = nil
	q.mu.Unlock()

	err := errors.New("the transaction panicked")
	defer func() {
		for _, w := range batch {
			w.done <- err
		}
		<-q.turn
	}()
	if len(batch) == 0 {
		return
	}
	finished := b.leases.finishedTasks()
	err = b.db.Update(func(tx *bbolt.Tx) error {
		var errs []error
		for id, serial := range finished {
			errs = append(errs, unschedule(tx, id, serial))
		}
		for _, w := range batch {
			errs = append(errs, w.apply(tx))
		}
		return errors.Join(errs...)
	})
	if err == nil {
		b.leases.forget(finished)
	}
}
