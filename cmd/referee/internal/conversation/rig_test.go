package conversation

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/bot"
	"referee/bot/sandbox"
	"referee/cmd/referee/internal/chattest"
	"referee/commands"
	"referee/rules/catalogue"
	"referee/store"
	"referee/store/storetest"
)

// A rig is a sandbox, a store, and the bots that join them.
type rig struct {
	*chattest.Chat
	tb     testing.TB
	server *sandbox.Server
	config commands.Config
	path   string
	store  *store.Store
	stops  []func()

	ada, ben, cleo *chattest.User

	mu          sync.Mutex
	calls       []sandbox.Call
	logged      strings.Builder
	errorsAreOK bool
}

// start runs one bot, with its configuration changed by each of tweaks.
func start(tb testing.TB, tweaks ...func(*commands.Config)) *rig {
	tb.Helper()
	if t, ok := tb.(*testing.T); ok {
		t.Parallel()
	}
	r := &rig{tb: tb, path: storetest.Path(tb)}
	r.config = commands.Config{
		Games: catalogue.Games(), Log: slog.New(slog.NewTextHandler(r, nil)),
		Think: 100 * time.Millisecond, ThinkBytes: 16 << 20,
		ChallengeLapse: time.Hour, MatchLapse: time.Hour, Pace: 1_000_000,
	}
	for _, tweak := range tweaks {
		tweak(&r.config)
	}
	var err error
	r.server, err = sandbox.Start(sandbox.Config{Observe: r.observe, Starters: []string{"/play poison 21"}})
	r.must(err)
	tb.Cleanup(r.finish)
	r.boot()
	r.Chat = chattest.Open(tb, r.server.URL())
	r.ada, r.ben, r.cleo = r.User("Ada"), r.User("Ben"), r.User("Cleo")
	return r
}

func (r *rig) must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

// boot opens the store, and starts a bot on it.
func (r *rig) boot() {
	var err error
	r.store, err = store.Open(r.path)
	r.must(err)
	r.addBot()
}

// addBot starts another bot on the open store.
func (r *rig) addBot() { r.addBotWith(bot.Config{}) }

func (r *rig) addBotWith(config bot.Config) {
	ctx, cancel := context.WithCancel(context.Background())
	service, err := commands.New(ctx, r.config, r.store)
	r.must(err)
	ready, done := make(chan struct{}), make(chan error, 1)
	config.Token, config.APIURL, config.Log, config.Ready = r.server.Token(), r.server.APIURL(), r.config.Log, func(string) { close(ready) }
	go func() { done <- bot.Run(ctx, config, service) }()
	r.stops = append(r.stops, func() {
		cancel()
		if err := <-done; err != nil {
			r.tb.Errorf("the bot stopped with: %v", err)
		}
	})
	select {
	case <-ready:
	case err := <-done:
		done <- nil
		r.tb.Fatalf("the bot did not start: %v", err)
	}
}

// halt stops every bot, and closes the store.
func (r *rig) halt() {
	for _, stop := range r.stops {
		stop()
	}
	r.stops = nil
	r.must(r.store.Close())
}

func (r *rig) restart() {
	r.halt()
	r.AwaitBots(0)
	r.boot()
}

func (r *rig) finish() {
	if r.stops != nil {
		r.halt()
	}
	r.must(r.server.Close())
	if log := r.log(); strings.Contains(log, "level=ERROR") && !r.errorsAreOK || r.tb.Failed() && log != "" {
		r.tb.Errorf("the bot logged:\n%s", log)
	}
	schema, err := chattest.LoadSchema()
	r.must(err)
	calls := r.callsSince(0)
	for _, call := range calls {
		if call.Status == http.StatusBadRequest && strings.HasPrefix(call.Path, "/interactions/") && !racedADeferral(call, calls) {
			r.tb.Errorf("the sandbox refused %s %s: %s", call.Method, call.Path, call.Body)
		}
		if schema == nil {
			continue
		}
		if err := schema.Check(call.Method, call.Path, call.Body); err != nil {
			r.tb.Errorf("Discord would refuse %s: %v", call.Body, err)
		}
	}
}

// racedADeferral reports whether a callback's interaction was deferred. On a
// busy machine the bot gives up on an upload and defers, and if both arrive, the
// sandbox rightly refuses the second.
func racedADeferral(refused sandbox.Call, calls []sandbox.Call) bool {
	return slices.ContainsFunc(calls, func(c sandbox.Call) bool {
		var callback struct{ Type int }
		return c.Path == refused.Path && json.Unmarshal(c.Body, &callback) == nil && (callback.Type == 5 || callback.Type == 6)
	})
}

// Write takes the bot's log.
func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(p)
}

func (r *rig) log() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.String()
}

func (r *rig) observe(call sandbox.Call) {
	if _, benchmark := r.tb.(*testing.B); benchmark {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = append(r.calls, call)
}

// callsSince returns the bot's REST calls, after the first n.
func (r *rig) callsSince(n int) []sandbox.Call {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.calls[n:])
}

// says checks that a message holds every part.
func (r *rig) says(m chattest.Message, parts ...string) {
	r.tb.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Content, part) {
			r.tb.Fatalf("want %q in %v", part, m)
		}
	}
}

// omits checks that a message holds none of the parts.
func (r *rig) omits(m chattest.Message, parts ...string) {
	r.tb.Helper()
	for _, part := range parts {
		if strings.Contains(m.Content, part) {
			r.tb.Fatalf("want no %q in %v", part, m)
		}
	}
}

// privately checks that an answer is a new private message with every part.
func (r *rig) privately(a chattest.Answer, parts ...string) {
	r.tb.Helper()
	if !a.Private || a.Updated {
		r.tb.Fatalf("want a private reply; got %v", a.Message)
	}
	r.says(a.Message, parts...)
}

// becomes waits for a message to be edited to hold some text.
func becomes(u *chattest.User, m chattest.Message, text string) chattest.Message {
	return u.Await("the message to say "+text, func(now chattest.Message) bool {
		return now.ID == m.ID && strings.Contains(now.Content, text)
	})
}

// appears waits for any message with some text.
func appears(u *chattest.User, text string) chattest.Message {
	return u.Await("a message that says "+text, func(m chattest.Message) bool { return strings.Contains(m.Content, text) })
}

// duel has a challenge b, and b accept. It returns the board, and the two in
// the order that they play.
func (r *rig) duel(a, b *chattest.User, setup string) (board chattest.Message, first, second *chattest.User) {
	r.tb.Helper()
	challenge := a.Type("/play " + setup + " opponent:@" + b.Name)
	board = b.Press(challenge.Message, "Accept").Message
	if awaits(board, a) {
		return board, a, b
	}
	return board, b, a
}

func awaits(board chattest.Message, u *chattest.User) bool {
	return strings.Contains(board.Content, u.Mention()+", your turn")
}

// alternate has two players take turns at pressing buttons.
func (r *rig) alternate(board chattest.Message, first, second *chattest.User, labels ...string) chattest.Message {
	r.tb.Helper()
	for _, label := range labels {
		answer := first.Press(board, label)
		if !answer.Updated {
			r.tb.Fatalf("%s pressed %q, and got %v", first.Name, label, answer.Message)
		}
		board, first, second = answer.Message, second, first
	}
	return board
}

// starterWins holds moves by which the starter wins "coins 10".
var starterWins = []string{"1", "1", "2", "1", "2", "1", "2"}
