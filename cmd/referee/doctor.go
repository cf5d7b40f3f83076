package main

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"referee/bot"
	"referee/cmd/referee/internal/config"
)

type doctorCmd struct {
	Channel string `required:"" placeholder:"ID" help:"Post and remove test messages in this channel. Its link will do: right-click it, and choose Copy Link."`
}

// channelID finds the ID in itself, in a mention, or in a link to a channel or
// to a message there.
var channelID = regexp.MustCompile(`^(?:<#|https://[^/]+/channels/[^/]+/)?(\d{1,20})(?:>|/\d*)?$`)

// Run tries each thing that the bot relies on Discord for.
func (d doctorCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	found := channelID.FindStringSubmatch(strings.TrimSpace(d.Channel))
	switch {
	case found == nil:
		return usageError{errors.New("--channel takes a channel's ID or link, not its name: right-click the channel in Discord, and choose Copy Link")}
	case c.Token == "":
		return errNoToken
	}
	return bot.Diagnose(ctx, discordConfig(c), found[1], term.out)
}
