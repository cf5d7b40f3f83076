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

func newDraft(ctx context.Context, db backend, platform string, c *Change) (*draft, error) {
	d := &draft{cause: c.Cause, at: c.At}
	if err := d.addDocuments(ctx, db, c); err != nil {
		return nil, err
	}
	longest := len(c.Cause)
	for _, write := range d.writes {
		longest = max(longest, len(write.key))
	}
	for _, id := range c.Cancel {
		d.tasks = append(d.tasks, taskWrite{key: Task{TaskID: id, Platform: platform}.key()})
	}
	for _, task := range c.Schedule {
		// Drawn by lot, it needs no counter for processes to share.
		task.Serial = 1 + rand.Uint64N(1<<62)
		task.Platform = platform
		sealed, err := seal(task)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", nameOf(taskBucket, task.key()), err)
		}
		write := taskWrite{key: task.key(), task: task, sealed: sealed}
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

// addDocuments judges a change's documents against what they replace, and
// raises the revisions of those put.
func (d *draft) addDocuments(ctx context.Context, db backend, c *Change) error {
	docs := slices.Concat(c.Put, c.Delete)
	bases := make([]*basis, len(docs))
	for i, doc := range docs {
		old, err := basisFor(ctx, db, doc)
		if err == nil && i < len(c.Put) && old.allows != nil {
			err = old.allows(doc)
		}
		if err != nil {
			return err
		}
		bases[i], d.read = old, append(d.read, old.entry)
	}
	for i, old := range bases {
		next := &basis{entry: entry{bucket: old.bucket, key: old.key}}
		if i < len(c.Put) {
			v := docs[i].version()
			v.Revision++
			sealed, err := seal(docs[i])
			if err != nil {
				return fmt.Errorf("%s: %w", nameOf(old.bucket, old.key), err)
			}
			next = basisOf(docs[i], sealed)
			v.basis = next
		}
		if err := d.replace(old, next); err != nil {
			return err
		}
	}
	return nil
}

// replace writes one document, and the index rows that change with it.
func (d *draft) replace(old, next *basis) error {
	for gone := range without(old.rows, next.rows) {
		d.writes = append(d.writes, entry{bucket: gone.bucket, key: gone.key})
	}
	for added := range without(next.rows, old.rows) {
		sealed, err := seal(added.value)
		if err != nil {
			return fmt.Errorf("%s: %w", nameOf(added.bucket, added.key), err)
		}
		d.writes = append(d.writes, entry{added.bucket, added.key, sealed})
	}
	d.writes = append(d.writes, next.entry)
	return nil
}

// lastOfEach sorts items, and keeps only the last of those that compare equal.
func lastOfEach[T any](items []T, compare func(a, b T) int) []T {
	slices.Reverse(items)
	slices.SortStableFunc(items, compare)
	return slices.CompactFunc(items, func(a, b T) bool { return compare(a, b) == 0 })
}
