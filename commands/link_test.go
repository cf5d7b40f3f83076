package commands

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/catalogue"
)

var linkAddress = regexp.MustCompile(`<https://games\.example/open/(\w+)/(\d)#(\w+)>`)

// openBoard presses Open board, and returns what the link holds.
func (p pageRig) openBoard(user string, board *posted) LinkKey {
	p.tb.Helper()
	reply := p.press(user, board, "Open board")
	parts := linkAddress.FindStringSubmatch(reply.Text)
	if parts == nil || !reply.private {
		p.tb.Fatalf("want a private link, got %q", reply.Text)
	}
	return LinkKey{Match: parts[1], Seat: int(parts[2][0] - '0'), Secret: parts[3]}
}

func (p pageRig) redeem(key LinkKey) (pass LinkKey, link *Link) {
	p.tb.Helper()
	var err error
	pass = key
	pass.Secret, err = p.RedeemLink(context.Background(), key)
	p.must(err)
	link, err = p.Link(context.Background(), pass, p.pages)
	p.must(err)
	return pass, link
}

func (p pageRig) seeBy(link *Link) Board {
	p.tb.Helper()
	b, err := link.Board(context.Background(), Request{}, BoardQuery{})
	p.must(err)
	return b
}

func (p pageRig) sendBy(link *Link, control string, values ...string) Reply {
	defer p.wait(0)
	r := p.request(dev) // whoever the page takes its visitor for
	r.Control, r.Values = control, values
	return link.Handle(context.Background(), r)
}

func TestALinkPlaysOnTheChannelsBoard(t *testing.T) {
	withPages(t, func(p pageRig) {
		board, first, second := p.duel("poison 21", "rated", "false")
		p.says(p.press(cleo, board, "Open board"), "You are not playing")
		_, link := p.redeem(p.openBoard(first, board))

		p.sendBy(link, p.control(p.seeBy(link), "2"))
		p.says(board, "`take 2`", mention(second)+", your turn")

		p.sendBy(link, p.control(p.seeBy(link), "Take back"))
		p.press(second, p.saying("do you agree?")[0], "Allow it")
		if b := p.seeBy(link); !b.YourTurn || len(p.saying("moved further down")) > 0 {
			t.Errorf("after a take-back the page says %q, and the board should not have moved", b.Status)
		}
	})
}

func TestUndoByLinkLeavesTheBoardWhereItIs(t *testing.T) {
	withPages(t, func(p pageRig) {
		board := p.typed(ada, "play", "game", "poison 21")
		_, link := p.redeem(p.openBoard(ada, board))
		p.sendBy(link, p.control(p.seeBy(link), "1"))
		p.sendBy(link, p.control(p.seeBy(link), "Undo"))
		p.says(board, "**21 children**")
	})
}

