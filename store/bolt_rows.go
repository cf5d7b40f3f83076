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
	err := b.db.View(func(tx *bbolt.Tx) error {
		for i, key := range keys {
			values[i] = bytes.Clone(lookUp(tx, bucket, key))
		}
		return nil
	})
	return values, err
}

func (b *bolt) scan(_ context.Context, bucket string, prefix []byte, skip, limit int) ([][]byte, error) {
	var page [][]byte
	err := b.db.View(func(tx *bbolt.Tx) error {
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
	return b.db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
			return bucket.ForEach(func(key, sealed []byte) error { return visit(string(name), key, sealed) })
		})
	})
}

func (b *bolt) commit(_ context.Context, c *Change) error {
	// A refusal comes before any write, so it need not fail the transaction
	// that this change shares with others.
	var refusal error
	err := b.write(func(tx *bbolt.Tx) error {
		// Sorting numeric causes by value keeps the new ones together.
		cause := keyOf(ascending(len(c.Cause)), c.Cause)
		if c.Cause != "" && lookUp(tx, causeBucket, cause) != nil {
			refusal = ErrRepeat
			return nil
		}
		var rows []row
		if rows, refusal = plan(c, func(bucket string, key []byte) ([]byte, error) { return lookUp(tx, bucket, key), nil }); refusal != nil {
			return nil //nolint:nilerr // See above.
		}
		if c.Cause != "" {
			rows = append(rows, row{causeBucket, cause, c.At})
		}
		return b.apply(tx, rows, c)
	})
	if err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return refusal
}

func (b *bolt) apply(tx *bbolt.Tx, rows []row, c *Change) error {
	var errs []error
	for _, r := range rows {
		if r.value == nil {
			errs = append(errs, remove(tx, r.bucket, r.key))
		} else {
			errs = append(errs, put(tx, r.bucket, r.key, r.value))
		}
	}
	for _, id := range c.Cancel {
		errs = append(errs, unschedule(tx, id, anySerial))
	}
	for _, task := range c.Schedule {
		errs = append(errs, b.schedule(tx, task))
	}
	return errors.Join(errs...)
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

func get[T any](tx *bbolt.Tx, bucket string, key []byte) (T, error) {
	var value T
	err := unseal(lookUp(tx, bucket, key), &value)
	return value, err
}

func put(tx *bbolt.Tx, bucket string, key []byte, value any) error {
	sealed, err := seal(value)
	if err != nil {
		return err
	}
	b, err := tx.CreateBucketIfNotExists([]byte(bucket))
	if err != nil {
		return err
	}
	return b.Put(key, sealed)
}

func remove(tx *bbolt.Tx, bucket string, key []byte) error {
	if b := tx.Bucket([]byte(bucket)); b != nil {
		return b.Delete(key)
	}
	return nil
}
