package matrixtest

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/commands"
	"referee/store"
)

func commandNames() (names []string) {
	for _, c := range commands.Commands() {
		names = append(names, c.Name)
	}
	return names
}

func TestOrdinaryTalkIsNotAnsweredLoggedOrStored(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play coins 10 first:me")
	board := c.shows("10 coins")
	const word = "zanzibar"
	talk := c.ben.Say(c.room, "I like "+word)
	for _, text := range []string{"2", "!", "!!! " + word, "! " + word, "play poison", "so !play " + word} {
		c.ada.Say(c.room, text)
	}
	c.ben.Reply(board, "good luck in "+word)
	c.ben.React(board, "👍")
	c.ada.Reply(&Event{ID: talk, Room: c.room, Sender: c.ben.ID, Content: Content{Body: "!play " + word}}, "2")
	c.ben.Send(c.room, "m.room.message", Object{"msgtype": "m.notice", "body": "!play poison"})
	c.ben.Send(c.room, "m.room.message", Object{"msgtype": "m.text", "body": "", "m.mentions": Object{}, "format": 7})
	c.say(c.ben, "!plya")
	c.say(c.ada, "!hlep")
	c.shows("Did you mean !play?")
	c.shows("Did you mean !help?")
	c.stop()

	if n := c.count(); n != 4 || c.answers.Load() != 3 {
		t.Errorf("the bot has answered talk:\n%s", Transcript(c.ada.History()))
	}
	if strings.Contains(c.logged.String(), word) || strings.Contains(c.dump(), word) {
		t.Error("talk has been logged or stored")
	}
}

func TestEditsAndRedactionsOfCommandsChangeNothing(t *testing.T) {
	c := openClub(t)
	c.duel()
	move := c.say(c.ada, "!move 1")
	c.shows("9 coins")
	c.ada.Send(c.room, "m.room.message", Object{
		"msgtype": "m.text", "body": "!resign", "m.new_content": Object{"msgtype": "m.text", "body": "!resign"},
		"m.relates_to": Object{"rel_type": "m.replace", "event_id": move},
	})
	c.ada.Call("PUT", "/rooms/"+c.room+"/redact/"+move+"/1", Object{})
	c.say(c.ben, "!move 2")
	c.say(c.ada, "!move 2")
	c.shows("5 coins", "Ben, your turn")
}

func TestOnlyPlayersArePingedAndNamesStayText(t *testing.T) {
	c := openClub(t)
	rename := func(u *User, name string) {
		u.Call("PUT", "/rooms/"+c.room+"/state/m.room.member/"+u.ID, Object{"membership": "join", "displayname": name})
	}
	cleo := c.server.Register(t, "Coins") // a bystander, whose name is a word in the challenge
	c.ada.Invite(c.room, cleo)
	cleo.Accept()
	rename(c.ada, "@room <b>**A**</b>")
	c.answered(func() string {
		return c.ada.Send(c.room, "m.room.message", Object{
			"msgtype": "m.text", "body": "!play coins 2 first:me vs Ben", "format": "org.matrix.custom.html",
			"formatted_body": `!play coins 2 first:me vs <a href="https://matrix.to/#/` + c.ben.ID + `">Ben</a>`,
		})
	})
	challenge := c.shows("challenges Ben")
	if got := challenge.Content; got.Type != "m.text" || !slices.Equal(got.Mentions.Users, []string{c.ben.ID}) {
		t.Errorf("the challenge is an %s for %v; want it to alert Ben", got.Type, got.Mentions)
	}
	c.tap(c.ben, challenge, "Accept")
	c.say(c.ada, "!move 2")
	c.say(c.ben, "!leaderboard")
	c.say(c.ben, "!play <img src=x> @room")
	c.shows("Leaderboard", "<b>**A**</b>")
	c.catchUp(c.ada, c.room)

	// These are what a server looks for, if it ignores m.mentions. A notice never pings.
	bystander := regexp.MustCompile(`(?i)\bcoins\b`)
	for _, e := range c.ada.History() {
		m := e.Content
		switch {
		case e.Sender != c.bot.ID || m.Type == "":
		case m.Mentions == nil || m.Mentions.Room || slices.Contains(m.Mentions.Users, cleo.ID):
			t.Errorf("%q mentions %+v", m.Body, m.Mentions)
		case strings.Contains(m.Body+m.HTML, "@room"), m.Type != "m.notice" && bystander.MatchString(m.Body):
			t.Errorf("%q would ping bystanders", m.Body)
		case strings.Contains(m.HTML, "<b>"), strings.Contains(m.HTML, "<img"), strings.Contains(m.HTML, "<strong>A<"):
			t.Errorf("a user's text has become markup: %s", m.HTML)
		}
	}
}

func TestPowerLevelsDecideWhoManagesAndWhoTeaches(t *testing.T) {
	c := openClub(t)
	promote := func(level int) {
		powers := c.ada.Call("GET", "/rooms/"+c.room+"/state/m.room.power_levels/", nil)
		powers["users"] = Object{c.ada.ID: 100, c.ben.ID: level}
		c.ada.Call("PUT", "/rooms/"+c.room+"/state/m.room.power_levels/", powers)
	}
	c.say(c.ada, "!settings teachers:20")
	c.tells(c.ada, "power level 20")
	promote(19)
	c.say(c.ben, "!lesson poison")
	c.shows("power level 20")
	promote(25)
	c.say(c.ben, "!lesson poison")
	c.shows("Lesson", "Join")
	c.say(c.ben, "!settings ratings:off")
	c.shows("settings takes the Moderator permission")
	promote(50)
	c.say(c.ben, "!settings ratings:off")
	c.tells(c.ben, "Ratings: off")

	other := c.ada.NewRoom(Object{})
	c.admitBot(other)
	c.sayIn(other, c.ada, "!settings")
	c.ada.Await("the other club's settings", func() bool {
		panels := c.ada.Messages(c.direct[c.ada], c.bot)
		return len(panels) == 2 && panels[1].Says("Ratings: on")
	})
}

// dump returns all that is in the store, as text.
func (c *club) dump() string {
	var all bytes.Buffer
	must(c.t, c.store.Verify(c.t.Context(), func(doc store.Document) error { return json.NewEncoder(&all).Encode(doc) }))
	return all.String()
}
