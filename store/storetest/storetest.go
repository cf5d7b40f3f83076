// Package storetest gives tests somewhere to keep a store.
package storetest

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the name of a file that does not exist yet, in a folder that is
// deleted when the test ends.
//
// Every commit waits for the disk, so a test's folder is in memory if the system
// has such a place. A benchmark's is always on the disk, which it has to measure.
func Path(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(folder(tb), "referee.db")
}

func folder(tb testing.TB) string {
	tb.Helper()
	if _, benchmark := tb.(*testing.B); benchmark {
		return tb.TempDir()
	}
	inMemory, err := os.MkdirTemp("/dev/shm", "referee") //nolint:usetesting // TempDir is on the disk
	if err != nil {
		return tb.TempDir()
	}
	tb.Cleanup(func() {
		if err := os.RemoveAll(inMemory); err != nil {
			tb.Error(err)
		}
	})
	return inMemory
}
