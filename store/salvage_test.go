package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"testing"
)

func fileWith(t *testing.T, data []byte) string {
	path := inFile(t)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func viewed(t *testing.T, location string) *Store {
	s, err := View(location)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func verify(s *Store) error { return s.Verify(ctx, func(Document) error { return nil }) }

func wantLost(t *testing.T, err error, want string) {
	t.Helper()
	if _, partial := errors.AsType[*PartialError](err); !partial || !strings.Contains(err.Error(), want) {
		t.Fatalf("got error %v; want a partial one that says %q", err, want)
	}
}

func salvaged(t *testing.T, location string, backup io.Reader) *Store {
	_, err := Salvage(ctx, location, backup, false)
	must(t, err)
	s := opened(t, location)
	must(t, verify(s))
	return s
}

// readable lists the matches of [fileOfAStore] that can be loaded.
func readable(s *Store) map[string]bool {
	ids := map[string]bool{}
	for i := range 100 {
		if m, err := s.Match(ctx, fmt.Sprint(i)); err == nil {
			ids[m.ID] = true
		}
	}
	return ids
}

func TestWhicheverPageIsDamagedTheRestIsSaved(t *testing.T) {
	t.Parallel()
	whole, size := fileOfAStore(t), os.Getpagesize()
	var lostMatches, lostIndexes int
	for start := 2 * size; start < len(whole); start += size {
		data := bytes.Clone(whole)
		if clear(data[start : start+size]); bytes.Equal(data, whole) {
			continue
		}
		damaged, err := View(fileWith(t, data))
		if err != nil { // it is the page that lists the buckets
			wantErr(t, err, ErrDamaged)
			continue
		}
		var backup bytes.Buffer
		saved, want := damaged.Backup(ctx, &backup), readable(damaged)
		must(t, damaged.Close())
		if checked := CheckBackup(ctx, bytes.NewReader(backup.Bytes())); fmt.Sprint(checked) != fmt.Sprint(saved) {
			t.Fatalf("the backup was taken with error %v, and says %v", saved, checked)
		}
		switch {
		case len(want) < 100:
			wantLost(t, saved, "matches: ")
			lostMatches++
		case saved != nil:
			wantLost(t, saved, "be read")
			lostIndexes++
		}

		s := salvaged(t, inFile(t), &backup)
		live, err1 := s.Live(ctx, "ada")
		owned, err2 := s.OfUser(ctx, "ben", 1000)
		if got := readable(s); !maps.Equal(got, want) || len(live) != len(want) || len(owned) != len(want) {
			t.Fatalf("without page %d, %d matches could be read; %d are saved, %d live and %d Ben's", start/size, len(want), len(got), len(live), len(owned))
		}
		must(t, errors.Join(err1, err2, s.Close()))
	}
	if lostMatches == 0 || lostIndexes == 0 {
		t.Errorf("%d pages held matches, and %d indexes; want some of each", lostMatches, lostIndexes)
	}
}

func salvageLeavesOutWhatIsDamaged(t *testing.T, fresh site) {
	s, c := opened(t, fresh(t)), scheduling("owed")
	c.Put = []Document{&counter{Name: "bad"}, &counter{Name: "good"}, &counter{Name: "moved"}}
	must(t, s.Commit(ctx, c))
	wantDowntime(t, s, 0, 0, 0)
	wantDowntime(t, s, 7, 0, 7)
	overwrite(t, s, counterBucket, keyOf("bad"), spoilt(t, c.Put[0]))
	overwrite(t, s, counterBucket, keyOf("moved"), c.Put[1].version().basis.sealed)
	backup := backupOf(t, s)
	wantLost(t, CheckBackup(ctx, bytes.NewReader(backup)), "counters bad: damaged: its checksum is wrong\ncounters moved: damaged: it holds counters good")

	s = salvaged(t, fresh(t), bytes.NewReader(backup))
	if names, err := list[string](ctx, s, shelfIndex, nil, 0, 10); fmt.Sprint(names) != "[good]" {
		t.Errorf("the index has %q, %v; want the good counter alone", names, err)
	}
	must(t, raise(s, "", "bad"))
	wantClaimed(t, s, "owed")
	wantDowntime(t, s, 7, 0, 7)
}

func TestADamagedHeaderPageIsReported(t *testing.T) {
	whole, size := fileOfAStore(t), os.Getpagesize()
	must(t, errors.Join(verify(viewed(t, fileWith(t, whole))), opened(t, fileWith(t, whole)).Warning()))
	var rolledBack bool
	for page := range 2 {
		data := bytes.Clone(whole)
		data[page*size+commitAt]++
		s := viewed(t, fileWith(t, data))
		rolledBack = rolledBack || len(readable(s)) == 0
		wantLost(t, verify(s), "header pages is damaged")
		wantLost(t, s.Backup(ctx, io.Discard), "header pages is damaged")
		wantErr(t, opened(t, fileWith(t, data)).Warning(), errRolledBack)
	}
	if !rolledBack {
		t.Error("neither page held the last commit")
	}
}

func TestADamagedFreeListIsReportedAndCostsNothing(t *testing.T) {
	data, size := fileOfAStore(t), os.Getpagesize()
	for start := 2 * size; start < len(data); start += size {
		if data[start+8]|data[start+9] == freeListKind {
			clear(data[start : start+size])
		}
	}
	path := fileWith(t, data)
	_, err := Open(path)
	wantErr(t, err, errFreeList)
	s := viewed(t, path)
	wantErr(t, verify(s), errFreeList)
	if saved := readable(restored(t, inFile(t), backupOf(t, s))); len(saved) != 100 {
		t.Errorf("%d of 100 matches are saved", len(saved))
	}
}
