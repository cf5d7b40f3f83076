package gateway

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
)

const interval = 41250 * time.Millisecond

// A peer is the gateway's end of a connection in memory, on which time can be fake.
type peer struct {
	*websocket.Conn
	t     *testing.T
	host  string
	ended chan error
}

// hijackable lets a WebSocket be made of one end of a pipe.
type hijackable struct {
	*httptest.ResponseRecorder
	net.Conn
}

func (h hijackable) Write(p []byte) (int, error) { return h.Conn.Write(p) }

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.Conn, bufio.NewReadWriter(bufio.NewReader(h.Conn), bufio.NewWriter(h.Conn)), nil
}

// accept has a session connect, and says hello to it.
func accept(ctx context.Context, t *testing.T, s *Session) *peer {
	near, far := net.Pipe()
	s.dial = func(context.Context, string, string) (net.Conn, error) { return far, nil }
	p := &peer{t: t, ended: make(chan error, 1)}
	go func() { p.ended <- s.Listen(ctx, "ws://first", func(string, []byte) {}) }()
	request, err := http.ReadRequest(bufio.NewReader(near))
	if err == nil {
		p.host = request.Host
		p.Conn, err = new(websocket.Upgrader).Upgrade(hijackable{httptest.NewRecorder(), near}, request, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	p.say(`{"op":10,"d":{"heartbeat_interval":41250}}`)
	return p
}

// ready returns a session that has identified, and has had one event.
func ready(ctx context.Context, t *testing.T) (*Session, *peer) {
	s := &Session{Shards: 1, Timeout: time.Minute}
	p := accept(ctx, t, s)
	p.hears(`"op":2`)
	p.say(`{"op":0,"t":"READY","s":1,"d":{"session_id":"abc","resume_gateway_url":"ws://second"}}`)
	return s, p
}

func (p *peer) say(frame string) {
	p.t.Helper()
	if err := p.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		p.t.Fatal(err)
	}
}

func (p *peer) hears(text string) {
	p.t.Helper()
	if _, got, err := p.ReadMessage(); err != nil || !strings.Contains(string(got), text) {
		p.t.Fatalf("got %s, %v; want %s", got, err, text)
	}
}

// hearsClose checks the close code, and returns what Listen did.
func (p *peer) hearsClose(code int) error {
	p.t.Helper()
	if _, got, err := p.ReadMessage(); !websocket.IsCloseError(err, code) {
		p.t.Fatalf("got %s, %v; want close %d", got, err, code)
	}
	return <-p.ended
}

func TestAConnectionLastsUntilOneHeartbeatIsUnanswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := ready(t.Context(), t)
		for range 10 {
			p.hears(`{"d":1,"op":1}`)
			p.say(`{"op":11}`)
		}
		p.hears(`{"d":1,"op":1}`)
		unanswered := time.Now()
		if err := p.hearsClose(closeToResume); !errors.Is(err, errNoAck) || time.Since(unanswered) != interval {
			t.Errorf("it ended after %v with %v", time.Since(unanswered), err)
		}

		p = accept(t.Context(), t, s)
		p.hears(`{"d":{"seq":1,"session_id":"abc","token":""},"op":6}`)
		if p.host != "second" {
			t.Errorf("it resumed at %s", p.host)
		}
		p.Close()
		<-p.ended
	})
}

func TestAHeartbeatIsSentOnRequestAndStoppingEndsTheSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		_, p := ready(ctx, t)
		asked := time.Now()
		p.say(`{"op":1}`)
		if p.hears(`"op":1`); time.Since(asked) != 0 {
			t.Errorf("it took %v", time.Since(asked))
		}
		stop()
		if err := p.hearsClose(websocket.CloseNormalClosure); !errors.Is(err, context.Canceled) {
			t.Errorf("it ended with %v", err)
		}
	})
}

func TestASessionThatNeverResumesIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := ready(t.Context(), t)
		for try := range mostResumes + 1 {
			p.say(`{"op":9,"d":true}`)
			if err := p.hearsClose(closeToResume); !errors.Is(err, errInvalidated) {
				t.Fatal(err)
			}
			if p = accept(t.Context(), t, s); try < mostResumes {
				p.hears(`"op":6`)
			}
		}
		if p.hears(`"op":2`); p.host != "first" {
			t.Errorf("it identified at %s", p.host)
		}
		p.Close()
		<-p.ended
	})
}
