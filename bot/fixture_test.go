package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"referee/bot/sandbox"
	"referee/commands"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// The IDs that every sandbox starts with.
const (
	guild    = "1000000000000000000"
	general  = "1000000000000000100"
	thread   = "1000000000000000101"
	ada      = "1000000000000000200"
	ben      = "1000000000000000201"
	registry = "applications/1000000000000000001/commands"
	seat     = "/page/users/" + ada + "/channels/" + general
)

type object = map[string]any

// A journal is a list of lines that many goroutines add to.
type journal struct {
	mu    sync.Mutex
	lines []string
}

func (j *journal) note(parts ...any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lines = append(j.lines, strings.TrimSpace(fmt.Sprintln(parts...)))
}

func (j *journal) Write(p []byte) (int, error) {
	j.note(string(p))
	return len(p), nil
}

// with returns the lines that hold some text.
func (j *journal) with(text string) []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(j.lines), func(line string) bool { return !strings.Contains(line, text) })
}

// A fixture is a bot on a sandbox, and the service behind that bot. The log,
// the hooks, the service and the sandbox all write in its journal.
type fixture struct {
	journal
	t      *testing.T
	server *sandbox.Server
	config Config
	pace   pace

	reply   func(context.Context, commands.Request) commands.Reply
	suggest func(context.Context) []commands.Item
	stored  []string // the servers that have data

	courier courier
	stop    context.CancelFunc
	stopped func() error // waits for the bot
	tokens  journal
	bodies  journal // of its calls
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{t: t, pace: usualPace}
	f.pace.retry, f.pace.reconnect = time.Millisecond, 2*time.Millisecond
	f.answerWith(commands.Reply{Message: commands.Message{Text: "hello"}})
	var err error
	f.server, err = sandbox.Start(sandbox.Config{Observe: func(c sandbox.Call) {
		path := strings.Split(c.Path, "/")
		if path[1] == "interactions" || path[1] == "webhooks" {
			f.tokens.note(path[3])
			c.Path = "/" + path[1]
		}
		f.bodies.note(string(c.Body))
		f.note("call", c.Method, c.Path, c.Status)
	}})
	f.must(err)
	f.tokens.note(f.server.Token())
	f.config = Config{
		Token: f.server.Token(), APIURL: f.server.APIURL(),
		Log:   slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Ready: func(invite string) { f.note("ready", invite) },
		Hooks: Hooks{
			Answered:  func(kind string, _ time.Duration, refused bool) { f.note("answered", kind, refused) },
			RESTError: func(status, code int) { f.note("rest error", status, code) },
			Connected: func(up bool) { f.note("connected", up) },
		},
	}
	t.Cleanup(func() {
		f.must(f.server.Close())
		for _, token := range f.tokens.with("") {
			if lines := f.with(token); len(lines) > 0 {
				t.Errorf("a token was logged: %q", lines)
			}
		}
	})
	return f
}

func (f *fixture) answerWith(reply commands.Reply) {
	f.reply = func(context.Context, commands.Request) commands.Reply { return reply }
}

// launch runs the bot until the test ends.
func (f *fixture) launch() {
	b, err := newBot(f.config, f, f.pace)
	f.must(err)
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- b.run(ctx, func(context.Context) {}) }()
	stopped := sync.OnceValue(func() error { return <-done })
	f.courier, f.stop, f.stopped = courier{b.rest}, stop, stopped
	f.t.Cleanup(func() {
		stop()
		f.note("stopped with", stopped())
	})
}

// start launches the bot, and waits until it is ready.
func (f *fixture) start() *fixture {
	f.t.Helper()
	before := len(f.with("ready https"))
	f.launch()
	f.await("ready https", before+1)
	return f
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func soon(done func() bool) bool {
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(3 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// await waits until at least n lines of the journal hold some text.
func (f *fixture) await(text string, n int) {
	f.t.Helper()
	if !soon(func() bool { return len(f.with(text)) >= n }) {
		f.want(text, n)
	}
}

// want checks that exactly n lines of the journal hold some text.
func (f *fixture) want(text string, n int) {
	f.t.Helper()
	if got := len(f.with(text)); got != n {
		f.t.Fatalf("%q is in %d lines, want %d, of:\n%s", text, got, n, strings.Join(f.with(""), "\n"))
	}
}

// page calls one of the page's routes, such as "GET /page/state".
func page[T any](f *fixture, route string, in object) (out T) {
	f.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	body, err := json.Marshal(in)
	f.must(err)
	request, err := http.NewRequest(method, f.server.URL()+path, bytes.NewReader(body))
	f.must(err)
	response, err := http.DefaultClient.Do(request)
	f.must(err)
	defer response.Body.Close()
	f.must(json.NewDecoder(response.Body).Decode(&out))
	if response.StatusCode != http.StatusOK {
		f.t.Fatalf("%s: %s %v", route, response.Status, out)
	}
	return out
}

// A shown is a message, as Ada sees it.
type shown struct {
	ID, Content, Viewer string
	Revision            int
	Notified            []string
	Files               []struct{ Size int }
}

// typed has Ada send a command, and returns what comes of it.
func (f *fixture) typed(line string) shown {
	f.t.Helper()
	return page[struct{ Message shown }](f, "POST "+seat+"/command?patience=30s", object{"line": line}).Message
}

// answers checks that the bot is answering.
func (f *fixture) answers() {
	f.t.Helper()
	if got := f.typed("/help").Content; got != "hello" {
		f.t.Fatalf("the bot answered %q; the journal is %q", got, f.with(""))
	}
}

func (f *fixture) messages() []shown { return page[[]shown](f, "GET "+seat+"/messages", nil) }
func (f *fixture) fail(fault object) { page[any](f, "POST /page/faults/rest", fault) }
func (f *fixture) upset(how object)  { page[any](f, "POST /page/faults/gateway", how) }

// identifies returns how many of the day's have been spent.
func (f *fixture) identifies() int {
	return 1000 - page[struct{ Identifies int }](f, "GET /page/state", nil).Identifies
}

func (f *fixture) Handle(ctx context.Context, r commands.Request) commands.Reply {
	f.note("handle", r.Command+r.Control)
	return f.reply(ctx, r)
}

func (f *fixture) Suggest(ctx context.Context, _ commands.Request, _ string) []commands.Item {
	return f.suggest(ctx)
}

func (f *fixture) Guilds(context.Context) ([]string, error) { return f.stored, nil }

func (f *fixture) GuildJoined(_ context.Context, guild string) error {
	f.note("joined", guild)
	return nil
}

func (f *fixture) GuildLeft(_ context.Context, guild string) error {
	f.note("left", guild)
	return nil
}

func (f *fixture) ChannelGone(_ context.Context, guild, channel string) error {
	f.note("gone", guild, channel)
	return nil
}
