// Package backups gets a store's backups into files: on request, from a bot
// that has the store open, and at intervals.
package backups

import (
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
		if fetchErr := fetch(ctx, location, w); fetchErr != nil {
			return fmt.Errorf("%w, which did not hand over a backup: %w", err, fetchErr)
		}
		return nil
	}
	if err != nil {
		return err
	}
	return errors.Join(st.Backup(ctx, w), st.Close())
}

const unfinished = ".part"

// Save makes a file, for its owner's eyes only, of the backup that write gives.
// The file appears only once it has been read back whole. It takes the place of
// an earlier backup, but of nothing else.
func Save(ctx context.Context, path string, write func(io.Writer) error) error {
	if err := checkReplaceable(ctx, path); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*"+unfinished)
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if err := errors.Join(store.CheckBackup(ctx, file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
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
