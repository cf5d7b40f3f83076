package sandbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// The IDs that every sandbox starts with.
const (
	guild   = "1000000000000000000"
	app     = "1000000000000000001"
	general = "1000000000000000100"
	thread  = "1000000000000000101"
	puzzles = "1000000000000000102"
	ada     = "1000000000000000200"
	ben     = "1000000000000000201"
	adasDM  = "1000000000000000300"
)

const (
	hello   = `{"content":"hello"}`
	buttons = `{"content":"board","components":[{"type":1,"components":[
		{"type":2,"style":1,"label":"Go","custom_id":"go"},
		{"type":2,"style":1,"label":"No","custom_id":"no","disabled":true}]}]}`
	commands = `[
		{"name":"play","description":"d","options":[
			{"type":4,"name":"size","description":"d","autocomplete":true},
			{"type":6,"name":"opponent","description":"d"}]},
		{"name":"settings","description":"d","default_member_permissions":"32","contexts":[0]}]`
)

// A fixture is a sandbox whose clock moves only when told to. The test plays
// both the bot and the users, in raw JSON.
type fixture struct {
	*Server
	t        *testing.T
	elapsed  atomic.Int64
	resumeAt string // as the last READY said
}

func newFixture(t *testing.T, c Config) *fixture {
	t.Helper()
	f := &fixture{t: t}
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	var err error
	if f.Server, err = start(c, func() time.Time { return noon.Add(time.Duration(f.elapsed.Load())) }); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := f.Close(); err != nil {
			t.Error(err)
		}
	})
	return f
}

// withBot returns a fixture with commands, and the connection of its bot.
func withBot(t *testing.T) (*fixture, *socket) {
	t.Helper()
	f := newFixture(t, Config{})
	f.api("PUT /applications/"+app+"/commands", commands).wantStatus(http.StatusOK)
	bot, _ := f.identify(`"intents":0`)
	return f, bot
}

func (f *fixture) advance(d time.Duration) { f.elapsed.Add(int64(d)) }

// A doc is a reply or a frame.
type doc struct {
	t      *testing.T
	status int
	header http.Header
	raw    []byte
}

// get returns the value at a dotted path, as text. "#" is the length of a list,
// and anything absent is "".
func (d doc) get(path string) string {
	d.t.Helper()
	var node any
	if err := json.Unmarshal(d.raw, &node); err != nil {
		d.t.Fatalf("status %d, %q: %v", d.status, d.raw, err)
	}
	for key := range strings.SplitSeq(path, ".") {
		object, _ := node.(map[string]any)
		list, _ := node.([]any)
		if i, err := strconv.Atoi(key); key == "#" {
			node = len(list)
		} else if err == nil && i < len(list) {
			node = list[i]
		} else {
			node = object[key]
		}
	}
	if node == nil {
		return ""
	}
	return fmt.Sprint(node)
}

// want checks values, each given as "path=value".
func (d doc) want(facts ...string) doc {
	d.t.Helper()
	for _, fact := range facts {
		path, want, _ := strings.Cut(fact, "=")
		if got := d.get(path); got != want {
			d.t.Errorf("%s: got %q, want %q, in %s", path, got, want, d.raw)
		}
	}
	return d
}

func (d doc) wantStatus(status int) doc {
	d.t.Helper()
	if d.status != status {
		d.t.Errorf("status: got %d, want %d, with %s", d.status, status, d.raw)
	}
	return d
}

