package api

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// compile makes package m/p, which can use "in", the internal package m/internal/in.
func compile(t *testing.T, public, internal string) []*types.Package {
	check := func(path, source string, imported *types.Package) *types.Package {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, source, 0)
		must(t, err)
		pkg, err := (&types.Config{Importer: importing{imported}}).Check(path, files, []*ast.File{file}, nil)
		must(t, err)
		return pkg
	}
	in := check("m/internal/in", "package in; const Used = 0;"+internal, nil)
	return []*types.Package{check("m/p", `package p; import "m/internal/in"; const _ = in.Used;`+public, in)}
}

type importing struct{ only *types.Package }

func (i importing) Import(string) (*types.Package, error) { return i.only, nil }

func TestWhatBreaksAPromise(t *testing.T) {
	for name, test := range map[string]struct{ before, after, internal, broken string }{
		"a function goes":             {`func F() {}`, ``, ``, `func m/p.F()`},
		"a parameter changes":         {`func F(int) {}`, `func F(int64) {}`, ``, `func m/p.F(int)`},
		"a variadic is added":         {`func F() {}`, `func F(...int) {}`, ``, `func m/p.F()`},
		"a constraint tightens":       {`func F[T any]() {}`, `func F[T comparable]() {}`, ``, `func m/p.F[T1 any]()`},
		"a variable changes type":     {`var V []byte`, `var V string`, ``, `var m/p.V []uint8`},
		"a constant changes value":    {`const C = 1`, `const C = 2`, ``, `const m/p.C untyped int = 1`},
		"a constant gains a type":     {`const C = 1`, `const C int = 1`, ``, `const m/p.C untyped int = 1`},
		"a type changes its kind":     {`type T int`, `type T string`, ``, `type m/p.T int`},
		"a field goes":                {`type T struct{ A, B int }`, `type T struct{ A int }`, ``, `field m/p.T.B int`},
		"a field is embedded":         {`type T struct{ A int }`, `type T struct{ in.U }`, `type U struct{ A int }`, `field m/p.T.A int`},
		"a promoted field goes":       {`type T struct{ u }; type u struct{ A int }`, `type T struct{}`, ``, `field m/p.T.A int, promoted`},
		"a JSON name changes":         {"type T struct{ A int `json:\"a\"` }", "type T struct{ A int `json:\"b\"` }", ``, `field m/p.T.A is "a" in JSON`},
		"a struct is no longer a key": {`type T struct{}`, `type T struct{ hidden []int }`, ``, `type m/p.T is comparable`},
		"a method goes":               {`type T int; func (*T) M() {}`, `type T int`, ``, `method (*m/p.T) M()`},
		"a method needs a pointer":    {`type T int; func (T) M() {}`, `type T int; func (*T) M() {}`, ``, `method (m/p.T) M()`},
		"an interface gains":          {`type I interface{ M() }`, `type I interface{ M(); N() }`, ``, `type m/p.I interface{M()}`},
		"an interface is sealed":      {`type I interface{ M() }`, `type I interface{ M(); n() }`, ``, `type m/p.I interface{M()}`},
		"a hidden interface gains":    {`type i interface{ M() }; func F(i) {}`, `type i interface{ M(); N() }; func F(i) {}`, ``, `func m/p.F(interface{M()})`},
		"a sealed interface is cut":   {`type I interface{ M(); n() }`, `type I interface{ n() }`, ``, `method (m/p.I) M()`},
		"an implementation lapses":    {`type I interface{ m() }; type T int; func (*T) m() {}`, `type I interface{ m() }; type T int`, ``, `type *m/p.T implements m/p.I`},
		"an alias parts company":      {`type T int; type A = T`, `type T int; type A int`, ``, `type m/p.A = m/p.T`},
		"a moved type is a copy":      {`type T int; func F(T) {}`, `type T in.T; func F(in.T) {}`, `type T int`, `func m/p.F(m/p.T)`},
		"a moved type loses a part":   {`type T struct{ A int }`, `type T = in.T`, `type T struct{}`, `field m/p.T.A int`},

		"names are added":          {`type T struct{ A int }`, `type T struct{ B string; A int }; func (T) M() {}; func F() {}`, ``, ``},
		"parameters are renamed":   {`func F[T any](a T, b byte) {}`, `func F[U any](x U, y uint8) {}`, ``, ``},
		"a method takes a value":   {`type T int; func (*T) M() {}`, `type T int; func (T) M() {}`, ``, ``},
		"a method is promoted":     {`type T struct{}; func (*T) M(int) {}`, `type T struct{ *in.U }`, `type U int; func (*U) M(int) {}`, ``},
		"an interface is split":    {`type I interface{ M(); N() }`, `type I interface{ in.J; M() }`, `type J interface{ N() }`, ``},
		"a sealed interface grows": {`type I interface{ m() }`, `type I interface{ m(); N() }`, ``, ``},
		"a type is renamed":        {`type T int; func F(T) {}`, `type New int; type T = New; func F(New) {}`, ``, ``},
		"types move behind aliases": {
			`type K int; const C K = 1; type T struct{ Ks []K }; func (T) M(*T) K { return 0 }; func F(map[K]T) {}`,
			`type K = in.Kind; const C = in.C; type T = in.Thing; func F(map[in.Kind]T) {}`,
			`type Kind int; const C Kind = 1; type Thing struct{ Ks []Kind }; func (Thing) M(*Thing) Kind { return 0 }`, ``,
		},
	} {
		t.Run(name, func(t *testing.T) {
			var want []string
			if test.broken != "" {
				want = []string{test.broken}
			}
			released := Describe(compile(t, test.before, ""))
			if got := Broken(released, compile(t, test.after, test.internal)); len(released) == 0 || !slices.Equal(got, want) {
				t.Errorf("of %q, these are broken: %q; want %q", released, got, want)
			}
		})
	}
}

func TestOnlyWhatCanBeImportedIsLoaded(t *testing.T) {
	dir := t.TempDir()
	for path, text := range map[string]string{
		"go.mod":            "module m\ngo 1.26",
		"main.go":           "package main; func main() {}; func Command() {}",
		"p/p.go":            `package p; import "m/internal/in"; type T = in.T`,
		"internal/in/in.go": "package in; type T []int; func (T) M() {}; func Hidden() {}",
	} {
		path = filepath.Join(dir, path)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	packages, err := Load(t.Context(), dir)
	must(t, err)
	if got, want := Describe(packages), []string{"type m/p.T []int", "method (m/p.T) M()"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
