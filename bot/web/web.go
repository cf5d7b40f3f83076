// Package web is the classroom: a web app for a teacher and their pupils, on the
// same service and store as the bot.
//
// A class is a server with one channel, and its teachers manage it. A page asks
// package commands how things stand, so nothing is lost by a reload or a restart.
//
// Under internal, package site is what all pages share, package roster keeps the
// classes and who is in them, and each group of pages has a package of its own.
package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"referee/bot/web/internal/entrance"
	"referee/bot/web/internal/network"
	"referee/bot/web/internal/roster"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/store"
)

// Config holds what a [Server] is made from.
type Config struct {
	Listen string // an address and a port; port 0 picks a free one
	URL    string // the public address; "" is the one on the local network

	Service *commands.Service   // made for [Platform]
	Others  []*commands.Service // other platforms', whose boards can be opened here
	Store   *store.Store
	Log     *slog.Logger
}

// A Server serves the classroom.
type Server struct {
	listener net.Listener
	site     *site.Site
}

// Listen takes the address that a server will serve. Call [Server.Serve] next.
func Listen(config Config) (*Server, error) {
	c := site.Config{Service: config.Service, Others: config.Others, Roster: roster.New(config.Store), Log: config.Log}
	var err error
	if config.URL != "" {
		if c.Public, err = url.Parse(config.URL); err != nil {
			return nil, err
		}
	}
	listener, err := net.Listen("tcp", config.Listen)
	if err != nil {
		return nil, fmt.Errorf("serve the classroom: %w", err)
	}
	c.URL = func() string {
		if config.URL != "" {
			return strings.TrimSuffix(config.URL, "/")
		}
		return network.URLs(listener.Addr())[0]
	}
	s := &Server{site: site.New(c)}
	s.listener = network.Limit(listener, s.site.IsProxy)
	mount(s.site)
	return s, nil
}

// Addr returns where the server listens.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// URLs returns the addresses at which pupils may reach the server, likeliest first.
func (s *Server) URLs() []string {
	if s.site.Public != nil {
		return []string{s.site.URL()}
	}
	return network.URLs(s.listener.Addr())
}

// TeacherLink makes one more link that signs in whoever runs the classroom. Only
// its hash is kept. It lasts until a time or, if that is zero, until [ReplaceLinks].
func (s *Server) TeacherLink(ctx context.Context, until time.Time) (string, error) {
	code, err := s.site.Roster.AddLink(ctx, until)
	return entrance.TeacherURL(s.site.URL(), code), err
}

// HasTeacher reports whether any device is signed in by a teacher's link.
func (s *Server) HasTeacher(ctx context.Context) (bool, error) { return s.site.Roster.HasOwner(ctx) }

// ReplaceLinks makes a teacher's link in place of all earlier ones, and signs out
// the devices that used those. It is for the address that was last served. If the
// store has never had a classroom, it gives [store.ErrNotFound].
func ReplaceLinks(ctx context.Context, st *store.Store) (string, error) {
	address, code, err := roster.New(st).ReplaceLinks(ctx)
	return entrance.TeacherURL(address, code), err
}

// A Route is a method and a pattern that the server answers, and who may use it.
type Route = site.Route

// Routes lists all that the server answers, other than its static files.
func (s *Server) Routes() []Route { return s.site.Routes() }

// Serve serves pages and runs the service, until ctx ends. It finishes what is in
// flight first.
func (s *Server) Serve(ctx context.Context) error {
	// The service stops last, as the last requests may add to its work.
	working, stopWorking := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stopWorking()
	workers.Go(func() { s.site.Service.Run(working, nil) })
	workers.Go(func() { s.site.Run(working) })
	if err := s.site.Roster.NoteURL(working, s.site.URL()); err != nil {
		s.site.Log.Warn("the classroom's address was not stored", "err", err)
	}

	server := &http.Server{
		Handler:           endingReads(ctx, s.site),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: site.WriteTimeout, IdleTimeout: time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(s.site.Log.Handler(), slog.LevelWarn),
	}
	network.DropUnusedOnShutdown(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	const grace = 5 * time.Second
	finishing, cancel := context.WithTimeout(working, grace)
	defer cancel()
	if server.Shutdown(finishing) != nil {
		return server.Close()
	}
	return nil
}

// endingReads ends every GET when ctx does, since a stream would never finish.
// A request that changes something is left to finish.
func endingReads(ctx context.Context, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			reading, cancel := context.WithCancel(r.Context())
			defer cancel()
			defer context.AfterFunc(ctx, cancel)()
			r = r.WithContext(reading)
		}
		next.ServeHTTP(w, r)
	}
}
