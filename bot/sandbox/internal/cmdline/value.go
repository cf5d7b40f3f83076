package cmdline

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"referee/bot/sandbox/internal/wire"
)

// value reads the text given to an option, with the checks that Discord's
// client makes before it sends a command.
func (g *Grammar) value(o *wire.Option, text string) (any, error) {
	if text == "" {
		return nil, mistake("Give %s a value, or leave it out.", o.Name)
	}
	if len(o.Choices) > 0 {
		return choose(o, text)
	}
	switch o.Type {
	case wire.StringOption:
		least, most := o.Lengths()
		if n := utf8.RuneCountInString(text); n < least || n > most {
			return nil, mistake("%s takes %d to %d characters, not %d.", o.Name, max(1, least), most, n)
		}
		return text, nil
	case wire.IntegerOption, wire.NumberOption:
		return number(o, text)
	case wire.BooleanOption:
		if word := strings.ToLower(text); word == "true" || word == "false" {
			return word == "true", nil
		}
		return nil, mistake("%s is true or false, not “%s”.", o.Name, text)
	case wire.UserOption:
		return lookUp(g.Users, "@", text)
	case wire.ChannelOption:
		return lookUp(g.Channels, "#", text)
	case wire.RoleOption:
		return lookUp(g.Roles, "@", strings.Replace(text, "<@&", "<@", 1))
	default:
		return nil, mistake("The sandbox cannot fill in %s.", o.Name)
	}
}

func choose(o *wire.Option, text string) (any, error) {
	var spellings []string
	for _, c := range o.Choices {
		if strings.EqualFold(text, c.Name) || strings.EqualFold(text, spell(c.Value)) {
			return c.Value, nil
		}
		spellings = append(spellings, spell(c.Value))
	}
	return nil, mistake("%s is one of %s; not “%s”.", o.Name, strings.Join(spellings, ", "), text)
}

// spell writes the value of a choice as it would be typed.
func spell(value any) string {
	if n, ok := value.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	text, _ := value.(string)
	return text
}

func number(o *wire.Option, text string) (any, error) {
	n, err := strconv.ParseFloat(text, 64)
	switch least, most := o.Bounds(); {
	case err != nil || math.IsNaN(n):
		return nil, mistake("%s is a number, not “%s”.", o.Name, text)
	case o.Type == wire.IntegerOption && n != math.Trunc(n):
		return nil, mistake("%s is a whole number, not %s.", o.Name, text)
	case n < least:
		return nil, mistake("%s is at least %s.", o.Name, spell(least))
	case n > most:
		return nil, mistake("%s is at most %s.", o.Name, spell(most))
	}
	return n, nil
}

// lookUp finds a user, channel or role written as Ben, @Ben or <@id>. An exact
// name beats one in another letter case.
func lookUp(names []Name, sigil, text string) (any, error) {
	bare := strings.TrimPrefix(text, sigil)
	i := slices.IndexFunc(names, func(n Name) bool { return n.Name == bare || text == "<"+sigil+n.ID.String()+">" })
	if i < 0 {
		i = slices.IndexFunc(names, func(n Name) bool { return strings.EqualFold(n.Name, bare) })
	}
	if i < 0 {
		return nil, mistake("There is no %s%s here.", sigil, bare)
	}
	return names[i].ID, nil
}
