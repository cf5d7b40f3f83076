package store

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"
)

func backupOf(tb testing.TB, s *Store) []byte {
	tb.Helper()
	var backup bytes.Buffer
	must(tb, s.Backup(ctx, &backup))
	return backup.Bytes()
}

func restored(t *testing.T, location string, backup []byte) *Store {
	t.Helper()
	_, err := Restore(ctx, location, bytes.NewReader(backup), false)
	must(t, err)
	return opened(t, location)
}

func contents(t *testing.T, s *Store) map[string]string {
	all := map[string]string{}
	must(t, s.db.walk(ctx, func(bucket string, key, sealed []byte) error {
		all[nameOf(bucket, key)] = string(sealed)
		return nil
	}))
	return all
}

// backupWith returns the backup of a store in which some counters are at 1.
func backupWith(tb testing.TB, names ...string) []byte {
	s := opened(tb, inFile(tb))
	must(tb, raise(s, "", names...))
	return backupOf(tb, s)
}

func aBackupMovesAClubThereAndBack(t *testing.T, fresh site) {
	first := opened(t, inFile(t))
	c := scheduling("done", "held", "owed")
	for i := range 400 { // more entries than a restore takes at a time
		c.Put = append(c.Put, duel(fmt.Sprint(i), i%5, "ada", "ben"))
	}
	must(t, first.Commit(ctx, c))
	wantDowntime(t, first, 0, 0, 0)
	wantDowntime(t, first, 7, 0, 7)
	overwrite(t, first, counterBucket, keyOf("bad"), spoilt(t, "bad"))
	tasks, err := first.Claim(ctx, epoch, at(60), 2)
	must(t, err)
	must(t, first.Finish(ctx, tasks[0]))

	second := restored(t, fresh(t), backupOf(t, first))
	third := restored(t, inFile(t), backupOf(t, second))
	for _, s := range []*Store{second, third} {
		if got, want := contents(t, s), contents(t, first); !maps.Equal(got, want) {
			t.Errorf("the copy differs, with %d entries for %d", len(got), len(want))
		}
		if live, err := s.Live(ctx, "ben"); len(live) != 400 {
			t.Errorf("Ben has %d live matches, %v; want 400", len(live), err)
		}
		wantClaimed(t, s, "held", "owed")
		wantDowntime(t, s, 10, 0, 10)
	}
}

// Every change raises the first and the last counter together.
func aBackupIsOfOneMoment(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	between := putting()
	for i := range 500 {
		between.Put = append(between.Put, &counter{Name: fmt.Sprint("m", i)})
	}
	must(t, s.Commit(ctx, between))
	writing, stop := context.WithCancel(ctx)
	var writer errgroup.Group
	writer.Go(func() (err error) {
		for err == nil && writing.Err() == nil {
			err = raise(s, "", "a", "z")
		}
		return err
	})
	var backups [][]byte
	for len(backups) < 5 || countOf(t, s, "a") < 20 {
		backups = append(backups, backupOf(t, s))
	}
	stop()
	must(t, writer.Wait())
	for _, backup := range backups[len(backups)-5:] {
		copied := restored(t, inFile(t), backup)
		wantCount(t, copied, "z", countOf(t, copied, "a"))
		if names, err := list[string](ctx, copied, shelfIndex, nil, 0, 1000); len(names) != 500+2*min(countOf(t, copied, "a"), 1) {
			t.Errorf("the index has %d rows, %v", len(names), err)
		}
	}
}

func restoreReplacesOnlyWhenTold(t *testing.T, fresh site) {
	location := fresh(t)
	must(t, restored(t, location, backupWith(t, "old")).Close())
	_, err := Restore(ctx, location, bytes.NewReader(backupWith(t, "new")), false)
	wantErr(t, err, ErrExists)
	s := opened(t, location)
	wantCount(t, s, "old", 1)
	must(t, s.Close())

	kept, err := Restore(ctx, location, bytes.NewReader(backupWith(t, "new")), true)
	must(t, err)
	s = opened(t, location)
	wantCount(t, s, "old", 0)
	wantCount(t, s, "new", 1)
	if !IsPostgres(location) {
		wantCount(t, opened(t, kept), "old", 1)
	}
}

func restoreRefusesAStoreInUse(t *testing.T, fresh site) {
	location := fresh(t)
	s := restored(t, location, backupWith(t, "old"))
	_, err := Restore(ctx, location, bytes.NewReader(backupWith(t, "new")), true)
	wantErr(t, err, ErrInUse)
	wantCount(t, s, "old", 1)
}

func aSpoiltBackupRestoresNothing(t *testing.T, fresh site) {
	empty, occupied, backup := fresh(t), fresh(t), backupWith(t, "new")
	must(t, restored(t, occupied, backupWith(t, "old")).Close())
	wrongSum := slices.Clone(backup)
	wrongSum[len(backup)-8]++
	for _, spoilt := range [][]byte{backup[:len(backup)/2], wrongSum} {
		for _, location := range []string{empty, occupied} {
			_, err := Restore(ctx, location, bytes.NewReader(spoilt), true)
			wantErr(t, err, ErrDamaged)
		}
	}
	_, err := View(empty)
	wantErr(t, err, ErrNotFound)
	wantCount(t, opened(t, occupied), "old", 1)
}

func TestABackupCutAnywhereIsRefused(t *testing.T) {
	backup := backupWith(t, "a", "b")
	must(t, CheckBackup(ctx, bytes.NewReader(backup)))
	for size := range backup {
		if CheckBackup(ctx, bytes.NewReader(backup[:size])) == nil {
			t.Errorf("the first %d of %d bytes passed", size, len(backup))
		}
	}
}

func TestOtherFilesAreNotBackups(t *testing.T) {
	for text, want := range map[string]error{
		"":                                      ErrNotBackup,
		"token: abc\n":                          ErrNotBackup,
		"referee backup 2\n":                    ErrTooNew,
		string(backupWith(t, "a")) + "and more": ErrDamaged,
	} {
		wantErr(t, CheckBackup(ctx, bytes.NewReader([]byte(text))), want)
	}
}
