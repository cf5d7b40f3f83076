package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"referee/commands"
)

// board is a public reply that notes how its sending went.
func (f *fixture) board() commands.Reply {
	return commands.Reply{Mode: commands.Public, Message: hello, Sent: func(_ context.Context, id string, err error) {
		f.note("sent", err == nil, id)
	}}
}

// slowly makes every reply wait until it has been deferred.
func (f *fixture) slowly() {
	f.pace.acknowledge = 0
	reply := f.reply
	f.reply = func(ctx context.Context, r commands.Request) commands.Reply {
		soon(func() bool { return len(f.with("call POST /interactions")) >= len(f.with("handle")) })
		return reply(ctx, r)
	}
}

func TestAnAnswerSurvivesAPassingFaultAndShowsOnce(t *testing.T) {
	f := newFixture(t)
	f.answerWith(f.board())
	f.start()
	for name, fault := range passing {
		before := len(f.messages())
		f.fail(on("POST /interactions", 2, fault))
		m := f.typed("/play nim")
		f.await("sent true "+m.ID, 1)
		if added := f.messages()[before:]; len(added) != 1 || m.Content != "hello" {
			t.Errorf("%s: got %v, and the messages %v", name, m, added)
		}
	}
}

func TestAnAnswerWhoseEveryResponseIsLostIsFound(t *testing.T) {
	f := newFixture(t)
	f.answerWith(f.board())
	f.start().fail(on("POST /interactions", 3, passing["late 502"]))
	f.await("sent true "+f.typed("/play nim").ID, 1)
}

func TestASlowAnswerIsDeferredAndReachesItsAudience(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"/play nim", "/help"} { // deferred in public, and in private
		for _, mode := range []commands.Mode{commands.Private, commands.Public} {
			t.Run(fmt.Sprint(line[1:5], mode), func(t *testing.T) {
				f := newFixture(t)
				f.answerWith(commands.Reply{Mode: mode, Message: hello})
				f.slowly()
				f.start()
				for _, route := range []string{"POST /interactions", "PATCH /webhooks", "DELETE /webhooks"} {
					f.fail(on(route, 1, passing["late cut"]))
				}
				f.typed(line)
				f.await("answered command", 1)
				if got := f.messages(); len(got) != 1 || got[0].Content != "hello" || (got[0].Viewer == ada) != (mode == commands.Private) {
					t.Errorf("got %v; the journal is %q", got, f.with(""))
				}
			})
		}
	}
}

func TestASlowBoardWhoseEveryResponseIsLostShowsOnce(t *testing.T) {
	f := newFixture(t)
	board := f.board()
	board.Nonce = "7"
	f.answerWith(board)
	f.slowly()
	f.start()
	for _, route := range []string{"POST /webhooks", "POST /channels"} {
		f.fail(on(route, 3, passing["late 502"]))
	}
	page[any](f, "POST "+seat+"/command", object{"line": "/help"}) // deferred in private
	f.await("sent false", 1)

	id, err := f.courier.Post(t.Context(), general, board.Nonce, hello)
	if got := f.messages(); err != nil || len(got) != 1 || got[0].ID != id {
		t.Errorf("posting it again gave %s and %v, and left %v", id, err, got)
	}
}

func TestADeadInteractionIsReportedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		route        string
		status, code int
	}{
		{"POST /interactions", 404, 10062},
		{"POST /interactions", 400, 40060},
		{"PATCH /webhooks", 404, 10015},
		{"PATCH /webhooks", 401, 50027},
	} {
		t.Run(fmt.Sprint(tt.code), func(t *testing.T) {
			f := newFixture(t)
			f.answerWith(f.board())
			f.slowly()
			f.start().fail(object{"route": tt.route, "status": tt.status, "code": tt.code, "late": true})
			page[any](f, "POST "+seat+"/command", object{"line": "/play nim"})
			f.await("did not get through", 1)
			f.want("sent false", 1)
			f.want("rest error", 1)
			f.want("call "+tt.route, 1)
			f.want("connected false", 0)
		})
	}
}

func TestARefusedAnswerIsExplained(t *testing.T) {
	f := newFixture(t)
	f.answerWith(f.board())
	f.start()
	for code, reason := range map[int]string{
		200000: "AutoMod", 160005: "locked", 50083: "archived", 50013: "Attach Files", 50001: "View Channel",
		40005: "too large", 10008: "deleted", 50035: "code 50035", 50006: "code 50006",
	} {
		f.fail(object{"route": "POST /interactions", "status": 400, "code": code})
		if m := f.typed("/play nim"); m.Viewer != ada || !strings.Contains(m.Content, reason) {
			t.Errorf("code %d: got %v, want a private word on %q", code, m, reason)
		}
	}
	f.await("sent false", 9)
}

func TestSlowSuggestionsAreAnsweredWithNone(t *testing.T) {
	f := newFixture(t)
	f.pace.acknowledge = 10 * time.Millisecond
	f.suggest = func(context.Context) []commands.Item {
		<-t.Context().Done()
		return nil
	}
	f.start()
	got := page[struct{ Answer struct{ Outcome string } }](f, "POST "+seat+"/suggest", object{"line": "/play ni"})
	if got.Answer.Outcome != "suggested" {
		t.Errorf("got %+v", got)
	}
	f.await("answered autocomplete false", 1)
}

func TestAPanicCostsOnlyItsOwnInteraction(t *testing.T) {
	f := newFixture(t)
	f.answerWith(commands.Reply{Message: hello, Sent: func(context.Context, string, error) { panic("oops") }})
	f.start().answers()
	f.await("oops", 1)
	f.answers()
}

func TestARefusalIsCounted(t *testing.T) {
	f := newFixture(t)
	f.reply = func(_ context.Context, r commands.Request) commands.Reply {
		return commands.Reply{Message: hello, Refused: !r.Received.IsZero()}
	}
	f.start().answers()
	f.await("answered command true", 1)
}

// These are the shapes on which discordgo's own types fail or panic.
func TestAwkwardInteractionsAreRead(t *testing.T) {
	for name, tt := range map[string]struct {
		payload string
		want    map[string]string
	}{
		"a direct message": {`{"user":{"id":"7"}}`, nil},
		"a newer component": {
			`{"member":{"user":{"id":"7"}},"message":{"components":[{"type":17,"components":[{"type":10}]}]}}`, nil,
		},
		"a number being typed": {
			`{"user":{"id":"7"},"data":{"options":[{"name":"n","type":4,"value":"1x","focused":true},{"name":"m","type":4,"value":1e15}]}}`,
			map[string]string{"n": "1x", "m": "1000000000000000"},
		},
		"bots, a role and a channel": {
			`{"user":{"id":"7"},"data":{"resolved":{"users":{"2":{"bot":true}}},"options":[{"name":"a","type":6,"value":"1"},` +
				`{"name":"b","type":6,"value":"2"},{"name":"c","type":8,"value":"3"},{"name":"d","type":7,"value":"4"},{"name":"e"}]}}`,
			map[string]string{"a": commands.Self, "b": commands.OtherBot, "c": "3", "d": "4"},
		},
	} {
		var in interaction
		err := json.Unmarshal([]byte(tt.payload), &in)
		if r := in.request("1"); err != nil || r.User != "7" || !maps.Equal(r.Options, tt.want) {
			t.Errorf("%s: got %+v, %v", name, r, err)
		}
	}
}
