package chat

import (
	"context"
	"slices"

	"referee/rules/say"
)

// A Command describes a slash command, and answers it.
type Command struct {
	Name     string
	About    say.Text
	Options  []Option // the required ones first
	Public   bool     // unless it is refused, its reply is for the channel
	Anywhere bool     // it works even in a channel that a server keeps games out of

	Run func(context.Context, Request) (Reply, error)
}

// An Option is one input of a command.
type Option struct {
	Name     string
	About    say.Text
	Kind     OptionKind
	Required bool
	Choices  []string // if set, the only values allowed

	Suggest func(ctx context.Context, r Request, typed string) []Item

	// IsProse, if set, reports whether a value holds sentences, in which no other option is to be looked for.
	IsProse func(value string) bool

	Unlabelled bool // each suggestion's label is just its value
}

// Suggests reports whether this option is completed as it is typed.
func (o Option) Suggests() bool { return o.Suggest != nil }

// An OptionKind says what an option holds.
type OptionKind int

// The kinds of option.
const (
	TextOption OptionKind = iota
	UserOption
	SwitchOption
	NumberOption // a whole number
	ChannelOption
	RoleOption
)

// Option finds one of a command's options by name.
func (c Command) Option(name string) (Option, bool) {
	i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return c.Options[i], true
}
