// Package backups gets a store's backups into files: on request, from a bot
// that has the store open, and at intervals. Only that bot can write to the
// store, so a new teacher's link is asked of it in the same way as a backup.
package backups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"referee/store"
)

// Take writes a backup of the store at a location, whether or not a bot has it open.
func Take(ctx context.Context, location string, w io.Writer) error {
	st, err := store.View(location)
	if errors.Is(err, store.ErrInUse) {
		if err := fetch(ctx, location, w); err != nil {
			return fmt.Errorf("the process that has %s open did not hand over a backup: %w", location, err)
		}
		return nil
	}
	if err != nil {
		return err
	}
	return errors.Join(st.Backup(ctx, w), st.Close())
}

// These end the names of backups that are not whole.
const (
	unfinished = ".part" // it is being written

	// Partial is for a backup of a store that could be read only in part.
	Partial = ".partial"
)

// Save makes a file, for its owner's eyes only, of the backup that write gives.
// The file appears only once it has been read back. It takes the place of an
// earlier backup, but of nothing else.
//
// A partial backup goes under path + [Partial] instead, and then the error is a
// [store.PartialError].
func Save(ctx context.Context, path string, write func(io.Writer) error) error {
	if err := checkReplaceable(ctx, path); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*"+unfinished)
	if err != nil {
		return notWritten(path, err)
	}
	defer os.Remove(file.Name())
	defer file.Close()
	watched := &watchedWriter{to: file}
	switch err := write(watched); {
	case watched.err != nil: // whatever write has made of it
		return notWritten(path, watched.err)
	case err != nil && !IsPartial(err):
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	verdict := store.CheckBackup(ctx, file)
	if IsPartial(verdict) {
		path += Partial
		if err := checkNotWhole(ctx, path); err != nil {
			return err
		}
	} else if verdict != nil {
		return verdict
	}
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return notWritten(path, err)
	}
	return cmp.Or(os.Rename(file.Name(), path), verdict)
}

// IsPartial reports whether an error says that a backup is only partial.
func IsPartial(err error) bool { return errors.As(err, new(*store.PartialError)) }

// notWritten puts the name that the user gave in place of the temporary one.
func notWritten(path string, err error) error {
	return fmt.Errorf("write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// A watchedWriter remembers the first error in writing.
type watchedWriter struct {
	to  io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.to.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// checkNotWhole is checkReplaceable for a partial backup, which may not replace
// a whole one, whatever that has been named.
func checkNotWhole(ctx context.Context, path string) error {
	if err := checkReplaceable(ctx, path); err != nil {
		return err
	}
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if store.CheckBackup(ctx, file) == nil {
			return fmt.Errorf("the store is damaged, and a partial backup would replace %s, which is whole: choose another name", path)
		}
	}
	return nil
}

func checkReplaceable(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is a folder or a device: name a file", path)
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	const heading = 64
	if errors.Is(store.CheckBackup(ctx, io.LimitReader(file, heading)), store.ErrNotBackup) {
		return fmt.Errorf("%s is there already and is not a backup, so it was left alone: choose another name", path)
	}
	return nil
}
