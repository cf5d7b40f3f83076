package commands

import (
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
)

// A Command describes a slash command, for an adapter to register.
type Command struct {
	Name, About string
	Options     []Option // the required ones first
	Public      bool     // unless it is refused, its reply is for the channel
	Anywhere    bool     // it works even in a channel that a server keeps games out of
}

// An Option is one input of a command.
type Option struct {
	Name, About string
	Kind        OptionKind
	Required    bool
	Choices     []string // if set, the only values allowed

	suggests bool
}

// Suggests reports whether [Service.Suggest] completes this option.
func (o Option) Suggests() bool { return o.suggests }

// An OptionKind says what an option holds.
type OptionKind = chat.OptionKind

// The kinds of option.
const (
	TextOption    = chat.TextOption
	UserOption    = chat.UserOption
	SwitchOption  = chat.SwitchOption
	NumberOption  = chat.NumberOption // a whole number
	ChannelOption = chat.ChannelOption
	RoleOption    = chat.RoleOption
)

// Commands lists the slash commands.
func Commands() []Command { return Described(nil) }

// Described is [Commands], with their descriptions in a language.
func Described(language *say.Language) []Command {
	var all []Command
	// Describing the commands runs none of them, so the features need nothing.
	for _, f := range features(new(core.Service), Config{}, nil, nil) {
		for _, c := range f.Commands {
			all = append(all, describeCommand(c, language.Say))
		}
	}
	return all
}

func describeCommand(c chat.Command, write func(say.Text) string) Command {
	return Command{Name: c.Name, About: write(c.About), Options: describeOptions(c.Options, write), Public: c.Public, Anywhere: c.Anywhere}
}

func describeOptions(options []chat.Option, write func(say.Text) string) (described []Option) {
	for _, o := range options {
		described = append(described, Option{Name: o.Name, About: write(o.About), Kind: o.Kind, Required: o.Required, Choices: o.Choices, suggests: o.Suggests()})
	}
	return described
}
