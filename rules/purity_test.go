package rules_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachSource visits the module's Go files, less tests, by their paths from its root.
func eachSource(t *testing.T, visit func(path string, file *ast.File, imports []string)) {
	err := filepath.WalkDir("..", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && path != ".." && strings.HasPrefix(d.Name(), "."):
			return fs.SkipDir
		case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		var imports []string
		for _, spec := range file.Imports {
			name, _ := strconv.Unquote(spec.Path.Value)
			imports = append(imports, name)
		}
		visit(strings.TrimPrefix(filepath.ToSlash(path), "../"), file, imports)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	allowed := map[string][]string{
		"cmd":      {"bot", "commands", "render", "store", "rules"},
		"bot":      {"commands", "rules/say"},
		"commands": {"render", "store", "rules"},
		"render":   {"rules"},
		"store":    {"rules"},
		"rules":    {},
	}
	eachSource(t, func(path string, _ *ast.File, imports []string) {
		folder, _, _ := strings.Cut(path, "/")
		if allowed[folder] == nil {
			t.Errorf("%s is outside the six folders", path)
		}
		for _, name := range imports {
			host, rest, _ := strings.Cut(name, "/")
			target, _, _ := strings.Cut(rest, "/")
			if name == "referee/store" && strings.HasPrefix(path, "bot/web/") {
				continue // no other platform keeps its own accounts
			}
			if host == "referee" && target != folder && !slices.Contains(allowed[folder], target) && !slices.Contains(allowed[folder], rest) ||
				folder == "rules" && strings.Contains(host, ".") && !strings.HasPrefix(name, "golang.org/x/text/") ||
				folder != "bot" && strings.Contains(name, "discordgo") {
				t.Errorf("%s imports %s", path, name)
			}
		}
	})
}

func TestRulesArePure(t *testing.T) {
	impure := []string{"os", "net", "net/http", "log", "log/slog", "crypto/rand", "math/rand", "io/fs"}
	eachSource(t, func(path string, file *ast.File, imports []string) {
		if !strings.HasPrefix(path, "rules/") {
			return
		}
		for _, name := range imports {
			if slices.Contains(impure, name) {
				t.Errorf("%s imports %s", path, name)
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if s, ok := node.(*ast.SelectorExpr); ok {
				if pkg, ok := s.X.(*ast.Ident); ok && readsTheWorld(pkg.Name, s.Sel.Name) {
					t.Errorf("%s uses %s.%s", path, pkg.Name, s.Sel.Name)
				}
			}
			return true
		})
	})
}

func readsTheWorld(pkg, name string) bool {
	return pkg == "time" && slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After"}, name) ||
		pkg == "rand" && name != "Rand" && !strings.HasPrefix(name, "New")
}

func TestFeaturesKeepToThemselves(t *testing.T) {
	const rooms = "commands/internal/"
	features := []string{"play", "coach", "lesson", "tournament", "handout", "inventor", "admin", "classroom", "vote"}
	seen := map[string]bool{}
	eachSource(t, func(path string, _ *ast.File, imports []string) {
		inside, ok := strings.CutPrefix(path, rooms)
		if !ok {
			return // the front door alone knows them all
		}
		own, _, _ := strings.Cut(inside, "/")
		seen[own] = true
		for _, name := range imports {
			other, _, _ := strings.Cut(strings.TrimPrefix(name, "referee/"+rooms), "/")
			if other != own && slices.Contains(features, other) || own == "chat" && other == "core" {
				t.Errorf("%s imports %s", path, name)
			}
		}
	})
	for _, feature := range features {
		if !seen[feature] {
			t.Errorf("there is no feature %s", feature)
		}
	}
}
