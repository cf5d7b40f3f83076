// Package thinking runs the games' engines within one budget of cores and
// memory, so that quick work never waits behind slow work.
//
// A search takes one of a few places, each with a core and a table. When they
// are all taken, new work first gets a glance: a hundredth of a second, with a
// small table. Only if that is not enough does it queue, by [Lane]. Even the
// wait for a glance begins only when the engine first looks at its context. A
// formula never looks, so it never waits.
//
// An engine may therefore be run twice, and must have no side effects.
//
// People who ask the same thing about the same [Position] share one answer.
// A game that has secrets shares nothing.
package thinking

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"referee/commands/internal/cache"
	"referee/rules"
)

// Limits says what a [Pool] may use.
type Limits struct {
	Time       time.Duration // for one search, when few are waiting
	Bytes      int64         // for the tables of one search
	Searches   int           // how many run at once
	CacheBytes int64         // for the answers that are kept
}

const (
	glanceTime  = 10 * time.Millisecond
	glanceBytes = 4 << 20

	// overrun is how long past its deadline an engine is taken to have hung.
	overrun = 20 * time.Second
)

var errHung = errors.New("the engine did not return")

// A Pool runs engines. It is safe for concurrent use.
type Pool struct {
	limits            Limits
	searches, glances *queue

	answers *cache.Cache[question, any]
	moves   *cache.Cache[turnID, *flight] // not shared: each is for its own match

	life    context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	flights map[question]*flight
}

// New returns a pool, which must be closed.
func New(limits Limits) *Pool {
	const roomForMoves = 1 << 20
	p := &Pool{
		limits:   limits,
		searches: &queue{places: limits.Searches, time: limits.Time},
		glances:  &queue{places: 1, time: min(glanceTime, limits.Time)},
		answers:  cache.New[question, any](limits.CacheBytes),
		moves:    cache.New[turnID, *flight](roomForMoves),
		flights:  map[question]*flight{},
	}
	p.life, p.stop = context.WithCancel(context.Background())
	return p
}

// Close ends all thinking. Whoever waits for some gets [context.Canceled].
func (p *Pool) Close() {
	p.mu.Lock()
	p.stop()
	p.mu.Unlock()
	p.running.Wait()
}

// Waiting counts the searches that wait for a place.
func (p *Pool) Waiting() int { return p.searches.length() }

// A Lane says how urgent some thinking is.
type Lane int

// The lanes, most urgent first.
const (
	MoveLane  Lane = iota // a game cannot go on without it
	HintLane              // a player has asked for it: a hint, or a puzzle
	StudyLane             // it looks back: a review, a notebook or an export
)

// An Engine is a piece of thinking. It returns promptly once its context ends.
type Engine[T any] func(context.Context, rules.Budget) T

// Do runs an engine. A panic or a hang becomes an error, and a user who has too
// much waiting already gets a [*rules.Refusal].
func Do[T any](ctx context.Context, p *Pool, lane Lane, engine Engine[T]) (T, error) {
	return ask(ctx, p, job{lane: lane}, engine)
}

// Labour runs slow work that nobody's game waits for. The engine bounds its own
// work, so that its answer is the same however busy the pool is.
func Labour[T any](ctx context.Context, p *Pool, engine Engine[T]) (T, error) {
	return ask(ctx, p, job{lane: StudyLane, heavy: true, unhurried: true}, engine)
}

// A job is an engine, and the terms on which it runs.
type job struct {
	lane   Lane
	user   string
	engine Engine[any]

	unhurried bool // the engine bounds its own work, and load must not change its answer
	heavy     bool // it is slow and never looks at its context, so it gets no glance

	// Jobs that ask the same question share an answer, unless the question is
	// the zero value. If keep is set, it is called with the answer.
	question question
	keep     func(answer)
}

// An answer is what an engine returned.
type answer struct {
	value    any
	err      error
	cutShort bool // its time ran out
	costly   bool // it took more than a glance
}

// run takes a job through the queues.
func (p *Pool) run(ctx context.Context, j job) answer {
	// Both tries draw the same lots. Otherwise a level that only sometimes
	// searches would get a second chance not to, and be weaker under load.
	var seed [32]byte
	cryptorand.Read(seed[:])
	budget := func(bytes int64) rules.Budget {
		return rules.Budget{Bytes: bytes, Rand: rand.New(rand.NewChaCha8(seed))}
	}

	search := p.searches.turnFor(ctx, j)
	defer search.leave()
	if !search.beginIfFree() && !j.heavy {
		brief := j
		brief.unhurried = false
		glance := p.glances.turnFor(ctx, brief)
		defer glance.leave()
		if a := p.attempt(glance, budget(min(glanceBytes, p.limits.Bytes))); !a.cutShort || a.err != nil {
			return a
		}
	}
	if err := search.begin(); err != nil {
		return answer{err: err}
	}
	return p.attempt(search, budget(p.limits.Bytes))
}

// attempt runs a turn's engine on a goroutine that can be left behind.
func (p *Pool) attempt(t *turn, budget rules.Budget) answer {
	defer t.leave()
	began, done := time.Now(), make(chan answer, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- answer{err: fmt.Errorf("panic: %v\n%s", fault, debug.Stack())}
			}
		}()
		value := t.job.engine(t, budget)
		done <- answer{value: value, cutShort: t.ended(), costly: time.Since(began) > glanceTime}
	}()
	select {
	case a := <-done:
		return a
	case <-p.life.Done():
		return answer{err: p.life.Err()}
	case <-time.After(p.limits.Time + overrun):
		return answer{err: errHung}
	}
}
