package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"referee/bot"
	"referee/bot/web"
	"referee/cmd/referee/internal/backups"
	"referee/cmd/referee/internal/config"
	"referee/cmd/referee/internal/memory"
	"referee/cmd/referee/internal/monitor"
	"referee/commands"
	"referee/render"
	"referee/rules/catalogue"
	"referee/store"
)

// A platform is somewhere that users reach the referee.
type platform struct {
	commands.Platform // the zero value is Discord

	// serve runs the platform's adapter until ctx ends, or it fails for good.
	serve func(ctx context.Context, h *host, service *commands.Service) error
}

// A host is what the platforms of one process share.
type host struct {
	config   *config.Config
	out      io.Writer
	log      *slog.Logger
	store    *store.Store
	services []*commands.Service // one for each platform
	hooks    bot.Hooks           // the monitor's, if there is one
}

// serve serves platforms side by side from one store, with its backups and the
// monitor. If one fails for good, they all stop.
func serve(ctx context.Context, term terminal, c *config.Config, platforms ...platform) (err error) {
	keepWithin(c.Memory)
	h := &host{config: c, out: term.out, log: newLog(term, c)}
	if h.store, err = store.Open(c.Store); err != nil {
		return advise(err, c)
	}
	defer func() { err = errors.Join(err, h.store.Close()) }()
	first, err := newService(ctx, c, platforms[0].Platform, h.store, h.log)
	if err != nil {
		return err
	}
	h.services = append(h.services, first)
	for _, p := range platforms[1:] {
		sibling, err := first.Sibling(ctx, p.Platform)
		if err != nil {
			return err
		}
		h.services = append(h.services, sibling)
	}
	defer keepBackups(ctx, c, h.store, h.log)()

	if c.MonitorListen != "" {
		m := monitor.New(h.store.Ping, first.Stats)
		stop, err := m.Serve(c.MonitorListen, h.log)
		if err != nil {
			return err
		}
		defer stop()
		h.hooks = m.Hooks
		// Without Discord, readiness has no connection to wait for.
		h.hooks.Connected(!slices.ContainsFunc(platforms, func(p platform) bool { return p.Name == "" }))
	}
	serving, ctx := errgroup.WithContext(ctx)
	for i, p := range platforms {
		serving.Go(func() error { return p.serve(ctx, h, h.services[i]) })
	}
	return serving.Wait()
}

// advise adds what to do about a store that cannot be opened.
func advise(err error, c *config.Config) error {
	switch {
	case errors.Is(err, store.ErrInUse):
		return fmt.Errorf("%w: is the bot running already, or the classroom? Several processes can share only a PostgreSQL store. "+
			"With web_listen set, \"referee run\" serves both", err)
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

func newService(ctx context.Context, c *config.Config, p commands.Platform, st *store.Store, log *slog.Logger) (*commands.Service, error) {
	return commands.New(ctx, commands.Config{
		Games: catalogue.Games(), Log: log, Platform: p, WebURL: c.WebURL,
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
		newLink := func(ctx context.Context) (string, error) { return web.ReplaceLinks(ctx, st) }
		if stopServing, err := backups.Serve(st, c.Store, newLink, log); err != nil {
			log.Warn("\"referee backup\" and \"--new-link\" will work only while the bot is stopped", "err", err)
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
