package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// discordgo's own reconnection ignores close codes, never stops, and can spend
// a day's identifies in minutes, at which Discord resets the token. So it is
// turned off, and this file does the job.

const (
	openTimeout     = 30 * time.Second
	shortestWait    = time.Second
	longestWait     = 2 * time.Minute
	spareIdentifies = 20 // left for the host, who will want to restart the bot
)

// fatalCloses are the close codes after which reconnecting cannot help.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the gateway refused the bot's shard (4010)"),
	4011: errors.New("the bot is on too many servers for one gateway connection (4011)"),
	4012: errors.New("the gateway no longer speaks this version of the API: upgrade referee (4012)"),
	4013: errors.New("the gateway refused the bot's intents as invalid (4013)"),
	4014: errors.New("the gateway refused the bot's intents as not allowed (4014)"),
}

// useVersion10 changes the gateway's version; [rebaser] does that for REST.
var useVersion10 = sync.OnceFunc(func() { discordgo.APIVersion = "10" })

// stayConnected keeps a gateway connection open, and calls first once the
// first one is. If that one cannot be made it gives up, for the host to see why.
func (b *bot) stayConnected(ctx context.Context, first func(application string) error) error {
	c := b.newConnection()
	defer func() { c.close() }()
	if err := b.open(ctx, c); err != nil {
		return fmt.Errorf("connect to Discord: %w", err)
	}
	if err := first(c.application); err != nil {
		return err
	}
	for wait := shortestWait; ; {
		opened := time.Now()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.dropped:
		}
		if time.Since(opened) > longestWait {
			wait = shortestWait
		}
		for err := errors.New("the connection dropped"); err != nil; wait = min(2*wait, longestWait) {
			b.log.Warn("reconnecting to Discord", "because", err)
			if err := sleep(ctx, rand.N(wait)); err != nil {
				return err
			}
			// The same client resumes its session; a new one starts afresh.
			if err = b.open(ctx, c); isFatal(err) {
				return err
			} else if err != nil {
				c.close()
				c = b.newConnection()
			}
		}
	}
}

func isFatal(err error) bool {
	for _, fatal := range fatalCloses {
		if errors.Is(err, fatal) {
			return true
		}
	}
	return false
}

func (b *bot) open(ctx context.Context, c *connection) error {
	if err := b.awaitIdentifyBudget(ctx); err != nil {
		return err
	}
	err := c.open(ctx)
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return cmp.Or(fatalCloses[closed.Code], err)
	}
	return err
}

// awaitIdentifyBudget goes by Discord's own count, which a restart cannot fool.
func (b *bot) awaitIdentifyBudget(ctx context.Context) error {
	var gateway struct {
		Limit struct {
			Total, Remaining int
			ResetAfter       int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}
	if err := b.rest.do(ctx, call{doing: "find the gateway", method: http.MethodGet, path: "gateway/bot", into: &gateway}); err != nil {
		return err
	}
	if limit := gateway.Limit; limit.Total > spareIdentifies && limit.Remaining <= spareIdentifies {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		b.log.Warn("the bot has connected too often today, and is waiting so that Discord does not reset its token", "wait", wait)
		return sleep(ctx, wait)
	}
	return nil
}

// A connection is one discordgo client, which may be opened again after a drop.
type connection struct {
	session     *discordgo.Session
	ready       chan string // the application's ID, or "" on resuming
	dropped     chan struct{}
	application string

	mu     sync.Mutex
	socket net.Conn
}

func (b *bot) newConnection() *connection {
	useVersion10()
	c := &connection{session: b.rest.newSession(), ready: make(chan string, 1), dropped: make(chan struct{}, 1)}
	s := c.session
	s.ShouldReconnectOnError, s.StateEnabled, s.SyncEvents = false, false, true
	s.Identify.Intents = discordgo.IntentsNone // interactions need none
	s.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: openTimeout, NetDialContext: c.dial}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(c.dropped, struct{}{}) })
	// The raw event, since discordgo cannot decode every interaction.
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if err := b.dispatch(c, e); err != nil {
			b.log.Warn("an event could not be read", "type", e.Type, "err", err)
		}
	})
	return c
}

func (b *bot) dispatch(c *connection, e *discordgo.Event) error {
	switch e.Type {
	case "READY":
		var ready struct{ User, Application user }
		if err := json.Unmarshal(e.RawData, &ready); err != nil {
			return err
		}
		b.mu.Lock()
		b.self = ready.User.ID
		b.mu.Unlock()
		offer(c.ready, cmp.Or(ready.Application.ID, ready.User.ID))
	case "RESUMED":
		offer(c.ready, "")
	case "INTERACTION_CREATE":
		// One that is only partly understood still gets an answer.
		in := new(interaction)
		err := json.Unmarshal(e.RawData, in)
		if in.Token != "" {
			b.accept(in)
		}
		return err
	}
	return nil
}

func (c *connection) dial(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.socket = socket
	return socket, err
}

// open waits until the session is ready. discordgo's Open can hang for good,
// and can return before then.
func (c *connection) open(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, openTimeout, errors.New("the gateway did not answer"))
	defer cancel()
	discard(c.ready)
	discard(c.dropped)
	opened := make(chan error, 1)
	go func() { opened <- c.session.Open() }()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-opened:
		if err != nil {
			return err
		}
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-c.dropped:
		return errors.New("the gateway hung up")
	case application := <-c.ready:
		c.application = cmp.Or(application, c.application)
		return nil
	}
}

// close says goodbye if it can. discordgo's Close sleeps for a second after
// that, and hangs if Open has, so it is not waited for.
func (c *connection) close() {
	go c.session.Close()
	time.Sleep(50 * time.Millisecond)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.socket != nil {
		c.socket.Close()
	}
}

func offer[T any](c chan<- T, value T) {
	select {
	case c <- value:
	default:
	}
}

func discard[T any](c <-chan T) {
	select {
	case <-c:
	default:
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
