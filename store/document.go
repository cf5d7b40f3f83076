package store

import (
	"bytes"
	"context"
	"errors"
	"slices"
)

// A Document is something that is stored whole, under a name and a revision.
//
// To add a kind, write its type, its index rows and its queries in a file of
// its own, and add a line to kinds. No backend needs to change.
type Document interface {
	revision() *uint64
	address() (bucket string, key []byte)

	// indexes returns the rows by which it is found. They are kept in step
	// with it, and hold nothing that it does not. A row's key decides its value.
	indexes() []row

	// owners names the server, if any, and every user that it holds data on.
	owners() (guild string, users []string)
}

// A Version is part of every document.
type Version struct {
	Revision uint64 `json:"revision"` // 0 until it is first stored
}

func (v *Version) revision() *uint64 { return &v.Revision }

// A row is a value to put under a key. A nil value deletes the key.
type row struct {
	bucket string
	key    []byte
	value  any
}

func rowsOf(doc Document) []row { return append(doc.indexes(), ownerRows(doc)...) }

// plan judges a change's documents against what is stored, which read gives,
// and returns the rows to write. It raises the revisions of those put.
func plan(c *Change, read func(bucket string, key []byte) (sealed []byte, err error)) ([]row, error) {
	var writes []row
	for i, doc := range slices.Concat(c.Put, c.Delete) {
		bucket, key := doc.address()
		sealed, err := read(bucket, key)
		if err != nil {
			return nil, err
		}
		stored := kinds[bucket]()
		var before, after []row
		if err := unseal(sealed, stored); err == nil {
			before = rowsOf(stored)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		if *stored.revision() != *doc.revision() {
			return nil, ErrConflict
		}
		write := row{bucket: bucket, key: key}
		if i < len(c.Put) {
			if d, ok := doc.(interface{ mayReplace(Document) error }); ok {
				if err := d.mayReplace(stored); err != nil {
					return nil, err
				}
			}
			write.value, after = doc, rowsOf(doc)
		}
		for _, gone := range without(before, after) {
			writes = append(writes, row{bucket: gone.bucket, key: gone.key})
		}
		writes = append(append(writes, without(after, before)...), write)
	}
	for _, doc := range c.Put {
		*doc.revision()++
	}
	return writes, nil
}

func without(rows, others []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
		return slices.ContainsFunc(others, func(o row) bool { return o.bucket == r.bucket && bytes.Equal(o.key, r.key) })
	})
}

// list returns a page of the values whose keys have a prefix.
func list[T any](ctx context.Context, s *Store, bucket string, prefix []byte, skip, limit int) ([]T, error) {
	sealed, err := s.db.scan(ctx, bucket, prefix, skip, limit)
	return sound[T](sealed), err
}

// follow returns the documents that a page of an index names. A document's key
// is the given parts and then its name.
func follow[T Document](ctx context.Context, s *Store, index string, prefix []byte, skip, limit int, bucket string, parts ...string) ([]T, error) {
	names, err := list[string](ctx, s, index, prefix, skip, limit)
	if err != nil {
		return nil, err
	}
	keys := make([][]byte, len(names))
	for i, name := range names {
		keys[i] = keyOf(append(slices.Clip(parts), name)...)
	}
	sealed, err := s.db.get(ctx, bucket, keys...)
	return sound[T](sealed), err
}

// sound unseals values, passing over damaged ones, which [Store.Verify] reports.
func sound[T any](sealed [][]byte) []T {
	var values []T
	for _, s := range sealed {
		var value T
		if unseal(s, &value) == nil {
			values = append(values, value)
		}
	}
	return values
}
