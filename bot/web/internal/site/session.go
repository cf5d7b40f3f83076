package site

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"referee/bot/web/internal/roster"
	"referee/rules/say"
)

// A device has one cookie, and so is signed in as one person at a time.
const cookieName = "referee"

// Token returns what the visitor's device has sent to say who they are. It may be false.
func (v *Visit) Token() roster.Token {
	cookie, err := v.R.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return roster.Token(cookie.Value)
}

// SignIn gives the device a token, having signed out whoever used it before.
func (v *Visit) SignIn(token roster.Token, stay roster.Stay) error {
	if token == v.Token() {
		return nil
	}
	if err := v.revoke(); err != nil {
		return err
	}
	seconds := 0 // until the browser closes
	if stay != roster.Briefly {
		seconds = int(time.Duration(stay).Seconds())
	}
	v.SetCookie(cookieName, string(token), seconds)
	return nil
}

// SignOut signs the device out, in all its tabs.
func (v *Visit) SignOut() error {
	v.SetCookie(cookieName, "", -1)
	return v.revoke()
}

func (v *Visit) revoke() error {
	if v.Token() == "" {
		return nil
	}
	err := v.Site.Roster.SignOut(v.Context(), v.Token())
	for _, open := range v.Site.visits.list() {
		if open.token == v.Token() {
			open.cancel()
		}
	}
	return err
}

// SetCookie sets a cookie that scripts cannot read, and other sites' forms do not send.
func (v *Visit) SetCookie(name, value string, maxAge int) {
	http.SetCookie(v.W, &http.Cookie{Name: name, Value: value, MaxAge: maxAge, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.overTLS()})
}

// overTLS reports whether the request came by way of a public address with TLS.
func (v *Visit) overTLS() bool {
	public := v.Site.Public
	return public != nil && public.Scheme == "https" && (v.R.Header.Get("X-Forwarded-Proto") == "https" ||
		strings.HasPrefix(v.R.Header.Get("Origin"), "https:") || strings.EqualFold((&url.URL{Host: v.R.Host}).Hostname(), public.Hostname()))
}

// maxOpenVisits is how many requests one person can have open at once. Over
// HTTP/2, a page asks for all its pictures together.
const maxOpenVisits = 128

// openVisits holds the requests that are being answered, so that a stream can be
// ended when its visitor loses the right to it.
type openVisits struct {
	mu       sync.Mutex
	byPerson map[string]map[*openVisit]bool
}

type openVisit struct {
	token  roster.Token
	class  string
	cancel context.CancelFunc
}

// enter counts a visit in until leave is called, which it must be even after an error.
func (o *openVisits) enter(v *Visit, cancel context.CancelFunc) (leave func(), err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	person, open := v.Person.ID, &openVisit{v.Token(), v.Class.ID, cancel}
	if len(o.byPerson[person]) >= maxOpenVisits {
		return func() {}, Refuse(http.StatusTooManyRequests, say.T("You have too many pages open. Close some, and try again."))
	}
	if o.byPerson[person] == nil {
		o.byPerson[person] = map[*openVisit]bool{}
	}
	o.byPerson[person][open] = true
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if delete(o.byPerson[person], open); len(o.byPerson[person]) == 0 {
			delete(o.byPerson, person)
		}
	}, nil
}

func (o *openVisits) list() (all []*openVisit) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, visits := range o.byPerson {
		for open := range visits {
			all = append(all, open)
		}
	}
	return all
}

// EndStaleVisits ends the requests of all who have been signed out or removed
// since they made them.
func (s *Site) EndStaleVisits(ctx context.Context) {
	ctx = context.WithoutCancel(ctx) // the caller's own request may be one of them
	for _, open := range s.visits.list() {
		if _, _, err := s.Roster.Identify(ctx, open.token, open.class); errors.Is(err, roster.ErrUnknown) {
			open.cancel()
		}
	}
}

// keepChecking catches those whose stay has run out, or whom another process has signed out.
func (s *Site) keepChecking(ctx context.Context) {
	for tick := time.Tick(5 * time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			s.EndStaleVisits(ctx)
		}
	}
}
