package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"referee/bot/web/internal/roster"
	"referee/rules/say"
)

// maxBody is the most bytes in a request. The longest is a pasted class list.
const maxBody = 64 << 10

// Browsers send a cross-site form's origin as "null" under a stricter policy
// than same-origin, and on plain HTTP the origin is all that shows where a form is from.
var safetyHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"Referrer-Policy":              "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Robots-Tag":                 "noindex",
	"Cache-Control":                "no-store", // or Back would show a pupil's pages after they have signed out
}

// ServeHTTP applies what holds for every request, and routes it.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range safetyHeaders {
		w.Header().Set(name, value)
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	switch {
	case !s.answersTo(r.Host):
		http.Error(w, "This is not the classroom's address. To serve it under this name, set web_url.", http.StatusMisdirectedRequest)
	case s.origins.Check(r) != nil:
		s.newVisit(w, r).fail(Refuse(http.StatusForbidden, say.T("That came from another site, so nothing was done.")))
	default:
		s.mux.ServeHTTP(w, r)
	}
}

// answersTo reports whether a request's host is this one. Any name on the
// internet can be pointed at a local address, and its pages could then read
// ours. Nobody outside can own a bare name, or one that ends in .local.
func (s *Site) answersTo(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, err := netip.ParseAddr(name)
	return err == nil || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local") ||
		s.Public != nil && strings.EqualFold(name, s.Public.Hostname())
}

// handler guards a route.
func (s *Site) handler(access Access, handle func(*Visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		v := s.newVisit(w, r.WithContext(ctx))
		defer func() {
			if p := recover(); p != nil {
				v.fail(fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
			}
		}()
		err := v.admit(access)
		if err == nil && access.inClass() {
			var leave func()
			leave, err = s.visits.enter(v, cancel)
			defer leave()
		}
		if err == nil {
			err = v.readForm()
		}
		if err == nil {
			err = handle(v)
		}
		if err != nil {
			v.fail(err)
		}
	}
}

// admit finds out who the visitor is, and refuses them if they lack the access.
func (v *Visit) admit(access Access) error {
	switch access {
	case Anyone:
		return nil
	case Owner:
		if owner, err := v.Site.Roster.IsOwner(v.Context(), v.Token()); !owner {
			return cmp.Or(err, errSignedOut)
		}
		return nil
	default: // these need a class
	}
	class, person, err := v.Site.Roster.Identify(v.Context(), v.Token(), v.R.PathValue("class"))
	// A page that was left open on a shared device must not act for its next user.
	madeFor := cmp.Or(v.R.Header.Get(personHeader), v.R.URL.Query().Get("as"), person.ID)
	switch {
	case errors.Is(err, roster.ErrUnknown) || err == nil && madeFor != person.ID:
		return errSignedOut
	case err != nil:
		return err
	}
	v.Class, v.Person = class, person
	v.Language = v.Site.Service.LanguageFor(v.Request())
	if access == Teacher && !person.Teacher {
		return ErrForbidden
	}
	return nil
}

// readForm reads a form whole, so that no handler acts on part of one.
func (v *Visit) readForm() error { return badRequest(v.R.ParseForm()) }

// Address returns where the visitor is on the network. If a proxy serves the
// public address, that is the last address which it has forwarded.
func (v *Visit) Address() netip.Addr {
	peer, _ := netip.ParseAddrPort(v.R.RemoteAddr)
	address := peer.Addr().Unmap()
	if v.Site.IsProxy(address) {
		hops := strings.Join(v.R.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			return client.Unmap()
		}
	}
	return address
}

// IsProxy reports whether a peer could be the proxy that adds TLS.
func (s *Site) IsProxy(peer netip.Addr) bool {
	return s.Public != nil && s.Public.Scheme == "https" && (peer.IsLoopback() || peer.IsPrivate())
}

// WriteTimeout is how long a client has to take a response, or one event of a stream.
const WriteTimeout = time.Minute
