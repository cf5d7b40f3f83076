//go:build linux || darwin

package store

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files stands in for a full disk. It binds a whole
// process, so the test runs itself again in another.
func TestAFullDiskRefusesAndLosesNothing(t *testing.T) {
	const inChild = "REFEREE_TEST_FULL_DISK"
	if os.Getenv(inChild) == "" {
		child := exec.Command(os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if out, err := child.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}

	path := inFile(t)
	s := opened(t, path)
	var roomy syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: roomy.Max}))
	add := func(i int) error {
		c := putting(duel(fmt.Sprint(i), 200, "ada", "ben"))
		c.Cause = fmt.Sprint(i)
		return s.Commit(ctx, c)
	}
	// Only the first refusal is certain. bbolt picks among its free pages in no
	// fixed order, so the same change may just fit at a second try.
	var stored int
	err := add(stored)
	for ; err == nil && stored < 1000; err = add(stored) {
		stored++
	}
	wantErr(t, err, ErrFull)
	wantLive := func(want int) {
		t.Helper()
		if live, err := s.Live(ctx, "ada"); len(live) != want || want == 0 {
			t.Fatalf("%d matches are live, %v; want %d, and some", len(live), err, want)
		}
	}
	wantLive(stored)

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, add(stored))
	must(t, s.Close())
	s = opened(t, path)
	wantLive(stored + 1)
	must(t, s.Verify(ctx, func(Document) error { return nil }))
}
