// Package store keeps documents, such as matches and standings, and the work
// that is due.
//
// There is one way to write: a [Change], committed whole or not at all, and on
// disk before Commit returns. A change names the revision that it expects of
// everything that it replaces. On [ErrConflict] the caller reloads and judges
// again, so no transaction or lock ever leaves this package, and any number of
// callers may share a store.
//
// Every stored value carries a format number and a checksum. A damaged value
// gives [ErrDamaged] to whoever asks for it, and troubles nobody else.
//
// What is stored, and how it is indexed and queried, is written once, over a
// small backend that knows only ordered keys and tasks. There are two: a bbolt
// file, for one process, and PostgreSQL, for any number.
package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"
)

// The errors that callers tell apart.
var (
	// ErrNotFound means that nothing is stored under that name.
	ErrNotFound = errors.New("not found")

	// ErrConflict means that something in a change was written by someone else
	// after the caller read it. Nothing was changed.
	ErrConflict = errors.New("changed by someone else")

	// ErrRepeat means that a change with the same cause was committed before.
	ErrRepeat = errors.New("already applied")

	// ErrExists means that a restore would replace a store.
	ErrExists = errors.New("there is a store there already")

	// ErrInUse means that another process has the store open.
	ErrInUse = errors.New("in use by another process")

	// ErrFull means that there is no room on the disk. Nothing was changed.
	ErrFull = errors.New("the disk is full")

	// ErrDamaged means that the store, or one value in it, cannot be trusted.
	ErrDamaged = errors.New("damaged")

	// ErrTooNew means that a later version of the program wrote the store.
	ErrTooNew = errors.New("written by a newer version of referee")
)

// A Store is safe for concurrent use.
type Store struct {
	db        backend
	platform  string
	platforms *platforms
	health    health
	beating   sync.Mutex // held for the whole of a heartbeat
}

// A backend is a database. The methods that it shares with [Store] are
// documented there.
type backend interface {
	// get returns the sealed value under each key, or nil where there is none.
	get(ctx context.Context, bucket string, keys ...[]byte) ([][]byte, error)

	// scan returns a page of the sealed values whose keys have a prefix, in
	// the order of their keys.
	scan(ctx context.Context, bucket string, prefix []byte, skip, limit int) ([][]byte, error)

	// walk visits every document, index row and task, as of one moment. The
	// bytes are good only during the visit. If it could visit only some, it
	// gives a [PartialError].
	walk(ctx context.Context, visit func(bucket string, key, sealed []byte) error) error

	// commit applies a draft in one durable transaction, unless its cause is
	// known or something that it read has changed.
	commit(ctx context.Context, d *draft) error

	// caused reports whether a change with that cause has been committed.
	caused(ctx context.Context, cause string) (bool, error)

	claim(ctx context.Context, platform string, now, until time.Time, limit int) ([]Task, error)
	finish(ctx context.Context, task Task) error
	postpone(ctx context.Context, task Task, until time.Time) error
	beat(ctx context.Context, beat heartbeat) (pulse, error)
	close() error
}

// Open opens the store at a location, which is the path of a file or a
// postgres:// URL, and makes it if there is none. A file is for its owner's
// eyes only, and one that is refused is left untouched. A store of an earlier
// format is upgraded.
func Open(location string) (*Store, error) {
	if IsPostgres(location) {
		return wrap(openPostgres(location))
	}
	return wrap(openBolt(location))
}

// View opens a store for reading only. If there is none, it gives [ErrNotFound].
func View(location string) (*Store, error) {
	if IsPostgres(location) {
		return wrap(viewPostgres(location))
	}
	return wrap(viewBolt(location))
}

func wrap(db backend, err error) (*Store, error) {
	if err != nil {
		return nil, err
	}
	return new(platforms).add(db, "", hangTime), nil
}

// A Change is everything that follows from one event.
//
// Each document in it holds the revision that was read, or 0 if it is new.
// A successful commit raises those revisions, and numbers the tasks.
type Change struct {
	// Cause, if set, identifies the event. For at least [CauseMemory], another
	// change with the same cause gives [ErrRepeat].
	Cause string
	At    time.Time

	Put    []Document
	Delete []Document

	Schedule []*Task  // each replaces any task with its ID
	Cancel   []TaskID // these need not exist
}

// CauseMemory is how long a store remembers the cause of a change.
const CauseMemory = time.Hour

// Commit applies a change. After any error the change must be rebuilt from
// what is stored.
func (s *Store) Commit(ctx context.Context, c *Change) error {
	d, err := newDraft(ctx, s.db, s.platform, c)
	if err == nil {
		began := wallClock()
		err = s.db.commit(ctx, d)
		s.platforms.each(func(h *health) { h.watchCommit(began, d, err) })
		if errors.Is(err, ErrConflict) {
			return cmp.Or(s.damageAt(ctx, d.read), err)
		}
		s.announce(c) // after some errors it may have been applied all the same
		return err
	}
	// A repeat usually conflicts too, with its own first coming.
	if c.Cause != "" && errors.Is(err, ErrConflict) {
		if repeat, _ := s.db.caused(ctx, c.Cause); repeat {
			return ErrRepeat
		}
	}
	return err
}

// damageAt tells a value that has been damaged since it was read from one that
// somebody has changed.
func (s *Store) damageAt(ctx context.Context, read []entry) error {
	for _, e := range read {
		sealed, err := s.db.get(ctx, e.bucket, e.key)
		if err == nil && errors.Is(unseal(sealed[0], new(json.RawMessage)), ErrDamaged) {
			return fmt.Errorf("%s: %w", nameOf(e.bucket, e.key), ErrDamaged)
		}
	}
	return nil
}

// Load fills in a document, of which only the fields that name it are set. If
// none is stored, it gives [ErrNotFound] and leaves the document as it was.
func (s *Store) Load(ctx context.Context, doc Document) error {
	bucket, key := doc.address()
	began := wallClock()
	sealed, err := s.db.get(ctx, bucket, key)
	s.platforms.watch(began, err)
	if err == nil {
		err = unseal(sealed[0], doc)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", nameOf(bucket, key), err)
	}
	doc.version().basis = basisOf(doc, sealed[0])
	return nil
}

// Verify reads the whole store. It checks every checksum, and passes every
// document to visit. It returns what is wrong, with visit's errors.
func (s *Store) Verify(ctx context.Context, visit func(Document) error) error {
	var faults []error
	err := s.db.walk(ctx, func(bucket string, key, sealed []byte) error {
		doc, err := entry{bucket, key, sealed}.examine()
		if doc != nil {
			err = visit(doc)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", nameOf(bucket, key), err))
		}
		return ctx.Err()
	})
	if file, ok := s.db.(*bolt); ok {
		faults = append(faults, file.unwritable)
	}
	return errors.Join(append(faults, err)...)
}

// Warning returns what the host should know of damage that the store has
// opened in spite of, or nil. The next commit hides the signs of it.
func (s *Store) Warning() error {
	if file, ok := s.db.(*bolt); ok {
		return file.rolledBack
	}
	return nil
}

// Ping reports whether the store can be read.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.db.get(ctx, metaBucket, formatKey)
	return err
}

// Close lets go of the database.
func (s *Store) Close() error { return s.db.close() }
