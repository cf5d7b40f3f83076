package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"

	"go.etcd.io/bbolt"
)

func (b *bolt) get(_ context.Context, bucket string, keys ...[]byte) ([][]byte, error) {
	values := make([][]byte, len(keys))
	err := b.view(func(tx *bbolt.Tx) error {
		for i, key := range keys {
			values[i] = bytes.Clone(lookUp(tx, bucket, key))
		}
		return nil
	})
	return values, err
}

func (b *bolt) scan(_ context.Context, bucket string, prefix []byte, skip, limit int) ([][]byte, error) {
	var page [][]byte
	err := b.view(func(tx *bbolt.Tx) error {
		for _, sealed := range entries(tx, bucket, prefix) {
			if len(page) == limit {
				break
			}
			if skip--; skip < 0 {
				page = append(page, bytes.Clone(sealed))
			}
		}
		return nil
	})
	return page, err
}

func (b *bolt) walk(_ context.Context, visit func(bucket string, key, sealed []byte) error) error {
	finished := map[string][]byte{}
	for _, task := range b.leases.finishedTasks() {
		finished[string(serialOf(task))] = task.dueKey()
	}
	return b.view(func(tx *bbolt.Tx) error {
		done := map[string]bool{}
		for serial, dueKey := range finished {
			if string(lookUp(tx, dueIndex, dueKey)) == serial {
				done[string(dueKey[duePrefix:])] = true
			}
		}
		return tx.ForEach(func(name []byte, rows *bbolt.Bucket) error {
			bucket := string(name)
			if bucket == dueIndex || bucket == causeBucket || bucket == roomBucket {
				return nil
			}
			return rows.ForEach(func(key, sealed []byte) error {
				if bucket == taskBucket && done[string(key)] {
					return nil
				}
				return visit(bucket, key, sealed)
			})
		})
	})
}

func (b *bolt) commit(_ context.Context, d *draft) error {
	// A refusal comes before any write, so it need not fail the transaction
	// that this change shares with others.
	var refusal error
	err := b.write(func(tx *bbolt.Tx) error {
		if refusal = judge(tx, d); refusal == nil {
			return b.apply(tx, d)
		}
		return nil
	})
	if err != nil {
		b.leases.revoke(d.tasks)
		return fmt.Errorf("commit: %w", err)
	}
	return refusal
}

func judge(tx *bbolt.Tx, d *draft) error {
	if d.cause != "" && lookUp(tx, causeBucket, causeKey(d.cause)) != nil {
		return ErrRepeat
	}
	for _, e := range d.read {
		if !bytes.Equal(lookUp(tx, e.bucket, e.key), e.sealed) {
			return ErrConflict
		}
	}
	return nil
}

func (b *bolt) apply(tx *bbolt.Tx, d *draft) error {
	var errs []error
	if d.cause != "" {
		errs = append(errs, set(tx, entry{causeBucket, causeKey(d.cause), []byte(ascending(d.at.Unix()))}))
	}
	for _, e := range d.writes {
		errs = append(errs, set(tx, e))
	}
	for _, write := range d.tasks {
		errs = append(errs, b.reschedule(tx, write))
	}
	return errors.Join(errs...)
}

// causeKey sorts numeric causes by value, which keeps the new ones together.
func causeKey(cause string) []byte { return keyOf(ascending(len(cause)), cause) }

func (b *bolt) caused(ctx context.Context, cause string) (bool, error) {
	at, err := b.get(ctx, causeBucket, causeKey(cause))
	return at[0] != nil, err
}

func lookUp(tx *bbolt.Tx, bucket string, key []byte) []byte {
	if b := tx.Bucket([]byte(bucket)); b != nil {
		return b.Get(key)
	}
	return nil
}

// entries yields the keys that have a prefix, with their sealed values.
func entries(tx *bbolt.Tx, bucket string, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, sealed []byte) bool) {
		b := tx.Bucket([]byte(bucket))
		if b == nil {
			return
		}
		c := b.Cursor()
		for key, sealed := c.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, sealed = c.Next() {
			if !yield(key, sealed) {
				return
			}
		}
	}
}

func put(tx *bbolt.Tx, bucket string, key []byte, value any) error {
	sealed, err := seal(value)
	if err != nil {
		return err
	}
	return set(tx, entry{bucket, key, sealed})
}

// set writes an entry, or deletes its key if it has no value.
func set(tx *bbolt.Tx, e entry) (err error) {
	b := tx.Bucket([]byte(e.bucket))
	if b == nil {
		if b, err = tx.CreateBucket([]byte(e.bucket)); err != nil {
			return err
		}
	}
	if e.sealed == nil {
		return b.Delete(e.key)
	}
	return b.Put(e.key, e.sealed)
}
