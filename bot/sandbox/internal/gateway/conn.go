package gateway

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"referee/bot/sandbox/internal/quota"
	"referee/bot/sandbox/internal/wire"
)

const (
	heartbeatInterval = 41250 * time.Millisecond
	maxFrameSize      = 4096
	resumePath        = "/resume"
)

// world is what a bot is told of when it connects.
type world interface {
	Bot() wire.User
	Guild() wire.Guild
	HasBot() bool
	BotsChanged()
}

// A conn is one WebSocket. Its version and sends belong to its reader.
type conn struct {
	ws         *websocket.Conn
	outbox     chan []byte
	identified atomic.Bool
	dead       atomic.Bool // it stays open, but nothing more reaches the bot
	atResume   bool        // it was made to the address that READY gave for resuming

	hub     *Hub
	world   world
	version int
	sends   quota.Quota
}

// Handler serves the gateway of w. A connection ends with its request's context.
func (h *Hub) Handler(w world) http.Handler {
	var upgrader websocket.Upgrader
	return http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		ws, err := upgrader.Upgrade(rw, r, nil)
		if err != nil {
			return // Upgrade has said why
		}
		c := &conn{
			ws:       ws,
			atResume: strings.HasPrefix(r.URL.Path, "/gateway"+resumePath),
			outbox:   make(chan []byte, 4*replayLength),
			hub:      h,
			world:    w,
			sends:    quota.Quota{Limit: 120, Per: time.Minute},
		}
		c.version, _ = strconv.Atoi(r.URL.Query().Get("v")) // zero is refused as a version
		c.serve(r.Context())
	})
}

func (c *conn) serve(ctx context.Context) {
	stop := context.AfterFunc(ctx, c.drop)
	defer stop()
	var writer sync.WaitGroup
	writer.Go(c.write)

	err := c.read()
	forfeit := websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway)
	c.hub.detach(c, !forfeit && !errors.Is(err, closeTimedOut))
	c.world.BotsChanged()

	close(c.outbox) // only the reader and the session sent to it
	writer.Wait()
	if reason, ok := errors.AsType[closeError](err); ok {
		c.hangUp(reason)
	}
	c.drop()
}

// read handles the bot's frames until one of the two sides ends the connection.
func (c *conn) read() error {
	if c.version != 9 && c.version != 10 {
		return closeBadVersion
	}
	c.send(encode(frame{Op: opHello, Data: map[string]int64{"heartbeat_interval": c.hub.nextInterval().Milliseconds()}}))
	c.ws.SetReadLimit(16 * maxFrameSize)
	if err := c.awaitHeartbeat(); err != nil {
		return err
	}
	for {
		_, data, err := c.ws.ReadMessage()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			return closeTimedOut
		}
		if err != nil {
			return err
		}
		if err := c.handle(data); err != nil {
			return err
		}
	}
}

func (c *conn) awaitHeartbeat() error {
	return c.ws.SetReadDeadline(time.Now().Add(heartbeatInterval * 3 / 2))
}

// send never blocks: a bot that has stopped reading loses its connection.
func (c *conn) send(frame []byte) {
	if c.dead.Load() {
		return
	}
	select {
	case c.outbox <- frame:
	default:
		c.drop()
	}
}

func (c *conn) write() {
	for frame := range c.outbox {
		err := c.ws.SetWriteDeadline(time.Now().Add(10 * time.Second))
		if err != nil || c.ws.WriteMessage(websocket.TextMessage, frame) != nil {
			c.drop()
			return
		}
	}
}

// hangUp tells the bot why it is being dropped, and waits a moment for it to
// agree: closing with its frames unread could destroy ours in transit.
func (c *conn) hangUp(reason closeError) {
	deadline := time.Now().Add(time.Second)
	err := errors.Join(
		c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(reason.code, reason.text), deadline),
		c.ws.SetReadDeadline(deadline),
	)
	for err == nil {
		_, _, err = c.ws.NextReader()
	}
}

// drop cuts the connection, which ends its reader.
func (c *conn) drop() { _ = c.ws.Close() }
