package store

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"
	"time"
)

// PlatformOf names the platform that the ID of a user or a place belongs to,
// which is whatever comes before its first colon. It is "" for a bare ID, which
// is Discord's.
func PlatformOf(id string) string {
	if platform, _, prefixed := strings.Cut(id, ":"); prefixed {
		return platform
	}
	return ""
}

// For returns the same store as one platform uses it. The store that [Open]
// returns is that of the platform "", which is Discord.
//
// Each platform has its own tasks, heartbeat and downtime, and lists only its
// own servers and running clocks. The documents, backups and the connection
// are shared, so closing one closes all.
func (s *Store) For(platform string) *Store {
	all := s.platforms
	all.mu.Lock()
	defer all.mu.Unlock()
	if i := slices.IndexFunc(all.stores, func(other *Store) bool { return other.platform == platform }); i >= 0 {
		return all.stores[i]
	}
	return all.add(s.db, platform, s.health.hangTime)
}

// Platform names the platform whose store this is.
func (s *Store) Platform() string { return s.platform }

// platforms holds the stores that share one backend in this process.
type platforms struct {
	mu     sync.RWMutex
	stores []*Store

	watchers watchers
}

func (p *platforms) add(db backend, platform string, hangTime time.Duration) *Store {
	s := &Store{db: db, platform: platform, platforms: p, health: health{hangTime: hangTime, room: leastRoom}}
	p.stores = append(p.stores, s)
	return s
}

// watch tells every platform how an operation has ended, since a store that
// has stalled for one has stalled for all.
func (p *platforms) watch(began time.Time, err error) {
	p.each(func(h *health) { h.watch(began, err) })
}

func (p *platforms) each(note func(*health)) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	for _, s := range p.stores {
		note(&s.health)
	}
}

// fullElsewhere reports whether another platform, perhaps in another process,
// has lately found that there is no room.
func (s *Store) fullElsewhere(ctx context.Context, now time.Time) bool {
	const lately = time.Minute
	// If this cannot be read, the heartbeat that follows fails too.
	pulses, _ := list[pulse](ctx, s, metaBucket, pulseKey, 0, math.MaxInt32)
	return slices.ContainsFunc(pulses, func(p pulse) bool {
		return p.Full && p.Platform != s.platform && now.Sub(p.Last) < lately
	})
}

// keyOn adds a platform to a key. Discord's keys are as they were in format 1.
func keyOn(platform string, key []byte) []byte {
	if platform == "" {
		return key
	}
	return slices.Concat(key, keyOf(platform))
}

// indexOn names a platform's own copy of an index.
func indexOn(platform, index string) string {
	if platform == "" {
		return index
	}
	return index + ":" + platform
}
