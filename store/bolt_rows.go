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
		errs = append(errs, noteCause(tx, d.cause, d.at))
	}
	for _, e := range d.writes {
		errs = append(errs, set(tx, e))
	}
	for _, write := range d.tasks {
		errs = append(errs, b.reschedule(tx, write))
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
	if e.bucket == matchBucket && isPacked(e.sealed) {
		// The match has just shrunk, after its size split the page around it. bbolt
		// joins thin pages only after a deletion, and only those under half this full.
		b.FillPercent = 0.95
		if err := b.Delete(e.key); err != nil {
			return err
		}
	}
	return b.Put(e.key, e.sealed)
}
