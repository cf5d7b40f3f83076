package bot

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

// A courier sends the messages that are not answers, by the channel routes,
// which outlive an interaction's token.
type courier struct{ *rest }

func (c courier) OpenDM(ctx context.Context, user string) (string, error) {
	var channel identified
	err := c.do(ctx, call{
		doing: "open a direct message", method: http.MethodPost, path: "users/@me/channels", bucket: "dm",
		body: map[string]string{"recipient_id": user}, into: &channel,
	})
	return channel.ID, classify(err)
}

func (c courier) Post(ctx context.Context, channel, nonce string, m commands.Message) (string, error) {
	var posted identified
	err := c.deliver(ctx, channel, m, nonce, call{
		doing: "post a message", method: http.MethodPost, path: "channels/" + channel + "/messages",
		bucket: "post " + channel, into: &posted,
	})
	return posted.ID, err
}

func (c courier) Edit(ctx context.Context, channel, id string, m commands.Message) error {
	return c.deliver(ctx, channel, m, "", editMessage(channel, id))
}

func editMessage(channel, id string) call {
	return call{doing: "edit a message", method: http.MethodPatch, path: "channels/" + channel + "/messages/" + id, bucket: "edit " + channel}
}

func (c courier) StartThread(ctx context.Context, channel, name string) (string, error) {
	var thread identified
	err := c.do(ctx, call{
		doing: "start a thread", method: http.MethodPost, path: "channels/" + channel + "/threads", bucket: "thread " + channel,
		body: map[string]any{"name": name, "type": discordgo.ChannelTypeGuildPublicThread}, into: &thread, once: true,
	})
	if uncertain(err) {
		if id := c.emptyThread(ctx, channel, name); id != "" {
			return id, nil
		}
	}
	return thread.ID, classify(naming(err, "Create Public Threads"))
}

// emptyThread looks for a thread that was started although Discord's word of it
// was lost: a thread takes no nonce. It returns "" if it finds none.
func (c courier) emptyThread(ctx context.Context, channel, name string) string {
	var parent discordgo.Channel
	var active discordgo.ThreadsList
	if c.do(ctx, readChannel(channel, &parent)) != nil ||
		c.do(ctx, call{doing: "list threads", method: http.MethodGet, path: "guilds/" + parent.GuildID + "/threads/active", into: &active}) != nil {
		return ""
	}
	for _, t := range active.Threads {
		if t.ParentID == channel && t.Name == name && t.LastMessageID == "" {
			return t.ID
		}
	}
	return ""
}

// deliver sends a message, as text alone if its picture is not allowed.
func (c courier) deliver(ctx context.Context, channel string, m commands.Message, nonce string, route call) error {
	body := messageOf(m)
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	route.body, route.files = body, m.Files
	route.once = route.method == http.MethodPost && nonce == ""
	err := c.do(ctx, route)
	c.access.learn(channel, err)
	if refusalIn(err).code == missingPermissions && m.Files != nil {
		return c.deliver(ctx, channel, withoutFiles(m), nonce, route)
	}
	return classify(naming(err, "Send Messages (in a thread, Send Messages in Threads)"))
}

// naming adds the permission that a refusal points to, as Discord does not say.
func naming(err error, permission string) error {
	switch refusalIn(err).code {
	case missingAccess:
		return fmt.Errorf("%w: the bot needs the permission View Channel, and in a private thread to be mentioned there", err)
	case missingPermissions:
		return fmt.Errorf("%w: the bot needs the permission %s", err, permission)
	}
	return err
}

// classify marks the errors after which trying again will not help.
func classify(err error) error {
	if !final(err) {
		return err
	}
	switch refusalIn(err).code {
	case openingDMsTooFast:
		return err
	case unknownMessage, threadArchived, tooManyEdits:
		// A new message reopens an archived thread.
		return fmt.Errorf("%w: %w", commands.ErrMessageGone, err)
	case noSharedServer:
		return fmt.Errorf("%w: %w", commands.ErrUserGone, err)
	case unknownChannel, unknownGuild:
		return fmt.Errorf("%w: %w", commands.ErrChannelGone, err)
	}
	return fmt.Errorf("%w: %w", commands.ErrRefused, err)
}
