package sandbox

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

func TestGatewayCloses(t *testing.T) {
	identify := func(fields string) string { return `{"op":2,"d":{"token":"TOKEN",` + fields + `}}` }
	for _, tt := range []struct {
		name    string
		version int
		frames  []string
		code    int
	}{
		{"unknown opcode", 10, []string{`{"op":99}`}, 4001},
		{"not JSON", 10, []string{`{`}, 4002},
		{"frame too long", 10, []string{`{"op":1}` + strings.Repeat(" ", 4096)}, 4002},
		{"presence before identify", 10, []string{`{"op":3,"d":{}}`}, 4003},
		{"wrong token", 10, []string{`{"op":2,"d":{"token":"wrong","intents":0}}`}, 4004},
		{"identify twice", 10, []string{identify(`"intents":0`), identify(`"intents":0`)}, 4005},
		{"121 sends in a minute", 10, slices.Repeat([]string{`{"op":1}`}, 121), 4008},
		{"shard out of range", 10, []string{identify(`"intents":0,"shard":[2,2]`)}, 4010},
		{"old version", 5, nil, 4012},
		{"unknown intent", 10, []string{identify(`"intents":1073741824`)}, 4013},
		{"privileged intent", 9, []string{identify(`"intents":32768`)}, 4014},
	} {
		t.Run(tt.name, func(t *testing.T) {
			f := newFixture(t, Config{})
			bot := f.dial(tt.version)
			for _, frame := range tt.frames {
				bot.say(strings.ReplaceAll(frame, "TOKEN", f.Token()))
			}
			bot.wantClose(tt.code)
		})
	}
}

func TestGuildEvents(t *testing.T) {
	f := newFixture(t, Config{})
	deaf, _ := f.identify(`"intents":0`)
	bot, ready := f.identify(`"intents":1`)
	ready.want("s=1", "d.user.id="+app, "d.application.id="+app, "d.guilds.0.id="+guild)
	bot.next().want("t=GUILD_CREATE", "s=2", "d.channels.#=2", "d.threads.0.parent_id="+general)
	f.api("GET /gateway/bot", "").want("session_start_limit.remaining=998")

	f.api("POST /channels/"+puzzles+"/threads", `{"name":"Round 1","type":11}`).wantStatus(http.StatusCreated)
	bot.next().want("t=THREAD_CREATE", "d.name=Round 1", "d.type=11")
	f.send("DELETE /page/channels/"+puzzles, "")
	bot.next().want("t=CHANNEL_DELETE", "d.id="+puzzles)
	deaf.wantNothing()
}

func TestBotsTakeTurnsWithinTheirShard(t *testing.T) {
	f, whole := withBot(t)
	// The server belongs to shard 1 of 2, and DMs always to shard 0.
	even, ready := f.identify(`"intents":0,"shard":[0,2]`)
	ready.want("d.guilds.#=0")
	odd, _ := f.identify(`"intents":0,"shard":[1,2]`)
	for _, bot := range []*socket{whole, odd, whole, odd} {
		f.play()
		bot.next().want("d.guild_id=" + guild)
	}
	f.act(ada, adasDM, "command", `{"line":"/play"}`)
	even.next().want("d.channel_id=" + adasDM)
}

func TestResume(t *testing.T) {
	f := newFixture(t, Config{})
	// leave identifies, hangs up with a close code, and returns how to resume.
	leave := func(code int) string {
		bot, ready := f.identify(`"intents":1`)
		bot.next().want("s=2")
		if err := bot.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
			t.Fatal(err)
		}
		bot.wantClose(code)
		_, _ = bot.NetConn().Read(make([]byte, 1)) // returns once the gateway has let go
		return `"session_id":"` + ready.get("d.session_id") + `","seq":2`
	}

	session := leave(4000)
	f.send("DELETE /page/channels/"+thread, "")
	f.greet(6, session+"0").wantClose(4007)
	back := f.greet(6, session)
	back.next().want("t=THREAD_DELETE", "s=3")
	back.next().want("t=RESUMED")

	f.greet(6, leave(websocket.CloseNormalClosure)).next().want("op=9", "d=false")
	session = leave(4000)
	elsewhere := f.dial(10)
	elsewhere.next().want("op=10")
	elsewhere.say(`{"op":6,"d":{"token":"` + f.Token() + `",` + session + `}}`)
	elsewhere.next().want("op=9", "d=false")
	f.advance(time.Hour)
	f.greet(6, session).next().want("op=9")
}
