// Package cmdline reads slash commands that are typed as one line of text:
//
//	/play nim 3 5 7 opponent:@Ben level:hard
//
// Free text fills the first option, and the others are written name:value.
// Only the command's own option names count, so "last:loses" is free text
// unless the command has an option called last. A [Grammar] parses a whole
// line, or suggests how an unfinished one might go on.
package cmdline

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"referee/bot/sandbox/internal/wire"
)

// A Mistake tells a user what is wrong with their line.
type Mistake string //nolint:errname // it is shown to people as it is

func (m Mistake) Error() string { return string(m) }

func mistake(format string, args ...any) error { return Mistake(fmt.Sprintf(format, args...)) }

// A Name is a user, a channel or a role that a line can refer to.
type Name struct {
	ID   wire.ID
	Name string
}

// A Grammar is what can be typed by one user in one place.
type Grammar struct {
	Commands []wire.Command
	Users    []Name
	Channels []Name
	Roles    []Name
}

// A head is the start of a line: the command, and any subcommands.
type head struct {
	command *wire.Command // nil if the first word is no command
	path    []wire.Option // the subcommands named
	options []wire.Option // what may follow
	end     int           // where in the line that begins
}

// complete reports whether the head names something that can be run.
func (h *head) complete() bool {
	return h.command != nil && (len(h.options) == 0 || !h.options[0].Nests())
}

func (g *Grammar) readHead(line string) head {
	var h head
	word, end := nextWord(line, 0)
	i := slices.IndexFunc(g.Commands, func(c wire.Command) bool { return strings.EqualFold("/"+c.Name, word) })
	if i < 0 {
		return h
	}
	h = head{command: &g.Commands[i], options: g.Commands[i].Options, end: end}
	for !h.complete() {
		word, end := nextWord(line, h.end)
		sub := named(h.options, word)
		if sub == nil {
			break
		}
		h.path, h.options, h.end = append(h.path, *sub), sub.Options, end
	}
	return h
}

// data wraps arguments in the head's subcommands and command.
func (h *head) data(args []wire.Argument) wire.CommandData {
	for _, sub := range slices.Backward(h.path) {
		args = []wire.Argument{{Name: sub.Name, Type: sub.Type, Options: args}}
	}
	return wire.CommandData{ID: h.command.ID, Type: h.command.Type, Name: h.command.Name, Options: args}
}

// nextWord returns the first word of line[from:], and where it ends.
func nextWord(line string, from int) (word string, end int) {
	rest := strings.TrimLeftFunc(line[from:], unicode.IsSpace)
	word = rest
	if i := strings.IndexFunc(rest, unicode.IsSpace); i >= 0 {
		word = rest[:i]
	}
	return word, len(line) - len(rest) + len(word)
}

func named(options []wire.Option, name string) *wire.Option {
	i := slices.IndexFunc(options, func(o wire.Option) bool { return strings.EqualFold(o.Name, name) })
	if i < 0 {
		return nil
	}
	return &options[i]
}

// A clause is the text given to one option.
type clause struct {
	option *wire.Option // nil for free text
	text   string
	start  int // where in the line the text begins
}

// clauses cuts the rest of a line at each "name:". The first is the free
// text, which may be empty.
func (h *head) clauses(line string) []clause {
	list := []clause{{start: h.end}}
	finish := func(end int) {
		last := &list[len(list)-1]
		last.text = strings.TrimSpace(line[last.start:end])
	}
	for word, end := nextWord(line, h.end); word != ""; word, end = nextWord(line, end) {
		name, value, marked := strings.Cut(word, ":")
		if option := named(h.options, name); marked && option != nil {
			finish(end - len(word))
			list = append(list, clause{option: option, start: end - len(value)})
		}
	}
	finish(len(line))
	return list
}

// Parse reads a whole line. Its error is a [Mistake].
func (g *Grammar) Parse(line string) (wire.CommandData, error) {
	h := g.readHead(line)
	switch word, _ := nextWord(line, 0); {
	case !strings.HasPrefix(word, "/"):
		return wire.CommandData{}, Mistake("The bot reads only commands. Type / to see them.")
	case h.command == nil:
		return wire.CommandData{}, mistake("There is no command %s here. Type / to see them.", word)
	case !h.complete():
		var names []string
		for _, sub := range h.options {
			names = append(names, sub.Name)
		}
		return wire.CommandData{}, mistake("Follow %s with one of: %s.", strings.TrimSpace(line[:h.end]), strings.Join(names, ", "))
	}
	args, err := g.arguments(&h, h.clauses(line))
	if err != nil {
		return wire.CommandData{}, err
	}
	for _, o := range h.options {
		if o.Required && !given(args, o.Name) {
			return wire.CommandData{}, mistake("/%s needs %s: %s", h.command.Name, o.Name, o.Description)
		}
	}
	return h.data(args), nil
}

func given(args []wire.Argument, name string) bool {
	return slices.ContainsFunc(args, func(a wire.Argument) bool { return a.Name == name })
}

func (g *Grammar) arguments(h *head, clauses []clause) ([]wire.Argument, error) {
	var args []wire.Argument
	free := clauses[0].text
	for _, c := range clauses[1:] {
		if given(args, c.option.Name) {
			return nil, mistake("%s is given twice.", c.option.Name)
		}
		value, rest, err := g.leadingValue(c.option, c.text)
		if err != nil {
			return nil, err
		}
		args = append(args, wire.Argument{Name: c.option.Name, Type: c.option.Type, Value: value})
		free = strings.TrimSpace(free + " " + rest)
	}
	if free == "" {
		return args, nil
	}
	if len(h.options) == 0 || given(args, h.options[0].Name) {
		return nil, mistake("/%s has no use for “%s”.", h.command.Name, free)
	}
	first := &h.options[0]
	value, err := g.value(first, free)
	return slices.Insert(args, 0, wire.Argument{Name: first.Name, Type: first.Type, Value: value}), err
}

// leadingValue reads as many words of text as make a value for o, and returns
// the rest, so that free text may go on after "opponent:@Ben".
func (g *Grammar) leadingValue(o *wire.Option, text string) (value any, rest string, err error) {
	value, err = g.value(o, text)
	if err == nil || takesAnyText(o) {
		return value, "", err
	}
	for end := len(text); ; {
		if end = strings.LastIndexFunc(text[:end], unicode.IsSpace); end < 0 {
			return nil, "", err
		}
		if value, err := g.value(o, text[:end]); err == nil {
			return value, strings.TrimSpace(text[end:]), nil
		}
	}
}

func takesAnyText(o *wire.Option) bool { return o.Type == wire.StringOption && len(o.Choices) == 0 }
