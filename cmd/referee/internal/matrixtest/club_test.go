package matrixtest

import (
	"context"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/bot/matrix"
	"referee/cmd/referee/internal/adaptertest"
	"referee/commands"
	"referee/store"
)

var (
	sharedServer    *Homeserver
	startSharedOnce = sync.OnceValue(func() (err error) {
		sharedServer, err = StartHomeserver(false)
		return err
	})
)

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "referee"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
	if sharedServer != nil {
		sharedServer.Close()
	}
}

// shared returns the homeserver of all the tests that leave it running.
func shared(t *testing.T) *Homeserver {
	SkipWithoutDendrite(t)
	must(t, startSharedOnce())
	return sharedServer
}

func own(t *testing.T, limited bool) *Homeserver {
	SkipWithoutDendrite(t)
	h, err := StartHomeserver(limited)
	must(t, err)
	t.Cleanup(h.Close)
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A club is a room that Ada has made, with Ben in it, and a bot that reaches the
// homeserver through a proxy.
type club struct {
	t             *testing.T
	server        *Homeserver
	bot, ada, ben *User
	room          string
	store         *store.Store
	direct        map[*User]string

	proxy     *httptest.Server
	upstream  atomic.Pointer[url.URL]
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request) bool] // true if it has answered
	rewrite   atomic.Pointer[func(*http.Response) error]

	config    matrix.Config
	webURL    string
	stop      func()
	connected atomic.Bool
	answers   atomic.Int64
	logged    lockedText
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// openClub starts the bot in a new club, and waits for its greeting.
func openClub(t *testing.T) *club {
	t.Parallel()
	return newClub(t, shared(t)).open()
}

func newClub(t *testing.T, server *Homeserver) *club {
	c := &club{t: t, server: server, direct: map[*User]string{}, stop: func() {}}
	c.bot, c.ada, c.ben = server.Register(t, "Referee"), server.Register(t, "Ada"), server.Register(t, "Ben")
	c.room = c.ada.NewRoom(Object{"name": "Maths club", "invite": []string{c.ben.ID}})
	c.ben.Accept()
	c.follow()
	forward := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(c.upstream.Load()) }, ErrorLog: log.New(io.Discard, "", 0)}
	forward.ModifyResponse = func(resp *http.Response) error {
		if rewrite := c.rewrite.Load(); rewrite != nil { //nolint:bodyclose // the proxy closes it
			return (*rewrite)(resp)
		}
		return nil
	}
	c.proxy = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := c.intercept.Load(); intercept == nil || !(*intercept)(w, r) {
			forward.ServeHTTP(w, r)
		}
	}))
	c.config = matrix.Config{
		URL: c.proxy.URL, Token: c.bot.Token, Log: slog.New(slog.NewTextHandler(&c.logged, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Connected: c.connected.Store, Answered: func(string, time.Duration, bool) { c.answers.Add(1) },
	}
	t.Cleanup(func() {
		c.proxy.Close()
		if t.Failed() {
			t.Logf("the bot logged:\n%s", &c.logged)
		}
	})
	return c
}

// follow points the proxy at the homeserver's present port.
func (c *club) follow() {
	address, err := url.Parse(c.server.URL)
	must(c.t, err)
	c.upstream.Store(address)
}

func (c *club) open() *club {
	c.store = adaptertest.OpenStore(c.t)
	c.t.Cleanup(func() { c.stop() })
	c.start()
	c.admitBot(c.room)
	return c
}

func (c *club) admitBot(room string) {
	c.t.Helper()
	c.ada.Invite(room, c.bot)
	c.ada.Sees(room, c.bot, "Hello!")
}

// start runs the bot, with a new service on the same store.
func (c *club) start() {
	config := adaptertest.Config(c.t, matrix.Platform())
	config.WebURL = c.webURL
	service, err := commands.New(context.Background(), config, c.store)
	must(c.t, err)
	c.run(service)
}

func (c *club) run(service *commands.Service) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	c.connected.Store(false)
	running.Go(func() {
		if err := matrix.Run(ctx, c.config, service); err != nil {
			c.t.Error(err)
		}
	})
	c.stop = func() {
		cancel()
		running.Wait()
	}
	c.await("the bot to connect", c.connected.Load)
}

func (c *club) restart() {
	c.stop()
	c.start()
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

func (c *club) await(what string, holds func() bool) {
	c.t.Helper()
	if !eventually(holds) {
		c.ada.Sync(0)
		c.t.Fatalf("waited in vain for %s. Ada sees:\n%s", what, Transcript(c.ada.History()))
	}
}

// answered does something as a user, and waits until the bot has answered it.
func (c *club) answered(act func() string) (event string) {
	c.t.Helper()
	before := c.answers.Load()
	event = act()
	c.await("an answer", func() bool { return c.answers.Load() > before })
	return event
}

func (c *club) say(u *User, text string) string {
	c.t.Helper()
	return c.sayIn(c.room, u, text)
}

func (c *club) sayIn(room string, u *User, text string) string {
	c.t.Helper()
	return c.answered(func() string { return u.Say(room, text) })
}

func (c *club) reply(u *User, to *Event, text string) {
	c.t.Helper()
	c.answered(func() string { return u.Reply(to, text) })
}

// tap waits for the bot to offer a reaction, and adds the user's own.
func (c *club) tap(u *User, m *Event, key string) {
	c.t.Helper()
	u.Await("the reaction "+key, func() bool { return slices.Contains(u.find(m.ID).Reactions, key) })
	c.answered(func() string { return u.React(m, key) })
}

// shows waits until Ada sees a message in the club's room.
func (c *club) shows(parts ...string) *Event {
	c.t.Helper()
	return c.ada.Sees(c.room, c.bot, parts...)
}

// tells waits for a message in a user's direct room, which they join if need be.
func (c *club) tells(u *User, parts ...string) *Event {
	c.t.Helper()
	return u.Sees(c.directRoom(u), c.bot, parts...)
}

func (c *club) directRoom(u *User) string {
	c.t.Helper()
	if c.direct[u] == "" {
		c.direct[u] = u.Accept()
	}
	return c.direct[u]
}

// catchUp returns once a user has read all that the bot had sent to a room.
func (c *club) catchUp(u *User, room string) {
	c.t.Helper()
	marker := u.Send(room, "org.example.marker", Object{})
	u.Await("their own event", func() bool { return u.find(marker).ID != "" })
}

// hides checks that a user has never been sent any of some secrets.
func (c *club) hides(from *User, secrets ...string) {
	c.t.Helper()
	c.catchUp(from, c.room)
	for _, e := range from.History() {
		for _, secret := range secrets {
			if e.Sender == c.bot.ID && (e.Says(secret) || strings.Contains(e.Content.HTML, secret)) {
				c.t.Errorf("%s can see %q in %q", from.Name, secret, e.Content.Body)
			}
		}
	}
}

// count returns how many of the bot's messages in the room have some parts.
func (c *club) count(parts ...string) (n int) {
	for _, e := range c.ada.Messages(c.room, c.bot) {
		if e.Content.URL == "" && e.Says(parts...) {
			n++
		}
	}
	return n
}

// duel starts a game of coins in which Ada moves first, and returns its board.
func (c *club) duel() *Event {
	c.t.Helper()
	c.say(c.ada, "!play coins 10 opponent:@Ben first:me")
	c.tap(c.ben, c.shows("Accept"), "Accept")
	return c.shows("10 coins", "your turn")
}

// stored is an ID as the store has it.
func stored(id string) string { return matrix.Platform().Prefixed(id) }
