package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"referee/cmd/referee/internal/backups"
	"referee/cmd/referee/internal/config"
	"referee/cmd/referee/internal/progress"
	"referee/store"
)

type backupCmd struct {
	dataFlag
	File string `arg:"" help:"Where to write the backup. An earlier backup there is replaced."`
}

// Run backs the store up, whether or not the bot is running.
func (b backupCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	var written progress.Meter
	stop := progress.Show(term.err, func() string { return "Backing up: " + written.String() })
	err := backups.Save(ctx, b.File, func(w io.Writer) error { return backups.Take(ctx, c.Store, io.MultiWriter(w, &written)) })
	stop()
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%w, so there is nothing to back up; \"referee check\" shows where the store is set to be. "+
			"If the classroom was started with --data, give the same here", err)
	}
	if backups.IsPartial(err) {
		return fmt.Errorf("store %s is damaged, so the backup is only partial. It lacks:\n%w\n"+
			"The rest is saved as %s, which \"referee restore\" can make into a sound store. No whole backup was replaced",
			config.Mask(c.Store), err, b.File+backups.Partial)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(term.out, "Backed up %s to %s (%s).\n", config.Mask(c.Store), b.File, &written)
	return err
}

type restoreCmd struct {
	dataFlag
	Replace bool   `help:"Replace the store that is there, keeping a copy of it."`
	File    string `arg:"" help:"A backup."`
}

// Run makes the store from a backup. From a partial one, it makes a store of
// what there is, and fails with a list of what there is not.
func (r restoreCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	file, err := openRereadable(r.File)
	if err != nil {
		return fmt.Errorf("restore %s: %w", r.File, err)
	}
	defer file.Close()
	restore := store.Restore
	lacks := readAll(term, file, "Checking", func(backup io.Reader) error { return store.CheckBackup(ctx, backup) })
	if backups.IsPartial(lacks) {
		restore = store.Salvage
	} else if lacks != nil {
		return fmt.Errorf("restore %s: %w", r.File, lacks)
	}
	var kept string
	try := func(replace bool) error {
		return readAll(term, file, "Restoring", func(backup io.Reader) (err error) {
			kept, err = restore(ctx, c.Store, backup, replace)
			return err
		})
	}
	err = try(false)
	if errors.Is(err, store.ErrExists) && r.Replace {
		// A file is kept by the restore itself; a database has to be copied first.
		if store.IsPostgres(c.Store) {
			old := backupCmd{File: filepath.Join(filepath.Dir(r.File), time.Now().UTC().Format("replaced-20060102-150405.000.backup"))}
			if err := old.Run(ctx, term, c); backups.IsPartial(err) {
				fmt.Fprintf(term.out, "The old store is damaged. What could be read of it is kept as %s.\n", old.File+backups.Partial)
			} else if err != nil {
				return fmt.Errorf("keep a copy of the old store: %w", err)
			}
		}
		err = try(true)
	}
	switch {
	case errors.Is(err, store.ErrExists):
		return fmt.Errorf("%w, and it was left alone; \"referee restore --replace\" replaces it, and keeps a copy", err)
	case errors.Is(err, store.ErrInUse):
		return fmt.Errorf("%w: stop the bot first, or the classroom", err)
	case err != nil:
		return fmt.Errorf("restore %s: %w", r.File, err)
	case kept != "":
		fmt.Fprintf(term.out, "The old store is kept as %s.\n", kept)
	}
	if lacks != nil {
		return fmt.Errorf("%s is only a partial backup. The store %s now holds all that it has, and can be used, but lacks:\n%w",
			r.File, config.Mask(c.Store), lacks)
	}
	_, err = fmt.Fprintf(term.out, "Restored %s from %s.\n", config.Mask(c.Store), r.File)
	return err
}

// openRereadable opens a file. What comes down a pipe is first copied to a
// temporary file with no name.
func openRereadable(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if _, err := file.Seek(0, io.SeekStart); err == nil {
		return file, nil
	}
	defer file.Close()
	copied, err := os.CreateTemp("", "referee-restore")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(copied.Name()) // where an open file cannot be removed, it is left for the system
	if _, err := io.Copy(copied, file); err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}

// readAll lends out a file from its start, and shows how far through it use has got.
func readAll(term terminal, file *os.File, doing string, use func(io.Reader) error) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	var read progress.Meter
	defer progress.Show(term.err, func() string { return fmt.Sprintf("%s: %d%%", doing, min(100, 100*read.Load()/max(info.Size(), 1))) })()
	return use(io.TeeReader(io.NewSectionReader(file, 0, info.Size()), &read))
}
