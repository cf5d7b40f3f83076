// Package sandbox is a local stand-in for Discord, with a chat page from which
// to use the bot that connects to it.
//
// [Start] serves Discord's REST API, its gateway and the page on one loopback
// port. A bot needs only [Server.APIURL] and [Server.Token]. The stand-in is
// strict: it refuses what Discord refuses, with Discord's error codes, so a bot
// that is three seconds late or one button over the limit fails here too.
//
// The page has no login. Anyone who can reach the port can act as any user,
// which is why it listens on loopback only.
package sandbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"referee/bot/sandbox/internal/endpoint"
	"referee/bot/sandbox/internal/gateway"
	"referee/bot/sandbox/internal/page"
	"referee/bot/sandbox/internal/rest"
	"referee/bot/sandbox/internal/world"
)

// Config describes a sandbox. The zero value is one in memory, on a free port.
type Config struct {
	// Listen is a loopback address, such as "127.0.0.1:8080". Port 0 picks a
	// free one.
	Listen string
	// Dir is where messages and pictures are kept, by one sandbox at a time.
	// If it is empty they are kept in memory.
	Dir string
	// Starters are commands that the page offers as things to click, such as
	// "/play poison 21".
	Starters []string
	// Log, if set, is told of faults and of each call that is refused.
	Log *slog.Logger
	// Observe, if set, is told of every REST call of a bot, before its reply is
	// written and before the user whom it answers stops waiting. It may be
	// called from several goroutines at once, and must not change the bytes.
	Observe func(Call)
}

// A Call is one REST call of a bot.
type Call struct {
	// Path is what follows the API's version, less any query: "/users/@me".
	Method, Path string
	// Body is the JSON body, or the part payload_json of a multipart one.
	Body []byte
	// Files holds the content of each upload.
	Files [][]byte
	// Status is that of the reply, or 0 if a test has seen to it that none is sent.
	Status int
}

// A Server is a running sandbox.
type Server struct {
	url    string
	token  string
	sender *endpoint.Sender
	world  *world.World
	close  func() error
}

// Start starts a sandbox, which runs until it is closed.
func Start(c Config) (*Server, error) { return start(c, time.Now) }

func start(c Config, now func() time.Time) (*Server, error) {
	listener, err := listen(cmp.Or(c.Listen, "127.0.0.1:0"))
	if err != nil {
		return nil, fmt.Errorf("start the sandbox: %w", err)
	}
	address := listener.Addr().String()
	log := cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	s := &Server{url: "http://" + address, token: "sandbox." + rand.Text(), sender: endpoint.New(now, log)}
	hub := gateway.New("ws://"+address+"/gateway", s.token, now, s.sender)
	w, err := world.Open(c.Dir, s.url, now, hub)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start the sandbox: %w", err), listener.Close())
	}

	s.world = w
	api := rest.New(rest.Config{World: w, Gateway: hub, Endpoint: s.sender, Token: s.token, Now: now, Log: log})
	if c.Observe != nil {
		api.Observe = func(call rest.Call) { c.Observe(Call(call)) }
	}
	mux := http.NewServeMux()
	mux.Handle("/api/", api)
	mux.Handle("/gateway", hub.Handler(w))
	mux.Handle("/gateway/", hub.Handler(w))
	mux.Handle("/", (&page.Page{World: w, Gateway: hub, API: api, Starters: c.Starters, Log: log}).Handler())

	stop := serve(listener, guard(mux), log)
	s.close = sync.OnceValue(func() error {
		defer s.sender.Close()
		return errors.Join(stop(), w.Close())
	})
	return s, nil
}

// serve serves h until stop is called, which cuts every connection and waits
// for every handler: [http.Server] alone would forget the WebSockets.
func serve(listener net.Listener, h http.Handler, log *slog.Logger) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.RWMutex // held for reading by each handler
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			running.RLock()
			defer running.RUnlock()
			if ctx.Err() != nil {
				panic(http.ErrAbortHandler)
			}
			h.ServeHTTP(w, r)
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelError),
	}
	served := make(chan error, 1)
	go func() { served <- server.Serve(listener) }()
	return func() error {
		cancel()
		err := server.Close()
		running.Lock()
		defer running.Unlock()
		if failure := <-served; !errors.Is(failure, http.ErrServerClosed) {
			return failure
		}
		return err
	}
}

// URL returns the address of the chat page.
func (s *Server) URL() string { return s.url }

// APIURL returns the base of the REST API, to which a bot appends "/v10".
func (s *Server) APIURL() string { return s.url + "/api" }

// Token returns the one bot token that the sandbox accepts. It is new at each start.
func (s *Server) Token() string { return s.token }

// DeliverTo sends interactions to an HTTP endpoint on loopback from now on,
// instead of over the gateway. Like Discord, it first checks that the endpoint
// answers a ping, and refuses a wrong signature. A bot finds the public key in
// its application, as verify_key.
func (s *Server) DeliverTo(ctx context.Context, endpointURL string) error {
	if u, err := url.Parse(endpointURL); err != nil || !loopback(u.Hostname()) {
		return fmt.Errorf("deliver to %s: the sandbox sends only to loopback", endpointURL)
	}
	if err := s.sender.SetURL(ctx, endpointURL); err != nil {
		return fmt.Errorf("deliver to %s: %w", endpointURL, err)
	}
	s.world.BotsChanged()
	return nil
}

// Close drops every bot and page, and releases the port and the directory.
// It may be called more than once.
func (s *Server) Close() error { return s.close() }
