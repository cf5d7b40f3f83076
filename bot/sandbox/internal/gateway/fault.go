package gateway

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"referee/bot/sandbox/internal/wire"
)

// A Fault is a way for the gateway to go wrong, as Discord's does now and then.
type Fault struct {
	Kind string

	// Code is a close code for "close", how many are left for "spend", and a
	// number of milliseconds for "hurry".
	Code int

	// Greetings, if set, holds the fault back from those who are connected, for
	// that many of the next identifies and resumes.
	Greetings int
}

// connectionFaults are the kinds that befall one connection.
var connectionFaults = map[string]func(c *conn, code int){
	"cut":        func(c *conn, _ int) { c.drop() },
	"silence":    func(*conn, int) {},
	"die":        func(c *conn, _ int) { c.dead.Store(true) },
	"interrupt":  func(c *conn, _ int) { c.send(encode(frame{Op: opInvalidSession, Data: true})) },
	"reconnect":  func(c *conn, _ int) { c.send(encode(frame{Op: opReconnect})) },
	"invalidate": func(c *conn, _ int) { c.send(encode(frame{Op: opInvalidSession, Data: false})) },
	"close": func(c *conn, code int) {
		// If this fails, the connection is over anyway.
		_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	},
}

// Misbehave brings about a fault. Besides those of a connection, its kind may
// be "repeat", to deliver every interaction twice from now on; "outage", to say
// that a server is unavailable; "spend", to use up identifies; or "hurry", to
// ask the next connection for frequent heartbeats.
func (h *Hub) Misbehave(f Fault, guild wire.ID) error {
	if f.Kind == "outage" {
		h.Broadcast(guild, "GUILD_DELETE", map[string]any{"id": guild, "unavailable": true})
		return nil
	}
	h.lock()
	defer h.mu.Unlock()
	switch {
	case f.Kind == "repeat":
		h.repeats = true
	case f.Kind == "hurry":
		h.hurried = time.Duration(f.Code) * time.Millisecond
	case f.Kind == "spend":
		left, _ := h.identifies.Left(h.now())
		h.identifies.Take(h.now(), left-f.Code)
	case connectionFaults[f.Kind] == nil:
		return fmt.Errorf("the gateway has no fault %q", f.Kind)
	case f.Greetings > 0:
		h.greetingFaults = append(h.greetingFaults, slices.Repeat([]Fault{f}, f.Greetings)...)
	default:
		h.strike(f)
	}
	return nil
}

// strike parts every connection from its session, with a fault.
func (h *Hub) strike(f Fault) {
	for _, s := range h.sessions {
		if c := s.conn; c != nil {
			s.conn, s.left = nil, h.now()
			c.identified.Store(false)
			connectionFaults[f.Kind](c, f.Code)
		}
	}
	if f.Kind == "invalidate" || f.Code == closeBadSequence.code || f.Code == closeTimedOut.code {
		h.sessions = nil
	}
}

// nextInterval returns the heartbeat interval to ask of a new connection.
func (h *Hub) nextInterval() time.Duration {
	h.lock()
	defer h.mu.Unlock()
	interval := cmp.Or(h.hurried, heartbeatInterval)
	h.hurried = 0
	return interval
}

// ambush meets a greeting with the next fault in store, if there is one. An
// identify is spent all the same.
func (c *conn) ambush(op int) bool {
	h := c.hub
	h.lock()
	defer h.mu.Unlock()
	if len(h.greetingFaults) == 0 {
		return false
	}
	if op == opIdentify {
		h.identifies.Take(h.now(), 1)
	}
	f := h.greetingFaults[0]
	h.greetingFaults = h.greetingFaults[1:]
	connectionFaults[f.Kind](c, f.Code)
	return true
}
