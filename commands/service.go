// Package commands decides what each command and button does.
//
// It knows no chat platform. An adapter turns what a user did into a
// [Request], passes it to [Service.Handle], and shows the [Reply]; and it
// lends [Service.Run] a way to send the messages that are not replies.
//
// A move travels one way: request, rules, commit, picture, reply. Whatever
// else must follow from it is a task in the same commit, so a crash loses
// nothing. The service holds only caches, no goroutine belongs to a match, and
// several services may share one store. Nothing here knows any game by name.
package commands

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands/internal/cache"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/store"
)

// Config holds what a [Service] is made from. A field that gives no default is
// required.
type Config struct {
	Games rules.Catalogue
	Draw  func(render.Board) (render.Picture, error) // nil is [render.Draw]
	Log   *slog.Logger

	Think         time.Duration // the longest that the referee thinks, for a move or a hint
	ThinkBytes    int64         // the memory that each piece of thinking may use
	AllThinkBytes int64         // the memory for all thinking at once; with 0, only the cores limit it
	CacheBytes    int64         // the memory for replayed matches, reviews and shared answers; 0 is 16 MB

	ChallengeLapse time.Duration // how long a challenge or lobby stays open
	MatchLapse     time.Duration // how long a match waits for a move
	RemindAfter    time.Duration // how soon a slow game reminds a player; 0 is two minutes

	Pace int // the most requests a second from one user; 0 is 50
}

// A Service answers requests. It is safe for concurrent use.
type Service struct {
	config  Config
	store   *store.Store
	thinker *thinking.Pool
	pacer   *pacer

	features []feature

	replayed *cache.Cache[string, *match.Match]
	reviews  *cache.Cache[string, review.Review]
	stopped  *lru.Cache[string, Request] // by a [question]
	heart    heartbeat
	wake     chan struct{} // tells Run that a task may be due
}

// New returns a service, having noted in the store how long it has been down.
func New(ctx context.Context, config Config, st *store.Store) (*Service, error) {
	room := cmp.Or(config.CacheBytes, 16<<20)
	stopped, _ := lru.New[string, Request](256) // fails only for a size below 1
	if config.Draw == nil {
		config.Draw = render.Draw
	}
	config.RemindAfter = cmp.Or(config.RemindAfter, 2*time.Minute)
	s := &Service{
		pacer:  newPacer(cmp.Or(config.Pace, usualPace)),
		config: config, store: st, thinker: newThinker(config, room/4),
		replayed: cache.New[string, *match.Match](room / 2), reviews: cache.New[string, review.Review](room / 4),
		stopped: stopped, wake: make(chan struct{}, 1),
	}
	s.features = s.allFeatures()
	if err := s.firstBeat(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Handle answers a request. It always has an answer: a player's mistake gets a
// private refusal, and a fault gets an apology and is logged.
func (s *Service) Handle(ctx context.Context, r Request) Reply {
	ctx = thinking.For(ctx, thinking.Caller{User: r.User})
	reply, err := guarded(func() (Reply, error) {
		if err := s.pacer.check(r.User); err != nil {
			return Reply{}, err
		}
		return s.learningName(ctx, r, func() (Reply, error) {
			if r.Command != "" {
				return s.command(ctx, r)
			}
			return s.press(ctx, r)
		})
	})
	var (
		asked   *question
		offered refusalWithButtons
		refusal *rules.Refusal
	)
	switch {
	case err == nil:
		return reply
	case errors.As(err, &asked):
		return s.putQuestion(r, asked)
	case errors.As(err, &offered):
		return refused(offered.Reason, offered.buttons...)
	case errors.As(err, &refusal):
		return refused(refusal.Reason)
	case errors.Is(err, store.ErrFull):
		s.report("the store cannot grow", err)
		return refused("My disk is full, so I could not save that, and nothing has changed. Your games are safe, and their clocks have stopped until there is room. Please tell whoever runs this bot.")
	case errors.Is(err, store.ErrRepeat):
		return privately("That has been done already.")
	}
	// The rest of a control's ID can hold a secret move.
	c, _ := parseControl(r.Control)
	s.config.Log.Error("request failed", "command", cmp.Or(r.Command, string(c.verb)), "match", c.subject, "err", err)
	return privately("Something went wrong on my side, and I could not do that. Your games are as they were: " +
		"try again, or use `/board` to see where things stand.")
}

func privately(text string) Reply { return Reply{Message: Message{Text: clip(text, MaxText)}} }

// replacing shows a reply in place of the private page that was pressed. A press
// on anything that others can see gets the reply as it is.
func replacing(r Request, reply Reply) Reply {
	if r.OnPrivate {
		reply.Mode = Replace
	}
	return reply
}

// panel shows a private page, in place of the one pressed if that is private too.
func panel(r Request, m Message) Reply { return replacing(r, Reply{Message: m}) }

func refused(reason string, buttons ...Button) Reply {
	reply := privately(reason)
	reply.Refused, reply.Message.Rows = true, buttonRows(buttons...)
	return reply
}

// Stats is a measure of the service's load.
type Stats struct {
	LiveMatches   int // in the whole store
	ThinkingQueue int // pieces of thinking that wait for a turn, in this process
}

// Stats measures the load. Its cost grows with the number of live matches.
func (s *Service) Stats(ctx context.Context) (Stats, error) {
	live, err := s.store.CountLive(ctx)
	return Stats{LiveMatches: live, ThinkingQueue: s.thinker.Waiting()}, err
}

// guarded turns a panic into an error, so that one game's bug is no other's.
func guarded[T any](f func() (T, error)) (value T, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return f()
}

// chance returns randomness that nobody can predict.
func chance() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}
