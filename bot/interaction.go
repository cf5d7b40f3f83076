package bot

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
	"referee/rules/say"
)

// An interaction is what the bot needs of one. Unlike discordgo's, it decodes
// whatever components its message has, and has no accessor that panics.
type interaction struct {
	ID          string
	Application string `json:"application_id"`
	Token       string
	Type        discordgo.InteractionType
	Guild       string `json:"guild_id"`
	Locale      string
	GuildLocale string `json:"guild_locale"`
	ChannelID   string `json:"channel_id"`
	Channel     struct {
		ID     string
		Type   discordgo.ChannelType
		Parent string `json:"parent_id"` // a thread's channel, or a channel's category
	}
	Member struct { // on a server
		User              user
		Nick, Permissions string
		Roles             []string
	}
	User        user   // in a direct message
	Permissions string `json:"app_permissions"`
	Message     struct {
		ID    string
		Flags discordgo.MessageFlags
	}
	Data struct {
		Name    string
		Options []struct {
			Name    string
			Type    discordgo.ApplicationCommandOptionType
			Value   any
			Focused bool
		}
		Resolved struct{ Users map[string]user }

		CustomID   string `json:"custom_id"`
		Values     []string
		Components []struct { // of a form
			Component  *struct{ Value string }  // in a label
			Components []struct{ Value string } // in a row, as an older version's forms have them
		}
	}
}

type user struct {
	ID, Username string
	GlobalName   string `json:"global_name"`
	Bot          bool
}

// request translates an interaction. Self is the bot's own user ID.
func (in *interaction) request(self string) commands.Request {
	const manageServer = 1 << 5
	from := cmp.Or(in.Member.User, in.User)
	manager, _ := grants(in.Member.Permissions, manageServer)
	r := commands.Request{
		ID:        in.ID,
		User:      from.ID,
		Name:      cmp.Or(in.Member.Nick, from.GlobalName, from.Username),
		Roles:     in.Member.Roles,
		Manager:   manager,
		Guild:     in.Guild,
		Channel:   in.channelID(),
		Command:   in.Data.Name,
		Options:   map[string]string{},
		Control:   in.Data.CustomID,
		Values:    in.Data.Values,
		Message:   in.Message.ID,
		OnPrivate: in.onPrivate(),

		Language:      say.Negotiate(in.Locale),
		GuildLanguage: say.Negotiate(in.GuildLocale),
	}
	if in.inThread() {
		r.Parent = in.Channel.Parent
	}
	for _, o := range in.Data.Options {
		value := fmt.Sprint(o.Value)
		if number, ok := o.Value.(float64); ok {
			value = strconv.FormatFloat(number, 'f', -1, 64)
		}
		switch {
		case o.Value == nil:
			continue
		case o.Type != discordgo.ApplicationCommandOptionUser:
		case value == self:
			value = commands.Self
		case in.Data.Resolved.Users[value].Bot:
			value = commands.OtherBot
		}
		r.Options[o.Name] = value
	}
	for _, holder := range in.Data.Components {
		if holder.Component != nil {
			r.Values = append(r.Values, holder.Component.Value)
		}
		for _, input := range holder.Components {
			r.Values = append(r.Values, input.Value)
		}
	}
	return r
}

func (in *interaction) channelID() string { return cmp.Or(in.ChannelID, in.Channel.ID) }

func (in *interaction) inThread() bool { return (&discordgo.Channel{Type: in.Channel.Type}).IsThread() }

// onPrivate reports whether it came from a message that only its user can see.
func (in *interaction) onPrivate() bool { return in.Message.Flags&discordgo.MessageFlagsEphemeral != 0 }

// picked reports whether it is a pick from a list.
func (in *interaction) picked() bool { return len(in.Data.Values) > 0 }

func (in *interaction) pickedInPrivate() bool { return in.picked() && in.onPrivate() }

// kind names what the user did, for metrics and logs.
func (in *interaction) kind() string {
	switch in.Type {
	case discordgo.InteractionMessageComponent:
		return "press"
	case discordgo.InteractionModalSubmit:
		return "form"
	case discordgo.InteractionApplicationCommandAutocomplete:
		return "autocomplete"
	default:
		return "command"
	}
}

// focused names the option that is being typed.
func (in *interaction) focused() string {
	for _, o := range in.Data.Options {
		if o.Focused {
			return o.Name
		}
	}
	return ""
}

// lacks reports whether the bot is known not to have a permission here.
func (in *interaction) lacks(permission uint64) bool {
	granted, known := grants(in.Permissions, permission)
	return in.Guild != "" && known && !granted
}

func grants(permissions string, permission uint64) (granted, known bool) {
	const administrator = 1 << 3
	held, err := strconv.ParseUint(permissions, 10, 64)
	return err == nil && held&(permission|administrator) != 0, err == nil
}

// missingToPost names a permission that the bot needs to post here, and lacks.
func (in *interaction) missingToPost() string {
	inThread := in.inThread()
	switch {
	case in.lacks(viewChannel):
		return say.Mark("View Channel")
	case inThread && in.lacks(sendInThreads):
		return say.Mark("Send Messages in Threads")
	case !inThread && in.lacks(sendMessages):
		return say.Mark("Send Messages")
	}
	return ""
}
