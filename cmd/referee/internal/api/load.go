package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// Load compiles the module in a folder, and returns the packages that another
// module could import.
func Load(ctx context.Context, dir string) ([]*types.Package, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", "list", "-buildvcs=false", "-export", "-json=ImportPath,Name,Dir,GoFiles,Export", "./...")
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	compiled := map[string]string{}
	exports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var public []*types.Package
	for listed := json.NewDecoder(bytes.NewReader(out)); listed.More(); {
		var p struct {
			ImportPath, Name, Dir, Export string
			GoFiles                       []string
		}
		if err := listed.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		// "go test" reuses an old pass unless a file that the test looked at has changed.
		for _, name := range append(p.GoFiles, ".") {
			if _, err := os.Stat(filepath.Join(p.Dir, name)); err != nil {
				return nil, err
			}
		}
		if p.Name == "main" || isInternal(p.ImportPath) || len(p.GoFiles) == 0 {
			continue
		}
		compiled[p.ImportPath] = p.Export
		pkg, err := exports.Import(p.ImportPath)
		if err != nil {
			return nil, err
		}
		public = append(public, pkg)
	}
	return public, nil
}
