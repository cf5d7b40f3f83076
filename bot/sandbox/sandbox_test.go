package sandbox

import (
	"errors"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestListensOnLoopbackOnly(t *testing.T) {
	for host, want := range map[string]bool{
		"127.0.0.1": true, "::1": true, "LocalHost": true,
		"": false, "0.0.0.0": false, "::": false, "192.0.2.1": false, "localhost.example": false,
	} {
		if got := loopback(host); got != want {
			t.Errorf("loopback(%q): got %t, want %t", host, got, want)
		}
	}
	if _, err := Start(Config{Listen: "192.0.2.1:0"}); !errors.Is(err, ErrNotLoopback) {
		t.Errorf("got %v, want ErrNotLoopback", err)
	}
}

func TestGuard(t *testing.T) {
	f := newFixture(t, Config{})
	for _, tt := range []struct {
		name, call, header, value string
		status                    int
	}{
		{"own origin", "GET /page/state", "Origin", f.URL(), http.StatusOK},
		{"forwarded port", "GET /", "Host", "localhost:9", http.StatusOK},
		{"another host", "GET /", "Host", "site.example", http.StatusForbidden},
		{"another origin", "POST /page/users", "Origin", "http://site.example", http.StatusForbidden},
		{"another port's origin", "POST /page/users", "Origin", "http://127.0.0.1:9", http.StatusForbidden},
		{"opaque origin", "POST /page/users", "Origin", "null", http.StatusForbidden},
		{"another origin at the gateway", "GET /gateway/?v=10", "Origin", "http://site.example", http.StatusForbidden},
		{"wrong token", "GET /api/v10/users/@me", "Authorization", "Bot wrong", http.StatusUnauthorized},
		{"token without its prefix", "GET /api/v10/users/@me", "Authorization", f.Token(), http.StatusUnauthorized},
	} {
		if got := f.send(tt.call, "", tt.header, tt.value); got.status != tt.status {
			t.Errorf("%s: got %d, want %d", tt.name, got.status, tt.status)
		}
	}
	if got := f.send("GET /", "").header.Get("Content-Security-Policy"); got != contentPolicy {
		t.Errorf("the page's policy is %q", got)
	}
	f.post(general, hello, "<html><p>a page")
	if h := f.send("GET "+f.seen(ada, general).get("0.files.0.url"), "").header; h.Get("Content-Disposition") != "attachment" {
		t.Errorf("a file of HTML is served with %v", h)
	}
}

func TestObserve(t *testing.T) {
	calls := make(chan Call, 1)
	f := newFixture(t, Config{Observe: func(c Call) { calls <- c }})
	f.api("POST "+messages("1")+"?a=b", hello, "data")
	want := Call{Method: http.MethodPost, Path: messages("1"), Body: []byte(hello), Files: [][]byte{[]byte("data")}, Status: http.StatusNotFound}
	select {
	case got := <-calls:
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	default:
		t.Error("the reply came first")
	}
}

// A copy of the directory of a running sandbox is what a kill would leave.
func TestRestartAfterKill(t *testing.T) {
	dir, left := t.TempDir(), t.TempDir()
	before := newFixture(t, Config{Dir: dir})
	before.advance(time.Minute) // so that the next one's clock has gone back
	const once = `{"content":"a","nonce":"n","enforce_nonce":true}`
	zoe := before.send("POST /page/users", `{"name":"Zoë"}`).get("id")
	before.send("DELETE /page/channels/"+puzzles, "")
	first := before.post(general, once, "picture")
	if _, err := Start(Config{Dir: dir}); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("a second sandbox in the directory: got %v", err)
	}
	if err := os.CopyFS(left, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}

	after := newFixture(t, Config{Dir: left})
	link := after.seen(zoe, general).want("#=1", "0.id="+first).get("0.files.0.url")
	if got := string(after.send("GET "+link, "").raw); got != "picture" {
		t.Errorf("the file holds %q", got)
	}
	after.api("POST "+messages(puzzles), hello).want("code=10003")
	after.api("POST "+messages(general), once).want("id=" + first)
	if next := after.post(general, hello); next <= first {
		t.Errorf("message %s follows %s", next, first)
	}
}
