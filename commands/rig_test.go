package commands

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules/catalogue"
	"referee/rules/say"
	"referee/store"
	"referee/store/storetest"
)

// A rig is a service with a chat of its own in memory. These tests are of what
// takes minutes or days, so they run on fake time; whole conversations through
// discordgo are tested under cmd/referee.
type rig struct {
	*Service
	config Config
	store  *store.Store
	tb     testing.TB
	stop   func()

	mu       sync.Mutex
	messages []*posted
	nonces   []string // of the posts
	edits    []string // the text of each
	requests int
	logged   strings.Builder

	postsTake time.Duration
}

type posted struct {
	Message
	id, channel string
	alerted     []string
	private     bool

	nextEditTakes time.Duration
}

const guild, general, ada, ben, cleo, dev = "1", "10", "101", "102", "103", "104"

func onFakeTime(t *testing.T, test func(r *rig), tweaks ...func(*Config)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(newRig(t, tweaks...)) })
}

func newRig(tb testing.TB, tweaks ...func(*Config)) *rig {
	r := &rig{tb: tb}
	st, err := store.Open(storetest.Path(tb))
	r.must(err)
	config := Config{
		Games: catalogue.Games(), Log: slog.New(slog.NewTextHandler(r, nil)), Think: time.Second, ThinkBytes: 16 << 20,
		ChallengeLapse: time.Hour, MatchLapse: time.Hour,
		Draw: func(render.Board) (render.Picture, error) { return render.Picture{Text: "a picture"}, nil },
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	r.boot(config, st)
	tb.Cleanup(func() {
		r.stop()
		r.must(st.Close())
		if log := r.takeLog(); log != "" {
			tb.Errorf("the service logged:\n%s", log)
		}
	})
	return r
}

func (r *rig) boot(config Config, st *store.Store) {
	ctx, cancel := context.WithCancel(context.Background())
	service, err := New(ctx, config, st)
	r.must(err)
	var running sync.WaitGroup
	running.Go(func() { service.Run(ctx, r) })
	r.config, r.store = config, st
	r.Service, r.stop = service, func() {
		cancel()
		running.Wait()
	}
}

// downFor stops the service, and starts another some time later.
func (r *rig) downFor(d time.Duration) {
	r.stop()
	time.Sleep(d)
	r.boot(r.config, r.store)
	r.wait(0)
}

// sleep lets time pass. Tests read messages without the lock while the workers
// rest, and passing through it orders those reads before the workers' next edits.
func (r *rig) sleep(d time.Duration) {
	r.mu.Lock()
	r.mu.Unlock() //nolint:staticcheck // the ordering is all that is wanted
	time.Sleep(d)
}

// wait lets time pass, and the work that falls due in it get done.
func (r *rig) wait(d time.Duration) {
	r.sleep(d)
	synctest.Wait()
}

func (r *rig) must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(p)
}

func (r *rig) takeLog() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.logged.Reset()
	return r.logged.String()
}

func (r *rig) OpenDM(_ context.Context, user string) (string, error) { return "dm" + user, nil }

func (r *rig) StartThread(context.Context, string, string) (string, error) { return "", ErrRefused }

func (r *rig) Post(_ context.Context, channel, nonce string, m Message) (string, error) {
	r.mu.Lock()
	r.nonces = append(r.nonces, nonce)
	delay := r.postsTake
	r.mu.Unlock()
	time.Sleep(delay)
	return r.add(channel, m, false).id, nil
}

func (r *rig) Edit(_ context.Context, _, id string, m Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.messages[slices.IndexFunc(r.messages, func(p *posted) bool { return p.id == id })]
	if delay := p.nextEditTakes; delay > 0 {
		p.nextEditTakes = 0
		r.mu.Unlock()
		time.Sleep(delay)
		r.mu.Lock()
	}
	p.Message = m
	r.edits = append(r.edits, m.Text)
	return nil
}

func (r *rig) add(channel string, m Message, private bool) *posted {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := &posted{Message: m, id: fmt.Sprint(len(r.messages)), channel: channel, alerted: m.Notify, private: private}
	r.messages = append(r.messages, p)
	return p
}

// ask makes a request, as a manager if it is Ada's, and returns the message that answers it.
func (r *rig) ask(request Request, on *posted) *posted {
	r.requests++
	request.ID, request.Guild, request.Channel, request.Manager = fmt.Sprint(r.requests), guild, general, request.User == ada
	ctx := context.Background()
	reply := r.Handle(ctx, request)
	if reply.Form != nil {
		reply.Message.Text = "a form: " + reply.Form.Title
	}
	if reply.Mode == Replace && on != nil {
		r.must(r.Edit(ctx, on.channel, on.id, reply.Message))
	} else {
		on = r.add(general, reply.Message, reply.Mode == Private)
	}
	if reply.Sent != nil {
		reply.Sent(ctx, on.id, nil)
	}
	return on
}

// typed sends a command, with its options as names and values.
func (r *rig) typed(user, command string, options ...string) *posted {
	defer r.wait(0)
	request := Request{User: user, Command: command, Options: map[string]string{}}
	for pair := range slices.Chunk(options, 2) {
		request.Options[pair[0]] = pair[1]
	}
	return r.ask(request, nil)
}

func (r *rig) press(user string, on *posted, label string) *posted {
	r.tb.Helper()
	defer r.wait(0)
	for _, row := range on.Rows {
		for _, b := range row.Buttons {
			if b.Label == label {
				return r.ask(Request{User: user, Control: b.ID, Message: on.id, OnPrivate: on.private}, on)
			}
		}
	}
	r.tb.Fatalf("no button %q on %q: %v", label, on.Text, on.Rows)
	return nil
}

// duel has Ada challenge Ben, and returns the board and who plays in which order.
func (r *rig) duel(setup string, options ...string) (board *posted, first, second string) {
	board = r.press(ben, r.typed(ada, "play", append(options, "game", setup, "opponent", ben)...), "Accept")
	if strings.Contains(board.Text, mention(ada)+", ") {
		return board, ada, ben
	}
	return board, ben, ada
}

func (r *rig) says(p *posted, parts ...string) {
	r.tb.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, part := range parts {
		if !strings.Contains(p.Text, part) {
			r.tb.Fatalf("want %q in %q", part, p.Text)
		}
	}
}

// saying lists the public messages that hold some text.
func (r *rig) saying(text string) []*posted {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.messages), func(p *posted) bool { return p.private || !strings.Contains(p.Text, text) })
}

// put stores documents behind the service's back.
func (r *rig) put(docs ...store.Document) {
	change := core.NewChange("")
	change.Put = docs
	r.must(r.core.Save(context.Background(), change))
}

// onDiscord writes a text as a message holds it.
func onDiscord(text say.Text) string { return presenter{Platform: discord}.write(text, MaxText) }

func mention(user string) string { return onDiscord(chat.Mention(user)) }

func timestamp(at time.Time) string { return onDiscord(say.Time(at)) }
