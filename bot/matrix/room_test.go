package matrix

import (
	"encoding/json"
	"testing"

	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/commands"
)

// These are the cases that the tests against Dendrite cannot make.

func roomWith(t *testing.T, state string) *room {
	t.Helper()
	var events []*event.Event
	if err := json.Unmarshal([]byte("["+state+"]"), &events); err != nil {
		t.Fatal(err)
	}
	return newRoom("!a:b", events)
}

func TestTheCreatorsOfARoomOfVersion12ManageIt(t *testing.T) {
	r := roomWith(t, `{"type": "m.room.create", "state_key": "", "sender": "@a:b", "content": {"room_version": "12", "additional_creators": ["@c:b"]}},
		{"type": "m.room.power_levels", "state_key": "", "content": {"users": {"@d:b": 49}}}`)
	for user, want := range map[id.UserID]bool{"@a:b": true, "@c:b": true, "@d:b": false} {
		if got, _ := r.rightsOf(user); got != want {
			t.Errorf("%s manages: %t; want %t", user, got, want)
		}
	}
}

func TestAnInvitationByEmailExposesARoom(t *testing.T) {
	for content, want := range map[string]bool{`{"display_name": "a...@b..."}`: true, `{}`: false} {
		if got := roomWith(t, `{"type": "m.room.third_party_invite", "state_key": "x", "content": `+content+`}`).exposed; got != want {
			t.Errorf("with %s, exposed is %t", content, got)
		}
	}
}

func TestANameFindsOneMemberOrNone(t *testing.T) {
	r := &room{members: map[id.UserID]string{"@bot:b": "Referee", "@ben:b": "Ben", "@x:b": "Ben", "@cleo:b": "@ben:b"}}
	for typed, want := range map[string]string{"@ben:b": "@ben:b", "Ben": "", "@Cleo:": "@cleo:b", "referee": commands.Self, "@": "", "@ada:b": ""} {
		if got, wrong := (roomNames{room: r, self: "@bot:b"}).User(typed); got != want || wrong.IsZero() == (want == "") {
			t.Errorf("%q is %q (%s); want %q", typed, got, wrong, want)
		}
	}
	if got := r.mention("@x:b").Words; got != "Ben (@x:b)" {
		t.Errorf("the second Ben is called %q", got)
	}
}

func TestWhatAUserTyped(t *testing.T) {
	for content, want := range map[string]string{
		`{"body": "> <@a:b> x\n> y\n\n2", "m.relates_to": {"m.in_reply_to": {"event_id": "$1"}}}`: "2",
		`{"body": "> !play nim"}`: "> !play nim",
		`{"body": "!move 2*3*4", "format": "org.matrix.custom.html", "formatted_body": "!move 2<em>3</em>4"}`:                                     "!move 2*3*4",
		`{"body": "!play a<b Ben", "format": "org.matrix.custom.html", "formatted_body": "<p>!play a&lt;b <a href='matrix:u/ben:b'>Ben</a></p>"}`: "!play a<b @ben:b",
		`{"body": "!play Ben", "format": "org.matrix.custom.html", "formatted_body": "!play <a href=\"https://matrix.to/#/%40ben%3Ab\">Ben</a>"}`: "!play @ben:b",
		`{"body": 7, "m.relates_to": "odd"}`: "",
	} {
		if got := textOf(contentOf[event.MessageEventContent](&event.Content{VeryRaw: []byte(content)})); got != want {
			t.Errorf("%s reads as %q; want %q", content, got, want)
		}
	}
}
