package store

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"slices"
)

// A Document is something that is stored whole, under a name and a revision.
//
// To add a kind, write its type, its index rows and its queries in a file of
// its own, and add a line to kinds. No backend needs to change.
type Document interface {
	version() *Version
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

	basis *basis
}

func (v *Version) version() *Version { return v }

// A basis is what a commit needs to know of the document that it replaces. One
// that has been loaded or committed carries its own, which saves reading and
// decoding it again; the transaction still checks that those bytes stand.
type basis struct {
	entry
	revision uint64
	rows     []row
	allows   func(next Document) error // nil allows anything
}

func basisOf(doc Document, sealed []byte) *basis {
	bucket, key := doc.address()
	b := &basis{entry: entry{bucket, key, sealed}, revision: doc.version().Revision, rows: append(doc.indexes(), ownerRows(doc)...)}
	if d, ok := doc.(interface{ successors() func(Document) error }); ok {
		b.allows = d.successors()
	}
	return b
}

// basisFor returns what a document is to replace, or [ErrConflict].
func basisFor(ctx context.Context, db backend, doc Document) (*basis, error) {
	bucket, key := doc.address()
	v := doc.version()
	if b := v.basis; b != nil && b.revision == v.Revision && bytes.Equal(b.key, key) {
		return b, nil
	}
	sealed, err := db.get(ctx, bucket, key)
	if err != nil {
		return nil, err
	}
	b, stored := &basis{entry: entry{bucket: bucket, key: key}}, kinds[bucket]()
	if err := unseal(sealed[0], stored); err == nil {
		b = basisOf(stored, sealed[0])
	} else if !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	if b.revision != v.Revision {
		return nil, ErrConflict
	}
	return b, nil
}

// A row is a value under a key of an index.
type row struct {
	bucket string
	key    []byte
	value  any
}

// without yields the rows whose keys are not among the others'.
func without(rows, others []row) iter.Seq[row] {
	return func(yield func(row) bool) {
		for _, r := range rows {
			same := func(o row) bool { return o.bucket == r.bucket && bytes.Equal(o.key, r.key) }
			if !slices.ContainsFunc(others, same) && !yield(r) {
				return
			}
		}
	}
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
