package wire

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An OptionType says what an option of a command holds.
type OptionType int

// The kinds of option that a user of the sandbox can fill in. Discord also has
// mentionables and attachments, which register but cannot be given.
const (
	Subcommand      OptionType = 1
	SubcommandGroup OptionType = 2
	StringOption    OptionType = 3
	IntegerOption   OptionType = 4
	BooleanOption   OptionType = 5
	UserOption      OptionType = 6
	ChannelOption   OptionType = 7
	RoleOption      OptionType = 8
	NumberOption    OptionType = 10
	lastOptionType  OptionType = 11
)

// The places in which a command can be used.
const (
	InServer = 0
	InBotDM  = 1
)

// The types of command: one that is typed, and the one that Discord gives an
// application when Activities are turned on.
const (
	SlashCommand = 1
	EntryPoint   = 4
)

// A Command is a command that a bot has registered.
type Command struct {
	ID                       ID           `json:"id"`
	ApplicationID            ID           `json:"application_id"`
	Version                  ID           `json:"version"`
	Type                     int          `json:"type"`
	Name                     string       `json:"name"`
	Description              string       `json:"description"`
	Descriptions             Localized    `json:"description_localizations,omitempty"`
	Options                  []Option     `json:"options,omitempty"`
	DefaultMemberPermissions *Permissions `json:"default_member_permissions"`
	Handler                  int          `json:"handler,omitempty"`
	DMPermission             *bool        `json:"dm_permission,omitempty"`
	Contexts                 []int        `json:"contexts"`
	IntegrationTypes         []int        `json:"integration_types,omitempty"`
}

// Localized holds a text by locale.
type Localized map[string]string

// An Option is a parameter of a command, or a subcommand.
type Option struct {
	Type         OptionType    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Descriptions Localized     `json:"description_localizations,omitempty"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelTypes []ChannelType `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    int           `json:"min_length,omitempty"`
	MaxLength    *int          `json:"max_length,omitempty"`
}

// A Choice is a value offered for an option: a string or a float64.
type Choice struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

// Offered reports whether a member who holds the given permissions is offered
// c in a context, which is [InServer] or [InBotDM].
func (c *Command) Offered(context int, held Permissions) bool {
	switch {
	case c.Type != SlashCommand, c.Contexts != nil && !slices.Contains(c.Contexts, context):
		return false
	case context == InBotDM:
		return valueOr(c.DMPermission, true)
	}
	// An empty set of permissions means administrators only, and nobody here is one.
	need := c.DefaultMemberPermissions
	return need == nil || *need != 0 && held.Has(*need)
}

// Nests reports whether o is a subcommand or a group of them.
func (o *Option) Nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// Lengths returns the shortest and longest text that a string option takes.
func (o *Option) Lengths() (least, most int) { return o.MinLength, valueOr(o.MaxLength, 6000) }

// Bounds returns the least and greatest value that a numeric option takes.
func (o *Option) Bounds() (least, most float64) {
	const safe = 1<<53 - 1
	return valueOr(o.MinValue, -safe), valueOr(o.MaxValue, safe)
}

// Commands is the body of a request that replaces all of a bot's commands.
type Commands []Command

// Check returns Discord's objection to cs, if it has one.
func (cs Commands) Check() error {
	return check(func(list field) {
		list.count(len(cs), 0, 100)
		names := nameSet{}
		for i, c := range cs {
			c.check(list.item(i), names)
		}
	})
}

func (c *Command) check(f field, names nameSet) {
	if c.Type != 0 && c.Type != SlashCommand && c.Type != EntryPoint {
		f.at("type").fail("SANDBOX_UNSUPPORTED", "The sandbox has no context-menu commands.")
		return
	}
	for i, context := range c.Contexts {
		f.at("contexts").item(i).number(context, 0, 2)
	}
	for i, install := range c.IntegrationTypes {
		f.at("integration_types").item(i).number(install, 0, 1)
	}
	if checkNamed(f, c.Name, c.Description, c.Descriptions, names)+checkOptions(f.at("options"), c.Options, 0) > 8000 {
		f.fail("APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)")
	}
}

// isCommandName reports whether a name matches ^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$.
// Compiled, that pattern would take a megabyte of every bot's memory.
func isCommandName(name string) bool {
	forbidden := func(r rune) bool {
		return !strings.ContainsRune("-_'", r) && !unicode.In(r, unicode.L, unicode.N, unicode.Devanagari, unicode.Thai)
	}
	return name != "" && utf8.RuneCountInString(name) <= 32 && !strings.ContainsFunc(name, forbidden)
}

// checkNamed checks a name and description. Like the checks below, it returns
// the characters that count towards a command's size.
func checkNamed(f field, name, description string, localized Localized, siblings nameSet) int {
	if !isCommandName(name) || name != strings.ToLower(name) {
		f.at("name").fail("APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid")
	}
	f.at("name").unique(siblings, name, "APPLICATION_COMMANDS_DUPLICATE_NAME")
	longest := f.at("description").text(description, 1, 100) // only this one counts
	for locale, text := range localized {
		longest = max(longest, f.at("description_localizations").at(locale).text(text, 1, 100))
	}
	return len([]rune(name)) + longest
}

// checkOptions checks the options of a parent, whose type is zero for a command.
func checkOptions(list field, options []Option, parent OptionType) (size int) {
	list.count(len(options), 0, 25)
	names := nameSet{}
	for i, o := range options {
		f := list.item(i)
		if !o.fitsIn(parent) || o.Nests() != options[0].Nests() {
			f.at("type").notAChoice(o.Type)
		}
		if i > 0 && o.Required && !options[i-1].Required {
			f.fail("APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before non-required options")
		}
		if o.Autocomplete && len(o.Choices) > 0 {
			f.at("autocomplete").fail("APPLICATION_COMMAND_OPTION_AUTOCOMPLETE_INVALID", "Autocomplete may not be set when choices are present")
		}
		if o.Autocomplete && o.Type != StringOption && o.Type != IntegerOption && o.Type != NumberOption {
			f.at("autocomplete").notAChoice(true)
		}
		least, most := o.Lengths()
		f.at("min_length").number(least, 0, most)
		f.at("max_length").number(most, 1, 6000)
		size += checkNamed(f, o.Name, o.Description, o.Descriptions, names) +
			checkChoices(f.at("choices"), o.Choices, o.Type) +
			checkOptions(f.at("options"), o.Options, o.Type)
	}
	return size
}

func (o *Option) fitsIn(parent OptionType) bool {
	switch parent {
	case 0:
		return Subcommand <= o.Type && o.Type <= lastOptionType
	case SubcommandGroup:
		return o.Type == Subcommand
	case Subcommand:
		return StringOption <= o.Type && o.Type <= lastOptionType
	default:
		return false
	}
}

func checkChoices(list field, choices []Choice, kind OptionType) (size int) {
	list.count(len(choices), 0, 25)
	for i, c := range choices {
		f := list.item(i)
		size += f.at("name").text(c.Name, 1, 100)
		text, isText := c.Value.(string)
		number, isNumber := c.Value.(float64)
		switch {
		case isText && kind == StringOption:
			size += f.at("value").text(text, 0, 100)
		case isNumber && (kind == NumberOption || kind == IntegerOption && number == math.Trunc(number)):
			size += len(fmt.Sprint(number))
		default:
			f.at("value").notAChoice(c.Value)
		}
	}
	return size
}
