package bot

import (
	"errors"
	"strings"
	"testing"

	"referee/commands"
)

// helpIn has Ada type /help in a channel, and returns the answer's text.
func (f *fixture) helpIn(channel string) string {
	f.t.Helper()
	route := "POST /page/users/" + ada + "/channels/" + channel + "/command?patience=30s"
	return page[outcome](f, route, object{"line": "/help"}).Message.Content
}

func TestAPrivateThreadIsToldHowToLetTheBotIn(t *testing.T) {
	f := newFixture(t).start()
	private := page[identified](f, "POST /page/channels/"+general+"/private-threads", object{"name": "ours"}).ID
	for range 3 {
		if got := f.helpIn(private); !strings.Contains(got, "To let me in") {
			t.Errorf("got %q", got)
		}
	}
	f.want("call GET /channels", 1)

	page[any](f, "PUT /page/channels/"+private+"/bot", nil)
	for _, channel := range []string{private, private, thread, general} {
		if got := f.helpIn(channel); got != "hello" {
			t.Errorf("got %q", got)
		}
	}
	f.want("call GET /channels", 2)
}

func TestAChannelThatRefusesABoardIsToldUntilOneGetsThrough(t *testing.T) {
	f := newFixture(t).start()
	f.fail(object{"route": "POST /channels", "status": 403, "code": 50001})
	if _, err := f.courier.Post(t.Context(), general, "n", hello); !errors.Is(err, commands.ErrRefused) {
		t.Fatalf("got %v", err)
	}
	if got := f.helpIn(general); !strings.Contains(got, "**View Channel**") {
		t.Errorf("got %q", got)
	}
	_, err := f.courier.Post(t.Context(), general, "n", hello)
	f.must(err)
	f.answers()
}
