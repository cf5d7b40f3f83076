package backups

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"referee/store"
)

// A Rota keeps the latest few backups of a store in a folder. It touches no
// file there that it did not name.
type Rota struct {
	Dir   string
	Name  string // starts the name of each file
	Keep  int
	Every time.Duration
}

const stampLayout = "20060102-150405.backup"

// Run takes backups as they fall due, until ctx ends. It goes by the names of
// the files and the wall clock, so neither restarts nor sleep put one off.
func (r Rota) Run(ctx context.Context, st *store.Store, log *slog.Logger) {
	const lookEvery, retryAfter = time.Minute, time.Hour
	for pause(ctx, min(r.Every, lookEvery)); ctx.Err() == nil; pause(ctx, min(r.Every, lookEvery)) {
		if err := r.turn(ctx, st, time.Now()); err != nil && ctx.Err() == nil {
			log.Error("the store was not backed up", "folder", r.Dir, "err", err)
			pause(ctx, min(r.Every, retryAfter))
		}
	}
}

// turn takes a backup if one is due, and only then deletes the oldest.
func (r Rota) turn(ctx context.Context, st *store.Store, now time.Time) error {
	taken, litter, err := r.survey()
	if err != nil {
		return err
	}
	// One from the future means that the clock was wrong, and must not stop the rest.
	if slices.ContainsFunc(taken, func(at time.Time) bool { return now.Sub(at).Abs() < r.Every }) {
		return nil
	}
	if err := errors.Join(remove(litter), os.MkdirAll(r.Dir, 0o700)); err != nil {
		return err
	}
	if err := Save(ctx, r.path(now), func(w io.Writer) error { return st.Backup(ctx, w) }); err != nil {
		return err
	}
	var old []string
	for _, at := range taken[:max(0, len(taken)+1-r.Keep)] {
		old = append(old, r.path(at))
	}
	return remove(old)
}

func (r Rota) path(at time.Time) string {
	return filepath.Join(r.Dir, r.Name+"-"+at.UTC().Format(stampLayout))
}

// survey returns when each backup was taken, oldest first, and the paths of any
// that a crash left unfinished.
func (r Rota) survey() (taken []time.Time, litter []string, err error) {
	files, err := os.ReadDir(r.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, file := range files {
		stamp, ours := strings.CutPrefix(file.Name(), r.Name+"-")
		at, err := time.Parse(stampLayout, stamp[:min(len(stamp), len(stampLayout))])
		switch {
		case !ours || err != nil:
		case len(stamp) == len(stampLayout):
			taken = append(taken, at)
		case strings.HasSuffix(stamp, unfinished):
			litter = append(litter, filepath.Join(r.Dir, file.Name()))
		}
	}
	return taken, litter, err
}

func remove(paths []string) error {
	var errs []error
	for _, path := range paths {
		errs = append(errs, os.Remove(path))
	}
	return errors.Join(errs...)
}
