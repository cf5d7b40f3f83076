package bot

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"referee/commands"
)

func TestInvite(t *testing.T) {
	f := newFixture(t)
	link, err := Invite(t.Context(), Config{Token: f.config.Token, APIURL: f.config.APIURL})
	if want := "client_id=1000000000000000001&scope=bot+applications.commands&permissions=309237697536"; err != nil || !strings.HasSuffix(link, want) {
		t.Errorf("got %q, %v", link, err)
	}
	for _, token := range []string{"wrong", "", "two\nlines", "né"} {
		if _, err := Invite(t.Context(), Config{Token: token, APIURL: f.config.APIURL}); !errors.Is(err, ErrBadToken) {
			t.Errorf("token %q: got %v", token, err)
		}
	}
	if n := f.identifies(); n != 0 {
		t.Errorf("it identified %d times", n)
	}
}

func TestImpossibleShardsAreRefused(t *testing.T) {
	for _, c := range []Config{{Shard: 1}, {Shard: 2, Shards: 2}, {Shard: -1, Shards: 2}, {Shards: -1}, {Shards: 2, Endpoint: Endpoint{Listen: "127.0.0.1:0"}}} {
		if err := c.check(); err == nil {
			t.Errorf("%+v passed", c)
		}
	}
}

func TestATokenThatIsResetStopsTheBot(t *testing.T) {
	f := newFixture(t).start()
	f.fail(object{"route": "POST /channels", "status": http.StatusUnauthorized})
	if _, err := f.courier.Post(t.Context(), general, "n", hello); err == nil || errors.Is(err, commands.ErrRefused) {
		t.Errorf("the post, which should be tried again under the new token, gave %v", err)
	}
	if err := f.stopped(); !errors.Is(err, ErrBadToken) {
		t.Errorf("it stopped with %v", err)
	}
}

func TestCommandsAreRegisteredOnlyWhenTheyHaveChanged(t *testing.T) {
	f := newFixture(t).start().start()
	f.want("call PUT", 1)

	stale := ourCommands()
	stale[0].Options[0].Description = "What an older version said"
	f.must(f.courier.do(t.Context(), call{method: http.MethodPut, path: registry, body: stale}))
	f.start().want("call PUT", 3)
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	f := newFixture(t)
	f.reply = func(context.Context, commands.Request) commands.Reply {
		f.stop()
		soon(func() bool { return len(f.with("connected false")) > 0 })
		return commands.Reply{Message: hello}
	}
	f.start().answers()
	f.must(f.stopped())
}
