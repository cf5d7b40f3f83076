// Package cmdline reads a command that is typed as a message:
//
//	!play nim 3 5 7 opponent:@ben:example.org level:hard
//
// Free text fills the first option, and the others are written name:value. Only
// the command's own option names count, so "last:loses" is free text.
package cmdline

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"referee/commands"
	"referee/rules/say"
)

// Prefix starts a command.
const Prefix = "!"

// A Mistake tells a user what is wrong with their line. Its zero value says nothing is.
type Mistake = say.Text

// A Room says what the names in a line stand for, where it was typed.
type Room interface {
	User(typed string) (id string, wrong Mistake)
	Channel(typed string) (id string, wrong Mistake)
	Role(typed string) (id string, wrong Mistake)
}

// commandLine allows a space after the prefix, which a phone's keyboard puts there.
var commandLine = regexp.MustCompile(`(?s)^` + Prefix + `( ?)([\pL\pN]+)(?:[\s\pZ]+(.*)|[.!?]*)$`)

// A Line is a message that starts with the prefix and a word.
type Line struct {
	Name string // in small letters
	Rest string

	// Spaced is set if a space follows the prefix. That may be ordinary talk.
	Spaced bool
}

// Split reports whether a message looks like a command, and if so takes it apart.
func Split(message string) (Line, bool) {
	parts := commandLine.FindStringSubmatch(strings.TrimSpace(message))
	if parts == nil {
		return Line{}, false
	}
	return Line{Name: strings.ToLower(parts[2]), Rest: strings.TrimSpace(parts[3]), Spaced: parts[1] != ""}, true
}

// Unknown answers a line that names no command, with the nearest that there is.
func Unknown(name string, all []commands.Command) Mistake {
	distance := func(c commands.Command) int {
		if len(name) > 2 && (strings.HasPrefix(c.Name, name) || strings.HasPrefix(name, c.Name)) {
			return 1
		}
		return levenshtein.ComputeDistance(name, c.Name)
	}
	nearest := slices.MinFunc(all, func(a, b commands.Command) int { return cmp.Compare(distance(a), distance(b)) })
	if len(name) > 2 && distance(nearest) <= 2 {
		return say.T("I do not know the command {command}. Did you mean {nearest}?", "command", Quoted(Prefix+name), "nearest", say.Code(Prefix+nearest.Name))
	}
	return say.T("{command} is not a command, nor one of the choices just now. A move goes after `!move`, and `!help` lists the commands.", "command", Quoted(Prefix+name))
}

// Quoted shows what a user typed, as no more than a short piece of text.
func Quoted(typed string) say.Text {
	const longest = 60
	letters := []rune(strings.Join(strings.Fields(strings.ReplaceAll(typed, "`", "'")), " "))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return say.Code(string(letters))
}

// Options reads what follows a command's name.
func Options(c commands.Command, rest string, room Room) (map[string]string, Mistake) {
	free, clauses := cut(c, rest)
	options := map[string]string{}
	for _, clause := range clauses {
		if _, given := options[clause.Name]; given {
			return nil, say.T("`{option}` is there twice. Keep one of them.", "option", clause.Name)
		}
		value, left, wrong := clause.leadingValue(room)
		if !wrong.IsZero() {
			return nil, wrong
		}
		options[clause.Name], free = value, append(free, left...)
	}
	free = liftUser(c, free, options, room)
	if len(free) > 0 {
		if len(c.Options) == 0 || options[c.Options[0].Name] != "" {
			return nil, say.Lines(say.T("I do not know what to do with {typed}.", "typed", Quoted(strings.Join(free, " "))), usage(c))
		}
		value, wrong := read(c.Options[0], strings.Join(free, " "), room)
		if !wrong.IsZero() {
			return nil, say.Lines(wrong, usage(c))
		}
		options[c.Options[0].Name] = value
	}
	for _, o := range c.Options {
		if o.Required && options[o.Name] == "" {
			return nil, say.T("{command} needs this after it: {about}", "command", say.Code(Prefix+c.Name), "about", o.About)
		}
	}
	return options, Mistake{}
}

