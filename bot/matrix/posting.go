package matrix

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"
)

// How many pages of its own messages the bot reads back through: for a choice
// that was typed, and for a message that it must find.
const recentPages, mostPages = 4, 40

// A posting is one of the service's messages as it stands in a room: an event for
// each file, and then one for the words. That last event carries these fields,
// so the bot knows what it offers after a restart.
//
// A posting's pictures and choices never change. To change those the bot makes a
// new posting and deletes the old, so a reaction means what it did when tapped.
type posting struct {
	First id.EventID   `json:"first,omitempty"` // the first posting of its message, if this is a later one
	Files []id.EventID `json:"files,omitempty"`
	Look  string       `json:"look"` // a digest of its pictures and choices

	Choices []choice    `json:"choices,omitempty"`
	Answer  string      `json:"answer,omitempty"`
	For     []id.UserID `json:"for,omitempty"` // whom it names or answers

	room  id.RoomID
	event id.EventID
	words string // a digest of its text, if this process wrote that
	gone  atomic.Bool
}

type choice struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Control string `json:"control"`
	Tap     string `json:"tap,omitempty"` // the reaction that it is offered as
}

// deleted stands for a message of the bot's that has been deleted, and forgotten.
var deleted = new(posting)

// id is what the service knows the message by, however often it is posted again.
func (p *posting) id() id.EventID { return cmp.Or(p.First, p.event) }

// plainKey drops what makes a digit an emoji, and what is typed around a code.
var plainKey = strings.NewReplacer("\ufe0f", "", "\u20e3", "", "`", "")

// pick finds the choice with a key, a reaction, or a label that no other has.
func (p *posting) pick(typed string) (choice, bool) {
	if p == nil {
		return choice{}, false
	}
	typed = plainKey.Replace(typed)
	for _, field := range []func(choice) string{
		func(c choice) string { return c.Key },
		func(c choice) string { return c.Tap },
		func(c choice) string { return c.Label },
	} {
		is := func(c choice) bool { return typed != "" && strings.EqualFold(plainKey.Replace(field(c)), typed) }
		if i := slices.IndexFunc(p.Choices, is); i >= 0 && !slices.ContainsFunc(p.Choices[i+1:], is) {
			return p.Choices[i], true
		}
	}
	return choice{}, false
}

// postings remembers the latest postings, which a homeserver may not list yet.
type postings struct {
	byEvent *lru.Cache[id.EventID, *posting]
	current *lru.Cache[id.EventID, *posting] // by the ID of their message
}

func newPostings() *postings {
	byEvent, _ := lru.New[id.EventID, *posting](1024) // fails only for a size below 1
	current, _ := lru.New[id.EventID, *posting](512)
	return &postings{byEvent, current}
}

func (ps *postings) add(p *posting) {
	ps.current.Add(p.id(), p)
	for _, e := range append([]id.EventID{p.event}, p.Files...) {
		ps.byEvent.Add(e, p)
	}
}

// postingIn returns the posting that an event carries, if the bot sent it.
func (a *adapter) postingIn(room id.RoomID, e *event.Event) *posting {
	if e.Sender != a.client.UserID {
		return nil
	}
	p := contentOf[struct {
		Posting *posting `json:"bot.referee.posting"`
	}](&e.Content).Posting
	if p != nil {
		p.room, p.event = room, e.ID
	}
	return p
}

// postingAt returns the posting that an event is part of, or [deleted], or nil.
func (a *adapter) postingAt(ctx context.Context, room id.RoomID, at id.EventID) (*posting, error) {
	if p, ok := a.postings.byEvent.Get(at); ok && p.room == room {
		return p, nil
	}
	e, err := a.client.GetEvent(ctx, room, at)
	switch {
	case isRefusal(err), err == nil && e.Sender != a.client.UserID:
		return nil, nil
	case err != nil:
		return nil, err
	case len(e.Content.Raw) == 0:
		return deleted, nil
	case contentOf[event.MessageEventContent](&e.Content).URL != "":
		return a.search(ctx, room, mostPages, func(p *posting) bool { return slices.Contains(p.Files, at) })
	}
	return a.postingIn(room, e), nil
}

// currentPosting returns the latest posting of a message, or nil if it is not in the room.
func (a *adapter) currentPosting(ctx context.Context, room id.RoomID, message id.EventID) (*posting, error) {
	p, ok := a.postings.current.Get(message)
	if !ok {
		p, err := a.search(ctx, room, mostPages, func(p *posting) bool { return p.id() == message })
		if p != nil {
			a.postings.add(p)
		}
		return p, err
	}
	if p.room != room || p.gone.Load() {
		return nil, nil
	}
	return p, nil
}

// search reads the bot's postings in a room from the latest back, and returns
// the first that is wanted.
func (a *adapter) search(ctx context.Context, room id.RoomID, pages int, wanted func(*posting) bool) (found *posting, err error) {
	own := &mautrix.FilterPart{Senders: []id.UserID{a.client.UserID}, Types: []event.Type{event.EventMessage}, Limit: pageSize}
	err = a.readBack(ctx, room, "", "", own, pages, func(e *event.Event) bool {
		if p := a.postingIn(room, e); p != nil && wanted(p) {
			found = p
		}
		return found == nil
	})
	return found, err
}
