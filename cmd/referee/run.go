package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"referee/bot"
	"referee/cmd/referee/internal/config"
	"referee/commands"
	"referee/rules/catalogue"
	"referee/store"
)

// autoCmd is referee with no command.
type autoCmd struct{}

// Run picks between the bot and the sandbox, and says which.
func (autoCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	if c.Token == "" {
		fmt.Fprintln(term.out, "No token is set, so this is the sandbox: the same bot, with a local stand-in for Discord.")
		return sandboxCmd{}.Run(ctx, term, c)
	}
	fmt.Fprintln(term.out, "A token is set, so this is \"referee run\": the bot, on Discord.")
	return runCmd{}.Run(ctx, term, c)
}

type runCmd struct{}

// Run runs the bot on Discord.
func (runCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	if c.Token == "" {
		return usageError{errors.New("there is no token: set DISCORD_TOKEN, or token in config.yaml, to the one under Bot at " +
			"https://discord.com/developers/applications; or try \"referee sandbox\", which needs none")}
	}
	if err := checkStoreKind(c.Store); err != nil {
		return err
	}
	return serve(ctx, c, c.Store, bot.Config{
		Token: c.Token, APIURL: c.APIURL, Log: newLog(term, c),
		Ready: func(invite string) {
			fmt.Fprintf(term.out, "Referee is running. To add it to a server, open:\n%s\n", invite)
		},
	})
}

// serve wires a store, the commands and the bot together, and runs them.
func serve(ctx context.Context, c *config.Config, storePath string, discord bot.Config) (err error) {
	st, err := store.Open(storePath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	service, err := commands.New(ctx, commands.Config{
		Games: catalogue.Games(), Log: discord.Log,
		Think: c.Think, ThinkBytes: c.ThinkBytes,
		ChallengeLapse: c.ChallengeLapse, MatchLapse: c.MatchLapse,
	}, st)
	if err != nil {
		return err
	}
	return bot.Run(ctx, discord, service)
}

func checkStoreKind(path string) error {
	if strings.Contains(path, "://") {
		return usageError{errors.New("store must be the path of a file: this version has no PostgreSQL store")}
	}
	return nil
}

func newLog(term terminal, c *config.Config) *slog.Logger {
	return slog.New(slog.NewTextHandler(term.err, &slog.HandlerOptions{Level: c.LogLevel}))
}
