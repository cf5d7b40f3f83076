// Package adaptertest is the suite that every platform's adapter must pass.
//
// An adapter's test supplies a [Driver], which acts as users of that platform
// would, and calls [Run]. The suite asks nothing about how a platform shows
// things: only who can see what, and whether play can go on.
package adaptertest

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands"
	"referee/rules/catalogue"
	"referee/store"
	"referee/store/storetest"
)

// A Driver is one shared room on a platform, with the users Ada and Ben in it.
// Ada may manage it. A method that fails ends the test, and one that acts as a
// user returns once the bot has answered.
type Driver interface {
	Platform() commands.Platform

	// Start runs the adapter, and returns once it can be spoken to. Stop waits for it to end.
	Start(*commands.Service)
	Stop()

	// DropConnection takes the adapter offline, and returns once it is back.
	DropConnection()

	// Type gives a command in the room, and TypeDirectly in a direct message. A
	// line is written as on Discord: "/play nim opponent:@Ben".
	Type(user, line string)
	TypeDirectly(user, line string)

	// Choose uses a message's control. If that asks for text, it gives the answer.
	Choose(user string, m Message, label, answer string)

	// Shared returns what everyone in the room can see, and Private what only
	// one user can, there or in direct messages. Each is oldest first.
	Shared() []Message
	Private(user string) []Message
}

// A Message is one of the bot's, as it is now.
type Message struct {
	ID     string
	Text   string   // with the description of any picture
	Labels []string // of its controls
}

// Run runs the suite, with a new driver for each test. It leaves out the named
// tests, which a platform must then cover in its own way.
func Run(t *testing.T, newDriver func(*testing.T) Driver, except ...string) {
	for name, test := range suite {
		if slices.Contains(except, name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := &room{Driver: newDriver(t), t: t, store: OpenStore(t)}
			r.start()
			t.Cleanup(r.Stop)
			test(r)
		})
	}
}

// OpenStore makes a store that lasts until the test ends.
func OpenStore(t *testing.T) *store.Store {
	st, err := store.Open(storetest.Path(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := st.Close(); err != nil {
			t.Error(err)
		}
	})
	return st
}

// Config configures a service for a test, which fails if the service logs an error.
func Config(t *testing.T, platform commands.Platform) commands.Config {
	return commands.Config{
		Games: catalogue.Games(), Platform: platform, Log: slog.New(slog.NewTextHandler(failer{t}, &slog.HandlerOptions{Level: slog.LevelError})),
		Think: 100 * time.Millisecond, ThinkBytes: 16 << 20, ChallengeLapse: time.Hour, MatchLapse: time.Hour, Pace: 1_000_000,
	}
}

type failer struct{ t *testing.T }

func (f failer) Write(line []byte) (int, error) {
	f.t.Errorf("the service logged: %s", line)
	return len(line), nil
}

// A room is a driver, with the store behind it.
type room struct {
	Driver
	t     *testing.T
	store *store.Store
}

func (r *room) start() {
	service, err := commands.New(context.Background(), Config(r.t, r.Platform()), r.store)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Start(service)
}

// shows waits for a shared message that has every part in its text or among its labels.
func (r *room) shows(parts ...string) Message {
	r.t.Helper()
	return r.await(r.Shared, parts)
}

// tells is shows, for a message that only one user can see.
func (r *room) tells(user string, parts ...string) Message {
	r.t.Helper()
	return r.await(func() []Message { return r.Private(user) }, parts)
}

// sees is shows, for any message that a user can see.
func (r *room) sees(user string, parts ...string) {
	r.t.Helper()
	r.await(func() []Message { return append(r.Shared(), r.Private(user)...) }, parts)
}

func (r *room) await(messages func() []Message, parts []string) Message {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		seen := messages()
		for _, m := range slices.Backward(seen) {
			if !slices.ContainsFunc(parts, func(part string) bool { return !m.has(part) }) {
				return m
			}
		}
		if time.Now().After(deadline) {
			r.t.Fatalf("no message has %q: %q", parts, seen)
		}
	}
}

func (m Message) has(part string) bool {
	return strings.Contains(m.Text, part) || slices.Contains(m.Labels, part)
}

// hides checks that a user has been shown none of some secrets, in the room or in private.
func (r *room) hides(from string, secrets ...string) {
	r.t.Helper()
	for _, m := range append(r.Shared(), r.Private(from)...) {
		for _, secret := range secrets {
			if strings.Contains(fmt.Sprint(m), secret) {
				r.t.Errorf("%s can see %q in %q", from, secret, m)
			}
		}
	}
}
