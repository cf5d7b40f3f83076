package sandbox

import (
	"net/http"
	"testing"
	"time"
)

const (
	reply = `{"type":4,"data":` + hello + `}`
	modal = `{"type":9,"data":{"custom_id":"form","title":"T","components":[
		{"type":1,"components":[{"type":4,"custom_id":"a","style":1,"label":"A"}]},
		{"type":18,"label":"B","component":{"type":4,"custom_id":"b","style":2,"required":false}}]}}`
)

func TestInteractionShapes(t *testing.T) {
	for _, tt := range []struct {
		name, channel, route, line string
		want                       []string
	}{
		{"in a channel", general, "command", "/play 3 opponent:@Ben", []string{
			"d.type=2", "d.context=0", "d.guild_id=" + guild, "d.member.user.id=" + ada, "d.member.user.global_name=Ada", "d.user=",
			"d.data.options.0.value=3", "d.data.options.1.value=" + ben, "d.data.resolved.users." + ben + ".global_name=Ben",
			"d.app_permissions=311385377792",
		}},
		{"naming the bot", general, "command", "/play opponent:@Referee", []string{"d.data.resolved.users." + app + ".bot=true"}},
		{"in a thread", thread, "command", "/play", []string{"d.channel.type=11", "d.channel.parent_id=" + general}},
		{"in a DM", adasDM, "command", "/play", []string{"d.context=1", "d.guild_id=", "d.member=", "d.user.id=" + ada, "d.channel.type=1"}},
		{"autocomplete", general, "suggest", "/play 1x", []string{"d.type=4", "d.data.options.0.value=1x", "d.data.options.0.focused=true"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			f, bot := withBot(t)
			f.act(ada, tt.channel, tt.route, `{"line":"`+tt.line+`"}`)
			bot.next().want("t=INTERACTION_CREATE").want(tt.want...)
		})
	}
}

func TestWhatUsersCannotDo(t *testing.T) {
	f, bot := withBot(t)
	board := f.post(general, buttons)
	f.play()
	private := f.api(bot.next().callback()+"?with_response=true", `{"type":4,"data":{"flags":64,`+buttons[1:]+`}`).
		want("interaction.response_message_ephemeral=true").get("resource.message.id")

	for _, tt := range []struct{ name, user, channel, route, body string }{
		{"press a missing button", ada, general, "press", pressOf(board, "gone")},
		{"press a disabled button", ada, general, "press", pressOf(board, "no")},
		{"press in another's private reply", ben, general, "press", pressOf(private, "go")},
		{"type in another's DM", ben, adasDM, "command", `{"line":"/play"}`},
		{"use a manager's command", ben, general, "command", `{"line":"/settings"}`},
		{"use a server's command in a DM", ada, adasDM, "command", `{"line":"/settings"}`},
		{"submit a form never opened", ada, general, "submit", `{"form":"1"}`},
	} {
		if got := <-f.act(tt.user, tt.channel, tt.route, tt.body); got.status != http.StatusBadRequest {
			t.Errorf("%s: got %d %s, want a refusal", tt.name, got.status, got.raw)
		}
	}
	bot.wantNothing()
	f.api("PATCH "+messages(general)+"/"+private, hello).want("code=10008")
	f.act(ada, general, "command", `{"line":"/settings"}`)
	bot.next().want("d.data.name=settings")
}

func TestFirstAnswer(t *testing.T) {
	f, bot := withBot(t)
	answer := f.play()
	in := bot.next()
	f.api("POST "+in.webhook(), hello).want("code=10015")
	f.api("POST /interactions/"+in.get("d.id")+"/wrong/callback", reply).want("code=10062")
	f.api(in.callback(), `{"type":7,"data":`+hello+`}`).want("code=50035", "errors.type._errors.0.code=BASE_TYPE_CHOICES")
	f.api(in.callback(), `{"type":4}`).want("code=50006")
	f.advance(3 * time.Second)
	f.api(in.callback(), reply).wantStatus(http.StatusNoContent)
	f.api(in.callback(), reply).want("code=40060")
	(<-answer).want("outcome=replied", "message.content=hello")

	f.play()
	late := bot.next()
	f.advance(3*time.Second + time.Millisecond)
	f.api(late.callback(), reply).wantStatus(http.StatusNotFound).want("code=10062")
}

