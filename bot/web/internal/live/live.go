// Package live tells a page when what it shows has changed, by server-sent events.
//
// An event never says what happened. It says that something has, or carries how
// things now stand, so a page that misses some loses nothing.
package live

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"time"

	"referee/bot/web/internal/site"
	"referee/store"
)

//go:embed static
var files embed.FS

// Mount serves the script that follows a stream.
func Mount(s *site.Site) { s.Assets("live", files) }

const (
	// heartbeat is how often a quiet stream shows that it is alive.
	heartbeat = 10 * time.Second

	// gap spaces out the events after which a page makes a request of its own.
	gap = 250 * time.Millisecond
)

// Changes sends an empty event at once, and another after each signal of a
// watch, until the visit ends. It stops the watch.
func Changes(v *site.Visit, watch *store.Watch) error {
	var last time.Time
	return States(v, watch, func(ctx context.Context) (any, error) {
		select {
		case <-time.After(gap - time.Since(last)):
		case <-ctx.Done():
		}
		last = time.Now()
		return struct{}{}, nil
	})
}

// States is [Changes], with what state returns as the JSON of each event. If that
// is nil, nothing is sent. An error ends the stream, and the page connects again;
// only one that comes before the first event is returned.
func States(v *site.Visit, watch *store.Watch, state func(context.Context) (any, error)) error {
	defer watch.Stop()
	ctx := v.Context()
	data, err := state(ctx)
	if err != nil {
		return err
	}
	header := v.W.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Accel-Buffering", "no") // or nginx would hold events back

	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for err = send(v, data); err == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-beats.C:
			err = write(v, ":\n\n")
		case <-watch.C:
			if data, err = state(ctx); err == nil {
				err = send(v, data)
			}
		}
	}
	return nil
}

func send(v *site.Visit, data any) error {
	if data == nil {
		return nil
	}
	text, err := json.Marshal(data)
	if err != nil {
		return err
	}
	return write(v, "data:%s\n\n", text)
}

func write(v *site.Visit, format string, args ...any) error {
	v.KeepWriting()
	if _, err := fmt.Fprintf(v.W, format, args...); err != nil {
		return err
	}
	return v.Flush()
}
