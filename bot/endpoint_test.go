package bot

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// startEndpoint starts the bot with no gateway, and has the sandbox deliver to it.
func (f *fixture) startEndpoint() {
	f.t.Helper()
	f.config.Endpoint.Listen = "127.0.0.1:0"
	f.start()
	_, address, _ := strings.Cut(f.with("listening for interactions")[0], "address=")
	f.must(f.server.DeliverTo(f.t.Context(), "http://"+address+"/any/path"))
}

func TestInteractionsArriveByHTTP(t *testing.T) {
	f := newFixture(t)
	f.startEndpoint()
	f.upset(object{"kind": "repeat"})
	f.answers()
	f.stop()
	f.must(f.stopped())
	f.want("handle help", 1)
	f.want("connected true", 1)
	f.want("connected false", 1)
	f.want("call GET /gateway", 0)
}

func TestAnEndpointAsksWhichServersHaveIt(t *testing.T) {
	f := newFixture(t)
	f.stored, f.pace.census = []string{guild}, 50*time.Millisecond
	f.fail(object{"route": "GET /users/@me/guilds", "status": 500, "times": 3})
	f.startEndpoint()
	f.await("call GET /users/@me/guilds 200", 2)
	f.want("left", 0)
	page[any](f, "PATCH /page/server", object{"hasBot": false})
	f.await("left "+guild, 1)
}

func TestAWrongPublicKeyStopsTheBot(t *testing.T) {
	f := newFixture(t)
	for key, want := range map[string]string{"abcd": "64 hexadecimal", "z": "64 hexadecimal", strings.Repeat("ab", 32): "another application"} {
		f.config.Endpoint = Endpoint{Listen: "127.0.0.1:0", PublicKey: key}
		f.launch()
		if err := f.stopped(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("key %s: got %v", key, err)
		}
	}
}

func TestTheEndpointTakesOnlyWhatDiscordSignedJustNow(t *testing.T) {
	f := newFixture(t)
	b, err := newBot(f.config, f, f.pace)
	f.must(err)
	b.drain()
	public, key, err := ed25519.GenerateKey(nil)
	f.must(err)
	_, otherKey, err := ed25519.GenerateKey(nil)
	f.must(err)
	signed := func(key ed25519.PrivateKey, age time.Duration, body string, changes ...string) *http.Request {
		stamp := fmt.Sprint(time.Now().Add(-age).Unix())
		r := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body))
		r.Header.Set("X-Signature-Timestamp", stamp)
		r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(key, []byte(stamp+body))))
		for i := 0; i < len(changes); i += 2 {
			r.Header.Set(changes[i], changes[i+1])
		}
		return r
	}

	const ping = `{"type":1}`
	for name, tt := range map[string]struct {
		request *http.Request
		want    int
	}{
		"a ping":              {signed(key, time.Minute, ping), 200},
		"another key":         {signed(otherKey, 0, ping), 401},
		"no signature":        {signed(key, 0, ping, "X-Signature-Ed25519", ""), 401},
		"a garbled signature": {signed(key, 0, ping, "X-Signature-Ed25519", "xyz"), 401},
		"a freshened stamp":   {signed(key, time.Hour, ping, "X-Signature-Timestamp", fmt.Sprint(time.Now().Unix())), 401},
		"stale":               {signed(key, 6*time.Minute, ping), 401},
		"from the future":     {signed(key, -time.Hour, ping), 401},
		"oversized":           {signed(key, 0, ping+strings.Repeat(" ", maxDelivery)), 413},
		"not JSON":            {signed(key, 0, "hello"), 400},
		"a browser":           {httptest.NewRequest(http.MethodGet, "/", nil), 405},
		"while stopping":      {signed(key, 0, `{"type":2,"id":"1","token":"t"}`), 503},
	} {
		w := httptest.NewRecorder()
		(&endpoint{bot: b, key: public}).ServeHTTP(w, tt.request)
		if w.Code != tt.want || w.Code == http.StatusOK && strings.TrimSpace(w.Body.String()) != ping {
			t.Errorf("%s: got %d %q, want %d", name, w.Code, w.Body, tt.want)
		}
	}
	f.want("handle", 0)
}

func TestAnEndpointURLStopsABotThatWouldHearNothing(t *testing.T) {
	f := newFixture(t)
	f.startEndpoint()
	f.config.Endpoint = Endpoint{}
	f.launch()
	if err := f.stopped(); err == nil || !strings.Contains(err.Error(), "Interactions Endpoint URL") || f.identifies() != 0 {
		t.Errorf("it stopped with %v, after %d identifies", err, f.identifies())
	}
	f.want("ready https", 1)
}
