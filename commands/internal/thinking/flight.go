package thinking

import (
	"context"
	"errors"

	"referee/rules"
)

// A Caller says on whose behalf the pool is asked to think.
type Caller struct {
	// User is "" for the bot's own work.
	User string

	// BeforeWaiting, if set, is called before each wait for an answer. If it
	// fails, the caller gets its error in place of the answer.
	BeforeWaiting func() error
}

type callerKey struct{}

// For returns a context whose thinking is done for a caller.
func For(ctx context.Context, c Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

func callerOf(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}

// A flight is a job under way. It outlives the caller who started it for as
// long as anybody else wants its answer.
type flight struct {
	user   string
	cancel context.CancelFunc
	wanted int // by how many callers; the pool's lock guards it

	done chan struct{}
	answer
}

// ask runs a job and waits for its answer.
func ask[T any](ctx context.Context, p *Pool, j job, engine Engine[T]) (T, error) {
	j.user = callerOf(ctx).User
	j.engine = func(ctx context.Context, b rules.Budget) any { return engine(ctx, b) }
	for {
		p.mu.Lock()
		f := p.board(j)
		p.mu.Unlock()
		value, err := await[T](ctx, f)
		p.abandon(j.question, f)
		// One user's being refused is no reason to refuse another.
		if _, refused := errors.AsType[*rules.Refusal](err); !refused || f.user == j.user {
			return value, err
		}
	}
}

// board returns the flight that will answer a job: one that has landed, one
// under way, or a new one. The caller holds the lock.
func (p *Pool) board(j job) *flight {
	if value, ok := p.answers.Get(j.question); ok {
		return landed(answer{value: value})
	}
	if err := p.life.Err(); err != nil {
		return landed(answer{err: err})
	}
	if f, ok := p.flights[j.question]; ok {
		f.wanted++
		return f
	}
	ctx, cancel := context.WithCancel(p.life)
	f := &flight{user: j.user, cancel: cancel, wanted: 1, done: make(chan struct{})}
	if j.question.shared() {
		p.flights[j.question] = f
	}
	p.running.Go(func() {
		defer close(f.done)
		defer cancel()
		f.answer = p.run(ctx, j)
		if err := ctx.Err(); err != nil {
			f.answer = answer{err: err} // what was cut off is not the engine's best
		}
		if f.err == nil && j.keep != nil && j.question.shared() {
			j.keep(f.answer)
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.forget(j.question, f)
	})
	return f
}

func landed(a answer) *flight {
	f := &flight{answer: a, cancel: func() {}, wanted: 1, done: make(chan struct{})}
	close(f.done)
	return f
}

// abandon notes that a caller has stopped waiting, and ends a flight that
// nobody wants.
func (p *Pool) abandon(q question, f *flight) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if f.wanted--; f.wanted == 0 {
		f.cancel()
		p.forget(q, f)
	}
}

func (p *Pool) forget(q question, f *flight) {
	if p.flights[q] == f {
		delete(p.flights, q)
	}
}

func await[T any](ctx context.Context, f *flight) (value T, err error) {
	select {
	case <-f.done:
	default:
		if before := callerOf(ctx).BeforeWaiting; before != nil {
			if err := before(); err != nil {
				return value, err
			}
		}
		select {
		case <-f.done:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
	value, _ = f.value.(T) // there is none after an error
	return value, f.err
}