func TestALinkGivesNothingButItsMatch(t *testing.T) {
	withPages(t, func(p pageRig) {
		board, other := p.typed(ada, "play", "game", "poison 21"), p.typed(ada, "play", "game", "poison 13")
		key := p.openBoard(ada, board)
		pass, link := p.redeem(key)
		elsewhere := p.openBoard(ada, other).Match

		for _, c := range []chat.Control{
			{Verb: "r", Subject: elsewhere},
			{Verb: "ob", Subject: key.Match},
			{Verb: chat.VerbBoard, Subject: key.Match},
			{Verb: chat.VerbStart, Text: "nim"},
			{Verb: "lb"},
			{},
		} {
			for _, reply := range []Reply{p.sendBy(link, c.String()), p.sendBy(link, chat.Control{Verb: chat.VerbList}.String(), c.String())} {
				if !strings.Contains(reply.Message.Text, "only for playing this one game") {
					t.Errorf("%v gave %q", c, reply.Message.Text)
				}
			}
		}
		if reply := link.Handle(context.Background(), Request{Command: "mydata"}); !reply.Refused {
			t.Errorf("a command gave %q", reply.Message.Text)
		}
		if b, _ := link.Board(context.Background(), Request{}, BoardQuery{Match: elsewhere}); b.Setup != "poison 21" {
			t.Errorf("asking for another match showed %q", b.Setup)
		}
		for name, wrong := range map[string]LinkKey{
			"another match": {elsewhere, 0, pass.Secret}, "another seat": {key.Match, 1, pass.Secret}, "no pass": key, "no secret": {Match: key.Match},
		} {
			if _, err := p.Link(context.Background(), wrong, p.pages); !errors.Is(err, ErrNoBoard) {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if _, err := p.RedeemLink(context.Background(), pass); !errors.Is(err, ErrNoBoard) {
			t.Errorf("a pass was renewed: %v", err)
		}

		p.sendBy(link, chat.Control{Verb: "r", Subject: key.Match}.String())
		p.offers(p.seeBy(link), "Rules")
	})
}

func TestALinkIsShortLivedAndStoredHashed(t *testing.T) {
	withPages(t, func(p pageRig) {
		ctx := context.Background()
		key := p.openBoard(ada, p.typed(ada, "play", "game", "poison 21"))
		p.redeem(key)
		p.wait(core.LinkLife - time.Second)
		pass, link := p.redeem(key) // it is not used up

		stored, err := p.store.BoardLink(ctx, key.Match, rules.Seat(key.Seat))
		p.must(err)
		text, _ := json.Marshal(stored)
		holds := func(secret string) bool {
			return strings.Contains(string(text), secret) || string(stored.Invitations[0].Hash) == secret || string(stored.Passes[1].Hash) == secret
		}
		if holds(key.Secret) || holds(pass.Secret) {
			t.Errorf("a secret is in %s", text)
		}

		p.wait(time.Second)
		if _, err := p.RedeemLink(ctx, key); !errors.Is(err, ErrNoBoard) {
			t.Errorf("an old link gave %v", err)
		}
		p.seeBy(link)

		p.wait(3*time.Hour + time.Minute)
		stored, err = p.store.BoardLink(ctx, key.Match, rules.Seat(key.Seat))
		p.must(err)
		if _, err := link.Board(ctx, Request{}, BoardQuery{}); !errors.Is(err, ErrNoBoard) || stored.Revision > 0 {
			t.Errorf("an old pass gave %v, and the store still has %+v", err, stored)
		}
	})
}

func TestOpenBoardFitsEveryGamesBoard(t *testing.T) {
	withPages(t, func(p pageRig) {
		for _, game := range catalogue.Games() {
			rows := p.typed(ada, "play", "game", game.Name).Rows
			tools := rows[len(rows)-1].Buttons
			if len(rows) > discord.Limits.Rows || tools[0].Label != "Rules" || !slices.ContainsFunc(tools, func(b Button) bool { return b.Label == "Open board" }) {
				t.Errorf("%s has %d rows, and the last is %v", game.Name, len(rows), tools)
			}
		}
	})
}

func TestWithNoPrivateRepliesALinkGoesByDirectMessage(t *testing.T) {
	withPages(t, func(p pageRig) {
		ctx, cancel := context.WithCancel(context.Background())
		plain, err := p.Sibling(ctx, Platform{Name: "plain", Limits: discord.Limits, Has: Abilities{Edits: true}})
		p.must(err)
		var running sync.WaitGroup
		running.Go(func() { plain.Run(ctx, p.rig) })
		defer running.Wait()
		defer cancel()

		r := p.request(ben)
		r.Command, r.Options = "play", map[string]string{"game": "poison"}
		choices := plain.Handle(ctx, r).Message.Choices
		r = p.request(ben)
		r.Control = choices[slices.IndexFunc(choices, func(c Choice) bool { return c.Label == "Open board" })].Value
		inRoom, links := plain.Handle(ctx, r).Message.Text, p.saying("https://games.example/open/")
		if strings.Contains(inRoom, "games.example") || len(links) != 1 || links[0].channel != "dm"+ben {
			t.Errorf("the room was told %q, and the link went to %+v", inRoom, links)
		}
	})
}
