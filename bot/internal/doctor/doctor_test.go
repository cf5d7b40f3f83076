package doctor_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"referee/bot"
	"referee/bot/sandbox"
)

// The IDs that every sandbox starts with.
const (
	general  = "1000000000000000100"
	thread   = "1000000000000000101"
	ada      = "1000000000000000200"
	adasDM   = "1000000000000000300"
	registry = "/api/v10/applications/1000000000000000001/commands"
)

const (
	view, send, attach        = 1 << 10, 1 << 11, 1 << 15
	manageThreads             = 1 << 34
	makeThreads, sendInThread = 1 << 35, 1 << 38

	needed = view | send | attach | makeThreads | sendInThread
)

type object = map[string]any

// A surgery is a sandbox for the doctor to look at.
type surgery struct {
	t       *testing.T
	server  *sandbox.Server
	config  bot.Config
	channel string

	registrations atomic.Int32
	onCall        func(sandbox.Call)
}

func newSurgery(t *testing.T) *surgery {
	t.Parallel()
	s := &surgery{t: t, channel: general, onCall: func(sandbox.Call) {}}
	var err error
	s.server, err = sandbox.Start(sandbox.Config{Observe: func(c sandbox.Call) {
		if s.onCall(c); c.Method == http.MethodPut {
			s.registrations.Add(1)
		}
	}})
	s.must(err)
	t.Cleanup(func() { s.must(s.server.Close()) })
	s.config = bot.Config{Token: s.server.Token(), APIURL: s.server.APIURL()}
	return s
}

func (s *surgery) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// ask calls one of the sandbox's routes, such as "GET /page/state".
func ask[T any](s *surgery, route string, in any) (out T) {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	body, err := json.Marshal(in)
	s.must(err)
	request, err := http.NewRequest(method, s.server.URL()+path, bytes.NewReader(body))
	s.must(err)
	request.Header = http.Header{"Authorization": {"Bot " + s.server.Token()}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	if s.must(json.NewDecoder(response.Body).Decode(&out)); response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s %v", route, response.Status, out)
	}
	return out
}

func (s *surgery) grant(permissions uint64) {
	ask[any](s, "PATCH /page/channels/"+general, object{"permissions": permissions})
}

// setEndpointURL gives the application an endpoint, which passes Discord's two probes.
func (s *surgery) setEndpointURL() {
	var probed atomic.Bool
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if probed.Swap(true) {
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = w.Write([]byte(`{"type":1}`))
	}))
	s.t.Cleanup(endpoint.Close)
	s.must(s.server.DeliverTo(s.t.Context(), endpoint.URL+"/"+s.server.Token()))
}

// examine runs the doctor, and checks that it prints no secret.
func (s *surgery) examine(ctx context.Context) (report string, err error) {
	var out strings.Builder
	err = bot.Diagnose(ctx, s.config, s.channel, &out)
	if all := out.String() + errors.Join(err, errors.ErrUnsupported).Error(); strings.Contains(all, s.config.Token) {
		s.t.Errorf("the token is in:\n%s", all)
	}
	return out.String(), err
}

type state struct {
	Identifies int
	Places     []struct {
		ID, Name, Latest string
		Archived         bool
	}
}

// wantTidy checks that no message is left, and no open thread of the doctor's.
func (s *surgery) wantTidy() state {
	s.t.Helper()
	now := ask[state](s, "GET /page/state?user="+ada, nil)
	for _, p := range now.Places {
		if p.Latest != "0" || p.Name == "Referee check" && !p.Archived {
			s.t.Errorf("%+v was left", p)
		}
	}
	return now
}

func TestASoundApplicationPassesEveryCheck(t *testing.T) {
	s := newSurgery(t)
	s.grant(needed)
	for run := 1; run <= 2; run++ {
		report, err := s.examine(t.Context())
		if err != nil || strings.Count("\n"+report, "\npass ") != 9 || !strings.Contains(report, "is archived") {
			t.Errorf("got %v, and:\n%s", err, report)
		}
		if spent := 1000 - s.wantTidy().Identifies; spent != run || s.registrations.Load() != 1 {
			t.Errorf("%d runs spent %d identifies and %d registrations", run, spent, s.registrations.Load())
		}
	}
}

func TestTheThreadIsDeletedIfThatIsAllowed(t *testing.T) {
	s := newSurgery(t)
	s.grant(needed | manageThreads)
	before := len(s.wantTidy().Places)
	if report, err := s.examine(t.Context()); err != nil || len(s.wantTidy().Places) != before {
		t.Errorf("got %v, and:\n%s", err, report)
	}
}

func TestAnotherVersionsCommandsAreLeftAlone(t *testing.T) {
	s := newSurgery(t)
	ask[any](s, "PUT "+registry, []object{{"name": "play", "description": "An older one"}})
	if report, err := s.examine(t.Context()); err != nil || !strings.Contains(report, "skip  Commands") || s.registrations.Load() != 1 {
		t.Errorf("got %v, and:\n%s", err, report)
	}
}

