package core

import (
	"context"
	"runtime"

	"referee/commands/internal/thinking"
)

// newThinker returns a pool that runs as many searches as fit in the memory,
// and leaves one core for everything else.
func newThinker(config Config, cacheBytes int64) *thinking.Pool {
	searches := runtime.GOMAXPROCS(0) - 1
	if config.AllThinkBytes > 0 && config.ThinkBytes > 0 {
		searches = min(searches, int(config.AllThinkBytes/config.ThinkBytes))
	}
	return thinking.New(thinking.Limits{Time: config.Think, Bytes: config.ThinkBytes, Searches: max(searches, 1), CacheBytes: cacheBytes})
}

// Think runs an engine for a player who is waiting to play on. The engine may
// be run twice.
func Think[T any](ctx context.Context, pool *thinking.Pool, engine thinking.Engine[T]) (T, error) {
	return thinking.Do(ctx, pool, thinking.HintLane, engine)
}

// Study is like think, for looking back over games. It gives way to play.
func Study[T any](ctx context.Context, pool *thinking.Pool, engine thinking.Engine[T]) (T, error) {
	return thinking.Do(ctx, pool, thinking.StudyLane, engine)
}
