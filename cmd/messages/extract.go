package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"referee/rules/say"
)

// A catalogue holds messages by their English.
type catalogue map[string]*message

type message struct {
	packages   []string // that use it, in order
	place      int      // among all messages, as they first come in the source
	isTemplate bool     // it can have arguments, unlike a marked string
}

// extract finds the messages in a module's source, less its tests.
func extract(module fs.FS) (catalogue, error) {
	found, files := catalogue{}, token.NewFileSet()
	var mistakes []error
	err := fs.WalkDir(module, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (strings.HasPrefix(d.Name(), ".") || d.Name() == "testdata"):
			return fs.SkipDir
		case strings.HasPrefix(name, pagesDir) && (path.Ext(name) == ".html" || path.Ext(name) == ".js"):
			mistakes = append(mistakes, found.notePage(module, name))
			return nil
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		var within string
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				within = node.Name.Name
			case *ast.CallExpr:
				if err := found.note(path.Dir(name), file.Name.Name, within, node); err != nil {
					mistakes = append(mistakes, fmt.Errorf("%s: %w", files.Position(node.Pos()), err))
				}
			}
		}
		return nil
	})
	return found, errors.Join(append(mistakes, err)...)
}

// note adds a call's message, if it is a call of say.Mark or of any function or
// method named T. Within is the function that makes the call: another T may
// pass its own template on.
func (c catalogue) note(dir, pkg, within string, call *ast.CallExpr) error {
	qualifier, name := calledName(call)
	isMark := name == "Mark" && qualifier == "say"
	isTemplate := name == "T" && (qualifier != "" || pkg == "say")
	if !isMark && !isTemplate || len(call.Args) == 0 {
		return nil
	}
	english, ok := literal(call.Args[0])
	var err error
	switch spread := call.Ellipsis.IsValid(); {
	case !ok && spread && within == "T":
		return nil
	case !ok:
		err = errors.New("a message must be a string literal")
	case spread:
		_, err = say.Arguments(english)
	case isTemplate:
		err = checkArguments(english, call.Args[1:], literal)
	}
	if err == nil {
		c.add(dir, english, isTemplate)
	}
	return err
}

func (c catalogue) add(dir, english string, isTemplate bool) {
	if c[english] == nil {
		c[english] = &message{place: len(c)}
	}
	m := c[english]
	m.isTemplate = m.isTemplate || isTemplate
	m.packages = slices.Compact(slices.Sorted(slices.Values(append(m.packages, dir))))
}

// calledName splits the name of what is called at its last dot. The qualifier
// is "?" if it is more than one word.
func calledName(call *ast.CallExpr) (qualifier, name string) {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return "", f.Name
	case *ast.SelectorExpr:
		if word, ok := f.X.(*ast.Ident); ok {
			return word.Name, f.Sel.Name
		}
		return "?", f.Sel.Name
	}
	return "", ""
}

// literal returns the value of a string literal, or of a sum of them.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// checkArguments checks the pairs of names and values that a template is given.
// Literal reads a name from the source.
func checkArguments[E any](template string, pairs []E, literal func(E) (string, bool)) error {
	used, err := say.Arguments(template)
	if err != nil {
		return err
	}
	var given []string
	for pair := range slices.Chunk(pairs, 2) {
		name, ok := literal(pair[0])
		if !ok || len(pair) < 2 {
			return errors.New("arguments come in pairs: a name, which is a string literal, and a value")
		}
		given = append(given, name)
	}
	if slices.Sort(given); !slices.Equal(given, used) {
		return fmt.Errorf("the message uses the arguments %q, and is given %q", used, given)
	}
	return nil
}
