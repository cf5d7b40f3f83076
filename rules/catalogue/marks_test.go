package catalogue_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

// The made-up language translates any string that it is handed, so it cannot show
// that a field's English would reach a translator. This test reads the source.
func TestStaticEnglishIsMarked(t *testing.T) {
	marked := markedStrings(t)
	eachGame(t, func(t *testing.T, g *rules.Game) {
		state := gametest.Start(t, g, g.Name, 1).State()
		m := g.Manual
		fields := []string{g.Title, g.Summary, g.Private, g.Numbers.About, m.Story, m.Rules, m.Moves, m.Credit, m.Question, m.Answer}
		fields = append(fields, m.Rulings...)
		for _, figure := range m.Figures {
			fields = append(fields, figure.Title, figure.Text)
		}
		for _, option := range g.Options {
			fields = append(fields, option.About)
		}
		if charted, ok := state.(rules.Charted); ok {
			for _, chart := range charted.Charts() {
				fields = append(fields, chart.Axes...)
			}
		}
		for _, english := range fields {
			if english != "" && !marked[english] {
				t.Errorf("%q is not a literal inside say.Mark", english)
			}
		}
	})
}

// markedStrings returns the literals that package rules and those below it give to say.Mark.
func markedStrings(t *testing.T) map[string]bool {
	marked := map[string]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) == 1 {
				if name, ok := call.Fun.(*ast.SelectorExpr); ok && name.Sel.Name == "Mark" {
					marked[literal(call.Args[0])] = true
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return marked
}

// literal returns the value of string literals joined with +, less any other operands.
func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		return literal(e.X) + literal(e.Y)
	}
	return ""
}
