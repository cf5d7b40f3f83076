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
		switch err := r.turn(ctx, st, time.Now()); {
		case IsPartial(err):
			log.Error("the store is damaged, so its backup is only partial; the whole ones are kept", "folder", r.Dir, "lost", err)
		case err != nil && ctx.Err() == nil:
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
	if slices.ContainsFunc(taken, func(b backup) bool { return now.Sub(b.at).Abs() < r.Every }) {
		return nil
	}
	if err := errors.Join(remove(litter), os.MkdirAll(r.Dir, 0o700)); err != nil {
		return err
	}
	path := filepath.Join(r.Dir, r.Name+"-"+now.UTC().Format(stampLayout))
	saved := Save(ctx, path, func(w io.Writer) error { return st.Backup(ctx, w) })
	if saved != nil && !IsPartial(saved) {
		return saved
	}
	return errors.Join(saved, remove(r.surplus(append(taken, backup{whole: saved == nil}))))
}

// A backup is one of a rota's files.
type backup struct {
	path  string
	at    time.Time
	whole bool
}

// surplus returns the paths of the backups to delete. A whole one gives way only
// to later ones that are whole, and a partial one to any.
func (r Rota) surplus(oldestFirst []backup) (paths []string) {
	var later, laterWhole int
	for _, b := range slices.Backward(oldestFirst) {
		if laterWhole >= r.Keep || !b.whole && later >= r.Keep {
			paths = append(paths, b.path)
		}
		if later++; b.whole {
			laterWhole++
		}
	}
	return paths
}

// survey returns the backups, oldest first, and the paths of any that a crash
// left unfinished.
func (r Rota) survey() (taken []backup, litter []string, err error) {
	files, err := os.ReadDir(r.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, file := range files {
		stamp, ours := strings.CutPrefix(file.Name(), r.Name+"-")
		end := min(len(stamp), len(stampLayout))
		at, err := time.Parse(stampLayout, stamp[:end])
		switch path, rest := filepath.Join(r.Dir, file.Name()), stamp[end:]; {
		case !ours || err != nil:
		case rest == "" || rest == Partial:
			taken = append(taken, backup{path: path, at: at, whole: rest == ""})
		case strings.HasSuffix(rest, unfinished):
			litter = append(litter, path)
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
