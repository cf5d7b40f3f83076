// Package core is what every feature relies on. It takes a request to the feature
// that owns it, loads and changes matches, commits, and does the tasks that fall
// due. It knows no feature by name: each brings its own commands, controls,
// tasks and hooks as a [Feature].
//
// A change to a match goes through [Service.UpdateMatch]: load, judge, commit,
// and again from the start if somebody else committed first. So whatever is
// passed to it may run several times, and must change nothing but its [Edit].
package core

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands/internal/cache"
	"referee/commands/internal/chat"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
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
	CacheBytes    int64         // the memory for replayed matches, their last pictures, reviews and shared answers; 0 is 16 MB

	ChallengeLapse time.Duration // how long a challenge or lobby stays open
	MatchLapse     time.Duration // how long a match waits for a move
	RemindAfter    time.Duration // how soon a slow game reminds a player; 0 is two minutes

	Language *say.Language // of a server that has chosen none; nil is what its platform says, or English
	Platform chat.Platform // the zero value is Discord

	WebURL string // where the classroom is served; with it, boards have Open board

	Pace int // the most requests a second from one user; 0 is 50
}

// shared is what the services of one process have in common, so that they keep
// to one budget of memory.
type shared struct {
	thinker  *thinking.Pool
	replayed *cache.Cache[string, *match.Match]
	drawn    *cache.Cache[matchView, drawnBoard]
	drawing  [64]sync.Mutex // each match uses one of them

	languages languages

	mu    sync.Mutex
	users int // the services that have yet to stop
}

// join counts a service in, and reports false if all the others have stopped.
func (s *shared) join() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users == 0 {
		return false
	}
	s.users++
	return true
}

// leave counts a service out. The last to leave ends all thinking.
func (s *shared) leave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.users--; s.users == 0 {
		s.thinker.Close()
	}
}

// A Service answers the requests of one platform. It is safe for concurrent use.
type Service struct {
	config Config
	store  *store.Store
	*shared
	pacer *pacer

	features []Feature

	stopped *lru.Cache[string, chat.Request] // by a [chat.Question]
	drafts  *lru.Cache[matchMessage, openDraft]
	heart   heartbeat
	wake    chan struct{} // tells Run that a task may be due
}

// A FeatureList makes a service's features. It is given the service, its
// configuration with the defaults filled in, and its platform's store.
type FeatureList func(*Service, Config, *store.Store) []Feature

// New returns a service, having noted in the store how long it has been down.
func New(ctx context.Context, config Config, st *store.Store, features FeatureList) (*Service, error) {
	config.CacheBytes = cmp.Or(config.CacheBytes, 16<<20)
	if config.Draw == nil {
		config.Draw = render.Draw
	}
	config.RemindAfter = cmp.Or(config.RemindAfter, 2*time.Minute)
	room := config.CacheBytes
	return start(ctx, config, st, &shared{
		thinker:   newThinker(config, room/4),
		replayed:  cache.New[string, *match.Match](room / 8 * 3),
		drawn:     cache.New[matchView, drawnBoard](room / 8),
		languages: newLanguages(),
		users:     1,
	}, features)
}

// Sibling returns a service for another platform, which shares this one's
// store, thinking and caches.
func (s *Service) Sibling(ctx context.Context, platform chat.Platform, features FeatureList) (*Service, error) {
	if !s.join() {
		return nil, errors.New("a service that has stopped can have no sibling")
	}
	config := s.config
	config.Platform = platform
	return start(ctx, config, s.store, s.shared, features)
}

func start(ctx context.Context, config Config, st *store.Store, common *shared, features FeatureList) (*Service, error) {
	stopped, _ := lru.New[string, chat.Request](256) // fails only for a size below 1
	drafts, _ := lru.New[matchMessage, openDraft](1024)
	s := &Service{
		config: config, store: st.For(config.Platform.Name), shared: common,
		pacer: newPacer(cmp.Or(config.Pace, usualPace)), stopped: stopped, drafts: drafts, wake: make(chan struct{}, 1),
	}
	s.features = append([]Feature{s.ownFeature(), s.clockFeature(), s.placesFeature()}, features(s, config, s.store)...)
	if err := s.firstBeat(ctx); err != nil {
		s.leave()
		return nil, err
	}
	return s, nil
}

// Handle answers a request. It always has an answer: a player's mistake gets a
// private refusal, and a fault gets an apology and is logged.
func (s *Service) Handle(ctx context.Context, r chat.Request) chat.Reply {
	ctx = thinking.For(ctx, thinking.Caller{User: r.User})
	reply, err := Recovering(func() (chat.Reply, error) {
		if err := cmp.Or(s.checkOwn(r.User, r.Guild, r.Channel), s.pacer.check(r.User)); err != nil {
			return chat.Reply{}, err
		}
		s.noteLanguages(ctx, r)
		return s.learningName(ctx, r, func() (chat.Reply, error) {
			if r.Command != "" {
				return s.command(ctx, r)
			}
			return s.press(ctx, r)
		})
	})
	asked, isQuestion := errors.AsType[*chat.Question](err)
	refusal, isRefusal := errors.AsType[*rules.Refusal](err)
	switch {
	case err == nil:
		return reply
	case isQuestion:
		return s.putQuestion(r, asked)
	case isRefusal:
		return chat.Refused(refusal.Text(), chat.ButtonsIn(err)...)
	case errors.Is(err, store.ErrFull):
		s.Report("the store cannot grow", err)
		return chat.Refused(say.T("My disk is full, so I could not save that, and nothing has changed. Your games are safe, and their clocks have stopped until there is room. Please tell whoever runs this bot."))
	case errors.Is(err, store.ErrRepeat):
		return chat.Reply{Message: chat.Message{Text: say.T("That has been done already.")}, Needless: true}
	}
	// The rest of a control's ID can hold a secret move.
	c, _ := chat.ParseControl(r.Control)
	s.config.Log.Error("request failed", "command", cmp.Or(r.Command, string(c.Verb)), "match", c.Subject, "err", err)
	return chat.Privately(say.Paged(say.T("Something went wrong on my side, and I could not do that. Your games are as they were: "+
		"try again, or use `/board` to see where things stand."),
		say.T("Something went wrong on my side. Try again in a moment.")))
}

// checkOwn gives an error for the ID of another platform's user or place.
func (s *Service) checkOwn(ids ...string) error {
	for _, id := range ids {
		if !s.config.Platform.Owns(id) {
			return fmt.Errorf("platform %q was given an ID of platform %q", s.config.Platform.Name, store.PlatformOf(id))
		}
	}
	return nil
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

// Recovering turns a panic into an error, so that one game's bug is no other's.
func Recovering[T any](f func() (T, error)) (value T, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return f()
}

// NewRand returns randomness that nobody can predict.
func NewRand() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Thinker returns the pool in which all engines run.
func (s *Service) Thinker() *thinking.Pool {
	if s.shared == nil {
		return nil // the zero Service only describes its commands
	}
	return s.thinker
}

// Platform says what the service's messages must fit.
func (s *Service) Platform() chat.Platform { return s.config.Platform }
