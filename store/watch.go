package store

import (
	"hash/fnv"
	"slices"
	"sync"
)

// A Topic stands for some documents that can be watched. It is a hash, so it
// names nobody as it travels between processes.
type Topic uint64

// MatchTopic stands for one match.
func MatchTopic(id string) Topic { return topicOf("match", id) }

// UserTopic stands for every document that holds data on a user.
func UserTopic(user string) Topic { return topicOf("user", user) }

// GuildTopic stands for every document of a server.
func GuildTopic(guild string) Topic { return topicOf("guild", guild) }

// KindTopic stands for those of a server's documents that are of the same kind
// as the one given, which may be blank.
func KindTopic(guild string, kind Document) Topic { return topicOf("kind", guild, KindOf(kind)) }

func topicOf(parts ...string) Topic {
	hash := fnv.New64a()
	hash.Write(keyOf(parts...))
	return Topic(hash.Sum64())
}

// topics lists all that a change touches.
func (c *Change) topics() (topics []Topic) {
	for _, doc := range slices.Concat(c.Put, c.Delete) {
		if m, ok := doc.(*Match); ok {
			topics = append(topics, MatchTopic(m.ID))
		}
		guild, users := doc.owners()
		if guild != "" {
			topics = append(topics, GuildTopic(guild), KindTopic(guild, doc))
		}
		for _, user := range users {
			topics = append(topics, UserTopic(user))
		}
	}
	return topics
}

// A Watch tells of commits, by this process or any other that shares the store.
type Watch struct {
	// C is ready once a topic may have changed since it was last received from.
	// It says no more than that, so its reader loads what it wants to know.
	C <-chan struct{}

	ready    chan struct{}
	topics   []Topic
	watchers *watchers
}

// Watch watches some topics until it is stopped. Whoever reads the store after
// this returns, and again after each signal, misses nothing.
func (s *Store) Watch(topics ...Topic) *Watch {
	ready := make(chan struct{}, 1)
	w := &Watch{C: ready, ready: ready, topics: slices.Clone(topics), watchers: &s.platforms.watchers}
	w.watchers.add(w)
	if p, ok := s.db.(*postgres); ok {
		p.relay.startListening(w.watchers)
	}
	return w
}

// Stop ends a watch. It does not close C.
func (w *Watch) Stop() { w.watchers.remove(w) }

func (w *Watch) signal() {
	select {
	case w.ready <- struct{}{}:
	default:
	}
}

// announce tells every process's watches of a commit.
func (s *Store) announce(c *Change) {
	topics := c.topics()
	s.platforms.watchers.signal(topics)
	if p, ok := s.db.(*postgres); ok {
		p.relay.send(topics)
	}
}

// watchers holds the watches of one process.
type watchers struct {
	mu      sync.RWMutex
	byTopic map[Topic]map[*Watch]bool
}

func (all *watchers) add(w *Watch) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byTopic == nil {
		all.byTopic = map[Topic]map[*Watch]bool{}
	}
	for _, topic := range w.topics {
		if all.byTopic[topic] == nil {
			all.byTopic[topic] = map[*Watch]bool{}
		}
		all.byTopic[topic][w] = true
	}
}

func (all *watchers) remove(w *Watch) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, topic := range w.topics {
		if delete(all.byTopic[topic], w); len(all.byTopic[topic]) == 0 {
			delete(all.byTopic, topic)
		}
	}
}

func (all *watchers) signal(topics []Topic) {
	all.mu.RLock()
	defer all.mu.RUnlock()
	for _, topic := range topics {
		for w := range all.byTopic[topic] {
			w.signal()
		}
	}
}

// signalAll is for when commits may have been missed.
func (all *watchers) signalAll() {
	all.mu.RLock()
	defer all.mu.RUnlock()
	for _, watches := range all.byTopic {
		for w := range watches {
			w.signal()
		}
	}
}
