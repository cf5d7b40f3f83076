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
	File string `arg:"" help:"Where to write the backup. An earlier backup there is replaced."`
}

// Run backs the store up, whether or not the bot is running.
func (b backupCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	var written progress.Meter
	stop := progress.Show(term.err, func() string { return "Backing up: " + written.String() })
	err := backups.Save(ctx, b.File, func(w io.Writer) error { return backups.Take(ctx, c.Store, io.MultiWriter(w, &written)) })
	stop()
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%w, so there is nothing to back up; \"referee check\" shows where the store is set to be", err)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(term.out, "Backed up %s to %s (%s).\n", config.Mask(c.Store), b.File, &written)
	return err
}

type restoreCmd struct {
	Replace bool   `help:"Replace the store that is there, keeping a copy of it."`
	File    string `arg:"" help:"A backup."`
}

// Run makes the store from a backup.
func (r restoreCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	kept, err := r.restore(ctx, term, c.Store, false)
	if errors.Is(err, store.ErrExists) && r.Replace {
		// A file is kept by the restore itself; a database has to be copied first.
		if store.IsPostgres(c.Store) {
			old := backupCmd{filepath.Join(filepath.Dir(r.File), time.Now().UTC().Format("replaced-20060102-150405.000.backup"))}
			if err := old.Run(ctx, term, c); err != nil {
				return fmt.Errorf("keep a copy of the old store: %w", err)
			}
		}
		kept, err = r.restore(ctx, term, c.Store, true)
	}
	switch {
	case errors.Is(err, store.ErrExists):
		return fmt.Errorf("%w, and it was left alone; \"referee restore --replace\" replaces it, and keeps a copy", err)
	case errors.Is(err, store.ErrInUse):
		return fmt.Errorf("%w: stop the bot first", err)
	case err != nil:
		return fmt.Errorf("restore %s: %w", r.File, err)
	case kept != "":
		fmt.Fprintf(term.out, "The old store is kept as %s.\n", kept)
	}
	_, err = fmt.Fprintf(term.out, "Restored %s from %s.\n", config.Mask(c.Store), r.File)
	return err
}

func (r restoreCmd) restore(ctx context.Context, term terminal, location string, replace bool) (kept string, err error) {
	file, err := os.Open(r.File)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	var read progress.Meter
	defer progress.Show(term.err, func() string { return fmt.Sprintf("Restoring: %d%%", min(100, 100*read.Load()/max(info.Size(), 1))) })()
	return store.Restore(ctx, location, io.TeeReader(file, &read), replace)
}
