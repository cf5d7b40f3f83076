package api

import (
	"cmp"
	"fmt"
	"go/types"
	"iter"
	"slices"
	"strings"
)

// A speller writes types as their users know them: by their public names, and
// without the names of parameters.
type speller struct {
	names map[*types.TypeName]string // by the declaration, which may be internal
	open  map[*types.TypeName]bool   // the nameless types that are being spelled out
}

func publicName(object types.Object) string { return object.Pkg().Path() + "." + object.Name() }

// newSpeller gives each type one of its exported names. It prefers the one that
// a release used, and then the one that is not an alias.
func newSpeller(exported []types.Object, released []string) speller {
	used := map[string]bool{}
	for _, line := range released {
		if words := strings.Fields(line); len(words) > 2 && words[0] == "type" && words[2] != "=" {
			name, _, _ := strings.Cut(words[1], "[")
			used[name] = true
		}
	}
	s := speller{names: map[*types.TypeName]string{}, open: map[*types.TypeName]bool{}}
	for _, preferred := range []func(*types.TypeName) bool{
		func(name *types.TypeName) bool { return used[publicName(name)] },
		func(name *types.TypeName) bool { return !name.IsAlias() },
		func(*types.TypeName) bool { return true },
	} {
		for _, object := range exported {
			name, ok := object.(*types.TypeName)
			if !ok || !preferred(name) {
				continue
			}
			if named, ok := types.Unalias(name.Type()).(*types.Named); ok && sameModule(named.Obj(), name) {
				s.names[named.Obj()] = cmp.Or(s.names[named.Obj()], publicName(name))
			}
		}
	}
	return s
}

// sameModule goes by the first element of each path, which is all of this module's.
func sameModule(a, b types.Object) bool {
	root := func(object types.Object) string {
		first, _, _ := strings.Cut(object.Pkg().Path(), "/")
		return first
	}
	return a.Pkg() != nil && root(a) == root(b)
}

// isNameOfItsType tells the name that a type goes by from any second name for it.
func (s speller) isNameOfItsType(name *types.TypeName) bool {
	named, ok := types.Unalias(name.Type()).(*types.Named)
	return ok && s.names[named.Obj()] == publicName(name)
}

func (s speller) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return s.named(t)
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // so that byte is uint8
	case *types.TypeParam:
		return fmt.Sprint("T", t.Index()+1)
	case *types.Pointer:
		return "*" + s.spell(t.Elem())
	case *types.Slice:
		return "[]" + s.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.spell(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", s.spell(t.Key()), s.spell(t.Elem()))
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + s.spell(t.Elem())
	case *types.Signature:
		return "func" + s.signature(t)
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			if field.Exported() {
				fields = append(fields, field.Name()+" "+s.spell(field.Type()))
			}
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		return s.methodSet(t)
	default:
		return t.String()
	}
}

func (s speller) named(t *types.Named) string {
	declared := t.Obj()
	name, public := s.names[declared]
	switch {
	case public:
	case declared.Pkg() == nil: // error, or comparable
		name = declared.Name()
	case declared.Exported() && !isInternal(declared.Pkg().Path()):
		name = publicName(declared)
	case !s.open[declared]:
		// Nobody can name it, so what matters is what it is made of.
		s.open[declared] = true
		defer delete(s.open, declared)
		return s.spell(t.Underlying())
	default:
		name = "itself"
	}
	if t.TypeArgs().Len() > 0 {
		name += "[" + strings.Join(each(t.TypeArgs().Types(), s.spell), ", ") + "]"
	}
	return name
}

func (s speller) methodSet(t *types.Interface) string {
	switch {
	case isSealed(t):
		return "interface{unexported methods}"
	case t.Empty():
		return "any"
	case !t.IsMethodSet():
		return t.String()
	}
	methods := each(t.Methods(), func(f *types.Func) string { return f.Name() + s.signature(f.Signature()) })
	slices.Sort(methods)
	return "interface{" + strings.Join(methods, "; ") + "}"
}

func (s speller) signature(f *types.Signature) string {
	typeOf := func(v *types.Var) string { return s.spell(v.Type()) }
	params, results := each(f.Params().Variables(), typeOf), each(f.Results().Variables(), typeOf)
	if last := len(params) - 1; f.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := s.typeParams(f.TypeParams()) + "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (s speller) typeParams(params *types.TypeParamList) string {
	if params.Len() == 0 {
		return ""
	}
	constrained := func(p *types.TypeParam) string { return s.spell(p) + " " + s.spell(p.Constraint()) }
	return "[" + strings.Join(each(params.TypeParams(), constrained), ", ") + "]"
}

func each[T any](items iter.Seq[T], spell func(T) string) (texts []string) {
	for item := range items {
		texts = append(texts, spell(item))
	}
	return texts
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
