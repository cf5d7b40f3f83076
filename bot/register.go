package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

type slashCommand struct {
	Type             discordgo.ApplicationCommandType `json:"type"`
	Name             string                           `json:"name"`
	Description      string                           `json:"description"`
	Options          []slashOption                    `json:"options,omitempty"`
	Contexts         []int                            `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
}

type slashOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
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

// register replaces the application's global commands with ours, unless they
// are ours already: Discord limits how often they may change.
func (b *bot) register(ctx context.Context, application string) error {
	var ours, theirs []slashCommand
	for _, c := range commands.Commands() {
		ours = append(ours, slashCommandOf(c))
	}
	path := "applications/" + application + "/commands"
	err := b.rest.do(ctx, call{doing: "read the slash commands", method: http.MethodGet, path: path, into: &theirs})
	if err == nil && bytes.Equal(fingerprint(ours), fingerprint(theirs)) {
		return nil
	}
	return b.rest.do(ctx, call{doing: "register the slash commands", method: http.MethodPut, path: path, body: ours})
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
