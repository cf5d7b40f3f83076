package bot

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

var errDropped = errors.New("the connection dropped")

// useVersion10 changes the gateway's version; [rebaser] does that for REST.
var useVersion10 = sync.OnceFunc(func() { discordgo.APIVersion = "10" })

// A connection is one discordgo client, which may be opened again after a drop.
type connection struct {
	session     *discordgo.Session
	timeout     time.Duration
	ready       chan string // the application's ID, or "" on resuming
	dropped     chan struct{}
	application application

	mu     sync.Mutex
	socket net.Conn
	closed bool
}

func (b *bot) newConnection() *connection {
	useVersion10()
	c := &connection{session: b.rest.newSession(), timeout: b.pace.open, ready: make(chan string, 1), dropped: make(chan struct{}, 1)}
	s := c.session
	s.ShouldReconnectOnError, s.StateEnabled, s.SyncEvents = false, false, true
	s.Identify.Intents = discordgo.IntentsGuilds // for removals; interactions need none
	s.ShardID, s.ShardCount = b.Shard, b.Shards
	s.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: c.timeout, NetDialContext: c.dial}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(c.dropped, struct{}{}) })
	// The raw event, since discordgo cannot decode every interaction.
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if err := b.dispatch(c, e.Type, e.RawData); err != nil {
			b.Log.Warn("an event could not be read", "type", e.Type, "err", err)
		}
	})
	return c
}

// dial keeps hold of the socket, since cutting it is the only way to end an
// Open that hangs.
func (c *connection) dial(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil, errors.Join(net.ErrClosed, socket.Close())
	}
	c.socket = socket
	return quietSocket{socket, rate.NewLimiter(rate.Every(10*time.Second), quietWrites)}, nil
}

// quietWrites leaves a few to spare after a proxy's handshake, TLS's, the
// WebSocket's and the gateway's.
const quietWrites = 16

// A quietSocket cuts itself if it is written to far more often than heartbeats
// need. discordgo answers every "invalid session" with an identify, at once and
// without end, and this is the only place where that can be seen.
type quietSocket struct {
	net.Conn
	writes *rate.Limiter
}

func (s quietSocket) Write(p []byte) (int, error) {
	if !s.writes.Allow() {
		return 0, errors.Join(errors.New("the gateway keeps refusing the session"), s.Close())
	}
	return s.Conn.Write(p)
}

// open waits until the session is ready. discordgo's Open can hang for good,
// and can return before then.
func (c *connection) open(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, c.timeout, errors.New("the gateway did not answer"))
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
		return errDropped
	case id := <-c.ready:
		c.application.ID = cmp.Or(id, c.application.ID)
		return nil
	}
}

// cut drops the connection without a word, which leaves its session to be resumed.
func (c *connection) cut() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.socket != nil {
		c.socket.Close()
	}
}

// close says goodbye if it can. discordgo's Close sleeps for a second after
// that, so it is not waited for; and it would hang if Open has.
func (c *connection) close() {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	if c.session.TryLock() {
		c.session.Unlock()
		go c.session.Close()
		time.Sleep(50 * time.Millisecond)
	}
	c.cut()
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
