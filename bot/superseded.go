package bot

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/commands"
	"referee/rules/say"
)

// A private message can be edited only with the token of an interaction that
// it answered. So the bot keeps those tokens for a while, to take the controls
// off a private copy of a board once there is a newer one.

// tokenLife is a little less than the 15 minutes that a token lasts.
const tokenLife = 14 * time.Minute

// A privateCopy is a private message that has named what it shows.
type privateCopy struct {
	shows, channel, message string
	path, token             string // by which it is edited
	received                time.Time
}

// privateCopies remembers each user's latest private copies. It is only a cache.
type privateCopies struct {
	mu     sync.Mutex
	byUser *lru.Cache[string, []privateCopy]
}

func newPrivateCopies() *privateCopies {
	byUser, _ := lru.New[string, []privateCopy](512) // fails only for a size below 1
	return &privateCopies{byUser: byUser}
}

// note records what a private message now shows, which may be nothing that has
// a name. It returns the copy that is now out of date, if that is within reach.
func (p *privateCopies) note(user string, latest privateCopy) (outdated privateCopy, found bool) {
	const mostEach = 4
	p.mu.Lock()
	defer p.mu.Unlock()
	copies, _ := p.byUser.Get(user)
	copies = slices.DeleteFunc(copies, func(c privateCopy) bool {
		return c.message == latest.message || latest.received.Sub(c.received) > tokenLife
	})
	if i := slices.IndexFunc(copies, func(c privateCopy) bool { return c.shows == latest.shows && c.channel == latest.channel }); i >= 0 {
		outdated, found = copies[i], true
		copies = slices.Delete(copies, i, i+1)
		if outdated.received.After(latest.received) { // the replies overtook each other
			outdated, latest = latest, outdated
		}
	}
	if latest.shows != "" {
		copies = append(copies[max(0, len(copies)+1-mostEach):], latest)
	}
	if len(copies) == 0 {
		p.byUser.Remove(user)
	} else {
		p.byUser.Add(user, copies)
	}
	return outdated, found
}

// supersede follows a reply that has been shown as the message with an ID. If
// that outdates an earlier private message, the earlier one is cut down to a line.
func (b *bot) supersede(x *exchange, r commands.Request, reply commands.Reply, id string) {
	switch {
	case reply.Form != nil:
		return
	case reply.Mode == commands.Replace && r.OnPrivate:
		id = r.Message
	case reply.Mode != commands.Private || id == "":
		return
	}
	latest := privateCopy{shows: reply.Supersedes, channel: r.Channel, message: id, token: x.in.Token, received: r.Received}
	if latest.path = x.originalPath(); x.followedUp {
		latest.path = x.webhook() + "/messages/" + id
	}
	outdated, found := b.copies.note(r.User, latest)
	if !found {
		return
	}
	text := say.T("A newer copy of this is further down.")
	if outdated.message != id && postedBefore(id, outdated.message) {
		text = say.T("A newer copy of this is further up.")
	}
	b.handling.Go(func() {
		defer b.survive()
		ctx, cancel := context.WithTimeout(context.Background(), b.pace.response)
		defer cancel()
		body := messageOf(commands.Message{Text: "-# " + x.language.Say(text)})
		// The user may have dismissed it. If it stays, a press on it brings it up to date.
		_ = x.do(ctx, call{doing: "retire a private copy", method: http.MethodPatch, path: outdated.path, token: outdated.token, body: body})
	})
}

// postedBefore compares the IDs of two messages, which are numbers that rise with time.
func postedBefore(a, b string) bool {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) < 0
}
