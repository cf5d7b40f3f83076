package core

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"referee/rules"
	"referee/rules/say"
)

// The limits are far above what a class needs. They keep one user or server
// from spoiling the bot for the rest.
const (
	MaxLive         = 200  // matches that one person has joined
	MaxLiveInServer = 5000 // matches on one server

	usualPace    = 50 // requests a second from one user
	BurstSeconds = 20 // how many seconds' worth may come at once
)

// A pacer limits each user's rate of requests, within one process.
type pacer struct {
	perSecond int

	mu    sync.Mutex
	users *lru.Cache[string, *rate.Limiter]
}

func newPacer(perSecond int) *pacer {
	users, _ := lru.New[string, *rate.Limiter](4096) // fails only for a size below 1
	return &pacer{perSecond: perSecond, users: users}
}

func (p *pacer) check(user string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	limiter, ok := p.users.Get(user)
	if !ok {
		limiter = rate.NewLimiter(rate.Limit(p.perSecond), p.perSecond*BurstSeconds)
		p.users.Add(user, limiter)
	}
	if !limiter.Allow() {
		return rules.RefuseWith(say.T("That was too fast: I take at most {n, plural, one {# command} other {# commands}} a second from one person. Wait a moment, and try again.",
			"n", p.perSecond))
	}
	return nil
}

// CheckRoom refuses a user who may join no more matches.
func (s *Service) CheckRoom(ctx context.Context, user string) error {
	live, err := s.store.Live(ctx, user)
	if err == nil && len(live) >= MaxLive {
		return rules.RefuseWith(say.T("You are in {n} games, which is the most that one person can be. Finish one, or `/resign` it, first.",
			"n", MaxLive))
	}
	return err
}

// CheckServerRoom refuses a server that may start no more matches.
func (s *Service) CheckServerRoom(ctx context.Context, guild string) error {
	if guild == "" {
		return nil
	}
	last, err := s.store.LiveIn(ctx, guild, "", MaxLiveInServer-1, 1)
	if len(last) > 0 {
		return rules.RefuseWith(say.Paged(say.T("There are {n} games going here, which is the most that there can be. Try again when some have ended.",
			"n", MaxLiveInServer),
			say.T("This class has {n} games going, which is the most that one can have. Try again when some have ended.", "n", MaxLiveInServer)))
	}
	return err
}
