package rest

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"referee/bot/sandbox/internal/wire"
)

// A Fault is a way for calls to go wrong, as they do now and then on Discord.
type Fault struct {
	Route string // the start of a route's pattern, such as "PATCH /channels"
	Times int    // how many calls it meets; 0 is one

	// Late lets the call take effect, and spoils only its response.
	Late bool

	// With no Status the connection is cut or, with Hang, left silent.
	Status, Code int
	Hang         bool

	// Field, if set, is the dotted path of a field to refuse as invalid.
	Field string

	// A 429 says how many seconds to wait, and whether every route must.
	RetryAfter float64
	Global     bool
}

// Plan adds a fault to those in store. A call meets the first that fits it.
func (a *API) Plan(f Fault) error {
	if !slices.ContainsFunc(slices.Collect(maps.Keys(a.routes())), f.fits) {
		return fmt.Errorf("no route begins %q", f.Route)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.faults = append(a.faults, f)
	return nil
}

// Planned returns how many faults are still in store.
func (a *API) Planned() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.faults)
}

func (f Fault) fits(pattern string) bool {
	return strings.HasPrefix(strings.Replace(pattern, prefix, "", 1), f.Route)
}

// nextFault returns what is in store for a call, or nil.
func (a *API) nextFault(r *http.Request) *Fault {
	a.mu.Lock()
	defer a.mu.Unlock()
	i := slices.IndexFunc(a.faults, func(f Fault) bool { return f.fits(r.Pattern) })
	if i < 0 {
		return nil
	}
	a.faults[i].Times--
	f := a.faults[i]
	if f.Times <= 0 {
		a.faults = slices.Delete(a.faults, i, i+1)
	}
	return &f
}

// spoil writes the fault's response. Like a careless proxy, it quotes the
// request, token and all.
func (f *Fault) spoil(w http.ResponseWriter, r *http.Request) {
	quote := "Cannot " + r.Method + " " + r.URL.Path + " for " + r.Header.Get("Authorization")
	switch {
	case f.Status == http.StatusTooManyRequests:
		limit := &rateLimitError{Message: quote, Code: f.Code, RetryAfter: f.RetryAfter, Global: f.Global}
		limit.describe(w.Header())
		reply(w, f.Status, limit)
	case f.Status >= http.StatusBadGateway:
		http.Error(w, quote, f.Status)
	case f.Field != "":
		reply(w, f.Status, wire.Invalid(f.Field, "SANDBOX_FAULT", "This is not allowed here."))
	case f.Status != 0:
		reply(w, f.Status, &wire.Error{Code: f.Code, Message: quote})
	case f.Hang:
		_, _ = io.Copy(io.Discard, r.Body) // only then is the bot's hanging up noticed
		<-r.Context().Done()
		fallthrough
	default:
		panic(http.ErrAbortHandler)
	}
}

// SlowLink makes requests arrive at so many bytes a second. Zero is at once.
func (a *API) SlowLink(bytesPerSecond int64) { a.linkSpeed.Store(bytesPerSecond) }

// travel waits for as long as a request would take to arrive. One that the bot
// abandons meanwhile never does.
func (a *API) travel(r *request) {
	speed := a.linkSpeed.Load()
	if speed <= 0 {
		return
	}
	select {
	case <-time.After(time.Duration(r.ContentLength) * time.Second / time.Duration(speed)):
	case <-r.Context().Done():
		panic(http.ErrAbortHandler)
	}
}
