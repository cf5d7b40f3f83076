package sandbox

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestRefusals(t *testing.T) {
	const view, send = 1024, 2048
	grant := func(channel string, bits int) [2]string {
		return [2]string{"PATCH /page/channels/" + channel, fmt.Sprintf(`{"permissions":"%d"}`, bits)}
	}
	var nothing [2]string
	post, threads := "POST "+messages(general), "POST /channels/"+general+"/threads"
	for _, tt := range []struct {
		name       string
		setUp      [2]string
		call, body string
		files      []string
		code       string
	}{
		{"unknown route", nothing, "GET /nowhere", "", nil, "0"},
		{"another application", nothing, "GET /applications/1/commands", "", nil, "10002"},
		{"deleted channel", [2]string{"DELETE /page/channels/" + general}, post, hello, nil, "10003"},
		{"unknown message", nothing, "PATCH " + messages(general) + "/1", hello, nil, "10008"},
		{"file too large", nothing, post, hello, []string{strings.Repeat("x", 10<<20+1)}, "40005"},
		{"hidden channel", grant(general, send), post, hello, nil, "50001"},
		{"thread of a hidden channel", grant(general, 0), "POST " + messages(thread), hello, nil, "50001"},
		{"blank message", nothing, post, `{"content":" "}`, nil, "50006"},
		{"closed DMs", [2]string{"PATCH /page/users/" + ada, `{"dmsClosed":true}`}, "POST " + messages(adasDM), hello, nil, "50007"},
		{"may not send", grant(general, view), post, hello, nil, "50013"},
		{"may not attach", grant(general, view|send), post, hello, []string{"x"}, "50013"},
		{"may not send in threads", grant(general, view|send), "POST " + messages(thread), hello, nil, "50013"},
		{"may not start threads", grant(general, view|send), threads, `{"name":"a","type":11}`, nil, "50013"},
		{"thread private by default", nothing, threads, `{"name":"a"}`, nil, "50013"},
		{"thread in a thread", nothing, "POST /channels/" + thread + "/threads", `{"name":"a","type":11}`, nil, "50024"},
		{"DM to nobody", nothing, "POST /users/@me/channels", `{"recipient_id":"1"}`, nil, "50033"},
		{"eleven files", nothing, post, hello, slices.Repeat([]string{"x"}, 11), "50035"},
		{"attachment without an upload", nothing, post, `{"attachments":[{"id":0}]}`, nil, "50035"},
		{"reply to nothing", nothing, post, `{"content":"a","message_reference":{"message_id":"1"}}`, nil, "50035"},
		{"broken JSON", nothing, post, `{`, nil, "50109"},
		{"reply without history", grant(general, view|send), post, `{"content":"a","message_reference":{"message_id":"1"}}`, nil, "160002"},
		{"locked thread", [2]string{"PATCH /page/channels/" + thread, `{"locked":true}`}, "POST " + messages(thread), hello, nil, "160005"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			f := newFixture(t, Config{})
			if tt.setUp != nothing {
				f.send(tt.setUp[0], tt.setUp[1]).wantStatus(http.StatusOK)
			}
			f.api(tt.call, tt.body, tt.files...).want("code=" + tt.code)
		})
	}
}

func TestArchivedThread(t *testing.T) {
	f := newFixture(t, Config{})
	edit := "PATCH " + messages(thread) + "/" + f.post(thread, hello)
	f.send("PATCH /page/channels/"+thread, `{"archived":true}`)
	f.api(edit, hello).want("code=50083")
	f.post(thread, hello)
	f.api(edit, hello).wantStatus(http.StatusOK)
}

func TestPings(t *testing.T) {
	const both = `"content":"<@` + ben + `> <@` + ada + `>"`
	for _, tt := range []struct{ name, channel, fields, pinged string }{
		{"all by default", general, both, "[" + ada + " " + ben + "]"},
		{"none parsed", general, both + `,"allowed_mentions":{"parse":[]}`, ""},
		{"one listed", general, both + `,"allowed_mentions":{"users":["` + ben + `"]}`, "[" + ben + "]"},
		{"listed but not mentioned", general, `"content":"hi","allowed_mentions":{"users":["` + ben + `"]}`, ""},
		{"set as code", general, "\"content\":\"`<@" + ben + ">`\"", ""},
		{"absent from the DM", adasDM, both, "[" + ada + "]"},
		{"everyone", adasDM, `"content":"@everyone"`, "[" + ada + "]"},
		{"everyone not parsed", general, `"content":"@everyone","allowed_mentions":{"parse":["users"]}`, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			f := newFixture(t, Config{})
			id := f.post(tt.channel, "{"+tt.fields+"}")
			f.seen(ada, tt.channel).want("0.pinged="+tt.pinged, "0.notified="+tt.pinged)
			f.api("PATCH "+messages(tt.channel)+"/"+id, `{"content":"<@`+ada+`>"}`)
			f.seen(ada, tt.channel).want("0.pinged=["+ada+"]", "0.notified="+tt.pinged)
		})
	}
}

// inBothModes runs a test in memory and on disk.
func inBothModes(t *testing.T, test func(*fixture)) {
	t.Run("memory", func(t *testing.T) { test(newFixture(t, Config{})) })
	t.Run("disk", func(t *testing.T) { test(newFixture(t, Config{Dir: t.TempDir()})) })
}

