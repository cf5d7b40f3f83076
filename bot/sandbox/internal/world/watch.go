package world

import "referee/bot/sandbox/internal/wire"

// An Event is a message that was posted, edited or deleted. One with no
// Message means that something else changed: users, channels, commands, or
// whether a bot is connected.
type Event struct {
	Message *Message `json:"message,omitempty"`
	Deleted bool     `json:"deleted,omitempty"`
}

// Watch reports the changes that a user can see, until stop is called. If the
// watcher falls far behind, events is closed, and it must read the world afresh.
func (w *World) Watch(user wire.ID) (events <-chan Event, stop func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	feed := make(chan Event, 256)
	w.watchers[feed] = user
	return feed, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.watchers, feed)
	}
}

// BotsChanged tells the watchers that a bot has come or gone.
func (w *World) BotsChanged() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.publish(Event{})
}

func (w *World) publish(e Event) {
	for feed, user := range w.watchers {
		if m := e.Message; m != nil && (!m.visibleTo(user) || !w.roster.channel(m.Channel).visibleTo(user)) {
			continue
		}
		select {
		case feed <- e:
		default:
			close(feed)
			delete(w.watchers, feed)
		}
	}
}
