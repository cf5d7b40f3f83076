package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"referee/bot"
	"referee/cmd/referee/internal/backups"
	"referee/cmd/referee/internal/config"
	"referee/cmd/referee/internal/memory"
	"referee/cmd/referee/internal/monitor"
	"referee/commands"
	"referee/render"
	"referee/rules/catalogue"
	"referee/store"
)

// autoCmd is referee with no command.
type autoCmd struct{}

// Run picks between the bot and the sandbox, and says which.
func (autoCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	if c.Token == "" {
		fmt.Fprintln(term.out, "No token is set, so this is the sandbox: the same bot, with a local stand-in for Discord.\n"+
			"When you want it on a real server, run \"referee setup\".")
		return sandboxCmd{}.Run(ctx, term, c)
	}
	fmt.Fprintln(term.out, "A token is set, so this is \"referee run\": the bot, on Discord.")
	return runCmd{}.Run(ctx, term, c)
}

type runCmd struct{}

var errNoToken = usageError{errors.New("there is no token: run \"referee setup\", or set DISCORD_TOKEN to the one under Bot at " +
	"https://discord.com/developers/applications; or try \"referee sandbox\", which needs none")}

// Run runs the bot on Discord, with its backups and its monitor.
func (runCmd) Run(ctx context.Context, term terminal, c *config.Config) (err error) {
	if c.Token == "" {
		return errNoToken
	}
	keepWithin(c.Memory)
	log := newLog(term, c)
	st, err := store.Open(c.Store)
	if err != nil {
		return advise(err, c)
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	service, err := newService(ctx, c, st, log)
	if err != nil {
		return err
	}
	defer keepBackups(ctx, c, st, log)()

	discord := discordConfig(c)
	discord.Log = log
	discord.Ready = func(invite string) {
		fmt.Fprintf(term.out, "Referee is running. To add it to a server, open:\n%s\n", invite)
	}
	if c.MonitorListen != "" {
		m := monitor.New(st.Ping, service.Stats)
		stop, err := m.Serve(c.MonitorListen, log)
		if err != nil {
			return err
		}
		defer stop()
		discord.Hooks = m.Hooks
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

// advise adds what to do about a store that cannot be opened.
func advise(err error, c *config.Config) error {
	switch {
	case errors.Is(err, store.ErrInUse):
		return fmt.Errorf("%w: is the bot running already? Several processes can share only a PostgreSQL store", err)
	case errors.Is(err, store.ErrTooNew):
		return fmt.Errorf("%w: upgrade, or restore a backup from before", err)
	case errors.Is(err, store.ErrDamaged) && c.BackupDir != "":
		return fmt.Errorf("%w\nIt has been left as it is. To go back to a backup, such as the bot keeps in %s, "+
			"run \"referee restore --replace FILE\"; to start afresh, move the store away", err, c.BackupDir)
	}
	return err
}

// keepWithin fits what is shared by the whole process to its budget.
func keepWithin(budget memory.Budget) {
	// On one core, a second thread lets a tap be answered during a search.
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
	runtime.MemProfileRate = 0 // nothing reads the profile, and its table grows to over a megabyte
	render.LimitCaches(budget.CacheBytes())
	store.LimitCache(budget.RecordBytes())
	budget.TellCollector()
}

func newService(ctx context.Context, c *config.Config, st *store.Store, log *slog.Logger) (*commands.Service, error) {
	return commands.New(ctx, commands.Config{
		Games: catalogue.Games(), Log: log,
		Think: c.Think, ThinkBytes: c.Memory.SearchBytes(), AllThinkBytes: c.Memory.AllSearchBytes(), CacheBytes: c.Memory.CacheBytes(),
		ChallengeLapse: c.ChallengeLapse, MatchLapse: c.MatchLapse, RemindAfter: c.RemindAfter, Pace: c.Pace,
	}, st)
}

// keepBackups answers "referee backup", and takes the bot's own, until stop is called.
func keepBackups(ctx context.Context, c *config.Config, st *store.Store, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	rota := backups.Rota{Dir: c.BackupDir, Name: "postgres", Keep: c.Backups, Every: c.BackupEvery}
	if !store.IsPostgres(c.Store) {
		rota.Name = strings.TrimSuffix(filepath.Base(c.Store), filepath.Ext(c.Store))
		if stopServing, err := backups.Serve(st, c.Store, log); err != nil {
			log.Warn("\"referee backup\" will work only while the bot is stopped", "err", err)
		} else {
			running.Go(func() {
				<-ctx.Done()
				stopServing()
			})
		}
	}
	if rota.Dir != "" && rota.Keep > 0 {
		running.Go(func() { rota.Run(ctx, st, log) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

func newLog(term terminal, c *config.Config) *slog.Logger {
	return slog.New(slog.NewTextHandler(term.err, &slog.HandlerOptions{Level: c.LogLevel}))
}
