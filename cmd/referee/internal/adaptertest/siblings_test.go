package adaptertest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"referee/commands"
	"referee/store"
)

// A site is one platform of two on a store.
type site struct {
	*room
	chat *memoryChat
}

// onTwoPlatforms serves Discord's service and a sibling, on fake time. Both have
// a room, a server and users with the same IDs.
func onTwoPlatforms(t *testing.T, other commands.Platform, test func(discord, sibling site)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		st := OpenStore(t)
		first, err := commands.New(t.Context(), Config(t, commands.Platform{}), st)
		must(t, err)
		second, err := first.Sibling(t.Context(), other)
		must(t, err)
		serve := func(platform commands.Platform, service *commands.Service) site {
			chat := newMemoryChat(t, platform)
			chat.Start(service)
			t.Cleanup(chat.Stop)
			return site{&room{Driver: chat, t: t, store: st}, chat}
		}
		test(serve(commands.Platform{}, first), serve(other, second))
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantLive checks how many live matches Ada has.
func (s site) wantLive(want int) {
	s.t.Helper()
	synctest.Wait()
	live, err := s.store.Live(s.t.Context(), s.Platform().Prefixed(ada))
	if must(s.t, err); len(live) != want {
		s.t.Fatalf("on platform %q Ada has %d live matches; want %d", s.Platform().Name, len(live), want)
	}
}

func TestEachPlatformDoesOnlyItsOwnTasks(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		discord.duel()
		text.duel()
		discord.Type(ada, "/move 1")
		text.Type(ada, "/move 2")
		discord.shows("9 coins", "your turn")
		text.shows("8 coins", "your turn")
		discord.hides(ada, "8 coins")
		text.hides(ada, "9 coins")
	})
}

func TestAnOutageStopsOnlyItsOwnClocks(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		for _, s := range []site{discord, text} {
			s.Type(ada, "/play coins 10 first:me clock:1+0")
			s.wantLive(1)
		}
		text.chat.service.SetOffline(text.t.Context(), true)
		time.Sleep(2 * time.Minute)
		discord.wantLive(0)
		text.chat.service.SetOffline(text.t.Context(), false)
		time.Sleep(50 * time.Second)
		text.wantLive(1)
		time.Sleep(20 * time.Second)
		text.wantLive(0)
	})
}

func TestASiblingThinksOnWhenTheOtherStops(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		discord.Stop()
		hintsArePrivateAndCanBePlayed(text.room)
		text.Stop()
		if _, err := text.chat.service.Sibling(text.t.Context(), commands.Platform{}); err == nil {
			text.t.Error("a service that had stopped made a sibling")
		}
	})
}

func TestAPlatformCannotReachAnothersMatchEventOrServer(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		t, ctx := text.t, text.t.Context()
		discord.duel()
		discord.Type(ada, "/tournament coins")
		for _, p := range discord.chat.all() {
			for _, c := range controlsOn(p.Message) {
				if c.label != "Resign" && c.label != "Join" {
					continue
				}
				reply := text.chat.service.Handle(ctx, commands.Request{ID: c.id, User: ada, Guild: "1", Channel: sharedRoom, Control: c.id})
				if !strings.Contains(reply.Message.Text, "no longer works") {
					t.Errorf("Discord's %s gave %q", c.label, reply.Message.Text)
				}
			}
		}
		discord.shows("Resign")
		discord.shows("Join")

		must(t, discord.chat.service.GuildJoined(ctx, "1"))
		must(t, text.chat.service.GuildJoined(ctx, "2"))
		must(t, text.chat.service.GuildLeft(ctx, "1"))
		if discord.chat.service.GuildLeft(ctx, "text:2") == nil {
			t.Error("Discord left another platform's server")
		}
		for s, want := range map[site]string{discord: "1", text: "2"} {
			guilds, err := s.chat.service.Guilds(ctx)
			if must(t, err); !slices.Equal(guilds, []string{want}) {
				t.Errorf("platform %q lists the servers %q; want only %s", s.Platform().Name, guilds, want)
			}
		}
		discord.wantLive(1)
	})
}

func TestAUserCalledEasyCanBeForgotten(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		const user = "easy"
		t := text.t
		for _, s := range []site{discord, text} {
			s.Type(ada, "/play coins 10 level:easy first:me")
			s.Type(user, "/play coins 10 opponent:@Ben first:me")
			s.Choose(ben, s.shows("Accept"), "Accept", "")
		}
		text.Type(ada, "/tournament coins")
		text.Choose(user, text.shows("Join"), "Join", "")
		text.Choose(ben, text.shows("Join"), "Join", "")
		text.Choose(ada, text.shows("Join", "Start"), "Start", "")
		text.shows("game 1 of 2")

		text.Type(user, "/forget")
		text.Choose(user, text.tells(user, "Yes, forget me"), "Yes, forget me", "")
		text.tells(user, "I keep nothing about you")
		synctest.Wait()
		must(t, text.store.Verify(t.Context(), func(doc store.Document) error {
			stored, err := json.Marshal(doc)
			if all := string(stored); strings.Contains(all, "text:easy") || strings.Contains(all, "text:Ben") && strings.Contains(strings.ReplaceAll(all, `"level":"easy"`, ""), user) {
				t.Errorf("the store still holds %s", all)
			}
			return err
		}))
		text.Type(ada, "/board")
		text.shows("(easy)")
		discord.Type(user, "/move 1")
		discord.shows("9 coins")
	})
}

