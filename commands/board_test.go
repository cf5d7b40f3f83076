package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/store"
)

// A pageRig is a rig whose store also serves a platform with pages. Ada teaches its class.
type pageRig struct {
	*rig
	pages *Service
}

const class = "5b"

func withPages(t *testing.T, test func(p pageRig), tweaks ...func(*Config)) {
	onFakeTime(t, func(r *rig) {
		platform := Platform{Name: "web", Limits: discord.Limits, Has: Abilities{Buttons: true, PrivateReplies: true, Forms: true, Edits: true, Taps: true, Pages: true}}
		platform.Markup.Pages = true
		pages, err := r.Sibling(context.Background(), platform)
		r.must(err)
		ctx, cancel := context.WithCancel(context.Background())
		stopped := make(chan struct{})
		go func() {
			defer close(stopped)
			pages.Run(ctx, r)
		}()
		r.tb.Cleanup(func() {
			cancel()
			<-stopped
		})
		test(pageRig{r, pages})
	}, append(tweaks, func(c *Config) { c.WebURL = "https://games.example" })...)
}

func (p pageRig) request(user string) Request {
	p.requests++
	return Request{ID: fmt.Sprint(p.requests), User: user, Guild: class, Channel: class, Manager: user == ada}
}

// start runs a command that leads to a match.
func (p pageRig) start(user, command string, options map[string]string) string { //nolint:unparam // a test reads better with its user named
	p.tb.Helper()
	r := p.request(user)
	r.Command, r.Options = command, options
	reply := p.pages.Handle(context.Background(), r)
	if reply.Message.Match == "" {
		p.tb.Fatalf("/%s led to no match: %q", command, reply.Message.Text)
	}
	return reply.Message.Match
}

func (p pageRig) send(user, control string, values ...string) Reply {
	defer p.wait(0)
	r := p.request(user)
	r.Control, r.Values = control, values
	return p.pages.Handle(context.Background(), r)
}

func (p pageRig) see(user, match string, pressed ...string) Board {
	p.tb.Helper()
	b, err := p.pages.Board(context.Background(), p.request(user), BoardQuery{Match: match, Draft: strings.Join(pressed, "")})
	p.must(err)
	return b
}

// enabledOn lists the buttons of a board that can be pressed.
func enabledOn(b Board) (buttons []Button) {
	for _, row := range slices.Concat(b.Question.Rows, b.Menu, []Row{{Buttons: b.Tools}}) {
		buttons = append(buttons, row.Buttons...)
	}
	return slices.DeleteFunc(buttons, func(b Button) bool { return b.Disabled })
}

func (p pageRig) control(b Board, label string) string {
	p.tb.Helper()
	buttons := enabledOn(b)
	i := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		p.tb.Fatalf("no button %q among %v", label, buttons)
	}
	return buttons[i].ID
}

func (p pageRig) offers(b Board, want string) {
	p.tb.Helper()
	if got := strings.Join(chat.Each(enabledOn(b), func(b Button) string { return b.Label }), ", "); got != want {
		p.tb.Errorf("the board offers %q, want %q", got, want)
	}
}

func TestAPageOffersOnlyItsReadersControls(t *testing.T) {
	withPages(t, func(p pageRig) {
		match := p.start(ben, "play", map[string]string{"game": "poison 5", "opponent": cleo, "first": "me", "rated": "false"})
		p.offers(p.see(ben, match), "Withdraw, Rules")
		p.offers(p.see(cleo, match), "Accept, Decline, Rules")
		p.offers(p.see(dev, match), "Rules")

		p.send(cleo, p.control(p.see(cleo, match), "Accept"))
		p.offers(p.see(ben, match), "1, 2, 3, Hint, Rules, Resign")
		p.offers(p.see(cleo, match), "Rules, Resign")
		p.offers(p.see(dev, match), "Rules")

		p.send(ben, p.see(ben, match).Typed, "take 1")
		p.send(ben, p.control(p.see(ben, match), "Take back"))
		p.offers(p.see(ben, match), "Rules, Resign")
		p.send(cleo, p.control(p.see(cleo, match), "Allow it"))
		if b := p.see(ben, match); !b.YourTurn || len(b.Moves) > 0 {
			t.Errorf("after a take-back, Ben sees %q and the moves %v", b.Status, b.Moves)
		}
		if len(p.messages) > 0 {
			t.Errorf("a platform with pages was sent %q", p.messages[0].Text)
		}
	})
}

func TestAFinishedPageTellsOfARematch(t *testing.T) {
	withPages(t, func(p pageRig) {
		match := p.start(ben, "play", map[string]string{"game": "poison 2", "opponent": cleo, "first": "me"})
		p.send(cleo, p.control(p.see(cleo, match), "Accept"))
		p.send(ben, p.control(p.see(ben, match), "1"))
		p.send(cleo, p.control(p.see(cleo, match), "1"))

		watch := p.pages.WatchBoard(p.request(cleo), match)
		defer watch.Stop()
		next := p.send(ben, p.control(p.see(ben, match), "Rematch")).Message.Match
		if len(watch.C) == 0 || p.see(dev, match).Question.Text != "" {
			t.Error("Cleo, and only Cleo, should hear of the rematch")
		}
		if led := p.send(cleo, p.control(p.see(cleo, match), "Accept")).Message.Match; led != next || !p.see(cleo, next).YourTurn {
			t.Errorf("accepting led to %q, want Cleo's turn in %q", led, next)
		}
	})
}

