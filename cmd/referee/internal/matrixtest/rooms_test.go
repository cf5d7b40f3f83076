package matrixtest

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func (c *club) botIsIn(room string) bool {
	joined, _ := c.bot.Call("GET", "/joined_rooms", nil)["joined_rooms"].([]any)
	return slices.Contains(joined, any(room))
}

func (c *club) hasLeft(room string) bool {
	server, err := c.store.Server(c.t.Context(), stored(room))
	must(c.t, err)
	return !server.Left.IsZero()
}

func TestJoiningReplaysNoHistoryAndAKickEndsPlay(t *testing.T) {
	t.Parallel()
	c := newClub(t, shared(t))
	c.ada.Say(c.room, "!play poison 31")
	c.open()
	c.duel()

	c.ada.Call("POST", "/rooms/"+c.room+"/kick", Object{"user_id": c.bot.ID})
	c.await("the match to be called off", func() bool {
		play, _ := c.liveMatch(c.ada)
		return play == nil && c.hasLeft(c.room)
	})
	c.ada.Say(c.room, "!play poison 32")
	c.ada.Invite(c.room, c.bot)
	c.ada.Await("a second greeting", func() bool { return c.count("Hello!") == 2 })
	c.say(c.ada, "!play poison 33")
	c.shows("poison 33")
	if c.count("poison 31")+c.count("poison 32") > 0 || c.hasLeft(c.room) {
		t.Errorf("the bot has replayed history, or does not know that it is back:\n%s", Transcript(c.ada.History()))
	}

	c.stop()
	c.ada.Call("POST", "/rooms/"+c.room+"/kick", Object{"user_id": c.bot.ID})
	c.start()
	c.await("the bot to find that it was put out", func() bool { return c.hasLeft(c.room) })
}

func TestAClubKeepsItsTablesAndItsGamesThroughAnUpgrade(t *testing.T) {
	c := openClub(t)
	c.duel()
	c.say(c.ada, "!move 1")
	c.say(c.ben, "!move 1")
	c.say(c.ben, "!resign")
	c.shows("Rematch")
	c.say(c.ada, "!play poison 30 first:me")
	c.shows("30 children")

	// Anyone can make a room that claims to follow the club's.
	old := c.room
	impostor := c.ben.NewRoom(Object{"creation_content": Object{"predecessor": Object{"room_id": old, "event_id": "$none"}}, "invite": []string{c.bot.ID}})
	c.ben.Sees(impostor, c.bot, "Hello!")
	c.sayIn(impostor, c.ben, "!leaderboard")
	c.ben.Sees(impostor, c.bot, "Nobody is here yet")

	c.room, _ = c.ada.Call("POST", "/rooms/"+old+"/upgrade", Object{"new_version": "10"})["replacement_room"].(string)
	c.ada.Invite(c.room, c.bot)
	c.await("the bot to move", func() bool { return c.botIsIn(c.room) && !c.botIsIn(old) })
	c.restart()
	c.say(c.ada, "!leaderboard")
	c.shows("1. Ada")
	c.say(c.ada, "!move 1")
	c.shows("poison 30", "Last: 🔵 take 1")
	if c.hasLeft(old) {
		t.Error("the club is down to be deleted")
	}
}

func TestAnEncryptedRoomIsToldOnce(t *testing.T) {
	c := openClub(t)
	encryption := Object{"algorithm": "m.megolm.v1.aes-sha2"}
	encrypted := []Object{{"type": "m.room.encryption", "content": encryption}}
	room := c.ada.NewRoom(Object{"initial_state": encrypted, "invite": []string{c.bot.ID}})
	c.ada.Sees(room, c.bot, "cannot read it", "encryption turned off")
	c.restart()
	c.ada.Send(room, "m.room.encrypted", Object{"algorithm": "m.megolm.v1.aes-sha2", "ciphertext": "abc"})
	c.sayIn(room, c.ada, "!plya") // from a client that does not encrypt
	c.ada.Sees(room, c.bot, "Did you mean")
	if got := c.ada.Messages(room, c.bot); len(got) != 2 {
		t.Errorf("the room was told more than once:\n%s", Transcript(got))
	}

	chat := c.ben.NewRoom(Object{"is_direct": true, "initial_state": encrypted, "invite": []string{c.bot.ID}})
	c.ben.Sees(chat, c.bot, "cannot read it", "I have invited you")
	c.sayIn(c.directRoom(c.ben), c.ben, "!play poison 9 first:me")
	c.tells(c.ben, "9 children")

	c.ada.Call("PUT", "/rooms/"+c.room+"/state/m.room.encryption/", encryption)
	c.shows("cannot read it")
}

// The homeserver does not federate, so the proxy says that Ada is from elsewhere.
func TestInvitationsFromElsewhereNeedTheSetting(t *testing.T) {
	c := openClub(t)
	c.stop()
	c.rewrite.Store(new(func(resp *http.Response) error {
		body, err := io.ReadAll(resp.Body)
		if strings.HasSuffix(resp.Request.URL.Path, "/sync") {
			body = bytes.ReplaceAll(body, []byte(c.ada.ID), []byte(strings.Replace(c.ada.ID, "localhost", "elsewhere", 1)))
		}
		resp.Body = io.NopCloser(bytes.NewReader(body))
		return err
	}))
	c.start()
	room := c.ada.NewRoom(Object{"invite": []string{c.bot.ID}})
	c.ada.Await("the bot to decline", func() bool {
		return slices.ContainsFunc(c.ada.History(), func(e *Event) bool { return e.Room == room && e.Content.Membership == "leave" })
	})
	c.config.InvitesFrom = []string{"example.org", "elsewhere"}
	c.restart()
	c.admitBot(room)
}
