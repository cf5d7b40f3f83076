package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// A pagedClass is a rig on a platform with pages. Ada is its teacher.
type pagedClass struct{ *rig }

func inClass(t *testing.T, test func(c pagedClass)) {
	onFakeTime(t, func(r *rig) { test(pagedClass{r}) }, func(c *Config) {
		c.Pace, c.MatchLapse = 1_000_000, 8*time.Minute
		c.Platform = Platform{
			Name: "web", Limits: discord.Limits, Markup: say.Markup{User: discord.Markup.User, Pages: true},
			Has: Abilities{Buttons: true, PrivateReplies: true, Forms: true, Edits: true, Taps: true, Pages: true},
		}
	})
}

func (c pagedClass) as(user string) Request {
	c.requests++
	return Request{ID: fmt.Sprint(c.requests), User: user, Guild: guild, Channel: guild, Manager: user == ada}
}

func (c pagedClass) send(r Request) Reply {
	defer c.wait(0)
	reply := c.Handle(c.tb.Context(), r)
	if reply.Sent != nil {
		reply.Sent(c.tb.Context(), "", nil)
	}
	return reply
}

func (c pagedClass) command(user, name string, options ...string) Reply {
	r := c.as(user)
	r.Command, r.Options = name, map[string]string{}
	for pair := range slices.Chunk(options, 2) {
		r.Options[pair[0]] = pair[1]
	}
	return c.send(r)
}

func (c pagedClass) tap(user, control string) Reply {
	r := c.as(user)
	r.Control = control
	return c.send(r)
}

func (c pagedClass) board(user, match string) Board {
	b, err := c.Board(c.tb.Context(), c.as(user), BoardQuery{Match: match})
	c.must(err)
	return b
}

func (c pagedClass) state(user string) ClassState {
	state, err := c.ClassState(c.tb.Context(), c.as(user))
	c.must(err)
	return state
}

func (c pagedClass) labelled(rows []Row, label string) string {
	c.tb.Helper()
	for _, row := range rows {
		if i := slices.IndexFunc(row.Buttons, func(b Button) bool { return b.Label == label }); i >= 0 {
			return row.Buttons[i].ID
		}
	}
	c.tb.Fatalf("no button %q in %v", label, rows)
	return ""
}

// duel starts a match in which Ben moves first, against Cleo.
func (c pagedClass) duel(options ...string) string {
	match := c.command(ben, "play", append(options, "game", "poison 10", "opponent", cleo, "first", "me")...).Message.Match
	c.tap(cleo, c.labelled(c.board(cleo, match).Menu, "Accept"))
	return match
}

func (c pagedClass) refused(what string, reply Reply, reason string) {
	c.tb.Helper()
	if !reply.Refused || !strings.Contains(reply.Message.Text, reason) {
		c.tb.Errorf("%s: got %q, want a refusal with %q", what, reply.Message.Text, reason)
	}
}

