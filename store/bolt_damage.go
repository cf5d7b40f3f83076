package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"strings"

	"go.etcd.io/bbolt"
)

// walk steps over pages that cannot be read, and names them at the end.
func (b *bolt) walk(_ context.Context, visit func(bucket string, key, sealed []byte) error) error {
	finished := b.leases.finishedTasks()
	var lost []string
	if b.db.IsReadOnly() && b.rolledBack != nil {
		lost = append(lost, b.rolledBack.Error())
	}
	err := b.view(func(tx *bbolt.Tx) error {
		done := map[string]bool{}
		for _, task := range finished {
			if bytes.Equal(lookUp(tx, task.dueIndex(), task.dueKey()), serialOf(task)) {
				done[string(task.key())] = true
			}
		}
		return tx.ForEach(func(name []byte, rows *bbolt.Bucket) error {
			bucket := string(name)
			if kind, _, _ := strings.Cut(bucket, ":"); slices.Contains([]string{dueIndex, causeBucket, firstCauseBucket, roomBucket}, kind) {
				return nil
			}
			gaps, err := walkBucket(bucket, rows, func(key, sealed []byte) error {
				if bucket == taskBucket && done[string(key)] {
					return nil
				}
				return visit(bucket, key, sealed)
			})
			lost = append(lost, gaps...)
			return err
		})
	})
	if err == nil && lost != nil {
		return &PartialError{Lost: lost}
	}
	return err
}

// walkBucket visits what can be read of a bucket, and describes the gaps.
//
// A cursor that has panicked at a damaged page still points at that page's
// place in its parent, so its next step is to the page after.
func walkBucket(bucket string, rows *bbolt.Bucket, visit func(key, sealed []byte) error) (gaps []string, err error) {
	cursor := rows.Cursor()
	var key, sealed, lastKey []byte
	var ended, inGap bool
	for step := cursor.First; !ended; step = cursor.Next {
		// Copying them finds out now if they point outside the file.
		unreadable := guard(func() error {
			k, v := step()
			if ended = k == nil; !ended && (len(k) == 0 || len(k) > maxKey || len(v) > maxField) {
				return ErrDamaged
			}
			key, sealed = append(key[:0], k...), append(sealed[:0], v...)
			return nil
		})
		if unreadable != nil {
			inGap = true
			continue
		}
		if inGap {
			gaps, inGap = append(gaps, describeGap(bucket, lastKey, key)), false
		}
		if !ended {
			if err := visit(key, sealed); err != nil {
				return gaps, err
			}
			lastKey = append(lastKey[:0], key...)
		}
	}
	return gaps, nil
}

// describeGap takes the keys on either side of it. One is empty at either end of the bucket.
func describeGap(bucket string, after, before []byte) string {
	switch {
	case len(after) == 0 && len(before) == 0:
		return fmt.Sprintf("%s: none can be read", bucket)
	case len(after) == 0:
		return fmt.Sprintf("%s: those before %q cannot be read", bucket, nameOf("", before))
	case len(before) == 0:
		return fmt.Sprintf("%s: those after %q cannot be read", bucket, nameOf("", after))
	}
	return fmt.Sprintf("%s: those between %q and %q cannot be read", bucket, nameOf("", after), nameOf("", before))
}

// A bbolt file starts with two header pages, which commits write in turn. If
// one is damaged, bbolt silently uses the other, though it may be a commit
// behind. It offers no way to ask, so this reads them itself.
const (
	pageHeadSize = 16 // every page starts with its number in 8 bytes, and its kind in 2
	freeListKind = 0x10

	// These are places in a header page.
	freeListAt = pageHeadSize + 32
	commitAt   = pageHeadSize + 48
	checksumAt = pageHeadSize + 56 // FNV-1a, of all that comes between it and the page's head
)

var (
	errRolledBack = errors.New("one of the file's two header pages is damaged, so the last change made to it may have been lost")
	errFreeList   = fmt.Errorf("%w: the file's list of free pages cannot be read; a backup of it will lack nothing for that", ErrDamaged)
)

// inspect notes the damage that reading every value would not show. Nothing
// may be writing to the file.
func (b *bolt) inspect() error {
	file, err := os.Open(b.db.Path())
	if err != nil {
		return err
	}
	defer file.Close()
	number := binary.NativeEndian.Uint64
	// What cannot be read stays blank, and so counts as damaged.
	startOf := func(page uint64) []byte {
		start := make([]byte, checksumAt+8)
		_, _ = file.ReadAt(start, int64(page)*int64(b.db.Info().PageSize))
		return start
	}
	var newest []byte
	for page := range uint64(2) {
		header, sum := startOf(page), fnv.New64a()
		sum.Write(header[pageHeadSize:checksumAt])
		if sum.Sum64() != number(header[checksumAt:]) {
			b.rolledBack = errRolledBack
		} else if newest == nil || number(header[commitAt:]) > number(newest[commitAt:]) {
			newest = header
		}
	}
	if newest != nil {
		want := binary.NativeEndian.AppendUint16(bytes.Clone(newest[freeListAt:][:8]), freeListKind)
		if !bytes.HasPrefix(startOf(number(want)), want) {
			b.unwritable = errFreeList
		}
	}
	return nil
}
