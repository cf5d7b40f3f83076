package bot

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// longestPause is the most that a call waits for a rate limit. One that would
// have to wait longer fails, unsent, and its task is tried again later.
const longestPause = 10 * time.Second

// limits keeps calls within Discord's rate limits. discordgo's limiter has no
// global limit, never frees a bucket, and sleeps through the end of a context.
type limits struct {
	// A call holds a permit while it is under way, and the permit then rests
	// for a second. So however the network bunches them, no second at Discord's
	// end sees more calls than there are permits.
	permits chan time.Time // when each may next be used

	buckets *lru.Cache[string, *bucket]
	global  gate // other processes spend the same allowance
}

// A bucket is a route's limit. Its calls take turns, since only the response
// to one says whether there is room for the next.
type bucket struct {
	turn chan struct{}
	gate gate
}

// A gate is shut until a time.
type gate struct {
	mu    sync.Mutex
	opens time.Time
}

func (g *gate) shut(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.opens = time.Now().Add(max(d, time.Until(g.opens)))
}

func (g *gate) pass(ctx context.Context) error {
	g.mu.Lock()
	wait := time.Until(g.opens)
	g.mu.Unlock()
	if wait > longestPause {
		return &apiError{status: http.StatusTooManyRequests, message: "rate limited for " + wait.Round(time.Second).String(), wait: wait}
	}
	return sleep(ctx, wait)
}

func newLimits() *limits {
	const perSecond = 48 // of 50, to leave room for error
	l := &limits{permits: make(chan time.Time, perSecond)}
	for range perSecond {
		l.permits <- time.Time{}
	}
	l.buckets, _ = lru.New[string, *bucket](4096) // fails only for a size below 1
	return l
}

// within calls send once there is room, and learns from its response.
func (l *limits) within(ctx context.Context, name string, send func() (http.Header, error)) error {
	b := &bucket{turn: make(chan struct{}, 1)}
	if known, ok, _ := l.buckets.PeekOrAdd(name, b); ok {
		b = known
	}
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := b.gate.pass(ctx); err != nil {
		return err
	}
	var rested time.Time
	select {
	case rested = <-l.permits:
		defer func() { l.permits <- time.Now().Add(time.Second) }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := sleep(ctx, time.Until(rested)); err != nil {
		return err
	}
	if err := l.global.pass(ctx); err != nil {
		return err
	}

	header, err := send()
	switch refusal := refusalIn(err); {
	case refusal.code == tooManyEdits:
		// That limit is on old messages alone, and the route is still open to the rest.
	case refusal.global:
		l.global.shut(refusal.wait)
	case refusal.status == http.StatusTooManyRequests:
		b.gate.shut(refusal.wait)
	case header.Get("X-RateLimit-Remaining") == "0":
		b.gate.shut(seconds(header.Get("X-RateLimit-Reset-After")))
	}
	return err
}

// seconds reads a header that holds a number of them, or gives 0.
func seconds(text string) time.Duration {
	n, _ := strconv.ParseFloat(text, 64)
	return time.Duration(n * float64(time.Second))
}