func TestAPauseStopsPupilsAndTheirClocks(t *testing.T) {
	inClass(t, func(c pagedClass) {
		timed, untimed := c.duel("clock", "5m"), c.duel()
		move := c.labelled(c.board(ben, timed).Menu, "1")
		own := c.command(ada, "play", "game", "poison 10").Message.Match
		c.refused("a pupil pausing", c.command(ben, "pause"), "teacher")
		c.wait(time.Minute)
		c.command(ada, "pause")
		c.command(ada, "pause")
		c.refused("a move", c.tap(ben, move), "paused")
		c.refused("a new game", c.command(dev, "play", "game", "nim"), "paused")
		c.refused("a puzzle", c.command(dev, "puzzle"), "paused")
		c.refused("a pupil resuming", c.command(ben, "resume"), "paused")
		if reply := c.command(ben, "mydata"); reply.Refused {
			t.Errorf("a pupil's data was withheld: %s", reply.Message.Text)
		}
		if reply := c.tap(ada, c.labelled(c.board(ada, own).Menu, "1")); reply.Refused {
			t.Errorf("the teacher could not show a game: %s", reply.Message.Text)
		}

		c.downFor(time.Minute)
		c.wait(10 * time.Minute)
		if seat := c.board(ben, timed).Seats[0]; seat.Left != 4*time.Minute || !seat.Deadline.IsZero() || !c.state(ben).Paused {
			t.Fatalf("in the pause, Ben's clock is %+v", seat)
		}
		c.command(ada, "resume")
		if left := time.Until(c.board(ben, timed).Seats[0].Deadline); left != 4*time.Minute {
			t.Errorf("after the pause Ben has %v, want 4m", left)
		}
		for _, step := range []struct {
			wait           time.Duration
			timed, untimed store.Stage
		}{
			{4*time.Minute - time.Second, store.Playing, store.Playing},
			{2 * time.Second, store.Finished, store.Playing},
			{3*time.Minute - 2*time.Second, store.Finished, store.Playing},
			{2 * time.Second, store.Finished, store.Finished},
		} {
			c.wait(step.wait)
			if a, b := c.board(ben, timed).Stage, c.board(ben, untimed).Stage; a != step.timed || b != step.untimed {
				t.Fatalf("the matches are %s and %s, want %+v", a, b, step)
			}
		}
	})
}

func TestAForgottenPauseEndsAndOldNoticesGo(t *testing.T) {
	inClass(t, func(c pagedClass) {
		c.command(ada, "pause")
		_, err := roomOf(c.core).Post(t.Context(), "web:"+guild, "n", chat.Message{Text: say.Plain("Look")})
		c.must(err)
		// Living through a day would take thousands of heartbeats, so the tasks are brought forward.
		for _, step := range []struct {
			after   time.Duration
			paused  bool
			notices int
		}{{59 * time.Minute, true, 1}, {time.Hour, false, 1}, {oneDay, false, 0}} {
			now, web := c.core.GameTime(), c.store.For("web")
			due, err := web.Claim(t.Context(), now.Add(step.after), now, 10)
			c.must(err)
			change := core.NewChange("")
			for _, task := range due {
				c.must(web.Finish(t.Context(), task))
				core.Schedule(change, task.Subject, task.Name, now)
			}
			c.must(c.core.Save(t.Context(), change))
			c.wait(time.Second)
			if state := c.state(ben); state.Paused != step.paused || len(state.Notices) != step.notices {
				t.Errorf("after %v the class is %+v", step.after, state)
			}
		}
	})
}

func (c pagedClass) standings(user string) Message {
	pinned, err := c.Pinned(c.tb.Context(), c.as(user))
	if c.must(err); len(pinned) == 0 {
		return Message{}
	}
	return pinned[0]
}

func TestATournamentWaitsForAPauseAndLeavesItsStandings(t *testing.T) {
	inClass(t, func(c pagedClass) {
		c.refused("a pupil's tournament", c.command(ben, "tournament", "game", "poison 5"), "teacher")
		c.command(ada, "tournament", "game", "poison 5", "deadline", "2m")
		if rows := fmt.Sprint(c.standings(ben).Rows); strings.Contains(rows, "Start") || strings.Contains(rows, "Leave") {
			t.Errorf("a pupil who has not joined is offered %s", rows)
		}
		for _, pupil := range []string{ben, cleo} {
			c.tap(pupil, c.labelled(c.standings(pupil).Rows, "Join"))
		}
		c.tap(ada, c.labelled(c.standings(ada).Rows, "Start"))
		c.command(ada, "pause")
		c.wait(5 * time.Minute)
		c.command(ada, "resume")
		c.wait(10 * time.Second)
		match := c.tap(ben, c.labelled(c.standings(ben).Rows, "My game")).Message.Match
		if match == "" || c.board(ben, match).Stage != store.Playing || len(c.state(dev).Notices) != 0 {
			t.Fatalf("the round did not wait: %s", c.standings(ben).Text)
		}
		c.wait(2 * time.Minute)
		final := func(n Notice) bool { return strings.Contains(n.Message.Text, "Final standings") }
		if c.downFor(time.Minute); !slices.ContainsFunc(c.state(dev).Notices, final) {
			t.Fatalf("the class has the notices %+v", c.state(dev).Notices)
		}
		c.tap(ben, c.labelled(c.command(ben, "forget").Message.Rows, "Yes, forget me"))
		if c.wait(time.Second); strings.Contains(fmt.Sprint(c.state(dev).Notices), "<@"+ben) {
			t.Errorf("a notice still names Ben: %+v", c.state(dev).Notices)
		}
	})
}

