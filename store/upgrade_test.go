package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"referee/store/pgtest"
)

// released returns the store of format 1, or the backup that its release took of it.
func released(t *testing.T, extension string) []byte {
	data, err := os.ReadFile("../cmd/referee/testdata/stores/format1." + extension)
	must(t, err)
	return data
}

func entriesOf(t *testing.T, backup []byte) (all []entry) {
	r, err := readBackup(ctx, bytes.NewReader(backup))
	must(t, err)
	must(t, r.batches(func(batch []entry) error {
		all = append(all, batch...)
		return nil
	}))
	return all
}

// wantAsReleased compares backups byte for byte, so it also shows that the
// released program can restore one of ours.
func wantAsReleased(t *testing.T, s *Store) {
	t.Helper()
	byName := func(backup []byte) map[string]string {
		values := map[string]string{}
		for _, e := range entriesOf(t, backup) {
			values[nameOf(e.bucket, e.key)] = string(e.sealed)
		}
		return values
	}
	if got, want := byName(backupOf(t, s)), byName(released(t, "backup")); !maps.Equal(got, want) {
		t.Errorf("the store's %d entries are not the released %d", len(got), len(want))
	}
}

func wantFormat(t *testing.T, s *Store, want int) {
	t.Helper()
	sealed, err := s.db.get(ctx, metaBucket, formatKey)
	must(t, err)
	if got, err := formatIn(sealed[0]); got != want || sealed[0][checksumSize] != plainJSON {
		t.Fatalf("the format is %d, %v; want %d, written so that any version can read it", got, err, want)
	}
}

func TestAFileOfFormat1IsUpgraded(t *testing.T) {
	path := fileWith(t, released(t, "db"))
	old := viewed(t, path)
	wantFormat(t, old, 1)
	wantAsReleased(t, old)
	var causes []string
	var newest time.Time
	must(t, old.db.(*bolt).view(func(tx *bbolt.Tx) error {
		for key := range entries(tx, firstCauseBucket, nil) {
			causes = append(causes, strings.Split(string(key), "\x00")[1])
		}
		newest = pulseIn(lookUp(tx, metaBucket, pulseKey)).Last
		return nil
	}))
	if must(t, old.Close()); len(causes) == 0 {
		t.Fatal("the released store has no causes")
	}

	s := opened(t, path)
	wantFormat(t, s, format)
	wantAsReleased(t, s)
	for _, step := range []struct {
		after time.Duration
		known bool
	}{{CauseMemory / 2, true}, {2 * CauseMemory, false}} {
		_, err := s.Beat(ctx, newest.Add(step.after), 0)
		must(t, err)
		for _, cause := range causes {
			if known, err := s.db.caused(ctx, cause); known != step.known {
				t.Fatalf("after %v, cause %s is known: %v, %v", step.after, cause, known, err)
			}
		}
	}
}

func aDatabaseOfFormat1IsUpgraded(t *testing.T, server *pgtest.Server) {
	location := server.URL(t)
	asReleased := func(load func([]entry) error) error { return load(entriesOf(t, released(t, "backup"))) }
	must(t, restorePostgres(ctx, location, asReleased, false))

	older, err := connect(location, true)
	must(t, err)
	must(t, older.pool.Ping(ctx))
	if _, err := Open(location); err == nil || !strings.Contains(err.Error(), "an older version of referee is using it") {
		t.Errorf("beside an older process, got error %v", err)
	}
	must(t, older.close())
	wantFormat(t, viewed(t, location), 1)

	s := opened(t, location)
	wantFormat(t, s, format)
	wantAsReleased(t, s)
}

func aBackupOfFormat1IsRestoredPacked(t *testing.T, fresh site) {
	s := restored(t, fresh(t), released(t, "backup"))
	wantFormat(t, s, format)
	wantAsReleased(t, s)
	var plain, packed int
	must(t, s.db.walk(ctx, func(bucket string, key, sealed []byte) error {
		doc, err := entry{bucket, key, sealed}.examine()
		if worthPacking(doc) {
			text, _ := textOf(sealed)
			plain, packed = plain+len(text), packed+len(sealed)
		}
		return err
	}))
	if packed == 0 || packed > plain/2 {
		t.Errorf("finished matches of %d bytes take %d; want at most half", plain, packed)
	}
}

func TestALongMatchIsPackedAndComesBackTheSame(t *testing.T) {
	s, m := opened(t, inFile(t)), duel("m", 5000, "ada", "ben")
	m.Stage, m.Result = Finished, &Result{Ended: epoch}
	must(t, s.Commit(ctx, putting(m)))
	got, err := s.Match(ctx, "m")
	must(t, err)
	if size := len(got.basis.sealed); fmt.Sprint(got.Record) != fmt.Sprint(m.Record) || size > 10_000 {
		t.Errorf("it takes %d bytes, and comes back with %d of its %d actions", size, len(got.Record.Actions), len(m.Record.Actions))
	}
}

func TestTheDictionaryNeverChanges(t *testing.T) {
	const want = "d849fed9e85cd6560b6760e0da94613ecc6caae230f68b3029cf02c969bbda91"
	if got := fmt.Sprintf("%x", sha256.Sum256(dictionary)); got != want {
		t.Errorf("its hash is %s, and stored matches need the one with %s", got, want)
	}
}
