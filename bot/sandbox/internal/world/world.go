// Package world is the state of the sandbox: one server with its users,
// channels and messages, and the interactions that await the bot.
//
// A [World] has two sides. The bot's methods refuse with the [wire.Error] that
// Discord would send; the users' methods refuse with a [Refusal]. Any other
// error is a fault of the disk.
//
// One lock guards everything. A [Message] is never changed once stored, so it
// may be read without the lock; an edit stores a new one.
package world

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"referee/bot/sandbox/internal/quota"
	"referee/bot/sandbox/internal/wire"
)

// A Refusal tells a user why they cannot do something.
type Refusal string //nolint:errname // the project's word for a user's mistake

func (r Refusal) Error() string { return string(r) }

// gateway reaches the connected bots. Its methods must not block.
type gateway interface {
	// Offer hands an interaction to one bot, and reports whether there was one.
	Offer(*wire.Interaction) bool
	// Broadcast tells every bot that follows a server of a change to it.
	Broadcast(guild wire.ID, event string, data any)
}

// A World is safe for concurrent use.
type World struct {
	origin string
	now    func() time.Time
	bots   gateway

	mu           sync.Mutex
	shelf        shelf
	roster       roster
	lastID       wire.ID
	interactions map[wire.ID]*interaction
	nonces       map[wire.Nonce]*Message
	swept        time.Time
	creates      quota.Quota
	oldEdits     map[wire.ID]*quota.Quota // by channel
	picks        map[wire.ID]pick         // each user's last that the bot answered
	watchers     map[chan Event]wire.ID
}

// Open returns the world kept in dir, or a new one. With no dir it lives in
// memory. Links to its files begin with origin.
func Open(dir, origin string, now func() time.Time, bots gateway) (*World, error) {
	w := &World{
		origin:       origin,
		now:          now,
		bots:         bots,
		shelf:        newMemory(),
		roster:       founders(),
		interactions: map[wire.ID]*interaction{},
		nonces:       map[wire.Nonce]*Message{},
		creates:      quota.Quota{Limit: 200, Per: 24 * time.Hour},
		oldEdits:     map[wire.ID]*quota.Quota{},
		picks:        map[wire.ID]pick{},
		watchers:     map[chan Event]wire.ID{},
	}
	if dir == "" {
		return w, nil
	}
	d, err := openDisk(dir)
	if err != nil {
		return nil, err
	}
	w.shelf = d
	if err := w.restore(d); err != nil {
		_ = d.close() // the first error says more
		return nil, fmt.Errorf("read %s: %w", dir, err)
	}
	return w, nil
}

// restore reads the roster, and only as many messages as have live nonces.
func (w *World) restore(d *disk) (err error) {
	if w.roster, w.lastID, err = d.load(); err != nil {
		return err
	}
	for _, c := range w.roster.Channels {
		err := d.walk(c.ID, func(m *Message) bool {
			if m.Nonce != "" {
				w.nonces[m.Nonce] = m
			}
			return w.age(m.ID) <= nonceLife
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Close releases the disk.
func (w *World) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.shelf.close()
}

// newID returns an ID above all earlier ones. Every commit records the last,
// so that this holds after a restart even if the clock was set back.
func (w *World) newID() wire.ID {
	w.lastID = max(w.lastID+1, wire.IDAt(w.now()))
	return w.lastID
}

func (w *World) age(id wire.ID) time.Duration { return w.now().Sub(id.Time()) }

func (w *World) commit(c change) error {
	c.lastID = w.lastID
	if err := w.shelf.apply(c); err != nil {
		return fmt.Errorf("save the sandbox: %w", err)
	}
	return nil
}

// sweep forgets dead interactions and nonces, at most once a minute.
func (w *World) sweep() {
	if w.now().Sub(w.swept) < time.Minute {
		return
	}
	w.swept = w.now()
	maps.DeleteFunc(w.interactions, func(id wire.ID, _ *interaction) bool { return w.age(id) > tokenLife })
	maps.DeleteFunc(w.nonces, func(_ wire.Nonce, m *Message) bool { return w.age(m.ID) > nonceLife })
}
