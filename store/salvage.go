package store

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A PartialError says that a store, or a backup of it, could be read only in
// part. It is an [ErrDamaged].
type PartialError struct {
	Lost []string // a line for each value or run of values, for the host to read
}

func (e *PartialError) Error() string {
	const most = 20
	lines := e.Lost[:min(len(e.Lost), most)]
	if more := len(e.Lost) - most; more > 0 {
		lines = append(slices.Clip(lines), fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

func (e *PartialError) Unwrap() error { return ErrDamaged }

// lostBucket is only in a partial backup. Its values say what could not be read.
const lostBucket = "lost"

// examine tests an entry, and returns the document that it holds, if any.
func (e entry) examine() (Document, error) {
	blank, isDocument := kinds[e.bucket]
	if !isDocument {
		return nil, unseal(e.sealed, new(json.RawMessage))
	}
	doc := blank()
	if err := unseal(e.sealed, doc); err != nil {
		return nil, err
	}
	// A key has no checksum, but a document names itself.
	if _, key := doc.address(); !bytes.Equal(key, e.key) {
		return nil, fmt.Errorf("%w: it holds %s", ErrDamaged, nameOf(e.bucket, key))
	}
	return doc, nil
}

// lossIn describes what an entry of a backup shows to be lost, if anything.
func lossIn(e entry) (loss string, lost bool) {
	if _, err := e.examine(); err != nil {
		return fmt.Sprintf("%s: %v", nameOf(e.bucket, e.key), err), true
	}
	lost = e.bucket == lostBucket && unseal(e.sealed, &loss) == nil
	return loss, lost
}

// Salvage is [Restore] for a partial backup, and makes a sound store of it. It
// leaves out the damaged values, and makes every index afresh, so that none
// names a lost document or misses a saved one.
func Salvage(ctx context.Context, location string, backup io.Reader, replace bool) (kept string, err error) {
	return restore(ctx, location, backup, replace, salvage)
}

// salvage returns what a sound store holds for an entry of a partial backup.
func salvage(e entry) []entry {
	doc, err := e.examine()
	if err == nil && (e.bucket == metaBucket || e.bucket == taskBucket) {
		return []entry{e}
	}
	var d draft
	if doc == nil || d.replace(new(basis), basisOf(doc, e.sealed)) != nil {
		return nil
	}
	return lastOfEach(d.writes, byAddress)
}