func TestSonarLeaksNothingBesideDiscord(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(discord, text site) {
		fleetsAndTheirHintsStaySecret(text.room)
		if posts := discord.chat.all(); len(posts) > 0 {
			text.t.Errorf("Discord was sent %v", posts)
		}
	})
}

func TestASecretThatCannotBeSentDirectlyIsNotSent(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(_, text site) {
		text.chat.closedDMs = true
		text.Type(ada, "/play coins 10 first:me")
		text.Type(ada, "/hint")
		text.shows("could not send you a direct message")
		text.hides(ben, "Hint 1 of 3")
	})
}

func TestAPrivateChoiceIsItsOwnersAndKeepsTheirRightsOnlyForAWhile(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(_, text site) {
		text.Type(ada, "/settings")
		panel := text.tells(ada, "Turn ratings off")
		text.Choose(ben, panel, "Turn ratings off", "")
		text.tells(ada, "not one of the choices") // Ben typed it where the panel is
		time.Sleep(10 * time.Minute)
		text.Choose(ada, panel, "Turn ratings off", "")
		time.Sleep(10 * time.Minute)
		text.Choose(ada, text.tells(ada, "Ratings: **off**"), "Turn ratings on", "")
		text.tells(ada, "Manage Server")
	})
}

func TestAPublicAnswerToAPrivateChoiceGoesBackToTheRoom(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(_, text site) {
		text.Type(ada, "/play coins 10 first:me")
		text.Type(ada, "/play sonar") // with a secret to keep, she is answered in private
		text.Type(ada, "/board")
		which, before := text.tells(ada, "Which board?"), len(text.Shared())
		text.Choose(ada, which, which.Labels[slices.IndexFunc(which.Labels, func(l string) bool { return strings.Contains(l, "coins") })], "")
		text.tells(ada, "I have answered in")
		if after := text.Shared(); len(after) != before+1 || !after[before].has("your turn") {
			text.t.Errorf("the room got %q; want a board", after[before:])
		}
	})
}

func TestAPictureCarriesTheControlsOfItsTargetsAndPieces(t *testing.T) {
	web := with(commands.Abilities{Buttons: true, PrivateReplies: true, Edits: true, Taps: true})
	onTwoPlatforms(t, web, func(discord, web site) {
		picture := func(s site) commands.File { return s.chat.all()[len(s.chat.all())-1].Files[0] }
		for _, s := range []site{discord, web} {
			s.Type(ada, "/play fifteen first:me")
		}
		if got := picture(discord).Targets; got != nil {
			web.t.Errorf("Discord was given the targets %v", got)
		}
		targets := picture(web).Targets
		if len(targets) != 9 {
			web.t.Fatalf("the nine cards have the targets %v", targets)
		}
		web.chat.ask(sharedRoom, ada, commands.Request{Control: targets[4].Control, Message: "0"})
		web.shows("Last:", "5`")

		web.Type(ben, "/play pencils first:me")
		board := web.shows("Pencils")
		piece := picture(web).Pieces[0]
		web.chat.ask(sharedRoom, ben, commands.Request{Control: piece.At(piece.Points, 45), Message: board.ID})
		web.sees(ben, "Pencils", "45°")
	})
}

func TestAPlatformMustSayEnough(t *testing.T) {
	for want, spoil := range map[string]func(*commands.Platform){
		"small letters":   func(p *commands.Platform) { p.Name = "a:b" },
		"limits Text":     func(p *commands.Platform) { p.Limits.Text = 0 },
		"ControlID":       func(p *commands.Platform) { p.Has.Buttons = true },
		"ThreadName":      func(p *commands.Platform) { p.Has.Threads = true },
		"private replies": func(p *commands.Platform) { p.Has.Taps = true },
	} {
		platform := textOnly
		spoil(&platform)
		if _, err := commands.New(t.Context(), Config(t, platform), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want an error about %s", err, want)
		}
	}
}

func TestWhatHoldsNoSecretNeedsNoDirectMessage(t *testing.T) {
	onTwoPlatforms(t, textOnly, func(_, text site) {
		text.Type(ada, "/help")
		text.Choose(ben, text.shows("All games"), "All games", "")
		text.shows("`coins`")
		text.duel()
		text.Type(ada, "/move 1")
		text.Choose(ben, text.shows("9 coins", "your turn"), "Resign", "")
		question := text.shows("Yes, resign")
		text.Choose(ada, question, "Yes, resign", "")
		text.shows("not one of the choices")
		text.Choose(ben, question, "Yes, resign", "")
		text.shows("Review")
		if sent := append(text.Private(ada), text.Private(ben)...); sent != nil {
			text.t.Errorf("direct messages were sent: %q", sent)
		}
	})
}
