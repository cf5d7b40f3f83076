package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

type slashCommand struct {
	Type             discordgo.ApplicationCommandType `json:"type"`
	Name             string                           `json:"name"`
	Description      string                           `json:"description"`
	Descriptions     map[string]string                `json:"description_localizations,omitempty"`
	Options          []slashOption                    `json:"options,omitempty"`
	Contexts         []int                            `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
}

type slashOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions map[string]string                      `json:"description_localizations,omitempty"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choice                               `json:"choices,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

var optionTypes = map[commands.OptionKind]discordgo.ApplicationCommandOptionType{
	commands.TextOption:    discordgo.ApplicationCommandOptionString,
	commands.UserOption:    discordgo.ApplicationCommandOptionUser,
	commands.SwitchOption:  discordgo.ApplicationCommandOptionBoolean,
	commands.NumberOption:  discordgo.ApplicationCommandOptionInteger,
	commands.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	commands.RoleOption:    discordgo.ApplicationCommandOptionRole,
}

// keepRegistering registers the commands, and tries again for as long as the
// fault may pass. Meanwhile the bot answers those that Discord has already.
func (b *bot) keepRegistering(ctx context.Context, application string) error {
	ours := ourCommands()
	for backoff := b.pace.reconnect; ; backoff = min(2*backoff, longestBackoff) {
		have, err := b.rest.registered(ctx, application)
		if err == nil && !have.is(ours) { // Discord limits how often they may change
			err = b.rest.register(ctx, have, ours)
		}
		code := refusalIn(err).code
		if err == nil || ctx.Err() != nil || final(err) && code != dropsEntryPoint && code != tooManyCommands {
			return err
		}
		b.Log.Warn("the slash commands could not be registered yet", "err", err, "again", backoff)
		if err := sleep(ctx, backoff); err != nil {
			return err
		}
	}
}

// A registration is the global commands that Discord has for an application.
type registration struct {
	path     string
	commands []slashCommand

	// Discord gives an application with Activities an entry point, and refuses
	// any list of commands that leaves it out.
	entryPoints []any
}

func (r *rest) registered(ctx context.Context, application string) (registration, error) {
	const entryPoint = 4
	have := registration{path: "applications/" + application + "/commands"}
	var list []json.RawMessage
	err := r.do(ctx, call{doing: "read the slash commands", method: http.MethodGet, path: have.path + "?with_localizations=true", into: &list})
	for _, raw := range list {
		var c slashCommand
		_ = json.Unmarshal(raw, &c) // one that does not fit is not ours, and will not compare equal
		if c.Type == entryPoint {
			have.entryPoints = append(have.entryPoints, raw)
		} else {
			have.commands = append(have.commands, c)
		}
	}
	return have, err
}

// is reports whether Discord has just these commands.
func (have registration) is(list []slashCommand) bool {
	return bytes.Equal(fingerprint(list), fingerprint(have.commands))
}

// register replaces the commands with ours, and keeps any entry point.
func (r *rest) register(ctx context.Context, have registration, ours []slashCommand) error {
	var body []any
	for _, c := range ours {
		body = append(body, c)
	}
	return r.do(ctx, call{
		doing: "register the slash commands", method: http.MethodPut, path: have.path, body: append(body, have.entryPoints...),
		nameField: func(path []string) []string { return nameField(ours, path) },
	})
}

// nameField puts the names of a command and its option in place of their
// numbers, in a path such as 3.options.1.description.
func nameField(list []slashCommand, path []string) []string {
	numberAt := func(i, count int) (int, bool) {
		if i >= len(path) {
			return 0, false
		}
		n, err := strconv.Atoi(path[i])
		return n, err == nil && 0 <= n && n < count
	}
	named := slices.Clone(path)
	if c, ok := numberAt(0, len(list)); ok {
		named[0] = "/" + list[c].Name
		if o, ok := numberAt(2, len(list[c].Options)); ok && path[1] == "options" {
			named[2] = list[c].Options[o].Name
		}
	}
	return named
}

func ourCommands() (list []slashCommand) {
	for _, c := range commands.Commands() {
		list = append(list, slashCommandOf(c))
	}
	translateDescriptions(list)
	return list
}

// fingerprint is the same for two lists of commands that differ only in order.
func fingerprint(list []slashCommand) []byte {
	byName := map[string]slashCommand{}
	for _, c := range list {
		byName[c.Name] = c
	}
	text, _ := json.Marshal(byName) // plain types cannot fail
	return text
}

func slashCommandOf(c commands.Command) slashCommand {
	const inServers, inBotDM, serverInstall = 0, 1, 0
	command := slashCommand{
		Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.About,
		Contexts: []int{inServers, inBotDM}, IntegrationTypes: []int{serverInstall},
	}
	for _, o := range c.Options {
		option := slashOption{Type: optionTypes[o.Kind], Name: o.Name, Description: o.About, Required: o.Required, Autocomplete: o.Suggests()}
		if o.Kind == commands.ChannelOption {
			// Not a category or a forum, in which nothing can be posted.
			option.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildPublicThread}
		}
		for _, value := range o.Choices {
			option.Choices = append(option.Choices, choice{Name: value, Value: value})
		}
		command.Options = append(command.Options, option)
	}
	return command
}
