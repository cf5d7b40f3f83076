// Package cache keeps values within a number of bytes.
package cache

import (
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A Cache drops the values that were used longest ago, to stay within its
// room. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	room int64

	mu      sync.Mutex
	entries *simplelru.LRU[K, entry[V]]
	used    int64
}

type entry[V any] struct {
	value   V
	bytes   int64
	expires time.Time // zero for never
}

// bookkeeping is about what an entry costs, apart from its value.
const bookkeeping = 256

// New returns an empty cache with room for so many bytes.
func New[K comparable, V any](room int64) *Cache[K, V] {
	c := &Cache[K, V]{room: room}
	// NewLRU fails only for a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, e entry[V]) { c.used -= e.bytes })
	return c
}

// Get returns the value kept under a key, if there is one.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(key)
	if ok && !e.expires.IsZero() && time.Now().After(e.expires) {
		c.entries.Remove(key)
		return value, false
	}
	return e.value, ok
}

// Put keeps a value that takes about so many bytes, in place of any other under
// its key. A value larger than the whole cache is not kept.
func (c *Cache[K, V]) Put(key K, value V, bytes int64) {
	c.PutUntil(key, value, bytes, time.Time{})
}

// PutUntil is like [Cache.Put], for a value that goes stale.
func (c *Cache[K, V]) PutUntil(key K, value V, bytes int64, expires time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	if bytes += bookkeeping; bytes > c.room {
		return
	}
	c.entries.Add(key, entry[V]{value, bytes, expires})
	for c.used += bytes; c.used > c.room; {
		c.entries.RemoveOldest()
	}
}

// Remove drops the value kept under a key, if there is one.
func (c *Cache[K, V]) Remove(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
}
