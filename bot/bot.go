// Package bot speaks Discord. It turns an interaction into a request for
// package commands, and a reply into messages.
//
// It is the only importer of discordgo, which it uses for the gateway, for
// rate limits and for HTTP. The payloads are its own, since discordgo's lack
// alt text, nonces and command contexts.
//
// The URL of an interaction holds its token, so no URL may reach a log or an
// error from here.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands"
)

// Config says how to reach Discord.
type Config struct {
	Token  string
	APIURL string // the REST base, without a version; "" is Discord's own
	Log    *slog.Logger

	// Ready, if set, is called once, when the bot is connected and its
	// commands are registered.
	Ready func(inviteURL string)
}

// ErrBadToken means that Discord does not accept the token.
var ErrBadToken = errors.New("the token was refused by Discord. To get the right one, open " +
	"https://discord.com/developers/applications, choose your application, then Bot, then Reset Token. " +
	"It is not the client secret or the public key")

// The permissions that the invite link asks for. None is privileged.
const (
	viewChannel   = 1 << 10
	sendMessages  = 1 << 11
	embedLinks    = 1 << 14
	attachFiles   = 1 << 15
	createThreads = 1 << 35
	sendInThreads = 1 << 38

	wanted uint64 = viewChannel | sendMessages | embedLinks | attachFiles | createThreads | sendInThreads
)

type bot struct {
	service *commands.Service
	rest    *rest
	log     *slog.Logger

	seen *lru.Cache[string, struct{}] // interactions, as Discord may send one twice

	mu       sync.Mutex
	self     string // the bot's own user ID
	stopping bool
	handling sync.WaitGroup
}

// Run connects the service to Discord, and keeps it connected until ctx ends
// or Discord refuses it for good. It finishes what is in flight first.
func Run(ctx context.Context, config Config, service *commands.Service) error {
	base, err := url.Parse(cmp.Or(config.APIURL, "https://discord.com/api"))
	if err != nil {
		return errors.New("the API's address is not a URL")
	}
	b := &bot{service: service, rest: newREST(config.Token, base), log: config.Log}
	b.seen, _ = lru.New[string, struct{}](4096) // fails only for a size below 1
	defer b.rest.close()

	// The service stops last, as the last interactions may leave it work.
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	var served sync.WaitGroup
	defer served.Wait()
	defer stopServing()
	defer b.drain()

	err = b.stayConnected(ctx, func(application string) error {
		served.Go(func() { service.Run(serving, courier{b.rest}) })
		if err := b.register(ctx, application); err != nil {
			return err
		}
		if config.Ready != nil {
			config.Ready(fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, wanted))
		}
		return nil
	})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// accept starts handling an interaction, unless it is a repeat.
func (b *bot) accept(in *interaction) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if repeat, _ := b.seen.ContainsOrAdd(in.ID, struct{}{}); repeat || b.stopping {
		return
	}
	request := in.request(b.self)
	b.handling.Go(func() {
		if err := b.answer(in, request); err != nil {
			b.log.Warn("an interaction went unanswered", "err", err)
		}
	})
}

func (b *bot) drain() {
	b.mu.Lock()
	b.stopping = true
	b.mu.Unlock()
	b.handling.Wait()
}