func TestAPageKeepsADraftOnlyInItsOwnPosition(t *testing.T) {
	withPages(t, func(p pageRig) {
		match := p.start(ben, "play", map[string]string{"game": "nim 3 4 5"})
		pile := p.control(p.see(ben, match), "A")
		drafted := p.see(ben, match, pile)
		p.offers(drafted, "1, 2, 3, Hint, Rules, Resign")
		if back := p.see(ben, match, drafted.Back); drafted.Draft != pile || back.Draft != "" || back.Back != "" {
			t.Errorf("the draft is %q, and after Back %q", drafted.Draft, back.Draft)
		}
		if watched := p.see(dev, match, pile); watched.Draft != "" || watched.Typed != "" {
			t.Errorf("a watcher got a player's controls: %+v", watched)
		}
		p.send(ben, drafted.Typed, "take 1 from C")
		if later := p.see(ben, match, pile); later.Draft != "" {
			t.Errorf("the draft %q outlived its position", later.Draft)
		}
	})
}

func TestAPageShowsWhichClockRuns(t *testing.T) {
	withPages(t, func(p pageRig) {
		match := p.start(ben, "play", map[string]string{"game": "poison 21", "opponent": cleo, "first": "me", "clock": "3m"})
		p.send(cleo, p.control(p.see(cleo, match), "Accept"))
		p.wait(10 * time.Second)
		p.send(ben, p.see(ben, match).Typed, "1")
		seats := p.see(dev, match).Seats
		if !seats[0].Deadline.IsZero() || seats[0].Left != 170*time.Second || time.Until(seats[1].Deadline) != 3*time.Minute {
			t.Errorf("want 2:50 stopped and 3:00 running, got %+v", seats)
		}
	})
}

func TestWhoMaySeeAPage(t *testing.T) {
	withPages(t, func(p pageRig) {
		game := p.start(ben, "play", map[string]string{"game": "nim"})
		work := p.start(ben, "play", map[string]string{"game": "poison"})
		m, err := p.store.Match(context.Background(), work)
		p.must(err)
		m.Terms.Part = store.Part{Kind: "lesson"}
		p.put(m)
		p.typed(ben, "play", "game", "nim")
		onDiscord, err := p.store.Live(context.Background(), ben)
		p.must(err)

		for _, c := range []struct {
			name, user, guild, match string
			sees                     bool
		}{
			{"a classmate's game", cleo, class, game, true},
			{"another class's game", ada, "6c", game, false},
			{"one's own work", ben, class, work, true},
			{"a pupil's work", ada, class, work, true},
			{"a classmate's work", cleo, class, work, false},
			{"another platform's game", ben, guild, onDiscord[0].Match, false},
			{"no game", ben, class, "none", false},
		} {
			r := p.request(c.user)
			r.Guild = c.guild
			if _, err := p.pages.Board(context.Background(), r, BoardQuery{Match: c.match}); c.sees && err != nil || !c.sees && !errors.Is(err, ErrNoBoard) {
				t.Errorf("%s: got %v, want to see it: %v", c.name, err, c.sees)
			}
		}
	})
}

func TestALessonsPageLeadsOnWhenTheClassDoes(t *testing.T) {
	withPages(t, func(p pageRig) {
		r := p.request(ada)
		r.Command, r.Options = "lesson", map[string]string{"games": "poison 10; poison 11"}
		p.pages.Handle(context.Background(), r)
		p.wait(0)
		docs, err := p.store.OfUser(context.Background(), "web:"+ada, 10)
		p.must(err)
		lesson := docs[slices.IndexFunc(docs, func(d store.Document) bool { return store.KindOf(d) == "lessons" })].(*store.Lesson)

		match := p.send(ben, chat.Control{Verb: verbAttend, Subject: lesson.ID}.String()).Message.Match
		choosing := p.see(ben, match)
		if !choosing.YourTurn || p.see(ada, match).YourTurn || !strings.Contains(choosing.Notes, "Lesson") {
			t.Errorf("Ben alone should be asked who starts, but sees %+v", choosing)
		}
		p.send(ben, p.control(choosing, "I start"))
		p.send(ada, chat.Control{Verb: "Ln", Subject: lesson.ID, Stamp: "sure"}.String())
		if next := p.see(ben, match).Next; next == "" || p.see(ben, next).Setup != "poison 11" || p.see(ada, match).Next != "" {
			t.Errorf("Ben, and only Ben, should be led to the next game; his page says %q", p.see(ben, match).Status)
		}
	})
}

func TestAllOfAMatchsPagesShareOnePicture(t *testing.T) {
	var drawn atomic.Int32
	withPages(t, func(p pageRig) {
		match := p.start(ben, "play", map[string]string{"game": "poison"})
		var pages sync.WaitGroup
		for _, user := range []string{ada, ben, ben, cleo} {
			r := p.request(user)
			pages.Go(func() { _, _ = p.pages.Board(context.Background(), r, BoardQuery{Match: match}) })
		}
		if pages.Wait(); drawn.Load() != 1 {
			t.Errorf("four pages drew %d pictures", drawn.Load())
		}
	}, func(c *Config) {
		c.Draw = func(b render.Board) (render.Picture, error) {
			drawn.Add(1)
			return render.Draw(b)
		}
	})
}
