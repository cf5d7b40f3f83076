// Package site is what all the classroom's pages share: routes and their guards,
// the visitor, the layout, static files and errors.
//
// A group of pages adds itself to a [Site] before it is served. A handler is
// given a [Visit], whose visitor has been checked against the route's [Access].
// Whether a match or an event belongs to the visitor's class is for the handler,
// or for package commands, to check.
package site

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"referee/bot/web/internal/roster"
	"referee/commands"
	"referee/rules/say"
)

// Config holds what a [Site] is made from.
type Config struct {
	Service *commands.Service   // the web's
	Others  []*commands.Service // those of the other platforms that this process serves
	Roster  *roster.Roster
	Log     *slog.Logger

	// Public is the address that users are given, if that has been set.
	Public *url.URL

	// URL returns the address that users are given, with no final slash. On a
	// laptop it changes with the network.
	URL func() string
}

// A Site is an [http.Handler] for all the pages that have been added to it.
type Site struct {
	Config

	mux     *http.ServeMux
	origins *http.CrossOriginProtection
	routes  []Route
	links   []Link
	work    []func(context.Context)
	scripts scriptWords
	visits  openVisits
}

// An Access says who may use a route.
type Access int

// The routes of members and teachers lie under /c/{class}, and the rest at the root.
const (
	Anyone  Access = iota
	Member         // of the class
	Teacher        // of the class
	Owner          // whoever holds the teacher's link
)

// A Route is one entry of the site's table.
type Route struct {
	Method, Path string // as in the pattern of an [http.ServeMux]
	Access       Access
}

// A Link is an entry in the bar at the top of a class's pages.
type Link struct {
	Path   string // within the class
	Label  say.Text
	Access Access
}

// New returns a site with no pages yet.
func New(config Config) *Site {
	s := &Site{Config: config, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection()}
	if s.Public != nil {
		// A proxy may pass a request on under another host's name.
		_ = s.origins.AddTrustedOrigin(s.Public.Scheme + "://" + s.Public.Host) // well formed, as it is made from a URL
	}
	s.visits.byPerson = map[string]map[*openVisit]bool{}
	s.Assets("site", files)
	s.mux.Handle("/", s.handler(Anyone, func(v *Visit) error {
		v.Recognise()
		return ErrNotFound
	}))
	return s
}

// Handle adds a route. Its pattern has a method, such as "GET /match/{match}".
func (s *Site) Handle(pattern string, access Access, handle func(*Visit) error) {
	method, path, _ := strings.Cut(pattern, " ")
	if access.inClass() {
		path = "/c/{class}" + path
	}
	s.routes = append(s.routes, Route{method, path, access})
	s.mux.Handle(method+" "+path, s.handler(access, handle))
}

func (a Access) inClass() bool { return a == Member || a == Teacher }

// Routes lists all that has been given to [Site.Handle].
func (s *Site) Routes() []Route { return s.routes }

// Link adds an entry to the top bar, after those that are there.
func (s *Site) Link(l Link) { s.links = append(s.links, l) }

// Go adds work for [Site.Run] to do.
func (s *Site) Go(work func(context.Context)) { s.work = append(s.work, work) }

// Run does the site's work in the background, until ctx ends.
func (s *Site) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, work := range s.work {
		running.Go(func() { work(ctx) })
	}
	s.keepChecking(ctx)
	running.Wait()
}
