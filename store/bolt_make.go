package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
)

// build makes a store beside path, has fill write to it, and passes its name to
// install, so that a crash never leaves half a store at path.
func build(path string, fill func(*bolt) error, install func(built string) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("make the store's folder: %w", err)
	}
	file, err := os.CreateTemp(dir, filepath.Base(path)+".*.new")
	if err != nil {
		return fmt.Errorf("make store %s: %w", path, nameFull(err))
	}
	defer os.Remove(file.Name())
	if err := file.Close(); err != nil {
		return err
	}
	b, err := openFile(file.Name(), false)
	if err != nil {
		return err
	}
	b.db.NoSync = true
	if err := errors.Join(fill(b), nameFull(b.db.Sync()), b.close()); err != nil {
		return err
	}
	if err := install(file.Name()); err != nil {
		return err
	}
	// The new name must outlast a power cut too. Not every system can see to that.
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		return folder.Close()
	}
	return nil
}

// place moves a file to a name that is free. Unlike a rename, a link cannot
// replace what another process has just put there, but not every disk has links.
func place(from, to string) error {
	switch err := os.Link(from, to); {
	case err == nil:
		return os.Remove(from)
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("store %s: %w", to, ErrExists)
	}
	return os.Rename(from, to)
}

func createBolt(path string) error {
	err := build(path,
		func(b *bolt) error {
			return b.write(func(tx *bbolt.Tx) error { return set(tx, entry{metaBucket, formatKey, sealedFormat(format)}) })
		},
		func(built string) error { return place(built, path) },
	)
	if errors.Is(err, ErrExists) {
		return nil
	}
	return err
}

func restoreBolt(path string, backup supply, replace bool) (kept string, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if _, err := makeWay(path, replace); err != nil {
		return "", err
	}
	fill := func(b *bolt) error {
		return backup(func(batch []entry) error {
			return b.write(func(tx *bbolt.Tx) error { return b.load(tx, batch) })
		})
	}
	err = build(path, fill, func(built string) error {
		// A bot may have started meanwhile.
		occupied, err := makeWay(path, replace)
		if err != nil {
			return err
		}
		if !occupied {
			return place(built, path)
		}
		kept = path + time.Now().UTC().Format(".replaced-20060102-150405.000")
		// With a link, there is no moment at which path has no store.
		if os.Link(path, kept) != nil {
			if err := os.Rename(path, kept); err != nil {
				return err
			}
		}
		return os.Rename(built, path)
	})
	return kept, err
}

// makeWay reports whether there is a store at path, and refuses if that store
// may not be replaced.
func makeWay(path string, replace bool) (occupied bool, err error) {
	old, err := viewBolt(path)
	switch {
	case errors.Is(err, ErrNotFound):
		return false, nil
	case err == nil:
		err = old.close()
	case errors.Is(err, ErrDamaged), errors.Is(err, ErrTooNew):
		err = nil
	}
	if err == nil && !replace {
		err = fmt.Errorf("store %s: %w", path, ErrExists)
	}
	return true, err
}

// load writes entries of a backup.
func (b *bolt) load(tx *bbolt.Tx, batch []entry) error {
	for _, e := range batch {
		var err error
		if write, ok := e.asTask(); ok {
			err = b.reschedule(tx, write)
		} else if e.bucket != taskBucket {
			err = set(tx, e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
