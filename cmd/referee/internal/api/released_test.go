package api

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	release = flag.String("release", "", "write testdata/NAME.txt, the list of what a new release exports")
	module  = flag.String("module", "../../../..", "the folder of the module to look at")
)

func TestEveryReleasedNameIsStillThere(t *testing.T) {
	packages, err := Load(t.Context(), *module)
	must(t, err)
	if *release != "" {
		file, err := os.OpenFile(filepath.Join("testdata", *release+".txt"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		must(t, err)
		defer file.Close()
		_, err = fmt.Fprintf(file, "# What release %s exports. It never changes: see docs/releases.md.\n%s\n",
			*release, strings.Join(Describe(packages), "\n"))
		must(t, err)
	}

	lists, err := filepath.Glob("testdata/*.txt")
	if must(t, err); len(lists) == 0 {
		t.Fatal("testdata lists no release")
	}
	for _, path := range lists {
		text, err := os.ReadFile(path)
		must(t, err)
		var released []string
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
				released = append(released, line)
			}
		}
		for _, line := range Broken(released, packages) {
			t.Errorf("%s promises this, which is gone or has changed:\n%s", path, line)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
