// Package bot speaks Discord. It turns an interaction into a request for
// package commands, and a reply into messages. Interactions arrive over the
// gateway or, given an [Endpoint], by HTTP.
//
// It is the only importer of discordgo, which it uses for REST calls. The
// payloads are its own, since discordgo's lack alt text, nonces and command
// contexts; so are all waits and retries, since discordgo's are unbounded.
//
// The URL of an interaction holds its token, so no URL may reach a log or an
// error from here.
package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands"
)

// service is what the bot asks of a [commands.Service], other than to run.
type service interface {
	Handle(context.Context, commands.Request) commands.Reply
	Suggest(ctx context.Context, r commands.Request, option string) []commands.Item

	Guilds(context.Context) ([]string, error)
	GuildJoined(ctx context.Context, guild string) error
	GuildLeft(ctx context.Context, guild string) error
	ChannelGone(ctx context.Context, guild, channel string) error
}

type bot struct {
	Config
	pace    pace
	service service
	rest    *rest
	servers *servers
	copies  *privateCopies

	seen *lru.Cache[string, struct{}] // interactions, as Discord may send one twice

	mu       sync.Mutex
	self     string // the bot's own user ID
	stopping bool
	handling sync.WaitGroup
}

// Run connects the service to Discord, and keeps it connected until ctx ends
// or Discord refuses it for good. It finishes what is in flight first.
func Run(ctx context.Context, config Config, service *commands.Service) error {
	b, err := newBot(config, service, usualPace)
	if err != nil {
		return err
	}
	report := b.Hooks.Connected
	b.Hooks.Connected = func(connected bool) {
		// On the way out, the service still has the last messages to send.
		if report(connected); ctx.Err() == nil {
			service.SetOffline(ctx, !connected)
		}
	}
	return b.run(ctx, func(ctx context.Context) { service.Run(ctx, courier{b.rest}) })
}

func newBot(config Config, s service, p pace) (*bot, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	b := &bot{Config: config.withDefaults(), pace: p, service: s, copies: newPrivateCopies()}
	b.seen, _ = lru.New[string, struct{}](4096) // fails only for a size below 1
	b.servers = newServers(s, b.Config)
	var err error
	b.rest, err = newREST(b.Config, p)
	return b, err
}

// run takes interactions and, once it can, does the service's own work too.
func (b *bot) run(ctx context.Context, work func(context.Context)) error {
	defer b.rest.close()

	// The work stops last, as the last interactions may add to it.
	working, stopWorking := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stopWorking()
	defer b.drain()
	workers.Go(func() { b.servers.follow(working, b.pace.census) })

	// A token can be reset at any time, and any call may be the first to hear.
	alive, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	b.rest.revoked = func() { stop(ErrBadToken) }

	receive := b.stayConnected
	if b.Endpoint.Listen != "" {
		receive = b.serveEndpoint
	}
	err := receive(alive, func(app application) {
		workers.Go(func() { work(working) })
		workers.Go(func() {
			if err := b.keepRegistering(alive, app.ID); err != nil {
				stop(err)
				return
			}
			b.Ready(app.invite())
		})
	})
	stop(err)
	if err = context.Cause(alive); ctx.Err() != nil && !errors.Is(err, ErrBadToken) {
		return nil
	}
	return err
}

func (b *bot) identifyAs(self string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.self = self
}

// accept starts handling an interaction, unless it is a repeat. It reports
// false if the bot is stopping.
func (b *bot) accept(in *interaction) bool {
	received := time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.stopping {
		return false
	}
	if repeat, _ := b.seen.ContainsOrAdd(in.ID, struct{}{}); repeat {
		return true
	}
	request := in.request(b.self)
	request.Received = received
	b.handling.Go(func() {
		defer b.survive()
		refused, err := b.answer(in, request)
		b.Hooks.Answered(in.kind(), time.Since(received), refused)
		if err != nil {
			b.Log.Warn("an answer did not get through", "kind", in.kind(), "err", err)
		}
	})
	return true
}

// survive, when deferred, keeps one interaction's panic from ending the rest.
func (b *bot) survive() {
	if p := recover(); p != nil {
		b.Log.Error("an interaction panicked", "err", fmt.Sprintf("%v\n%s", p, debug.Stack()))
	}
}

func (b *bot) drain() {
	b.mu.Lock()
	b.stopping = true
	b.mu.Unlock()
	b.handling.Wait()
}

func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
