package say

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A template is a parsed message.
type template []piece

// A piece is literal text, an argument, or a choice that an argument decides.
type piece struct {
	literal  string
	argument string
	plural   bool
	cases    map[string]template // by plural category, "=N", or a select's value
}

// Arguments lists in order of name the arguments that a template uses, or says
// what is wrong with it.
func Arguments(text string) ([]string, error) {
	t, err := parse(text)
	return slices.Compact(slices.Sorted(slices.Values(t.arguments()))), err
}

func (t template) arguments() []string {
	var names []string
	for _, p := range t {
		if p.argument != "" {
			names = append(names, p.argument)
		}
		for _, inner := range p.cases {
			names = append(names, inner.arguments()...)
		}
	}
	return names
}

func parse(text string) (template, error) {
	p := parser{rest: text}
	t, err := p.template("")
	if err == nil && p.rest != "" {
		err = errors.New("a } closes nothing")
	}
	if err != nil {
		return nil, fmt.Errorf("template %q: %w", text, err)
	}
	return t, nil
}

type parser struct{ rest string }

// template reads up to a closing brace or the end. Within a plural, # stands
// for the argument that is counted.
func (p *parser) template(counted string) (template, error) {
	special := "{}"
	if counted != "" {
		special += "#"
	}
	var t template
	for {
		literal, mark := p.until(special)
		if literal != "" {
			t = append(t, piece{literal: literal})
		}
		switch mark {
		case '#':
			t = append(t, piece{argument: counted})
		case '{':
			next, err := p.argument(counted)
			if err != nil {
				return nil, err
			}
			t = append(t, next)
		case '}':
			p.rest = "}" + p.rest
			return t, nil
		default:
			return t, nil
		}
	}
}

// argument reads what follows an opening brace.
func (p *parser) argument(counted string) (piece, error) {
	name, mark := p.until(",{}")
	arg := piece{argument: strings.TrimSpace(name)}
	switch {
	case arg.argument == "" || mark != '}' && mark != ',':
		return arg, errors.New("a { must hold a name, and be closed")
	case mark == '}':
		return arg, nil
	}
	switch form, _ := p.until(",{}"); strings.TrimSpace(form) {
	case "plural":
		arg.plural, counted = true, arg.argument
	case "select":
	default:
		return arg, fmt.Errorf("%s must go on with plural or select", arg.argument)
	}
	arg.cases = map[string]template{}
	for {
		key, mark := p.until("{}")
		if key = strings.TrimSpace(key); mark != '{' {
			if _, ok := arg.cases["other"]; !ok || mark != '}' || key != "" {
				return arg, fmt.Errorf("%s needs a case called other, and a closing }", arg.argument)
			}
			return arg, nil
		}
		inner, err := p.template(counted)
		if err != nil {
			return arg, err
		}
		p.rest, arg.cases[key] = strings.TrimPrefix(p.rest, "}"), inner
	}
}

// until reads past the first of some marks, which is 0 if the text ends first.
func (p *parser) until(marks string) (before string, mark byte) {
	i := strings.IndexAny(p.rest, marks)
	if i < 0 {
		before, p.rest = p.rest, ""
		return before, 0
	}
	before, mark, p.rest = p.rest[:i], p.rest[i], p.rest[i+1:]
	return before, mark
}
