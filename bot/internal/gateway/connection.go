package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// closeToResume is a close code that leaves the session open, as 1000 and 1001
// do not.
const closeToResume = 4000

// A connection is one WebSocket, and its heartbeats.
type connection struct {
	socket *websocket.Conn

	// Ending ctx closes the socket, and its cause is what read then reports.
	ctx     context.Context
	end     context.CancelCauseFunc
	running sync.WaitGroup

	writing     sync.Mutex
	sequence    atomic.Int64 // of the last event, for heartbeats
	awaitingAck atomic.Bool
}

// connect opens a connection, which lasts at most as long as ctx.
func (s *Session) connect(ctx context.Context, address string) (*connection, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	target.RawQuery = "v=10&encoding=json"
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: s.Timeout, NetDialContext: s.dial}
	socket, _, err := dialer.DialContext(ctx, target.String(), nil) //nolint:bodyclose // The dialer says that it need not be.
	if err != nil {
		return nil, err
	}
	// Echoing the gateway's own close code could forfeit the session.
	socket.SetCloseHandler(func(int, string) error { return nil })

	c := &connection{socket: socket}
	c.sequence.Store(s.sequence)
	c.ctx, c.end = context.WithCancelCause(ctx)
	c.running.Go(func() {
		<-c.ctx.Done()
		code := closeToResume
		if ctx.Err() != nil {
			code = websocket.CloseNormalClosure // the bot shows as offline at once
		}
		// If either fails, the connection is over anyway.
		_ = socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
		_ = socket.Close()
	})
	return c, nil
}

func (c *connection) close() {
	c.end(nil)
	c.running.Wait()
}

func (c *connection) read() (f frame, err error) {
	if err := c.socket.ReadJSON(&f); err != nil {
		return f, cmp.Or(context.Cause(c.ctx), err)
	}
	return f, nil
}

// send writes a frame. A failure is left for the reader to find, since the
// gateway may have sent it a close code that says why.
func (c *connection) send(op int, data any) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(10 * time.Second))
	_ = c.socket.WriteJSON(map[string]any{"op": op, "d": data})
}

// startHeartbeats beats as often as the gateway's hello asks. If one has not
// been answered when the next is due, it ends the connection.
func (c *connection) startHeartbeats(hello []byte) error {
	var asked struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(hello, &asked) != nil || asked.Milliseconds < 1 {
		return errors.New("the gateway's hello gives no heartbeat interval")
	}
	interval := time.Duration(asked.Milliseconds) * time.Millisecond
	c.running.Go(func() {
		// Discord asks that the first come at a random moment.
		for wait := rand.N(interval); ; wait = interval {
			select {
			case <-c.ctx.Done():
				return
			case <-time.After(wait):
			}
			if c.awaitingAck.Swap(true) {
				c.end(errNoAck)
				return
			}
			c.beat()
		}
	})
	return nil
}

func (c *connection) beat() {
	var last any // null until there has been an event
	if n := c.sequence.Load(); n > 0 {
		last = n
	}
	c.send(opHeartbeat, last)
}
