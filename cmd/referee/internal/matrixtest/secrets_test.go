package matrixtest

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestFleetsStaySecretWhenSomebodyEntersTheDirectRoom(t *testing.T) {
	c := openClub(t)
	// Ada opens the direct room herself, so she can invite others to it.
	first := c.ada.NewRoom(Object{"is_direct": true, "invite": []string{c.bot.ID}})
	c.ada.Sees(first, c.bot, "Hello!")
	c.say(c.ada, "!play sonar players=2 opponent:@Ben first:me")
	c.tap(c.ben, c.shows("Accept"), "Accept")
	c.reply(c.ada, c.ada.Sees(first, c.bot, "Triangle"), "place triangle (1,1) (5,1) (1,4)")
	c.ada.Await("her ship", func() bool {
		return slices.ContainsFunc(c.ada.Messages(first, c.bot), func(e *Event) bool { return e.Says("(5,1)") })
	})
	c.tap(c.ben, c.tells(c.ben, "Random"), "Random")
	c.sayIn(c.direct[c.ben], c.ben, "!move ready")
	c.shows("Last:", "ready")

	// An invitation is enough, before it is taken up.
	cleo := c.server.Register(t, "Cleo")
	c.ada.Invite(first, cleo)
	c.sayIn(first, c.ada, "!move place rectangle (4,5) (8,5) (8,8) (4,8)")
	c.ada.Sees(first, c.bot, "no longer one that only you and I can read")
	c.tells(c.ada, "Only you can see this")
	c.say(c.ada, "!hint")
	c.tells(c.ada, "Hint 1 of 3")
	if !slices.ContainsFunc(c.ada.Messages(c.direct[c.ada], c.bot), func(e *Event) bool { return e.Says("(8,8)") }) {
		t.Error("the new room does not show the new ship")
	}
	for _, e := range c.ada.History() {
		if e.Room == first && e.Sender == c.bot.ID && (e.Says("(8,8)") || e.Says("Hint 1 of 3")) {
			t.Errorf("the room with Cleo in it was sent %q", e.Content.Body)
		}
	}
	c.hides(c.ben, "triangle (1,1) (5,1) (1,4)", "rectangle (4,5) (8,5) (8,8) (4,8)", "Hint 1 of 3")
}

func TestTheBotsOwnDirectRoomCannotBeOpenedUp(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!puzzle")
	room := c.tells(c.ada, "Puzzle").Room
	for path, body := range map[string]Object{
		"/state/m.room.join_rules/":         {"join_rule": "public"},
		"/state/m.room.history_visibility/": {"history_visibility": "world_readable"},
		"/state/m.room.encryption/":         {"algorithm": "m.megolm.v1.aes-sha2"},
	} {
		if status := c.ada.Try("PUT", "/rooms/"+room+path, body, new(Object)); status != http.StatusForbidden {
			t.Errorf("%s gave %d", path, status)
		}
	}
	if status := c.ada.Try("POST", "/rooms/"+room+"/invite", Object{"user_id": c.ben.ID}, new(Object)); status == http.StatusOK {
		t.Error("Ada can invite Ben")
	}

	// Having left, she gets another when she next asks for something private.
	c.ada.Call("POST", "/rooms/"+room+"/leave", Object{})
	delete(c.direct, c.ada)
	c.restart()
	c.say(c.ada, "!settings")
	if c.tells(c.ada, "Your settings").Room == room {
		t.Error("she was answered in the room that she left")
	}
	c.hides(c.ben, "Puzzle", "Your settings")
}

func TestARoomThatOthersCouldReadGetsNoSecrets(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play coins 10 first:me")
	for _, state := range []Object{
		{"type": "m.room.join_rules", "content": Object{"join_rule": "public"}},
		{"type": "m.room.history_visibility", "content": Object{"history_visibility": "world_readable"}},
	} {
		open := c.ada.NewRoom(Object{"is_direct": true, "invite": []string{c.bot.ID}, "initial_state": []Object{state}})
		c.ada.Sees(open, c.bot, "Hello!")
		c.say(c.ada, "!hint")
		c.ada.Sees(open, c.bot, "I am leaving it")
		c.tells(c.ada, "Hint")
		if n := len(c.ada.Messages(open, c.bot)); n != 2 {
			t.Errorf("with %v, the room got %d messages", state, n)
		}
	}
}

func TestOpenBoardSendsItsLinkDirectly(t *testing.T) {
	t.Parallel()
	c := newClub(t, shared(t))
	c.webURL = "https://games.example"
	c.open()
	c.reply(c.ada, c.duel(), "Open board")
	if link := c.tells(c.ada, c.webURL+"/open/"); !strings.Contains(link.Content.HTML, `<a href="`+c.webURL+"/open/") {
		t.Errorf("there is no link to tap in %s", link.Content.HTML)
	}
	c.hides(c.ben, c.webURL)
}
