package bot

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

// Config says how to reach Discord.
type Config struct {
	Token  string
	APIURL string       // the REST base, without a version; "" is Discord's own
	Log    *slog.Logger // nil logs nothing

	// Shards is how many processes share the servers between them, and Shard
	// is which of them this is, counting from 0. With no shards it has them all.
	Shard, Shards int

	// Endpoint, if it has an address, takes the place of the gateway.
	Endpoint Endpoint

	Hooks Hooks

	// Ready, if set, is called once, when the bot is connected and its
	// commands are registered.
	Ready func(inviteURL string)
}

// An Endpoint is where Discord delivers interactions by HTTP. It speaks plain
// HTTP on every path, so whatever stands in front of it must provide TLS.
type Endpoint struct {
	Listen string // such as "127.0.0.1:8081"

	// PublicKey is the application's, in hexadecimal. If it is empty, Discord
	// is asked for it.
	PublicKey string
}

// Hooks report on the bot, for metrics and health checks. Any may be nil. They
// are called from many goroutines at once, and must not block.
type Hooks struct {
	// Answered is called when the bot has done with an interaction. Kind is
	// "command", "press", "form" or "autocomplete". Latency runs from its
	// arrival, through any deferral. Refused means that the user was told no.
	Answered func(kind string, latency time.Duration, refused bool)

	// RESTError is called for each try of a call that fails. Status is 0 if no
	// response came, and code is Discord's JSON error code or 0.
	RESTError func(status, code int)

	// Connected is called when interactions start or stop being able to arrive.
	Connected func(connected bool)
}

func (c Config) check() error {
	switch {
	case c.Shards < 0 || c.Shard < 0 || c.Shard >= max(1, c.Shards):
		return fmt.Errorf("there is no shard %d of %d: shards count from 0", c.Shard, c.Shards)
	case c.Shards > 1 && c.Endpoint.Listen != "":
		return errors.New("an HTTP endpoint has no shards: run as many as you like behind one address instead")
	}
	return nil
}

// withDefaults fills in what was left out, so that nothing else need ask.
func (c Config) withDefaults() Config {
	c.APIURL = cmp.Or(c.APIURL, "https://discord.com/api")
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	c.Shards = max(1, c.Shards)
	if c.Hooks.Answered == nil {
		c.Hooks.Answered = func(string, time.Duration, bool) {}
	}
	if c.Hooks.RESTError == nil {
		c.Hooks.RESTError = func(int, int) {}
	}
	if c.Hooks.Connected == nil {
		c.Hooks.Connected = func(bool) {}
	}
	if c.Ready == nil {
		c.Ready = func(string) {}
	}
	return c
}

// A pace holds the bot's waits, so that tests can shorten them.
type pace struct {
	acknowledge time.Duration // before an interaction is deferred
	response    time.Duration // for one try of a call, besides the time to upload it
	retry       time.Duration // before a call's second try; it doubles for the third
	open        time.Duration // for the gateway to become ready
	reconnect   time.Duration // at most, before the first try to reconnect, or to register again
	census      time.Duration // between checks of which servers have the bot
}

var usualPace = pace{
	acknowledge: 2 * time.Second, // leaves one of the three that Discord allows
	response:    15 * time.Second,
	retry:       200 * time.Millisecond,
	open:        30 * time.Second,
	reconnect:   time.Second,
	census:      time.Hour,
}
