// Package page serves the chat page, and the routes through which it and the
// test driver act as users.
//
// The routes under /page/ are private to those two, and may change with them.
// The page itself is in static/: ES modules, served as they are written.
package page

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"referee/bot/sandbox/internal/cmdline"
	"referee/bot/sandbox/internal/gateway"
	"referee/bot/sandbox/internal/rest"
	"referee/bot/sandbox/internal/wire"
	"referee/bot/sandbox/internal/world"
)

//go:embed static
var embedded embed.FS

// A Page is what the page shows.
type Page struct {
	World    *world.World
	Gateway  *gateway.Hub
	API      *rest.API
	Starters []string
	Log      *slog.Logger
}

// Handler serves the page, its routes, and the files on messages.
func (p *Page) Handler() http.Handler {
	static, err := fs.Sub(embedded, "static")
	if err != nil {
		panic(err) // only a malformed name fails
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.HandleFunc("GET /files/{file}/{name}", p.file)
	mux.HandleFunc("GET /page/users/{user}/events", p.events)
	for pattern, run := range p.routes() {
		mux.Handle(pattern, p.serve(run))
	}
	return mux
}

// A route returns the body of its reply.
type route func(*http.Request) (any, error)

// with makes a route of a function that takes the request's JSON.
func with[Body any](run func(*http.Request, Body) (any, error)) route {
	return func(r *http.Request) (any, error) {
		var body Body
		if err := json.NewDecoder(http.MaxBytesReader(nil, r.Body, 1<<18)).Decode(&body); err != nil {
			return nil, world.Refusal("The request cannot be read: " + err.Error())
		}
		return run(r, body)
	}
}

func (p *Page) serve(run route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		body, err := run(r)
		if err != nil {
			w.WriteHeader(p.status(r, err))
			body = map[string]string{"error": err.Error()}
		}
		_ = json.NewEncoder(w).Encode(body) // a page that has gone needs no reply
	}
}

// status tells a user's mistake from a fault, which it logs.
func (p *Page) status(r *http.Request, err error) int {
	switch {
	case errors.As(err, new(world.Refusal)), errors.As(err, new(cmdline.Mistake)):
		return http.StatusBadRequest
	case r.Context().Err() != nil:
		return http.StatusServiceUnavailable
	}
	p.Log.Error("sandbox failed", "route", r.Pattern, "err", err)
	return http.StatusInternalServerError
}

func id(r *http.Request, segment string) wire.ID { return wire.ParseID(r.PathValue(segment)) }

// file serves an attachment. Anything but a picture is a download, so that a
// bot's file can never run as part of the page.
func (p *Page) file(w http.ResponseWriter, r *http.Request) {
	data, err := p.World.File(id(r, "file"))
	if err != nil {
		http.Error(w, err.Error(), p.status(r, err))
		return
	}
	if data == nil {
		http.NotFound(w, r)
		return
	}
	kind := http.DetectContentType(data)
	if !strings.HasPrefix(kind, "image/") {
		kind = "application/octet-stream"
		w.Header().Set("Content-Disposition", "attachment")
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=3600, immutable")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// events streams the changes that a user can see, as server-sent events.
func (p *Page) events(w http.ResponseWriter, r *http.Request) {
	events, stop := p.World.Watch(id(r, "user"))
	defer stop()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	send := func(field string, value []byte) bool {
		_, err := fmt.Fprintf(w, "%s: %s\n\n", field, value)
		return err == nil && http.NewResponseController(w).Flush() == nil
	}
	for open := send("retry", []byte("1000")); open; {
		select {
		case e, ok := <-events:
			data, err := json.Marshal(e)
			open = ok && err == nil && send("data", data)
		case <-r.Context().Done():
			return
		}
	}
}
