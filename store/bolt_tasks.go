package store

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"go.etcd.io/bbolt"
)

// leases records who has which task. Only one process can have the file open,
// so this need not be on disk, and a restart frees every task at once.
type leases struct {
	mu   sync.Mutex
	held map[TaskID]lease

	// finished holds the serials of tasks to delete with the next write. Were
	// they lost, the tasks would only be done again.
	finished map[TaskID]uint64
}

type lease struct {
	serial uint64
	until  time.Time
}

func newLeases() leases { return leases{held: map[TaskID]lease{}, finished: map[TaskID]uint64{}} }

func (l *leases) finishedTasks() map[TaskID]uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.finished)
}

func (l *leases) forget(deleted map[TaskID]uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, serial := range deleted {
		if l.finished[id] == serial {
			delete(l.finished, id)
		}
	}
}

func (b *bolt) claim(_ context.Context, now, until time.Time, limit int) ([]Task, error) {
	l := &b.leases
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.held, func(_ TaskID, held lease) bool { return !held.until.After(now) })
	var claimed []Task
	err := b.db.View(func(tx *bbolt.Tx) error {
		for _, sealed := range entries(tx, dueIndex, nil) {
			var task Task
			if unseal(sealed, &task) != nil {
				continue // Verify reports it
			}
			if len(claimed) == limit || task.Due.After(now) {
				break
			}
			if _, held := l.held[task.TaskID]; !held && l.finished[task.TaskID] != task.Serial {
				l.held[task.TaskID] = lease{serial: task.Serial, until: until}
				claimed = append(claimed, task)
			}
		}
		return nil
	})
	return claimed, err
}

func (b *bolt) finish(_ context.Context, task Task) error {
	l := &b.leases
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[task.TaskID].serial == task.Serial {
		delete(l.held, task.TaskID)
	}
	l.finished[task.TaskID] = max(l.finished[task.TaskID], task.Serial)
	return nil
}

func (b *bolt) postpone(_ context.Context, task Task, until time.Time) error {
	l := &b.leases
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[task.TaskID].serial == task.Serial {
		l.held[task.TaskID] = lease{serial: task.Serial, until: until}
	}
	return nil
}

func (id TaskID) key() []byte { return keyOf(id.Subject, id.Name) }
func (t Task) dueKey() []byte { return keyOf(ascending(t.Due.UnixMicro()), t.Subject, t.Name) }

func (b *bolt) schedule(tx *bbolt.Tx, task *Task) (err error) {
	if task.Serial, err = tx.Bucket([]byte(taskBucket)).NextSequence(); err != nil {
		return err
	}
	if !task.Lease.IsZero() {
		b.leases.mu.Lock()
		b.leases.held[task.TaskID] = lease{serial: task.Serial, until: task.Lease}
		b.leases.mu.Unlock()
	}
	return errors.Join(
		unschedule(tx, task.TaskID, anySerial),
		put(tx, taskBucket, task.key(), task),
		put(tx, dueIndex, task.dueKey(), task),
	)
}

const anySerial = 0

// unschedule deletes a task, if it is there and has that serial.
func unschedule(tx *bbolt.Tx, id TaskID, serial uint64) error {
	task, err := get[Task](tx, taskBucket, id.key())
	if err != nil || serial != anySerial && task.Serial != serial {
		return nil //nolint:nilerr // A missing or damaged task must not block a commit.
	}
	return errors.Join(remove(tx, taskBucket, id.key()), remove(tx, dueIndex, task.dueKey()))
}

// A pulse is the last sign of life from any process, and the downtime so far.
type pulse struct {
	Last     time.Time     `json:"last"`
	Downtime time.Duration `json:"downtime"`
}

func (b *bolt) beat(_ context.Context, now time.Time, grace time.Duration) (downtime time.Duration, err error) {
	err = b.write(func(tx *bbolt.Tx) error {
		p, err := get[pulse](tx, metaBucket, pulseKey)
		if silence := now.Sub(p.Last); err == nil && silence > grace {
			p.Downtime += silence
		}
		p.Last, downtime = now, p.Downtime
		return errors.Join(put(tx, metaBucket, pulseKey, p), forgetCauses(tx, now.Add(-CauseMemory)))
	})
	return downtime, err
}

func forgetCauses(tx *bbolt.Tx, before time.Time) error {
	var old [][]byte
	for key, sealed := range entries(tx, causeBucket, nil) {
		var at time.Time
		if unseal(sealed, &at) == nil && !at.Before(before) {
			break
		}
		old = append(old, key)
	}
	var errs []error
	for _, key := range old {
		errs = append(errs, remove(tx, causeBucket, key))
	}
	return errors.Join(errs...)
}
