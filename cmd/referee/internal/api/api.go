// Package api lists what a module's public packages export, one promise to a
// line, so that a test can hold them to what has been released.
//
// A line says only what a caller can observe. A type goes by its public name
// wherever it is declared, and a method counts whether it is declared or
// promoted, so code can move behind aliases and embedded fields.
package api

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// Describe lists all that some packages promise.
func Describe(packages []*types.Package) []string {
	return list(packages, nil).promised
}

// Broken returns those of a release's promises that the packages do not keep.
func Broken(released []string, packages []*types.Package) []string {
	l := list(packages, released)
	return slices.DeleteFunc(slices.Clone(released), func(line string) bool { return l.kept[line] })
}

// A listing is the promises of some packages.
type listing struct {
	speller
	sealed []*types.TypeName // the interfaces with unexported methods

	promised []string
	kept     map[string]bool // what is promised, and the weaker promises that follow from it
}

func list(packages []*types.Package, released []string) *listing {
	var exported []types.Object
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
			}
		}
	}
	l := &listing{speller: newSpeller(exported, released), kept: map[string]bool{}}
	for _, object := range exported {
		if name, ok := object.(*types.TypeName); ok && isSealed(name.Type()) && l.isNameOfItsType(name) {
			l.sealed = append(l.sealed, name)
		}
	}
	for _, object := range exported {
		l.add(object)
	}
	return l
}

func (l *listing) promise(format string, args ...any) {
	l.promised = append(l.promised, fmt.Sprintf(format, args...))
	l.imply(format, args...)
}

func (l *listing) imply(format string, args ...any) { l.kept[fmt.Sprintf(format, args...)] = true }

func (l *listing) add(object types.Object) {
	name, t := publicName(object), object.Type()
	switch object := object.(type) {
	case *types.Const:
		l.promise("const %s %s = %s", name, l.spell(t), object.Val().ExactString())
	case *types.Var:
		l.promise("var %s %s", name, l.spell(t))
	case *types.Func:
		l.promise("func %s%s", name, l.signature(object.Signature()))
	case *types.TypeName:
		if !l.isNameOfItsType(object) {
			l.promise("type %s = %s", name, l.spell(t))
			return
		}
		l.addType(name, types.Unalias(t).(*types.Named).Origin())
	}
}

func (l *listing) addType(name string, t *types.Named) {
	declared := name + l.typeParams(t.TypeParams())
	switch t.Underlying().(type) {
	case *types.Interface:
		// Its methods are all in one line, since a new one would break those who implement it.
		l.promise("type %s %s", declared, l.spell(t.Underlying()))
		if isSealed(t) {
			l.addMethods(name, t)
		}
		return
	case *types.Struct:
		l.promise("type %s struct", declared)
		l.addFields(name, t)
	default:
		l.promise("type %s %s", declared, l.spell(t.Underlying()))
	}
	if types.Comparable(t) {
		l.promise("type %s is comparable", name)
	}
	l.addMethods(name, t)
}

func (l *listing) addFields(name string, t types.Type) {
	own := t.Underlying().(*types.Struct)
	for i := range own.NumFields() {
		field := own.Field(i)
		if !field.Exported() {
			continue
		}
		// Only a field of its own can be set in a struct literal.
		l.promise("field %s.%s %s", name, field.Name(), l.spell(field.Type()))
		l.imply("field %s.%s %s, promoted", name, field.Name(), l.spell(field.Type()))
		if key, _, _ := strings.Cut(reflect.StructTag(own.Tag(i)).Get("json"), ","); key != "" {
			l.promise("field %s.%s is %q in JSON", name, field.Name(), key)
		}
	}
	for _, field := range fieldsWithin(t, map[types.Type]bool{}) {
		if found, path, _ := types.LookupFieldOrMethod(t, true, nil, field.Name()); found == field && len(path) > 1 {
			l.promise("field %s.%s %s, promoted", name, field.Name(), l.spell(field.Type()))
		}
	}
}

// fieldsWithin lists the exported fields of a struct, and of all that it embeds.
func fieldsWithin(t types.Type, seen map[types.Type]bool) (fields []*types.Var) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	s, ok := t.Underlying().(*types.Struct)
	if !ok || seen[s] {
		return nil
	}
	seen[s] = true
	for field := range s.Fields() {
		if field.Exported() {
			fields = append(fields, field)
		}
		if field.Embedded() {
			fields = append(fields, fieldsWithin(field.Type(), seen)...)
		}
	}
	return fields
}

// addMethods lists the methods of a type and of a pointer to it, which has all
// that the type has.
func (l *listing) addMethods(name string, t types.Type) {
	both := func(onValue, onPointer bool, format string, args ...any) {
		value, pointer := append([]any{name}, args...), append([]any{"*" + name}, args...)
		if onValue {
			l.promise(format, value...)
			l.imply(format, pointer...)
		} else if onPointer {
			l.promise(format, pointer...)
		}
	}
	var widest types.Type = types.NewPointer(t)
	if types.IsInterface(t) {
		widest = t
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(widest).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() {
			both(ofValue.Lookup(nil, f.Name()) != nil, true, "method (%s) %s%s", f.Name(), l.signature(f.Signature()))
		}
	}
	// The exported methods do not show whether a type satisfies these.
	for _, sealed := range l.sealed {
		if methods := sealed.Type().Underlying().(*types.Interface); publicName(sealed) != name {
			both(types.Implements(t, methods), types.Implements(widest, methods), "type %s implements %s", publicName(sealed))
		}
	}
}

// isSealed reports whether a type is an interface that only its own package can implement.
func isSealed(t types.Type) bool {
	methods, ok := t.Underlying().(*types.Interface)
	return ok && slices.ContainsFunc(slices.Collect(methods.Methods()), func(f *types.Func) bool { return !f.Exported() })
}
