package matrixtest

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

// liveMatch returns a user's one live match as the store has it, or nil.
func (c *club) liveMatch(u *User) (*match.Match, rules.Seat) {
	live, err := c.store.Live(c.t.Context(), stored(u.ID))
	if must(c.t, err); len(live) == 0 {
		return nil, 0
	}
	m, err := c.store.Match(c.t.Context(), live[0].Match)
	must(c.t, err)
	play, err := match.Replay(catalogue.Games(), *m.Record)
	must(c.t, err)
	return play, rules.Seat(slices.Index(m.Players, stored(u.ID)))
}

// playOut types a user's moves in a room until their match is over.
func (c *club) playOut(u *User, room string) {
	c.t.Helper()
	budget := rules.Budget{Nodes: 2000, Bytes: 8 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
	for last := -1; ; {
		var play *match.Match
		var seat rules.Seat
		c.await("the referee to move", func() bool {
			play, seat = c.liveMatch(u)
			return play == nil || play.Over() || play.Awaits(seat)
		})
		if play == nil || play.Over() {
			return
		}
		made := len(play.Record().Actions)
		if made == last {
			c.catchUp(u, room)
			c.t.Fatalf("a move was not played:\n%s", Transcript(u.History()))
		}
		last = made
		c.sayIn(room, u, "!move "+string(play.View(seat).Choose(c.t.Context(), rules.Expert, budget)))
	}
}

// smallest returns the first setup of a game's course, which is its shortest.
func smallest(game *rules.Game) string {
	if len(game.Course) > 0 {
		if setup, err := catalogue.Games().ParseSetup(game.Name + " " + strings.TrimPrefix(game.Course[0], game.Name)); err == nil {
			return setup.Short()
		}
	}
	return game.FeaturedSetup().Short()
}

func TestEveryGameIsPlayedToItsEndByTyping(t *testing.T) {
	c := openClub(t)
	c.intercept.Store(new(func(w http.ResponseWriter, r *http.Request) bool { // nobody taps here, and reactions are half the work
		isReaction := strings.Contains(r.URL.Path, "/m.reaction/")
		if isReaction {
			w.WriteHeader(http.StatusForbidden)
		}
		return isReaction
	}))
	for _, game := range catalogue.Games() {
		before := c.count("Rematch")
		c.say(c.ada, "!play "+smallest(game)+" level:easy")
		if play, _ := c.liveMatch(c.ada); play == nil {
			c.catchUp(c.ada, c.room)
			t.Fatalf("%s did not start:\n%s", game.Name, Transcript(c.ada.History()))
		}
		c.playOut(c.ada, c.room)
		c.ada.Await("only the last board of "+game.Name, func() bool { return c.count("Rematch") == before+1 && c.count() == before+2 })
	}
	for _, e := range c.ada.Messages(c.room, c.bot) {
		if picture := e.Content; picture.URL != "" && (picture.Type != "m.image" || len(picture.Body) < 20 || picture.Info.W == 0) {
			t.Errorf("a picture lacks its description or its size: %+v", picture)
		}
	}
}

func TestABoardTakesTapsCodesAndRepliesAndOnlyTheLatestStays(t *testing.T) {
	c := openClub(t)
	first := c.duel()
	c.tap(c.ada, first, "1\ufe0f\u20e3")
	c.reply(c.ben, c.shows("9 coins", "Ben, your turn"), "take 2")
	c.shows("7 coins")
	c.reply(c.ada, first, "2")
	c.shows("nothing was played")
	c.say(c.ada, "!1")
	board := c.shows("6 coins")

	// After a restart, the bot finds the same board from its picture.
	c.restart()
	messages := c.ada.Messages(c.room, c.bot)
	c.reply(c.ben, messages[slices.Index(messages, board)-1], "1")
	c.shows("5 coins")
	c.say(c.ada, "!board")
	c.say(c.ada, "!move 1")
	c.shows("4 coins")
	c.ada.Await("one board with one picture", func() bool {
		return c.count("coins 10") == 1 && len(c.ada.Messages(c.room, c.bot))-c.count() == 1
	})
	if c.ben.Sync(0); len(c.ada.Invitations)+len(c.ben.Invitations) > 0 {
		t.Error("a game with no secrets opened a direct room")
	}
}

func TestAReplyAndACodeGoToTheRightGame(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play poison 30 first:me")
	older := c.shows("30 children")
	c.say(c.ada, "!play coins 20 first:me")
	c.say(c.ben, "!play poison 50 first:me")
	c.say(c.ben, "!help")
	c.shows("All games")
	c.say(c.ada, "!1")
	c.shows("coins 20", "Last: 🔵 take 1")
	c.reply(c.ada, older, "!move 3")
	c.shows("poison 30", "Last: 🔵 take 3")
	c.ada.Await("Ben's board to stand as it was", func() bool { return c.count("50 children") == 1 })
}

func TestAMoveOfSeveralStepsKeepsToOneBoard(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play nim 3 5 7 first:me")
	c.tap(c.ada, c.shows("Which pile"), "B")
	draft := c.shows("Back")
	c.restart()
	c.tap(c.ada, draft, "2\ufe0f\u20e3")
	c.shows("Last: 🔵")
	c.ada.Await("one board", func() bool { return c.count("nim 3 5 7") == 1 })
}

func TestALesson(t *testing.T) {
	c := openClub(t)
	c.say(c.ben, "!lesson poison 6; poison 10")
	c.ada.Await("a refusal", func() bool { return c.count() == 2 })
	c.say(c.ada, "!lesson poison 6; poison 10")
	c.tap(c.ben, c.shows("Lesson", "Join"), "Join")
	c.tap(c.ben, c.shows("I start"), "I start")
	c.shows("6 children", "Ben, your turn")
	c.playOut(c.ben, c.room)
	c.shows("Ben", "wins")

	notice := c.shows("Lesson", "1 pupil")
	c.reply(c.ada, notice, "Teacher's view")
	c.tells(c.ada, "Ben")
	c.reply(c.ada, notice, "Next step")
	c.shows("poison 10", "Ben")
	c.ada.Await("one notice", func() bool { return c.count("1 pupil") == 1 })
}

func TestEveryCommandIsAnswered(t *testing.T) {
	c := openClub(t)
	for _, command := range commandNames() {
		before := c.count()
		c.say(c.ada, "!"+command)
		c.ada.Await("an answer to !"+command, func() bool { return c.count() > before })
	}
	c.say(c.ada, "!mydata")
	c.directRoom(c.ada)
	c.ada.Await("her data", func() bool {
		return slices.ContainsFunc(c.ada.History(), func(e *Event) bool { return e.Content.Type == "m.file" && e.Says("referee-data.json") })
	})
	if n := c.count("not a command") + c.count("do not know the command") + c.count("Something went wrong"); n > 0 {
		t.Errorf("%d commands failed:\n%s", n, Transcript(c.ada.History()))
	}
}
