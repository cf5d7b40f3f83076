package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The buckets that are neither documents nor their indexes.
const (
	metaBucket  = "meta"   // formatKey, pulseKey
	taskBucket  = "tasks"  // subject, name: Task
	dueIndex    = "due"    // due, subject, name: Task
	causeBucket = "causes" // length, cause: when it was committed
)

var formatKey, pulseKey = keyOf("format"), keyOf("pulse")

// bolt is the backend in one bbolt file, which one process has open at a time.
// A bucket is made when it is first written to.
type bolt struct {
	db     *bbolt.DB
	writes writeQueue
	leases leases
}

// lockWait is how long to wait for another process to let go of the file.
const lockWait = 200 * time.Millisecond

// Open opens the store in the file at path, making it if there is none, for its owner's
// eyes only. A file that it refuses is left untouched.
func Open(path string) (*Store, error) {
	look, err := View(path)
	switch {
	case errors.Is(err, ErrNotFound):
		err = create(path)
	case err == nil:
		err = look.Close()
	}
	if err != nil {
		return nil, err
	}
	b, err := open(path, false)
	if err != nil {
		return nil, err
	}
	return &Store{b}, nil
}

// View opens the store at path for reading only. If there is none, it
// gives [ErrNotFound].
func View(path string) (*Store, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("store %s: %w", path, ErrNotFound)
	case err != nil:
		return nil, fmt.Errorf("store: %w", err)
	case info.IsDir():
		return nil, fmt.Errorf("store %s: it is a folder, and must be a file", path)
	case info.Size() == 0:
		// bbolt would take it for a new store, and so hide the loss.
		return nil, fmt.Errorf("store %s: %w: the file is empty", path, ErrDamaged)
	}
	b, err := open(path, true)
	if err != nil {
		return nil, err
	}
	if err := b.db.View(vet); err != nil {
		return nil, errors.Join(fmt.Errorf("store %s: %w", path, err), b.db.Close())
	}
	return &Store{b}, nil
}

func open(path string, readOnly bool) (*bolt, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, ReadOnly: readOnly, FreelistType: bbolt.FreelistMapType})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("store %s: %w", path, ErrInUse)
	case errors.As(err, new(*fs.PathError)):
		return nil, fmt.Errorf("store: %w", err)
	case err != nil:
		return nil, fmt.Errorf("store %s: %w: %w", path, ErrDamaged, err)
	}
	return &bolt{db: db, writes: writeQueue{turn: make(chan struct{}, 1)}, leases: newLeases()}, nil
}

// create makes a store beside path and moves it there, so that a crash never
// leaves half of one.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fmt.Errorf("make the store's folder: %w", err)
	}
	draft := fmt.Sprintf("%s.%d.new", path, os.Getpid())
	b, err := open(draft, false)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := errors.Join(b.db.Update(prepare), b.db.Close()); err != nil {
		return fmt.Errorf("make store %s: %w", path, err)
	}
	// Unlike a rename, a link cannot replace a store that another process has
	// just made. Some file systems have no links.
	if err := os.Link(draft, path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft, path)
	}
	return nil
}

func prepare(tx *bbolt.Tx) error {
	for _, name := range []string{taskBucket, dueIndex, causeBucket} {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	return put(tx, metaBucket, formatKey, format)
}

// vet refuses a file that is not a whole store of a format that we know.
func vet(tx *bbolt.Tx) error {
	// bbolt would crash on reading a page that has been cut off.
	if info, err := os.Stat(tx.DB().Path()); err == nil && info.Size() < tx.Size() {
		return fmt.Errorf("%w: the file has been cut short, to %d of its %d bytes", ErrDamaged, info.Size(), tx.Size())
	}
	stored, err := get[int](tx, metaBucket, formatKey)
	switch {
	case errors.Is(err, ErrNotFound):
		return fmt.Errorf("%w: it is not a referee store", ErrDamaged)
	case err == nil && stored > format:
		return fmt.Errorf("%w (format %d)", ErrTooNew, stored)
	}
	return err
}

// close first notes the tasks that have been finished.
func (b *bolt) close() error {
	var err error
	if !b.db.IsReadOnly() {
		err = b.write(func(*bbolt.Tx) error { return nil })
	}
	return errors.Join(err, b.db.Close())
}
