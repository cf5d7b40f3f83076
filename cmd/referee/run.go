package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"referee/bot"
	"referee/bot/matrix"
	"referee/cmd/referee/internal/config"
	"referee/commands"
	"referee/store"
)

// autoCmd is referee with no command.
type autoCmd struct{}

// Run picks between the bot and the sandbox, and says which.
func (autoCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	if c.Token == "" && c.MatrixToken == "" {
		fmt.Fprintln(term.out, "No token is set, so this is the sandbox: the same bot, with a local stand-in for Discord.\n"+
			"When you want it on a real server, run \"referee setup\".")
		return sandboxCmd{}.Run(ctx, term, c)
	}
	where := "Discord"
	if c.Token == "" {
		where = "Matrix"
	}
	fmt.Fprintf(term.out, "A token is set, so this is \"referee run\": the bot, on %s.\n", where)
	return runCmd{}.Run(ctx, term, c)
}

type runCmd struct{}

var errNoToken = usageError{errors.New("there is no token: run \"referee setup\", or set DISCORD_TOKEN to the one under Bot at " +
	"https://discord.com/developers/applications; or try \"referee sandbox\", which needs none")}

// Run serves every platform that is set.
func (runCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	var platforms []platform
	if c.Token != "" {
		platforms = append(platforms, platform{serve: serveDiscord})
	}
	if err := c.CheckMatrix(); err != nil {
		return usageError{err}
	} else if c.MatrixURL != "" {
		platforms = append(platforms, platform{matrix.Platform(), serveMatrix})
	}
	if c.WebListen != "" {
		platforms = append(platforms, webPlatform(announceBesideBot))
	}
	switch {
	case c.WebURL != "" && c.WebListen == "" && !store.IsPostgres(c.Store): // no other process could serve it
		return usageError{errors.New("web_url is set, but nothing would answer there: set web_listen too")}
	case len(platforms) == 0:
		return errNoToken
	}
	return serve(ctx, term, c, platforms...)
}

func serveDiscord(ctx context.Context, h *host, service *commands.Service) error {
	discord := discordConfig(h.config)
	discord.Log, discord.Hooks = h.log, h.hooks
	discord.Ready = func(invite string) {
		debug.FreeOSMemory() // starting up leaves garbage, and an idle bot would be slow to collect it
		fmt.Fprintf(h.out, "Referee is running. To add it to a server, open:\n%s\n", invite)
	}
	return bot.Run(ctx, discord, service)
}

// discordConfig holds the settings that say how to reach Discord.
func discordConfig(c *config.Config) bot.Config {
	return bot.Config{
		Token: c.Token, APIURL: c.APIURL, Shard: c.Shard, Shards: c.Shards,
		Endpoint: bot.Endpoint{Listen: c.EndpointListen, PublicKey: c.EndpointPublicKey},
	}
}