func TestAttachments(t *testing.T) {
	inBothModes(t, func(f *fixture) {
		wantFile := func(m doc, i string, status int) {
			f.t.Helper()
			f.send("GET "+strings.TrimPrefix(m.get("attachments."+i+".url"), f.URL()), "").wantStatus(status)
		}
		path := messages(general) + "/" + f.post(general, hello, "one")
		piled := f.api("PATCH "+path, `{}`, "two").want("attachments.#=2", "content=hello")
		listing := `{"attachments":[{"id":"` + piled.get("attachments.1.id") + `"},{"id":0,"filename":"b.txt","description":"alt"}]}`
		replaced := f.api("PATCH "+path, listing, "three").
			want("attachments.#=2", "attachments.1.filename=b.txt", "attachments.1.description=alt", "attachments.1.size=5")
		wantFile(piled, "0", http.StatusNotFound)
		wantFile(piled, "1", http.StatusOK)
		f.api("PATCH "+path, `{"content":null,"attachments":[]}`).want("code=50006")

		f.api("DELETE "+path, "").wantStatus(http.StatusNoContent)
		wantFile(replaced, "1", http.StatusNotFound)
		inThread := f.api("POST "+messages(thread), hello, "four")
		f.send("DELETE /page/channels/"+general, "").wantStatus(http.StatusOK)
		wantFile(inThread, "0", http.StatusNotFound)
	})
}

func TestNewestMessages(t *testing.T) {
	inBothModes(t, func(f *fixture) {
		ids := []string{f.post(general, hello), f.post(general, hello), f.post(general, hello)}
		f.post(puzzles, hello)
		f.send("GET /page/users/"+ada+messages(general)+"?limit=2", "").want("#=2", "0.id="+ids[1], "1.id="+ids[2])
		f.send("GET /page/state?user="+ada, "").want("places.#=4", "places.0.latest="+ids[2])
	})
}

func TestNonce(t *testing.T) {
	f := newFixture(t, Config{})
	const once = `{"content":"a","nonce":7,"enforce_nonce":true}`
	first := f.post(general, once)
	f.advance(time.Minute)
	f.api("POST "+messages(general), once).want("id=" + first)
	f.seen(ada, general).want("#=1")
	f.post(general, `{"content":"a","nonce":7}`)
	f.advance(10 * time.Minute)
	f.post(general, once)
	f.seen(ada, general).want("#=3")
}

func TestGlobalRateLimit(t *testing.T) {
	f, bot := withBot(t)
	f.advance(time.Second)
	for range 50 {
		f.api("GET /users/@me", "").wantStatus(http.StatusOK)
	}
	f.advance(750 * time.Millisecond)
	f.api("GET /users/@me", "").wantStatus(http.StatusTooManyRequests).want("global=true", "retry_after=0.251")
	f.play()
	f.api(bot.next().callback(), reply).wantStatus(http.StatusNoContent)
	f.advance(251 * time.Millisecond)
	f.api("GET /users/@me", "").want("id=" + app)
}

func TestRegistering(t *testing.T) {
	f := newFixture(t, Config{})
	const route = " /applications/" + app + "/commands"
	hundred := func(prefix string) string {
		var list []string
		for i := range 100 {
			list = append(list, fmt.Sprintf(`{"name":"%s%d","description":"d"}`, prefix, i))
		}
		return "[" + strings.Join(list, ",") + "]"
	}
	id := f.api("PUT"+route, hundred("a")).get("0.id")
	f.api("PUT"+route, hundred("a")).want("0.id=" + id)
	f.api("PUT"+route, hundred("b")).want("#=100")
	f.api("PUT"+route, commands).want("code=30034")
	f.api("GET"+route, "").want("0.name=b0")
}

func TestLookUps(t *testing.T) {
	f := newFixture(t, Config{})
	f.api("GET /applications/@me", "").want("id="+app, "bot.bot=true")
	f.api("POST /users/@me/channels", `{"recipient_id":"`+ada+`"}`).want("id="+adasDM, "recipients.0.id="+ada)
	first := f.post(general, hello)
	fetch := "GET " + messages(general) + "/" + f.post(general, `{"content":"a","message_reference":{"message_id":"`+first+`"}}`)
	f.api(fetch, "").want("content=a", "message_reference.message_id="+first)
	f.send("PATCH /page/channels/"+general, `{"permissions":"1024"}`)
	f.api(fetch, "").want("code=50013")
}

func TestEditsToOldMessagesAreLimited(t *testing.T) {
	f := newFixture(t, Config{})
	edit := "PATCH " + messages(general) + "/" + f.post(general, hello)
	f.advance(61 * time.Minute)
	for range 3 {
		f.api(edit, hello).wantStatus(http.StatusOK)
	}
	f.api(edit, hello).wantStatus(http.StatusTooManyRequests).want("code=30046", "retry_after=10")
	f.api("PATCH "+messages(general)+"/"+f.post(general, hello), hello).wantStatus(http.StatusOK)
}

func TestAPrivateThreadShutsTheBotOutUntilItIsLetIn(t *testing.T) {
	f := newFixture(t, Config{})
	bot, _ := f.identify(`"intents":1`)
	bot.next().want("t=GUILD_CREATE")
	private := f.send("POST /page/channels/"+general+"/private-threads", `{"name":"ours"}`).get("id")
	f.api("POST "+messages(private), hello).want("code=50001")
	f.api("GET /channels/"+private, "").want("code=50001")
	f.send("PUT /page/channels/"+private+"/bot", "")
	bot.next().want("t=THREAD_CREATE", "d.type=12")
	f.post(private, hello)
}
