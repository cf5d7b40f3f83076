//go:build unix

package process

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// hostOfAClub has the released store, with a whole backup of it in whole.backup.
func hostOfAClub(t *testing.T) *host {
	t.Parallel()
	h := newHost(t)
	data, err := os.ReadFile("../../testdata/stores/format1.db")
	must(t, err)
	must(t, os.WriteFile(h.store, data, 0o600))
	h.do(0, "Backed up", "backup", "whole.backup")
	return h
}

func (h *host) read(name string) []byte {
	data, err := os.ReadFile(filepath.Join(h.dir, name))
	must(h.tb, err)
	return data
}

// spoil changes the bytes of the store's file.
func (h *host) spoil(change func(data []byte)) {
	data := h.read("club.db")
	change(data)
	must(h.tb, os.WriteFile(h.store, data, 0o600))
}

// shell runs a script in which "$0" is referee.
func (h *host) shell(script string) (string, error) {
	path, err := binary()
	must(h.tb, err)
	cmd := exec.Command("sh", "-c", script, path)
	cmd.Dir, cmd.Env = h.dir, []string{"PATH=" + os.Getenv("PATH"), "REFEREE_STORE=" + h.store}
	said, err := cmd.CombinedOutput()
	return string(said), err
}

// These are of the released store.
const (
	pageSize = 4096
	aMatch   = `"id":"md3vlaxxotx2"`
)

func TestADamagedPageGivesAPartialBackupThatRestores(t *testing.T) {
	h := hostOfAClub(t)
	whole := h.read("whole.backup")
	h.spoil(func(data []byte) {
		for at := bytes.Index(data, []byte(aMatch)); at >= 0; at = bytes.Index(data, []byte(aMatch)) {
			clear(data[at/pageSize*pageSize:][:pageSize])
		}
	})
	const lacks = `matches[^\n]*(cannot be read|damaged)`
	h.do(1, `(?s)`+lacks+`.*referee backup FILE`, "check")
	h.do(1, `(?s)`+lacks+`.*saved as whole.backup.partial`, "backup", "whole.backup")
	bot := h.run()
	h.do(1, `(?s)`+lacks+`.*saved as live.backup.partial`, "backup", "live.backup")
	bot.stop()
	if !bytes.Equal(h.read("whole.backup"), whole) {
		t.Error("the whole backup was replaced")
	}

	must(t, os.WriteFile(filepath.Join(h.dir, "renamed.partial"), whole, 0o600))
	h.do(1, "would replace renamed.partial, which is whole", "backup", "renamed")

	h.do(1, `(?s)only a partial backup.*`+lacks, "restore", "--replace", "live.backup.partial")
	h.do(0, "The store is sound", "check")
	h.do(0, "Backed up", "backup", "live.backup")
}

func TestARestoreNamesTheMatchesThatFailTheirChecksums(t *testing.T) {
	h := hostOfAClub(t)
	h.spoil(func(data []byte) { copy(data, bytes.ReplaceAll(data, []byte(aMatch), []byte(strings.ToUpper(aMatch)))) })
	const lacks = "matches md3vlaxxotx2: damaged: its checksum is wrong"
	h.do(1, lacks, "backup", "club.backup")
	h.do(1, lacks, "restore", "--replace", "club.backup.partial")
	h.do(0, "The store is sound", "check")
}

func TestACommitThatMayHaveBeenRolledBackIsReported(t *testing.T) {
	h := hostOfAClub(t)
	h.spoil(func(data []byte) { clear(data[pageSize:][:pageSize]) })
	const warning = "the last change made to it may have been lost"
	h.do(1, warning, "check")
	h.run().await(warning)
}

func TestALiveBackupToAFullDiskBlamesTheDisk(t *testing.T) {
	h := hostOfAClub(t)
	h.run()
	if said, err := h.shell(`ulimit -f 1; "$0" backup whole.backup`); err == nil || !strings.HasSuffix(said, ": write whole.backup: file too large\n") || strings.Contains(said, "process") {
		t.Errorf("got %v, and it said %q", err, said)
	}
	if said, err := h.shell(`cat whole.backup | "$0" restore --store piped.db /dev/stdin`); err != nil {
		t.Errorf("the earlier backup does not restore from a pipe: %v\n%s", err, said)
	}
}
