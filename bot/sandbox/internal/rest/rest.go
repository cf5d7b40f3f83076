// Package rest is the HTTP half of the stand-in for Discord: the routes of
// API v10 that a bot made of slash commands needs.
//
// Every call passes through one function, serve, which reads it,
// admits it, runs its route, reports it and replies, in that order.
package rest

import (
	"encoding/json"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"referee/bot/sandbox/internal/endpoint"
	"referee/bot/sandbox/internal/gateway"
	"referee/bot/sandbox/internal/quota"
	"referee/bot/sandbox/internal/wire"
	"referee/bot/sandbox/internal/world"
)

const prefix = "/api/v10"

// A Call is a request and the status of its reply.
type Call struct {
	Method, Path string
	Body         []byte
	Files        [][]byte
	Status       int
}

// Config is what an API serves. Only Observe may be left out.
type Config struct {
	World    *world.World
	Gateway  *gateway.Hub
	Endpoint *endpoint.Sender
	Token    string
	Now      func() time.Time
	Log      *slog.Logger
	Observe  func(Call)
}

// An API serves the paths under /api/.
type API struct {
	Config
	mux       *http.ServeMux
	linkSpeed atomic.Int64

	mu     sync.Mutex
	global quota.Quota
	faults []Fault
}

// New returns the API that c describes.
func New(c Config) *API {
	a := &API{Config: c, mux: http.NewServeMux(), global: quota.Quota{Limit: 50, Per: time.Second}}
	handle := func(pattern string, run route) {
		a.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { a.serve(w, r, run) })
	}
	for pattern, run := range a.routes() {
		handle(strings.Replace(pattern, " ", " "+prefix, 1), run)
	}
	handle("/", func(*request) (any, error) { return nil, wire.ErrNoRoute })
	return a
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.mux.ServeHTTP(w, r) }

// A route returns the body of its reply, or nil for none.
type route func(*request) (any, error)

// created is the body of a reply with status 201.
type created struct{ wire.Channel }

// A rateLimitError is the body of a 429.
type rateLimitError struct {
	Message    string  `json:"message"`
	Code       int     `json:"code,omitempty"`
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
}

func (e *rateLimitError) Error() string { return e.Message }

func (e *rateLimitError) describe(h http.Header) {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(e.RetryAfter))))
	h.Set("X-RateLimit-Scope", "user")
	if e.Global {
		h.Set("X-RateLimit-Global", "true")
		h.Set("X-RateLimit-Scope", "global")
	}
}

func (a *API) serve(w http.ResponseWriter, r *http.Request, run route) {
	fault := a.nextFault(r)
	if fault != nil && !fault.Late {
		run = func(*request) (any, error) { return nil, nil }
	}
	req := &request{Request: r}
	body, err := a.run(req, run)
	status := http.StatusOK
	if fault != nil {
		status = fault.Status
	} else if err != nil {
		status, body = a.refuse(w.Header(), r, err)
	} else if body == nil {
		status = http.StatusNoContent
	} else if _, ok := body.(created); ok {
		status = http.StatusCreated
	}

	if a.Observe != nil {
		a.Observe(req.call(status))
	}
	a.World.Release(r.PathValue("token"))
	if fault != nil {
		fault.spoil(w, r)
		return
	}
	reply(w, status, body)
}

func reply(w http.ResponseWriter, status int, body any) {
	if body == nil {
		w.WriteHeader(status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a bot that has hung up needs no reply
}

func (a *API) run(r *request, run route) (any, error) {
	if err := r.read(); err != nil {
		return nil, err
	}
	a.travel(r)
	if err := a.admit(r); err != nil {
		return nil, err
	}
	return run(r)
}

// admit checks who is calling, and how often. An interaction's token stands in
// for the bot's, and is exempt from the global limit.
func (a *API) admit(r *request) error {
	byToken := r.PathValue("token") != ""
	app := r.PathValue("app")
	switch {
	case byToken && app != "" && app != world.BotID.String():
		return wire.ErrUnknownWebhook
	case byToken, r.URL.Path == prefix+"/gateway":
		return nil
	case r.Header.Get("Authorization") != "Bot "+a.Token:
		return wire.ErrUnauthorized
	case app != "" && app != world.BotID.String():
		return wire.ErrUnknownApplication
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if now := a.Now(); !a.global.Take(now, 1) {
		_, wait := a.global.Left(now)
		return &rateLimitError{Message: "You are being rate limited.", RetryAfter: float64(wait.Milliseconds()+1) / 1000, Global: true}
	}
	return nil
}

// refuse logs err, and returns the reply that reports it. The log names the
// route, since a path may hold a token.
func (a *API) refuse(h http.Header, r *http.Request, err error) (status int, body any) {
	if refusal, ok := errors.AsType[*wire.Error](err); ok {
		a.Log.Warn("sandbox refused the bot", "route", r.Pattern, "reason", err)
		return refusal.Status, refusal
	}
	if limit, ok := errors.AsType[*rateLimitError](err); ok {
		a.Log.Warn("sandbox slowed the bot", "route", r.Pattern, "seconds", limit.RetryAfter)
		limit.describe(h)
		return http.StatusTooManyRequests, limit
	}
	a.Log.Error("sandbox failed", "route", r.Pattern, "err", err)
	return wire.ErrInternal.Status, wire.ErrInternal
}
