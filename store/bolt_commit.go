package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"go.etcd.io/bbolt"

	"referee/rules/match"
)

// Commit applies a change. After any error the change must be rebuilt from
// what is stored.
func (b *Bolt) Commit(_ context.Context, c *Change) error {
	// A refusal comes before any write, so it need not fail the transaction
	// that this change shares with others.
	var refusal error
	err := b.write(func(tx *bbolt.Tx) error {
		var replaced []document
		if replaced, refusal = admit(tx, c); refusal != nil {
			return nil //nolint:nilerr // See above.
		}
		return b.apply(tx, c, replaced)
	})
	if err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return refusal
}

func (c *Change) documents() []document {
	var docs []document
	if c.Match != nil {
		docs = append(docs, c.Match)
	}
	for _, s := range c.Standings {
		docs = append(docs, s)
	}
	return docs
}

// causeKey sorts numeric causes by value, which keeps new ones together.
func causeKey(cause string) []byte { return keyOf(ascending(len(cause)), cause) }

// admit checks that a change may be applied, and returns the documents that
// it replaces, with an empty one for each that is new.
func admit(tx *bbolt.Tx, c *Change) ([]document, error) {
	if c.Cause != "" && tx.Bucket([]byte(causeBucket)).Get(causeKey(c.Cause)) != nil {
		return nil, ErrRepeat
	}
	var replaced []document
	for _, doc := range c.documents() {
		bucket, key := doc.address()
		old := reflect.New(reflect.TypeOf(doc).Elem()).Interface().(document)
		if err := unseal(tx.Bucket([]byte(bucket)).Get(key), old); err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		if *old.revision() != *doc.revision() {
			return nil, ErrConflict
		}
		if m, ok := old.(*Match); ok && !extends(c.Match.Record, m.Record) {
			return nil, fmt.Errorf("match %s: a record can only be appended to", m.ID)
		}
		replaced = append(replaced, old)
	}
	return replaced, nil
}

func extends(next, old *match.Record) bool {
	if old == nil {
		return true
	}
	if next == nil || next.Setup != old.Setup || next.Deal != old.Deal || len(next.Actions) < len(old.Actions) {
		return false
	}
	return slices.EqualFunc(old.Actions, next.Actions[:len(old.Actions)], func(a, b match.Action) bool {
		return a.Kind == b.Kind && a.Seat == b.Seat && a.Move == b.Move && a.At.Equal(b.At)
	})
}

func (b *Bolt) apply(tx *bbolt.Tx, c *Change, replaced []document) error {
	var errs []error
	if c.Cause != "" {
		errs = append(errs, put(tx, causeBucket, causeKey(c.Cause), c.At))
	}
	for i, doc := range c.documents() {
		*doc.revision()++
		bucket, key := doc.address()
		errs = append(errs, put(tx, bucket, key, doc), reindex(tx, replaced[i].indexes(), doc.indexes()))
	}
	for _, id := range c.Cancel {
		errs = append(errs, unschedule(tx, id, anySerial))
	}
	for _, task := range c.Schedule {
		errs = append(errs, b.schedule(tx, task))
	}
	return errors.Join(errs...)
}

// reindex touches only the entries that differ. An entry's key decides its value.
func reindex(tx *bbolt.Tx, old, next []indexEntry) error {
	within := func(entries []indexEntry, e indexEntry) bool {
		return slices.ContainsFunc(entries, func(o indexEntry) bool { return o.bucket == e.bucket && bytes.Equal(o.key, e.key) })
	}
	var errs []error
	for _, e := range old {
		if !within(next, e) {
			errs = append(errs, remove(tx, e.bucket, e.key))
		}
	}
	for _, e := range next {
		if !within(old, e) {
			errs = append(errs, put(tx, e.bucket, e.key, e.value))
		}
	}
	return errors.Join(errs...)
}