// usage lists a command's options.
func usage(c commands.Command) say.Text {
	if len(c.Options) == 0 {
		return say.T("Type {command} by itself.", "command", say.Code(Prefix+c.Name))
	}
	names := say.Each(c.Options, func(o commands.Option) say.Text { return say.Code(o.Name + ":") })
	return say.T("The options of {command} are {options}.", "command", say.Code(Prefix+c.Name), "options", say.And(names...))
}

// A clause is the words that follow an option's name.
type clause struct {
	commands.Option
	words []string
}

// cut divides a line at each "name:", and returns first the words before any.
func cut(c commands.Command, line string) (free []string, clauses []clause) {
	words := &free
	for word := range strings.FieldsSeq(line) {
		name, value, marked := strings.Cut(word, ":")
		if i := slices.IndexFunc(c.Options, func(o commands.Option) bool { return strings.EqualFold(o.Name, name) }); marked && i >= 0 {
			clauses = append(clauses, clause{Option: c.Options[i]})
			words, word = &clauses[len(clauses)-1].words, value
		}
		if word != "" {
			*words = append(*words, word)
		}
	}
	return free, clauses
}

// leadingValue reads as many words as make a value, so that free text may go on
// after "opponent:Ben Smith".
func (c clause) leadingValue(room Room) (value string, left []string, wrong Mistake) {
	const mostWords = 8 // of a value that is not any text
	wrong = say.T("Give `{option}:` a value, or leave it out. {about}", "option", c.Name, "about", c.About)
	n := len(c.words)
	if c.Kind != commands.TextOption || c.Choices != nil {
		n = min(n, mostWords)
	}
	for ; n > 0; n-- {
		if value, wrong = read(c.Option, strings.Join(c.words[:n], " "), room); wrong.IsZero() {
			break
		}
	}
	return value, c.words[n:], wrong
}

// liftUser takes a mention out of the free text, for a command that names one
// person: "!play nim @ben".
func liftUser(c commands.Command, free []string, options map[string]string, room Room) []string {
	i := slices.IndexFunc(c.Options, func(o commands.Option) bool { return o.Kind == commands.UserOption })
	at := slices.IndexFunc(free, func(word string) bool { return strings.HasPrefix(word, "@") })
	if i <= 0 || at < 0 || options[c.Options[i].Name] != "" {
		return free
	}
	user, left, wrong := clause{c.Options[i], free[at:]}.leadingValue(room)
	if !wrong.IsZero() {
		return free
	}
	options[c.Options[i].Name] = user
	if at > 0 && slices.Contains([]string{"v", "vs", "vs.", "versus", "against", "with"}, strings.ToLower(free[at-1])) {
		at--
	}
	return slices.Concat(free[:at], left)
}

var switches = map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}

// read checks one option's value, and puts it in the form that the service takes.
func read(o commands.Option, typed string, room Room) (string, Mistake) {
	lower := strings.ToLower(typed)
	switch o.Kind {
	case commands.UserOption:
		return room.User(typed)
	case commands.ChannelOption:
		return room.Channel(typed)
	case commands.RoleOption:
		return room.Role(typed)
	case commands.SwitchOption:
		if value, ok := switches[lower]; ok {
			return value, Mistake{}
		}
		return "", noneOf(o.Name, []string{"true", "false"}, typed)
	case commands.NumberOption:
		if n, err := strconv.Atoi(typed); err == nil {
			return strconv.Itoa(n), Mistake{}
		}
		return "", say.T("`{option}` is a whole number, not {typed}.", "option", o.Name, "typed", Quoted(typed))
	default:
		if o.Choices == nil {
			return typed, Mistake{}
		}
		if i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, typed) }); i >= 0 {
			return o.Choices[i], Mistake{}
		}
		return "", noneOf(o.Name, o.Choices, typed)
	}
}

func noneOf(option string, choices []string, typed string) Mistake {
	return say.T("`{option}` can be {choices}, not {typed}.", "option", option, "choices", say.Or(say.Each(choices, say.Plain)...), "typed", Quoted(typed))
}