func TestTokenLastsFifteenMinutes(t *testing.T) {
	f, bot := withBot(t)
	f.play()
	in := bot.next()
	f.api(in.callback(), reply)
	f.advance(15 * time.Minute)
	second := in.webhook() + "/messages/" + f.api("POST "+in.webhook(), hello).get("id")
	f.api("PATCH "+second, `{"content":"two"}`).want("content=two")
	f.api("DELETE "+second, "").wantStatus(http.StatusNoContent)
	f.api("GET "+second, "").want("code=10008")
	f.api("GET "+in.webhook()+"/messages/"+f.post(general, hello), "").want("code=10008")
	original := f.api("GET "+in.original(), "").want("content=hello", "interaction_metadata.user.id="+ada).get("id")

	f.advance(time.Millisecond)
	f.api("PATCH "+in.original(), hello).wantStatus(http.StatusUnauthorized).want("code=50027")
	f.api("PATCH "+messages(general)+"/"+original, `{"content":"later"}`).want("content=later")
}

func TestDeferredReply(t *testing.T) {
	const privately = `{"content":"done","flags":64}`
	for _, tt := range []struct {
		name, deferral string
		then           func(f *fixture, in doc)
		viewer         string
	}{
		{"privacy is fixed when deferring", `{"type":5,"data":{"flags":64}}`, func(f *fixture, in doc) {
			f.api("PATCH "+in.original(), `{"content":"done"}`)
		}, ada},
		{"a follow-up fills in a public deferral", `{"type":5}`, func(f *fixture, in doc) {
			f.api("POST "+in.webhook(), privately)
		}, ""},
		{"a deleted deferral makes way for a private follow-up", `{"type":5}`, func(f *fixture, in doc) {
			f.api("DELETE "+in.original(), "")
			f.api("POST "+in.webhook(), privately)
		}, ada},
	} {
		t.Run(tt.name, func(t *testing.T) {
			f, bot := withBot(t)
			answer := f.play()
			in := bot.next()
			f.api(in.callback(), tt.deferral)
			f.seen(ada, general).want("0.thinking=true")
			tt.then(f, in)
			(<-answer).want("outcome=replied", "message.content=done", "message.viewer="+tt.viewer)
			f.seen(ada, general).want("#=1", "0.thinking=")
		})
	}
}

func TestPressAndForm(t *testing.T) {
	f, bot := withBot(t)
	board := f.post(general, buttons, "picture")
	answer := f.act(ben, general, "press", pressOf(board, "go"))
	in := bot.next().want("d.type=3", "d.data.custom_id=go", "d.data.component_type=2", "d.message.id="+board, "d.message.attachments.#=1")
	f.api(in.callback(), modal).wantStatus(http.StatusNoContent)
	form := (<-answer).want("form.inputs.1.label=B").get("form.id")

	(<-f.act(ben, general, "submit", `{"form":"`+form+`","values":["",""]}`)).wantStatus(http.StatusBadRequest)
	(<-f.act(ada, general, "submit", `{"form":"`+form+`","values":["x",""]}`)).wantStatus(http.StatusBadRequest)
	answer = f.act(ben, general, "submit", `{"form":"`+form+`","values":["x",""]}`)
	in = bot.next().want("d.type=5", "d.message.id="+board, "d.data.components.0.components.0.value=x", "d.data.components.1.component.custom_id=b")
	f.api(in.callback(), modal).want("code=50035")
	f.api(in.callback(), `{"type":7,"data":{"components":[]}}`)
	(<-answer).want("outcome=updated", "message.content=board", "message.rows.#=0", "message.files.#=1")
}

func TestNoBot(t *testing.T) {
	f := newFixture(t, Config{})
	f.api("PUT /applications/"+app+"/commands", commands)
	(<-f.play()).want("outcome=offline")
}
