package cmdline

import (
	"slices"
	"strings"
	"unicode"

	"referee/bot/sandbox/internal/wire"
)

// A Suggestion is one way to go on with a line.
type Suggestion struct {
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Value  string `json:"value,omitempty"` // set if it fills in an option
	Line   string `json:"line"`            // the whole line, once it is taken
}

// An Asker gets the bot's choices for the focused argument of a command.
type Asker func(wire.CommandData) []wire.Choice

// Suggest lists the ways to go on with an unfinished line: commands,
// subcommands, values for the option at its end, and options not yet given.
func (g *Grammar) Suggest(line string, ask Asker) []Suggestion {
	stem := strings.TrimRightFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
	word := strings.ToLower(line[len(stem):])
	var list []Suggestion
	offer := func(name, description, then string) {
		if strings.HasPrefix(name, word) {
			list = append(list, Suggestion{Label: name, Detail: description, Line: stem + name + then})
		}
	}

	switch h := g.readHead(stem); {
	case strings.TrimSpace(stem) == "":
		for _, c := range g.Commands {
			offer("/"+c.Name, c.Description, " ")
		}
	case !h.complete():
		for _, sub := range h.options {
			offer(sub.Name, sub.Description, " ")
		}
	case len(h.options) > 0:
		clauses := h.bound(line)
		list = g.values(&h, line, clauses, ask)
		if last := clauses[len(clauses)-1]; last.text == "" && (last.start != h.end || last.option.Required) {
			break // a value comes first
		}
		before := h.bound(stem)
		for _, o := range h.options {
			if !slices.ContainsFunc(before, func(c clause) bool { return c.option.Name == o.Name && c.text != "" }) {
				offer(o.Name+":", o.Description, "")
			}
		}
	}
	return list
}

// bound returns the clauses of a line, with the free text bound to the first option.
func (h *head) bound(line string) []clause {
	clauses := h.clauses(line)
	clauses[0].option = &h.options[0]
	return clauses
}

// values suggests values for the last of the clauses.
func (g *Grammar) values(h *head, line string, clauses []clause, ask Asker) []Suggestion {
	last := clauses[len(clauses)-1]
	stem := line[:last.start]
	if last.start == h.end {
		stem += " "
	}
	var choices []wire.Choice
	if last.option.Autocomplete {
		choices = ask(h.data(g.partial(clauses)))
	} else {
		typed := strings.ToLower(strings.TrimLeftFunc(line[last.start:], unicode.IsSpace))
		choices = slices.DeleteFunc(g.choices(last.option), func(c wire.Choice) bool {
			return !strings.Contains(strings.ToLower(c.Name+"\n"+spell(c.Value)), typed)
		})
	}
	var list []Suggestion
	for _, c := range choices {
		list = append(list, Suggestion{Label: c.Name, Value: spell(c.Value), Line: stem + spell(c.Value) + " "})
	}
	return list
}

// partial returns the arguments of an unfinished line: those that can be read,
// and the last as it stands.
func (g *Grammar) partial(clauses []clause) []wire.Argument {
	var args []wire.Argument
	last := clauses[len(clauses)-1]
	for _, c := range clauses[:len(clauses)-1] {
		if value, _, err := g.leadingValue(c.option, c.text); err == nil && c.option != last.option {
			args = append(args, wire.Argument{Name: c.option.Name, Type: c.option.Type, Value: value})
		}
	}
	return append(args, wire.Argument{Name: last.option.Name, Type: last.option.Type, Value: last.text, Focused: true})
}

// choices lists the values of an option that are known without the bot.
func (g *Grammar) choices(o *wire.Option) []wire.Choice {
	list := slices.Clone(o.Choices)
	add := func(sigil string, names ...Name) {
		for _, n := range names {
			list = append(list, wire.Choice{Name: sigil + n.Name, Value: sigil + n.Name})
		}
	}
	switch o.Type {
	case wire.BooleanOption:
		add("", Name{Name: "true"}, Name{Name: "false"})
	case wire.UserOption:
		add("@", g.Users...)
	case wire.ChannelOption:
		add("#", g.Channels...)
	case wire.RoleOption:
		add("@", g.Roles...)
	default:
	}
	return list
}
