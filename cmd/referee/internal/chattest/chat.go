// Package chattest drives a sandbox from tests, as its users would.
//
// [Open] returns a [Chat], whose [User]s type commands, press buttons and read
// [Message]s. It speaks the chat page's own routes, so the sandbox may be in
// another process. [Schema] checks a bot's requests against Discord's OpenAPI
// description, and [Browser] starts Chromium for tests of the page itself.
//
// Everything is safe for concurrent use, but most methods end the test when
// they fail, which only the test's own goroutine may do. Other goroutines use
// the methods whose names begin with Try.
package chattest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"
)

// GuildID names the one server of every sandbox.
const GuildID = "1000000000000000000"

// patience bounds every wait. It is met only when a test is about to fail.
const patience = 90 * time.Second

// A Chat is a running sandbox.
type Chat struct {
	tb     testing.TB
	url    string
	client *http.Client
	places map[string]string // the IDs of the server's channels at Open, by name
	first  string
	locale string // of its users' apps

	// BotID is the bot's user ID.
	BotID string
}

// state is the page's description of the sandbox.
type state struct {
	Bot                    struct{ ID string }
	Bots, Commands, Faults int
	Places                 []struct{ ID, Name string }
}

// Open connects to the sandbox whose page is at pageURL, and waits until a bot
// is connected to it and has registered commands.
func Open(tb testing.TB, pageURL string) *Chat {
	tb.Helper()
	c := &Chat{
		tb:     tb,
		url:    strings.TrimSuffix(pageURL, "/"),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: 2 * patience},
		places: map[string]string{},
	}
	tb.Cleanup(c.client.CloseIdleConnections)
	s := c.awaitState("a bot with commands", func(s state) bool { return s.Bots > 0 && s.Commands > 0 })
	c.BotID = s.Bot.ID
	for i, p := range s.Places {
		if c.places[p.Name] = p.ID; i == 0 {
			c.first = p.ID
		}
	}
	return c
}

// AwaitBots waits until exactly n bots are connected.
func (c *Chat) AwaitBots(n int) {
	c.tb.Helper()
	c.awaitState(fmt.Sprintf("%d bots", n), func(s state) bool { return s.Bots == n })
}

func (c *Chat) awaitState(what string, ok func(state) bool) state {
	c.tb.Helper()
	var s state
	var err error
	if !poll(func() bool { err = c.call(http.MethodGet, "/page/state", nil, &s); return err == nil && ok(s) }) {
		c.tb.Fatalf("waited in vain for %s: %d bots, %d commands, error %v", what, s.Bots, s.Commands, err)
	}
	return s
}

// Eventually waits until done is true. what describes that, for the failure.
func (c *Chat) Eventually(what string, done func() bool) {
	c.tb.Helper()
	if !poll(done) {
		c.tb.Fatalf("waited in vain for %s", what)
	}
}

// poll reports whether done came true before patience ran out.
func poll(done func() bool) bool {
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; !done(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// User returns the user with a display name, who is created if new, standing
// in the first channel.
func (c *Chat) User(name string) *User {
	c.tb.Helper()
	var u struct{ ID, DM string }
	c.must(c.call(http.MethodPost, "/page/users", map[string]string{"name": name}, &u))
	return &User{ID: u.ID, Name: name, ChannelID: c.first, chat: c, dm: u.DM}
}

// ChannelID returns the ID of "general", "puzzles", "thread", or a thread that
// the bot has started. Wherever a place is asked for, its ID will do too.
func (c *Chat) ChannelID(place string) string {
	c.tb.Helper()
	if id, ok := c.places[place]; ok {
		return id
	}
	var s state
	c.must(c.call(http.MethodGet, "/page/state", nil, &s))
	for _, p := range s.Places {
		if p.Name == place || p.ID == place {
			return p.ID
		}
	}
	c.tb.Fatalf("no place is called %q; there are %v", place, s.Places)
	return ""
}

// RemoveBot removes the bot from the server. Its direct messages still work.
func (c *Chat) RemoveBot() {
	c.tb.Helper()
	c.must(c.call(http.MethodPatch, "/page/server", map[string]bool{"hasBot": false}, nil))
}

// AddBot undoes [Chat.RemoveBot].
func (c *Chat) AddBot() {
	c.tb.Helper()
	c.must(c.call(http.MethodPatch, "/page/server", map[string]bool{"hasBot": true}, nil))
}

// DeleteChannel deletes a channel and its threads, or a thread.
func (c *Chat) DeleteChannel(place string) {
	c.tb.Helper()
	c.must(c.call(http.MethodDelete, "/page/channels/"+c.ChannelID(place), nil, nil))
}

// SetPermissions sets what the bot may do in a place. A thread follows its
// channel until it is given permissions of its own.
func (c *Chat) SetPermissions(place string, bits uint64) {
	c.tb.Helper()
	c.configure(place, "permissions", strconv.FormatUint(bits, 10))
}

// Archive archives a thread: edits fail until a new message reopens it.
func (c *Chat) Archive(place string) {
	c.tb.Helper()
	c.configure(place, "archived", true)
}

// Lock locks a thread against new messages.
func (c *Chat) Lock(place string) {
	c.tb.Helper()
	c.configure(place, "locked", true)
}

// StartPrivateThread starts a thread in a channel, with every user in it but
// not the bot.
func (c *Chat) StartPrivateThread(channel, name string) {
	c.tb.Helper()
	c.must(c.call(http.MethodPost, "/page/channels/"+c.ChannelID(channel)+"/private-threads", map[string]string{"name": name}, nil))
}

// LetBotIn adds the bot to a private thread, as mentioning it there does.
func (c *Chat) LetBotIn(thread string) {
	c.tb.Helper()
	c.must(c.call(http.MethodPut, "/page/channels/"+c.ChannelID(thread)+"/bot", nil, nil))
}

func (c *Chat) configure(place, setting string, value any) {
	c.tb.Helper()
	c.must(c.call(http.MethodPatch, "/page/channels/"+c.ChannelID(place), map[string]any{setting: value}, nil))
}

// Picture returns the first file on m. It is gone once an edit has replaced it.
func (c *Chat) Picture(m Message) []byte {
	c.tb.Helper()
	if len(m.Files) == 0 {
		c.tb.Fatalf("no picture on %v", m)
	}
	return c.Download(m.Files[0])
}

// Download returns the content of a file.
func (c *Chat) Download(f File) []byte {
	c.tb.Helper()
	data, err := c.fetch(http.MethodGet, strings.TrimPrefix(f.URL, c.url), nil)
	c.must(err)
	return data
}

func (c *Chat) must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

// call sends in to one of the page's routes, and decodes the reply into out.
// Either may be nil.
func (c *Chat) call(method, path string, in, out any) error {
	var body []byte
	if in != nil {
		var err error
		if body, err = json.Marshal(in); err != nil {
			return err
		}
	}
	reply, err := c.fetch(method, path, body)
	if err != nil || out == nil {
		return err
	}
	return json.Unmarshal(reply, out)
}

func (c *Chat) fetch(method, path string, body []byte) ([]byte, error) {
	req, err := http.NewRequest(method, c.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept-Language", c.locale)
	resp, err := c.client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	reply, err := io.ReadAll(resp.Body)
	if err != nil || resp.StatusCode == http.StatusOK {
		return reply, err
	}
	var refusal struct{ Error string }
	if json.Unmarshal(reply, &refusal) != nil {
		return nil, fmt.Errorf("%s %s: %s", method, path, resp.Status)
	}
	return nil, errors.New(refusal.Error)
}
