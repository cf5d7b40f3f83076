package backups

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, path string) *store.Store {
	st, err := store.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, st.Close()) })
	return st
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	files, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, file := range files {
		got = append(got, file.Name())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the folder holds %q, want %q", got, want)
	}
}

func TestAnOpenStoreIsBackedUpThroughItsSocket(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and makes links only for administrators")
	}
	for name, folder := range map[string]string{"short": "d", "long": strings.Repeat("long", 50)} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), folder, "club.db")
			st := opened(t, path)
			must(t, os.Mkdir(path+".live", 0o777)) // as if left by a crash
			must(t, os.WriteFile(filepath.Join(path+".live", backupSocket), nil, 0o666))
			stop, err := Serve(st, path, nil, slog.Default())
			must(t, err)
			for _, guarded := range []string{path + ".live", filepath.Join(path+".live", backupSocket)} {
				if info, err := os.Stat(guarded); err != nil || info.Mode()&0o077 != 0 {
					t.Errorf("%s is %v, %v", guarded, info, err)
				}
			}

			var got, want bytes.Buffer
			must(t, errors.Join(Take(t.Context(), path, &got), st.Backup(t.Context(), &want)))
			if !bytes.Equal(got.Bytes(), want.Bytes()) {
				t.Errorf("got %d bytes, which are not the store's %d", got.Len(), want.Len())
			}
			stop()
			wantFiles(t, filepath.Dir(path), "club.db")
		})
	}
}

func TestABackupThatBreaksOffLeavesTheEarlierOne(t *testing.T) {
	var whole bytes.Buffer
	must(t, opened(t, filepath.Join(t.TempDir(), "club.db")).Backup(t.Context(), &whole))
	path := filepath.Join(t.TempDir(), "club.backup")
	save := func(data []byte) error {
		return Save(t.Context(), path, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}
	must(t, save(whole.Bytes()))
	if err := save(whole.Bytes()[:whole.Len()-1]); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got error %v", err)
	}
	wantFiles(t, filepath.Dir(path), "club.backup")
	if kept, err := os.ReadFile(path); !bytes.Equal(kept, whole.Bytes()) {
		t.Errorf("the earlier backup has changed: %v", err)
	}
}

func TestTheRotaKeepsTheLatestAndTouchesNothingElse(t *testing.T) {
	st := opened(t, filepath.Join(t.TempDir(), "club.db"))
	rota := Rota{Dir: t.TempDir(), Name: "club", Keep: 2, Every: 24 * time.Hour}
	others := []string{"club-before-the-upgrade.backup", "other-20290101-000000.backup"}
	for _, name := range append(others, "club-20290101-000000.backup.123.part") {
		must(t, os.WriteFile(filepath.Join(rota.Dir, name), nil, 0o600))
	}
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for hour := 0; hour < 72; hour += 8 {
		must(t, rota.turn(t.Context(), st, start.Add(time.Duration(hour)*time.Hour)))
	}
	want := append([]string{"club-20300102-000000.backup", "club-20300103-000000.backup"}, others...)
	wantFiles(t, rota.Dir, want...)

	must(t, st.Close())
	if rota.turn(t.Context(), st, start.AddDate(0, 1, 0)) == nil {
		t.Error("a closed store was backed up")
	}
	wantFiles(t, rota.Dir, want...)
}

// damaged opens a store in which the only match fails its checksum.
func damaged(t *testing.T) *store.Store {
	path := filepath.Join(t.TempDir(), "club.db")
	st := opened(t, path)
	must(t, errors.Join(st.Commit(t.Context(), &store.Change{Put: []store.Document{&store.Match{ID: "first"}}}), st.Close()))
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.ReplaceAll(data, []byte(`"id":"first"`), []byte(`"id":"worst"`)), 0o600))
	return opened(t, path)
}

func TestPartialBackupsRotateOutOnlyEachOther(t *testing.T) {
	sound, unsound := opened(t, filepath.Join(t.TempDir(), "club.db")), damaged(t)
	rota := Rota{Dir: t.TempDir(), Name: "c", Keep: 2, Every: 24 * time.Hour}
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	days := func(count int, st *store.Store) {
		t.Helper()
		for range count {
			if err := rota.turn(t.Context(), st, now); IsPartial(err) != (st == unsound) {
				t.Fatalf("on %v, got error %v", now, err)
			}
			must(t, rota.turn(t.Context(), st, now.Add(time.Hour))) // none is due
			now = now.AddDate(0, 0, 1)
		}
	}
	days(2, sound)
	days(4, unsound)
	wantFiles(t, rota.Dir, "c-20300101-000000.backup", "c-20300102-000000.backup", "c-20300105-000000.backup.partial", "c-20300106-000000.backup.partial")
	days(1, sound)
	wantFiles(t, rota.Dir, "c-20300102-000000.backup", "c-20300106-000000.backup.partial", "c-20300107-000000.backup")
	days(1, sound)
	wantFiles(t, rota.Dir, "c-20300107-000000.backup", "c-20300108-000000.backup")
}