func TestAnEndpointSpendsNoIdentify(t *testing.T) {
	s := newSurgery(t)
	s.setEndpointURL()
	s.config.Endpoint.Listen = "127.0.0.1:0"
	if report, err := s.examine(t.Context()); err != nil || s.wantTidy().Identifies != 1000 {
		t.Errorf("got %v, and:\n%s", err, report)
	}
}

func TestStoppingHalfWayStillCleansUp(t *testing.T) {
	s := newSurgery(t)
	ctx, stop := context.WithCancel(t.Context())
	s.onCall = func(c sandbox.Call) {
		if c.Method == http.MethodPost {
			stop()
		}
	}
	if report, err := s.examine(ctx); err == nil || strings.Contains(report, "FAIL") {
		t.Errorf("got %v, and:\n%s", err, report)
	}
	s.wantTidy()
}

func TestAMessageThatCannotBeRemovedIsOwnedUpTo(t *testing.T) {
	s := newSurgery(t)
	ask[any](s, "POST /page/faults/rest", object{"route": "DELETE /channels/{channel}/messages", "status": 503, "times": 3})
	if report, err := s.examine(t.Context()); err == nil || !strings.Contains(report, "test message by hand") {
		t.Errorf("got %v, and:\n%s", err, report)
	}
}

func TestEachFaultHasItsRemedy(t *testing.T) {
	t.Parallel()
	without := func(permission uint64) func(*surgery) { return func(s *surgery) { s.grant(needed &^ permission) } }
	fault := func(where string, f object) func(*surgery) {
		return func(s *surgery) { ask[any](s, "POST /page/faults/"+where, f) }
	}
	for name, tt := range map[string]struct {
		spoil          func(*surgery)
		failed, remedy string
	}{
		"a wrong token":    {func(s *surgery) { s.config.Token = "open.sesame" }, "Token", "Reset Token"},
		"an endpoint URL":  {(*surgery).setEndpointURL, "Delivery", "Clear it"},
		"no endpoint URL":  {func(s *surgery) { s.config.Endpoint.Listen = "127.0.0.1:0" }, "Delivery", "set the URL"},
		"a wrong key":      {func(s *surgery) { s.config.Endpoint = bot.Endpoint{Listen: "127.0.0.1:0", PublicKey: "ab"} }, "Delivery", "Public Key"},
		"a refused field":  {fault("rest", object{"route": "PUT /applications", "status": 400, "field": "0.name"}), "Commands", "/play.name"},
		"refused intents":  {fault("gateway", object{"kind": "close", "code": 4014, "greetings": 1}), "Gateway", "intents"},
		"a cut gateway":    {fault("gateway", object{"kind": "cut", "greetings": 1}), "Gateway", "firewall"},
		"few identifies":   {fault("gateway", object{"kind": "spend", "code": 5}), "Gateway", "not tried"},
		"no such channel":  {func(s *surgery) { s.channel = "7" }, "Channel", "Copy Link"},
		"a direct message": {func(s *surgery) { s.channel = adasDM }, "Channel", "text channel"},
		"not on the server": {
			func(s *surgery) { ask[any](s, "PATCH /page/server", object{"hasBot": false}) }, "Channel", "oauth2/authorize",
		},
		"a locked thread": {func(s *surgery) {
			s.channel = thread
			ask[any](s, "PATCH /page/channels/"+thread, object{"locked": true})
		}, "Posting", "Unlock"},
		"no viewing":         {without(view), "Channel", "permission View Channel"},
		"no sending":         {without(send), "Posting Permissions", "permission Send Messages,"},
		"no files":           {without(attach), "Pictures Permissions", "permission Attach Files"},
		"no threads":         {without(makeThreads), "Thread Permissions", "permission Create Public Threads"},
		"silence in threads": {without(sendInThread), "Thread Permissions", "permission Send Messages in Threads"},
		"AutoMod":            {fault("rest", object{"route": "POST /channels", "status": 400, "code": 200000}), "Posting", "AutoMod"},
		"a careless proxy":   {fault("rest", object{"route": "PATCH /channels", "status": 500, "times": 3}), "Pictures", "(token)"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSurgery(t)
			tt.spoil(s)
			report, err := s.examine(t.Context())
			var failed []string
			for _, line := range regexp.MustCompile(`(?m)^FAIL +(\w+)`).FindAllStringSubmatch(report, -1) {
				failed = append(failed, line[1])
			}
			if err == nil || strings.Join(failed, " ") != tt.failed || !strings.Contains(report, tt.remedy) {
				t.Errorf("want %s to fail, with %q; got %v, and:\n%s", tt.failed, tt.remedy, err, report)
			}
			s.wantTidy()
		})
	}
}