func TestANoticeIsOnlyForThoseItWouldAlert(t *testing.T) {
	inClass(t, func(c pagedClass) {
		challenge := c.command(dev, "play", "game", "nim", "opponent", cleo).Message.Match
		if got := c.state(cleo).Notices; len(got) != 1 || got[0].Match != challenge {
			t.Fatalf("Cleo has %+v, want word of the challenge", got)
		}
		if c.tap(cleo, c.labelled(c.board(cleo, challenge).Menu, "Decline")); len(c.state(cleo).Notices) != 0 {
			t.Errorf("word of the challenge outlasts it: %+v", c.state(cleo).Notices)
		}
		match := c.duel("rated", "false")
		c.tap(ben, c.labelled([]Row{{Buttons: c.board(ben, match).Tools}}, "Hint"))
		c.wait(3 * time.Minute)
		if mine, others := c.state(ben).Notices, c.state(dev).Notices; len(mine) != 1 || !mine[0].Own || len(others) != 0 {
			t.Fatalf("Ben has %+v, and Dev %+v; want one reminder, for Ben", mine, others)
		}
		c.wait(time.Second)
		if c.tap(ben, c.labelled(c.board(ben, match).Menu, "1")); len(c.state(ben).Notices) != 0 {
			t.Errorf("the reminder outlasts the move: %+v", c.state(ben).Notices)
		}
	})
}

func TestOnlyATeacherPutsUpANoticeOrTakesItDown(t *testing.T) {
	inClass(t, func(c pagedClass) {
		room, shown := roomOf(c.core), chat.Reply{Mode: Public, Message: chat.Message{Text: say.Plain("Look"), Files: []chat.File{{Name: "a.png", Data: []byte("picture")}}}}
		for _, user := range []string{ben, ada, ada} {
			_, err := room.Publish(t.Context(), c.prefixed(c.as(user)), shown)
			if c.must(err); len(c.state(cleo).Notices) != map[string]int{ben: 0, ada: 1}[user] {
				t.Fatalf("after a press by %s there are %+v", user, c.state(cleo).Notices)
			}
		}
		notice := c.state(ada).Notices[0]
		forged := c.prefixed(c.as(ben))
		forged.Message, forged.Control = notice.ID, "anything"
		_, err := room.Publish(t.Context(), forged, chat.Reply{Mode: Replace, Message: chat.Message{Text: say.Plain("Rewritten")}})
		c.must(err)
		c.refused("a pupil taking it down", c.tap(ben, notice.TakeDown), "teacher")
		if got := c.state(cleo).Notices[0]; got.Message.Text != "Look" || string(got.Message.Files[0].Data) != "picture" || got.TakeDown != "" {
			t.Errorf("Cleo is shown %+v", got)
		}
		if c.tap(ada, notice.TakeDown); len(c.state(cleo).Notices) != 0 {
			t.Error("the notice is still up")
		}
	})
}

