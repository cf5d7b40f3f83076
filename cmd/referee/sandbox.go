package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"syscall"

	"referee/bot"
	"referee/bot/sandbox"
	"referee/cmd/referee/internal/config"
	"referee/commands"
	"referee/store"
)

// The flags reach Run through the config.
type sandboxCmd struct {
	Listen string `placeholder:"ADDRESS" help:"Where to serve the page, on loopback; port 0 picks a free one (default 127.0.0.1:8080)."`
	Data   string `placeholder:"DIR" help:"Where to keep the sandbox's messages and store (default referee-data/sandbox)."`
}

var starters = []string{"/play poison 21", "/play nim opponent:@Ben", "/games", "/puzzle", "/lesson poison", "/leaderboard", "/help"}

// Run runs the bot against a stand-in for Discord, with a store of its own.
func (sandboxCmd) Run(ctx context.Context, term terminal, c *config.Config) (err error) {
	keepWithin(c.Memory)
	log := newLog(term, c)
	server, err := sandbox.Start(sandbox.Config{Listen: c.SandboxListen, Dir: c.SandboxData, Starters: starters, Log: log})
	switch {
	case errors.Is(err, sandbox.ErrNotLoopback):
		return usageError{err}
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("%w; \"referee sandbox --listen 127.0.0.1:0\" picks a free port", err)
	case err != nil:
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	st, err := store.Open(filepath.Join(c.SandboxData, "sandbox-store.db"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	service, err := newService(ctx, c, commands.Platform{}, st, log)
	if err != nil {
		return err
	}
	return bot.Run(ctx, bot.Config{
		Token: server.Token(), APIURL: server.APIURL(), Log: log,
		Ready: func(string) {
			fmt.Fprintf(term.out, "The sandbox is ready at %s\nOpen that in a browser. Ctrl+C stops it.\n", server.URL())
		},
	}, service)
}