// send makes a call such as "GET /", with headers in pairs of name and value.
func (f *fixture) send(call, body string, headers ...string) doc {
	method, path, _ := strings.Cut(call, " ")
	d := doc{t: f.t}
	req, err := http.NewRequest(method, f.URL()+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host = req.Header.Get("Host")
	resp, err := http.DefaultClient.Do(req)
	if err == nil {
		defer resp.Body.Close()
		d.status, d.header = resp.StatusCode, resp.Header
		d.raw, err = io.ReadAll(resp.Body)
	}
	if err != nil {
		d.raw = []byte(err.Error())
	}
	return d
}

// api makes a call as the bot, which is multipart if there are files.
func (f *fixture) api(call, body string, files ...string) doc {
	kind := "application/json"
	if len(files) > 0 {
		var data bytes.Buffer // writing to which cannot fail
		parts := multipart.NewWriter(&data)
		_ = parts.WriteField("payload_json", body)
		for i, content := range files {
			part, _ := parts.CreateFormFile(fmt.Sprintf("files[%d]", i), "file.txt")
			_, _ = io.WriteString(part, content)
		}
		_ = parts.Close()
		kind, body = parts.FormDataContentType(), data.String()
	}
	return f.send(strings.Replace(call, " ", " /api/v10", 1), body, "Authorization", "Bot "+f.Token(), "Content-Type", kind)
}

func messages(channel string) string { return "/channels/" + channel + "/messages" }

// post sends a message as the bot, and returns its ID.
func (f *fixture) post(channel, body string, files ...string) string {
	f.t.Helper()
	return f.api("POST "+messages(channel), body, files...).wantStatus(http.StatusOK).get("id")
}

// seen returns the messages that a user sees in a channel.
func (f *fixture) seen(user, channel string) doc {
	return f.send("GET /page/users/"+user+messages(channel), "")
}

// act does something as a user, and delivers the answer when there is one.
func (f *fixture) act(user, channel, route, body string) <-chan doc {
	answer := make(chan doc, 1)
	go func() { answer <- f.send("POST /page/users/"+user+"/channels/"+channel+"/"+route+"?patience=1m", body) }()
	return answer
}

// play has Ada type /play in the first channel.
func (f *fixture) play() <-chan doc { return f.act(ada, general, "command", `{"line":"/play"}`) }

func pressOf(message, customID string) string {
	return `{"message":"` + message + `","customId":"` + customID + `"}`
}

// callback and webhook return the routes that answer an INTERACTION_CREATE.
func (d doc) callback() string {
	return "POST /interactions/" + d.get("d.id") + "/" + d.get("d.token") + "/callback"
}

func (d doc) webhook() string  { return "/webhooks/" + app + "/" + d.get("d.token") }
func (d doc) original() string { return d.webhook() + "/messages/@original" }

// A socket is a bot's connection to the gateway.
type socket struct {
	t *testing.T
	*websocket.Conn
}

func (f *fixture) dial(version int) *socket {
	f.t.Helper()
	return f.dialAt(f.api("GET /gateway", "").get("url"), version)
}

func (f *fixture) dialAt(address string, version int) *socket {
	f.t.Helper()
	conn, resp, err := websocket.DefaultDialer.Dial(fmt.Sprint(address, "/?encoding=json&v=", version), nil)
	if err != nil {
		f.t.Fatal(err)
	}
	defer resp.Body.Close()
	f.t.Cleanup(func() { _ = conn.Close() })
	if err := conn.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		f.t.Fatal(err)
	}
	return &socket{f.t, conn}
}

// greet connects, and identifies (op 2) or resumes (op 6) with the token and fields.
func (f *fixture) greet(op int, fields string) *socket {
	f.t.Helper()
	address := f.api("GET /gateway", "").get("url")
	if op == 6 {
		address = f.resumeAt
	}
	s := f.dialAt(address, 10)
	s.next().want("op=10", "d.heartbeat_interval=41250")
	s.say(fmt.Sprintf(`{"op":%d,"d":{"token":%q,%s}}`, op, f.Token(), fields))
	return s
}

func (f *fixture) identify(fields string) (_ *socket, ready doc) {
	f.t.Helper()
	s := f.greet(2, fields)
	ready = s.next().want("t=READY")
	f.resumeAt = ready.get("d.resume_gateway_url")
	return s, ready
}

func (s *socket) say(frame string) {
	s.t.Helper()
	if err := s.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		s.t.Fatal(err)
	}
}

func (s *socket) next() doc {
	s.t.Helper()
	_, data, err := s.ReadMessage()
	if err != nil {
		s.t.Fatal(err)
	}
	return doc{t: s.t, raw: data}
}

// wantNothing checks that no event comes before the answer to a heartbeat.
func (s *socket) wantNothing() {
	s.t.Helper()
	s.say(`{"op":1,"d":null}`)
	s.next().want("op=11")
}

// wantClose reads to the end, and checks the close code.
func (s *socket) wantClose(code int) {
	s.t.Helper()
	var err error
	for err == nil {
		_, _, err = s.ReadMessage()
	}
	if !websocket.IsCloseError(err, code) {
		s.t.Errorf("got %v, want close %d", err, code)
	}
}
