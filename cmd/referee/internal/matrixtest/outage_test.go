package matrixtest

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/bot/matrix"
)

func (c *club) downtime() time.Duration {
	down, _ := c.store.For("matrix").Downtime(time.Now())
	return down
}

func TestABacklogIsPlayedOnceAndInOrder(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play coins 20 opponent:@Ben first:me")
	c.say(c.ben, "!accept")
	c.say(c.ada, "!move 1")
	c.shows("19 coins")
	c.stop()
	for _, u := range []*User{c.ben, c.ada} {
		u.Say(c.room, "!move 2")
	}
	for range 52 { // more than one sync holds, or one page of history
		c.ada.Say(c.room, "talk")
	}
	c.ben.Say(c.room, "!move 2")
	c.catchUp(c.ben, c.room)
	c.start()
	c.shows("13 coins", "Ada, your turn")
	c.await("three answers", func() bool { return c.answers.Load() >= 6 })
	c.restart()
	c.say(c.ada, "!move 1")
	c.shows("12 coins", "Ben, your turn")
	c.ada.Await("one board", func() bool { return c.count("coins 20") == 1 })
	if n := c.answers.Load(); n != 7 {
		t.Errorf("7 commands got %d answers", n)
	}
}

func TestACommandThatWasCutShortIsNotCarriedOutTwice(t *testing.T) {
	c := openClub(t)
	c.say(c.ada, "!play poison 50 first:me")
	path := "/user/" + c.bot.ID + "/account_data/bot.referee.position"
	for i, away := range []time.Duration{0, 24 * time.Hour} {
		c.stop()
		position := c.bot.Call("GET", path, nil)
		c.start()
		move := c.say(c.ada, "!move 1")
		c.stop()

		// This is how a kill leaves it, between the move and the note that it is done.
		position["begun"], position["saved"] = []string{move}, time.Now().Add(-away)
		c.bot.Call("PUT", path, position)
		c.answered(func() string { c.start(); return "" })
		if play, seat := c.liveMatch(c.ada); play.Moves(seat) != i+1 {
			t.Errorf("after %v away, Ada has made %d moves; want %d", away, play.Moves(seat), i+1)
		}
	}
	c.shows("cannot tell whether it counted")
}

func TestPlayOutlivesTheHomeserverRestarting(t *testing.T) {
	t.Parallel()
	c := newClub(t, own(t, true)).open() // with Dendrite's own rate limit
	rooms := []string{c.ada.NewRoom(Object{}), c.ada.NewRoom(Object{}), c.ada.NewRoom(Object{})}
	for _, room := range rooms {
		c.ada.Invite(room, c.bot)
	}
	// Dendrite refuses a join that it gets while it is stopping, so these must be over first.
	for _, room := range rooms {
		c.ada.Sees(room, c.bot, "Hello!")
	}
	// A bot that has met the limit offers no reactions, so the players add their own.
	c.say(c.ada, "!play coins 10 opponent:@Ben first:me clock:10+0")
	challenge := c.shows("Accept")
	c.answered(func() string { return c.ben.React(challenge, "Accept") })
	board := c.shows("10 coins", "your turn")
	before := c.downtime()
	c.server.Stop()
	c.await("the bot to notice", func() bool { return !c.connected.Load() })
	noticed := time.Now()
	must(t, c.server.Start())
	away := time.Since(noticed)
	c.follow()
	c.answered(func() string { return c.ada.React(board, "2\ufe0f\u20e3") })
	c.shows("8 coins", "Ben, your turn")
	c.await("the bot to be back", c.connected.Load)
	if got := c.downtime() - before; got < away {
		t.Errorf("of %v out of reach, only %v was charged to nobody", away, got)
	}
}

func TestAJoinThatIsRefusedIsTriedAgain(t *testing.T) {
	c := openClub(t)
	var joins atomic.Int64
	refuseOnce := func(w http.ResponseWriter, r *http.Request) bool {
		refused := strings.Contains(r.URL.Path, "/join/") && joins.Add(1) == 1
		if refused {
			http.Error(w, `{"errcode": "M_UNKNOWN", "error": "context canceled"}`, http.StatusBadRequest)
		}
		return refused
	}
	c.intercept.Store(&refuseOnce)
	c.admitBot(c.ada.NewRoom(Object{}))
	if n := joins.Load(); n < 2 {
		t.Errorf("the bot joined in %d tries; want the first refused", n)
	}
}

func TestARevokedTokenStopsTheClocksAndLosesNothing(t *testing.T) {
	c := openClub(t)
	c.duel()
	c.bot.Call("POST", "/logout", Object{})
	c.ada.Say(c.room, "talk, which ends the bot's wait for news")
	c.await("the bot to say what is wrong", func() bool { return strings.Contains(c.logged.String(), "referee setup --matrix") })
	if c.connected.Load() {
		t.Error("the bot counts as connected")
	}
	c.ada.Say(c.room, "!move 2")
	c.stop()

	revoked := c.config.Token
	token, err := matrix.SignIn(t.Context(), c.config.URL, c.bot.ID, Password)
	must(t, err)
	c.config.Token = token
	c.start()
	c.shows("8 coins", "Ben, your turn")
	if strings.Contains(c.logged.String(), revoked) {
		t.Error("the token is in the log")
	}
}

// Dendrite does not limit messages, as Synapse does, so here the proxy does.
func TestARateLimitOnMessagesIsObeyed(t *testing.T) {
	c := openClub(t)
	const wait = 50 * time.Millisecond
	var refused sync.Map // when each request was, by its path
	var limits atomic.Int64
	c.intercept.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, "/send/") && !strings.Contains(r.URL.Path, "/redact/") {
			return false
		}
		if at, again := refused.LoadOrStore(r.URL.Path, time.Now()); again {
			if early := wait - time.Since(at.(time.Time)); early > 0 {
				t.Errorf("a request came again %v early", early)
			}
			return false
		}
		limits.Add(1)
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": %d}`, wait.Milliseconds())
		return true
	}))
	c.say(c.ada, "!play poison 30 first:me")
	c.reply(c.ada, c.shows("30 children"), "1")
	board := c.shows("Last: 🔵 take 1")
	c.ada.Await("one board", func() bool { return c.count("poison 30") == 1 })
	if limits.Load() < 6 || board.Reactions != nil {
		t.Errorf("%d requests were limited, and the board has the reactions %q", limits.Load(), board.Reactions)
	}
}

func TestAPictureThatIsRefusedIsDescribed(t *testing.T) {
	c := openClub(t)
	c.intercept.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		isUpload := strings.HasSuffix(r.URL.Path, "/upload")
		if isUpload {
			http.Error(w, `{"errcode": "M_TOO_LARGE"}`, http.StatusRequestEntityTooLarge)
		}
		return isUpload
	}))
	c.say(c.ada, "!play poison 30 first:me")
	c.shows("Children in the house: 30", "your turn")
}