func TestNoControlShowsAPupilAnothersLessonBoard(t *testing.T) {
	inClass(t, func(c pagedClass) {
		match := c.command(ben, "play", "game", "poison 10").Message.Match
		c.tap(ben, c.labelled(c.board(ben, match).Menu, "1"))
		stored, err := c.store.Match(t.Context(), match)
		c.must(err)
		stored.Terms.Part = store.Part{Kind: "lesson", ID: "x"}
		c.put(stored)
		for _, stage := range []string{"live", "finished"} {
			for _, f := range features(c.core, c.config, c.store, nil) {
				for verb := range f.Verbs {
					reply := c.tap(cleo, chat.Control{Verb: verb, Subject: match}.String())
					c.refused(fmt.Sprint(verb, " on a ", stage, " match"), reply, "no longer works")
				}
			}
			listed, err := c.Matches(t.Context(), c.as(cleo))
			c.must(err)
			if _, err := c.Match(t.Context(), c.as(cleo), match); len(listed) > 0 || !errors.Is(err, ErrNoBoard) {
				t.Errorf("Cleo has the list %v, and the error %v", listed, err)
			}
			if _, err := c.Match(t.Context(), c.as(ada), match); err != nil {
				t.Errorf("the teacher cannot see it: %v", err)
			}
			c.tap(ben, chat.Control{Verb: "r", Subject: match}.String())
		}
		if c.board(ben, match).Stage != store.Finished {
			t.Error("the match was never finished")
		}
	})
}

func (c pagedClass) vote(user string) Vote {
	v, err := c.Vote(c.tb.Context(), c.as(user))
	c.must(err)
	return v
}

func TestTheClassVotesOnEachMove(t *testing.T) {
	inClass(t, func(c pagedClass) {
		c.refused("a pupil's vote", c.command(ben, "vote", "game", "poison 7"), "teacher")
		c.refused("a game with secrets", c.command(ada, "vote", "game", "sonar"), "secrets")
		c.command(ada, "vote", "game", "poison 7")
		paper := c.vote(ben).Paper.Rows
		for _, ballot := range [][2]string{{ben, "1"}, {cleo, "3"}, {dev, "2"}, {ben, "2"}, {ben, "2"}} {
			c.tap(ballot[0], c.labelled(paper, ballot[1]))
		}
		c.downFor(time.Minute)
		tally := c.vote(ada).Tally
		if len(tally) != 2 || tally[0].Move != "take 2" || tally[0].Votes != 2 || tally[1].Votes != 1 || c.vote(ben).Tally != nil {
			t.Fatalf("the teacher is shown %+v, and Ben %+v", tally, c.vote(ben).Tally)
		}
		illegal, _ := chat.ParseControl(c.labelled(paper, "1"))
		illegal.Text = "take 9"
		c.refused("an illegal ballot", c.tap(ben, illegal.String()), "9")
		c.refused("a pupil playing the move", c.tap(ben, tally[0].Play), "teacher")
		c.tap(ada, tally[0].Play)
		c.refused("a second tap on Play", c.tap(ada, tally[0].Play), "moved already")
		c.refused("a late ballot", c.tap(cleo, c.labelled(paper, "1")), "moved already")

		// Five were left, so whatever the referee took, the class can leave one.
		taken := 0
		_, after, _ := strings.Cut(c.vote(ben).Status, "The referee played `take ")
		_, err := fmt.Sscan(after[:1], &taken)
		c.must(err)
		c.tap(ben, c.labelled(c.vote(ben).Paper.Rows, fmt.Sprint(4-taken)))
		c.tap(ada, c.vote(ada).Tally[0].Play)
		if v := c.vote(ben); !v.Over || !strings.Contains(v.Status, "The class wins") {
			t.Fatalf("the vote ends %+v", v)
		}
		if c.tap(ada, c.vote(ada).End); c.state(ben).Vote != "" {
			t.Error("the vote has not ended")
		}
	})
}

func TestShowingTheClassAgainRenewsTheNotice(t *testing.T) {
	inClass(t, func(c pagedClass) {
		draft := c.command(ada, "invent", "game", "coins 20 take=1,3,4")
		naming := c.as(ada)
		naming.Control, naming.Values = c.labelled(draft.Message.Rows, "Name it and save it"), []string{"Dragons"}
		show := c.labelled(c.send(naming).Message.Rows, "Show the class")
		for range 2 {
			c.tap(ada, show)
			c.tap(ada, show)
			if notices := c.state(ben).Notices; len(notices) != 1 || time.Since(notices[0].Posted) > time.Minute {
				t.Fatalf("got %d notices, want one that has just been posted", len(notices))
			}
			c.wait(20 * time.Minute)
		}
	})
}
