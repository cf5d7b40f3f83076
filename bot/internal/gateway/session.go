// Package gateway is a client of Discord's gateway, for a bot that only listens.
//
// A [Session] outlives its connections: each call of [Session.Listen] resumes
// it if it can, and otherwise identifies. When to call again is left to the
// caller, who must keep within the day's identifies.
//
// discordgo has such a client, but it cannot be made to keep a session. It
// waits out five missed heartbeats, closes with the code that forfeits the
// session, ignores the address for resuming, and answers every "invalid
// session" by identifying at once.
package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"runtime"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The close codes after which a session cannot be resumed.
const (
	closeBadSequence = 4007
	closeTimedOut    = 4009
)

const (
	// intentGuilds reports removals. Interactions need no intent.
	intentGuilds = 1

	// mostResumes is how many tries running may fail before a session is given up.
	mostResumes = 5
)

var (
	errNoAnswer    = errors.New("the gateway did not answer")
	errNoAck       = errors.New("a heartbeat went unanswered")
	errReconnect   = errors.New("the gateway asked for a new connection")
	errInvalidated = errors.New("the gateway called the session invalid")
)

// A Session is one shard's stream of events. It is not safe for concurrent use.
type Session struct {
	Token         string
	Shard, Shards int
	Timeout       time.Duration // for a connection to become ready

	dial func(ctx context.Context, network, address string) (net.Conn, error) // nil is the network

	id, resumeURL string
	sequence      int64 // of the last event
	resumes       int   // tries since it was last ready
}

// A frame is what the gateway sends.
type frame struct {
	Op       int
	Event    string          `json:"t"`
	Sequence int64           `json:"s"`
	Data     json.RawMessage `json:"d"`
}

// Resumable reports whether the next connection will resume, and so cost no identify.
func (s *Session) Resumable() bool { return s.id != "" && s.resumes < mostResumes }

// Listen makes one connection, and passes on its events in order, READY and
// RESUMED among them. It returns why the connection ended, which is a
// [websocket.CloseError] if the gateway closed it. Ending ctx ends the session.
func (s *Session) Listen(ctx context.Context, address string, handle func(event string, data []byte)) error {
	op, greeting := opIdentify, map[string]any{"token": s.Token}
	if s.Resumable() {
		op, greeting["session_id"], greeting["seq"] = opResume, s.id, s.sequence
		s.resumes++
		if s.resumeURL != "" {
			address = s.resumeURL
		}
	} else {
		s.id, s.sequence = "", 0
		greeting["intents"], greeting["shard"] = intentGuilds, []int{s.Shard, s.Shards}
		greeting["properties"] = map[string]string{"os": runtime.GOOS, "browser": "referee", "device": "referee"}
	}
	c, err := s.connect(ctx, address)
	if err != nil {
		return err
	}
	defer c.close()
	unready := time.AfterFunc(s.Timeout, func() { c.end(errNoAnswer) })
	defer unready.Stop()

	for {
		f, err := c.read()
		if err != nil {
			if websocket.IsCloseError(err, closeBadSequence, closeTimedOut) {
				s.id = ""
			}
			return err
		}
		switch f.Op {
		case opHello:
			err = c.startHeartbeats(f.Data)
			c.send(op, greeting)
		case opHeartbeat:
			c.beat()
		case opHeartbeatAck:
			c.awaitingAck.Store(false)
		case opReconnect:
			err = errReconnect
		case opInvalidSession:
			if err = errInvalidated; string(f.Data) != "true" {
				s.id = ""
			}
		case opDispatch:
			s.sequence = f.Sequence
			c.sequence.Store(f.Sequence)
			if f.Event == "READY" || f.Event == "RESUMED" {
				unready.Stop()
				err = s.noteReady(f)
			}
			handle(f.Event, f.Data)
		}
		if err != nil {
			return err
		}
	}
}

// noteReady keeps what READY says about resuming.
func (s *Session) noteReady(f frame) error {
	if s.resumes = 0; f.Event != "READY" {
		return nil
	}
	var ready struct {
		ID  string `json:"session_id"`
		URL string `json:"resume_gateway_url"`
	}
	if err := json.Unmarshal(f.Data, &ready); err != nil {
		return fmt.Errorf("read READY: %w", err)
	}
	s.id, s.resumeURL = ready.ID, ready.URL
	return nil
}
