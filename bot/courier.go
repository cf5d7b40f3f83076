package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

// A courier sends the messages that are not answers, by the channel routes,
// which outlive an interaction's token.
type courier struct{ *rest }

func (c courier) OpenDM(ctx context.Context, user string) (string, error) {
	var channel struct{ ID string }
	err := c.do(ctx, call{
		doing: "open a direct message", method: http.MethodPost, path: "users/@me/channels", bucket: "dm",
		body: map[string]string{"recipient_id": user}, into: &channel,
	})
	return channel.ID, classify(err)
}

func (c courier) Post(ctx context.Context, channel, nonce string, m commands.Message) (string, error) {
	var posted struct{ ID string }
	err := c.deliver(ctx, m, nonce, call{
		doing: "post a message", method: http.MethodPost, path: "channels/" + channel + "/messages",
		bucket: "post " + channel, into: &posted,
	})
	return posted.ID, err
}

func (c courier) Edit(ctx context.Context, channel, id string, m commands.Message) error {
	return c.deliver(ctx, m, "", call{
		doing: "edit a message", method: http.MethodPatch, path: "channels/" + channel + "/messages/" + id,
		bucket: "edit " + channel,
	})
}

func (c courier) StartThread(ctx context.Context, channel, name string) (string, error) {
	var thread struct{ ID string }
	err := c.do(ctx, call{
		doing: "start a thread", method: http.MethodPost, path: "channels/" + channel + "/threads", bucket: "thread " + channel,
		body: map[string]any{"name": name, "type": discordgo.ChannelTypeGuildPublicThread}, into: &thread, once: true,
	})
	return thread.ID, classify(err)
}

// deliver sends a message, as text alone if its picture is not allowed.
func (c courier) deliver(ctx context.Context, m commands.Message, nonce string, route call) error {
	body := messageOf(m)
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	route.body, route.files = body, m.Files
	err := c.do(ctx, route)
	if codeOf(err) == missingPermissions && m.Files != nil {
		return c.deliver(ctx, withoutFiles(m), nonce, route)
	}
	return classify(err)
}

// classify marks the errors after which trying again will not help.
func classify(err error) error {
	refusal, ok := errors.AsType[*apiError](err)
	if !ok || refusal.status >= http.StatusInternalServerError {
		return err
	}
	switch refusal.code {
	case openingDMsTooFast:
		return err
	case unknownMessage, threadArchived, tooManyEdits:
		// A new message reopens an archived thread.
		return fmt.Errorf("%w: %w", commands.ErrMessageGone, err)
	case unknownChannel, unknownGuild:
		return fmt.Errorf("%w: %w", commands.ErrChannelGone, err)
	}
	return fmt.Errorf("%w: %w", commands.ErrRefused, err)
}
