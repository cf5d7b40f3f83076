package store

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// A draft is a change that has been judged and turned into bytes. All of that
// happens before its transaction, which then has only to see that what was read
// still stands, and so holds up other writers as little as it can.
type draft struct {
	cause string
	at    time.Time

	read   []entry // in order, one to an address
	writes []entry // likewise
	tasks  []taskWrite
}

// An entry is a sealed value at its address, or the lack of one.
type entry struct {
	bucket string
	key    []byte
	sealed []byte
}

func byAddress(a, b entry) int {
	return cmp.Or(cmp.Compare(a.bucket, b.bucket), bytes.Compare(a.key, b.key))
}

// A taskWrite schedules a task or, if it has none, cancels one.
type taskWrite struct {
	key    []byte
	task   *Task
	sealed []byte
}

// maxKey is within what both backends can index.
const maxKey = 2000

func newDraft(ctx context.Context, db backend, c *Change) (*draft, error) {
	d := &draft{cause: c.Cause, at: c.At}
	rows, err := plan(c, func(bucket string, key []byte) ([]byte, error) {
		sealed, err := db.get(ctx, bucket, key)
		if err != nil {
			return nil, err
		}
		d.read = append(d.read, entry{bucket, key, sealed[0]})
		return sealed[0], nil
	})
	if err != nil {
		return nil, err
	}
	longest := len(c.Cause)
	for _, r := range rows {
		write := entry{bucket: r.bucket, key: r.key}
		if r.value != nil {
			if write.sealed, err = seal(r.value); err != nil {
				return nil, fmt.Errorf("%s: %w", nameOf(r.bucket, r.key), err)
			}
		}
		d.writes, longest = append(d.writes, write), max(longest, len(r.key))
	}
	for _, id := range c.Cancel {
		d.tasks = append(d.tasks, taskWrite{key: id.key()})
	}
	for _, task := range c.Schedule {
		// Drawn by lot, it needs no counter for processes to share.
		task.Serial = 1 + rand.Uint64N(1<<62)
		write := taskWrite{key: task.key(), task: task}
		if write.sealed, err = seal(task); err != nil {
			return nil, fmt.Errorf("%s: %w", nameOf(taskBucket, write.key), err)
		}
		d.tasks, longest = append(d.tasks, write), max(longest, len(write.key))
	}
	if longest > maxKey {
		return nil, fmt.Errorf("a name in the change has %d bytes, and the limit is %d", longest, maxKey)
	}
	// Writers who lock in one order cannot deadlock.
	slices.Reverse(d.read) // so that the first reading is the one kept
	d.read, d.writes = lastOfEach(d.read, byAddress), lastOfEach(d.writes, byAddress)
	d.tasks = lastOfEach(d.tasks, func(a, b taskWrite) int { return bytes.Compare(a.key, b.key) })
	return d, nil
}

// lastOfEach sorts items, and keeps only the last of those that compare equal.
func lastOfEach[T any](items []T, compare func(a, b T) int) []T {
	slices.Reverse(items)
	slices.SortStableFunc(items, compare)
	return slices.CompactFunc(items, func(a, b T) bool { return compare(a, b) == 0 })
}
