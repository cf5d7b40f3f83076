package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

// fileOfAStore returns the bytes of a store with some matches in it.
func fileOfAStore(t *testing.T) []byte {
	path, c := inFile(t), putting()
	for i := range 100 {
		c.Put = append(c.Put, duel(fmt.Sprint(i), 4, "ada", "ben"))
	}
	s := opened(t, path)
	must(t, errors.Join(s.Commit(ctx, c), s.Close()))
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func fileOfAnotherProgram(t *testing.T) []byte {
	path := inFile(t)
	db, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, db.Close())
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestASpoiltFileIsRefusedAndLeftAlone(t *testing.T) {
	whole, page := fileOfAStore(t), os.Getpagesize()
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"empty":              {nil, "the file is empty"},
		"text":               {[]byte("token: abc\n"), "not a whole referee store"},
		"noise":              {bytes.Repeat([]byte("noise"), 20_000), "not a whole referee store"},
		"cut in its heading": {whole[:page+100], "not a whole referee store"},
		"cut in its body":    {whole[:5*page+100], "cut short"},
		"blank inside":       {append(whole[:2*page:2*page], make([]byte, len(whole))...), "cannot be read"},
		"another program's":  {fileOfAnotherProgram(t), "not a referee store"},
	} {
		t.Run(name, func(t *testing.T) {
			path := inFile(t)
			must(t, os.WriteFile(path, test.data, 0o600))
			_, err := Open(path)
			if wantErr(t, err, ErrDamaged); !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("the error is %q, want the path and %q", err, test.want)
			}
			kept, err := Restore(ctx, path, bytes.NewReader(backupWith(t, "a")), true)
			must(t, err)
			if after, err := os.ReadFile(kept); err != nil || !bytes.Equal(after, test.data) {
				t.Errorf("the file was changed: %v", err)
			}
			wantCount(t, opened(t, path), "a", 1)
		})
	}
}

func TestADamagedPageCostsOnlyWhatIsOnIt(t *testing.T) {
	data, page, path := fileOfAStore(t), os.Getpagesize(), inFile(t)
	start := bytes.Index(data, []byte(`"id":"50"`)) / page * page
	clear(data[start : start+page])
	must(t, os.WriteFile(path, data, 0o600))

	s := opened(t, path)
	_, err := s.Match(ctx, "50")
	wantErr(t, err, ErrDamaged)
	m, err := s.Match(ctx, "99")
	must(t, err)
	move(m)
	must(t, s.Commit(ctx, putting(m)))
	wantErr(t, s.Verify(ctx, func(Document) error { return nil }), ErrDamaged)
}

func TestAFileInUseIsRefused(t *testing.T) {
	path := inFile(t)
	opened(t, path)
	_, err := Open(path)
	wantErr(t, err, ErrInUse)
}

func TestANewFileIsItsOwnersAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	dir := filepath.Join(t.TempDir(), "data")
	opened(t, filepath.Join(dir, "made.db"))
	restored(t, filepath.Join(dir, "restored.db"), backupWith(t, "a"))
	names, err := filepath.Glob(filepath.Join(dir, "*"))
	if len(names) != 2 {
		t.Errorf("the folder holds %q, %v; want the two stores", names, err)
	}
	for _, name := range append(names, dir) {
		info, err := os.Stat(name)
		if must(t, err); info.Mode()&0o077 != 0 {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
	}
}

func TestCausesThatSpellOneNumberAreKeptApart(t *testing.T) {
	s := opened(t, inFile(t))
	causes := []string{"7", "07", "+7", "0", "00", "18446744073709551615", "18446744073709551616"}
	for _, want := range []error{nil, ErrRepeat} {
		for _, cause := range causes {
			wantErr(t, raise(s, cause, "a"), want)
		}
	}
	_, err := s.Beat(ctx, epoch.Add(2*CauseMemory), 0)
	must(t, err)
	for _, cause := range causes {
		must(t, raise(s, cause, "a"))
	}
}
