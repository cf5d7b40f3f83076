// Package classroom is the rig for tests of the web classroom. It serves one on
// loopback, and gets teachers and pupils in as their browsers would.
package classroom

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/bot/web"
	"referee/commands"
	"referee/rules/catalogue"
	"referee/store"
	"referee/store/storetest"
)

// Options are what a test may change before a school starts.
type Options struct {
	Commands commands.Config
	Web      web.Config // if it has a Store, the test closes that itself
}

// A School is a classroom server. Anything that it logs as an error fails the test.
type School struct {
	URL         string // on loopback, even if it has a public address
	TeacherLink string
	Store       *store.Store
	Service     *commands.Service
	Server      *web.Server

	tb      testing.TB
	options Options
	owner   *User
	stop    func()

	mu      sync.Mutex
	devices []*http.Transport
}

// Start starts a school that lasts until the test ends.
func Start(tb testing.TB, changes ...func(*Options)) *School {
	tb.Helper()
	log := slog.New(slog.NewTextHandler(failer{tb}, &slog.HandlerOptions{Level: slog.LevelError}))
	s := &School{tb: tb, options: Options{
		Commands: commands.Config{
			Games: catalogue.Games(), Platform: web.Platform(), Log: log,
			Think: 100 * time.Millisecond, ThinkBytes: 16 << 20, ChallengeLapse: time.Hour, MatchLapse: time.Hour, Pace: 1_000_000,
		},
		Web: web.Config{Listen: "127.0.0.1:0", Log: log},
	}}
	for _, change := range changes {
		change(&s.options)
	}
	var err error
	if s.Store = s.options.Web.Store; s.Store == nil {
		s.Store, err = store.Open(storetest.Path(tb))
		s.check(err)
		tb.Cleanup(func() { s.check(s.Store.Close()) })
	}
	s.Resume()
	tb.Cleanup(s.Stop)
	s.TeacherLink, err = s.Server.TeacherLink(tb.Context(), time.Time{})
	s.check(err)
	return s
}

// At returns a school that something else serves. It can only be visited.
func At(tb testing.TB, address, teacherLink string) *School {
	return &School{URL: address, TeacherLink: teacherLink, tb: tb}
}

// Stop stops the server, if it is running, and waits for it to end.
func (s *School) Stop() {
	if s.stop != nil {
		s.stop()
		s.stop = nil
	}
	// A browser would send a form again if it met a closed connection. Go's client does not.
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, device := range s.devices {
		device.CloseIdleConnections()
	}
}

// Resume starts a stopped server again, with a new service, at the same address.
func (s *School) Resume() {
	s.tb.Helper()
	service, err := commands.New(context.Background(), s.options.Commands, s.Store)
	s.check(err)
	s.ResumeWith(service)
}

// ResumeWith is Resume, with a service that the test has made.
func (s *School) ResumeWith(service *commands.Service) {
	s.tb.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	config := s.options.Web
	config.Store, config.Service, s.Service = s.Store, service, service
	var err error
	s.Server, err = web.Listen(config)
	s.check(err)
	s.options.Web.Listen = s.Server.Addr().String()
	s.URL = "http://" + s.options.Web.Listen
	ended := make(chan error)
	go func(server *web.Server) { ended <- server.Serve(ctx) }(s.Server)
	s.stop = func() {
		cancel()
		s.check(<-ended)
	}
}

// Restart is Stop and then Resume.
func (s *School) Restart() {
	s.Stop()
	s.Resume()
}

func (s *School) check(err error) {
	s.tb.Helper()
	if err != nil {
		s.tb.Fatal(err)
	}
}

// A Class is one that the holder of the teacher's link has made.
type Class struct {
	ID, Code string
	Teacher  *User

	school *School
}

// NewClass makes a class, whose teacher is called Teacher.
func (s *School) NewClass(name string) *Class {
	s.tb.Helper()
	if s.owner == nil {
		s.owner = s.Stranger()
		s.owner.Enter(s.TeacherLink)
	}
	teacher := *s.owner
	page := teacher.Post("//classes", url.Values{"name": {name}})
	teacher.learn(page, "Teacher")
	return &Class{ID: teacher.Class, Code: page.Find(`/join/(\w+)`), Teacher: &teacher, school: s}
}

// Join brings a new pupil in, on a device of their own.
func (c *Class) Join(name string) *User {
	c.school.tb.Helper()
	pupil := c.school.Stranger()
	pupil.learn(pupil.Post("//join/"+c.Code, url.Values{"name": {name}}), name)
	return pupil
}

type failer struct{ tb testing.TB }

func (f failer) Write(line []byte) (int, error) {
	f.tb.Errorf("the classroom logged: %s", strings.TrimSpace(string(line)))
	return len(line), nil
}
