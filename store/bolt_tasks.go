package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"go.etcd.io/bbolt"
)

// leases records who has which task. Only one process can have the file open,
// so this need not be on disk, and a restart frees every task at once.
type leases struct {
	mu   sync.Mutex
	held map[string]lease // by the task's key

	// finished holds, by serial, the tasks to delete with the next write. Were
	// they lost, the tasks would only be done again.
	finished map[uint64]Task
}

type lease struct {
	platform string
	serial   uint64
	until    time.Time
	working  bool // it was claimed, and has not been postponed
}

func newLeases() leases { return leases{held: map[string]lease{}, finished: map[uint64]Task{}} }

// grant leases a task to its committer.
func (l *leases) grant(task Task) {
	key := string(task.key())
	l.mu.Lock()
	defer l.mu.Unlock()
	if held := l.held[key]; !held.working || !held.until.After(task.Due) {
		l.held[key] = lease{platform: task.Platform, serial: task.Serial, until: task.Lease}
	}
}

// revoke takes back what was granted in a transaction that then failed.
func (l *leases) revoke(writes []taskWrite) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, write := range writes {
		if write.task != nil && l.held[string(write.key)].serial == write.task.Serial {
			delete(l.held, string(write.key))
		}
	}
}

func (l *leases) finishedTasks() []Task {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.finished))
}

func (l *leases) forget(deleted []Task) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, task := range deleted {
		delete(l.finished, task.Serial)
	}
}

// duePrefix is how much of a key in the due index comes before the task's key.
const duePrefix = 17

func dueAt(t time.Time) []byte  { return keyOf(ascending(t.UnixMicro())) }
func (t Task) dueKey() []byte   { return append(dueAt(t.Due), t.key()...) }
func (t Task) dueIndex() string { return indexOn(t.Platform, dueIndex) }
func serialOf(t Task) []byte    { return binary.BigEndian.AppendUint64(nil, t.Serial) }

func (b *bolt) claim(_ context.Context, platform string, now, until time.Time, limit int) ([]Task, error) {
	l := &b.leases
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.held, func(_ string, held lease) bool {
		// Another platform's leases are on its own clock.
		return held.platform == platform && !held.working && !held.until.After(now)
	})
	var claimed []Task
	latest := dueAt(now)
	err := b.view(func(tx *bbolt.Tx) error {
		for dueKey, serial := range entries(tx, indexOn(platform, dueIndex), nil) {
			if len(claimed) >= limit || bytes.Compare(dueKey[:duePrefix], latest) > 0 {
				break
			}
			key := dueKey[duePrefix:]
			held := l.held[string(key)].until.After(now)
			if _, finished := l.finished[binary.BigEndian.Uint64(serial)]; held || finished {
				continue
			}
			// A damaged task is passed over. Verify reports it.
			var task Task
			if unseal(lookUp(tx, taskBucket, key), &task) == nil && bytes.Equal(serialOf(task), serial) {
				l.held[string(key)] = lease{platform: task.Platform, serial: task.Serial, until: until, working: true}
				claimed = append(claimed, task)
			}
		}
		return nil
	})
	return claimed, err
}

func (b *bolt) finish(_ context.Context, task Task) error {
	l, key := &b.leases, string(task.key())
	l.mu.Lock()
	defer l.mu.Unlock()
	if held := l.held[key]; held.serial == task.Serial {
		delete(l.held, key)
	} else if held.working {
		return nil
	}
	l.finished[task.Serial] = task
	return nil
}

func (b *bolt) postpone(_ context.Context, task Task, until time.Time) error {
	l, key := &b.leases, string(task.key())
	l.mu.Lock()
	defer l.mu.Unlock()
	if held, ok := l.held[key]; ok && held.serial == task.Serial {
		l.held[key] = lease{platform: task.Platform, serial: task.Serial, until: until}
	}
	return nil
}

// reschedule replaces a task, or cancels it.
func (b *bolt) reschedule(tx *bbolt.Tx, write taskWrite) error {
	var old Task
	if unseal(lookUp(tx, taskBucket, write.key), &old) == nil {
		if err := set(tx, entry{bucket: old.dueIndex(), key: old.dueKey()}); err != nil {
			return err
		}
	}
	task := write.task
	if err := set(tx, entry{taskBucket, write.key, write.sealed}); err != nil || task == nil {
		return err
	}
	if !task.Lease.IsZero() {
		b.leases.grant(*task)
	}
	return set(tx, entry{task.dueIndex(), task.dueKey(), serialOf(*task)})
}

// unscheduleFinished deletes a task, unless another has replaced it.
func unscheduleFinished(tx *bbolt.Tx, task Task) error {
	dueKey := task.dueKey()
	if !bytes.Equal(lookUp(tx, task.dueIndex(), dueKey), serialOf(task)) {
		return nil
	}
	return errors.Join(set(tx, entry{bucket: task.dueIndex(), key: dueKey}), set(tx, entry{bucket: taskBucket, key: dueKey[duePrefix:]}))
}

func (b *bolt) beat(_ context.Context, beat heartbeat) (pulse, error) {
	var p pulse
	err := b.write(func(tx *bbolt.Tx) error {
		p = pulseIn(lookUp(tx, metaBucket, beat.key())).after(beat)
		return errors.Join(put(tx, metaBucket, beat.key(), p), forgetCauses(tx, beat.now.Add(-CauseMemory)))
	})
	return p, err
}
