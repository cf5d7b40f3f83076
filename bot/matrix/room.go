package matrix

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/markup"
)

// moderator is the power level at which clients call a user a moderator. From
// there up, a user manages the club.
const moderator = 50

// A room is what the adapter needs of a room's state. It never changes once made.
type room struct {
	id      id.RoomID
	name    string
	alias   id.RoomAlias
	members map[id.UserID]string // who have joined or are invited, with their display names
	powers  *event.PowerLevelsEventContent
	creator id.UserID

	encrypted bool
	exposed   bool // somebody who is no member could read it, or let themselves in

	predecessor, successor id.RoomID
	upgrader               id.UserID
}

// contentOf reads an event's content. Anyone can send any content, so whatever
// does not fit is left out.
func contentOf[T any](c *event.Content) *T {
	content := new(T)
	if c != nil {
		_ = json.Unmarshal(c.VeryRaw, content)
	}
	return content
}

func membershipIn(c *event.Content) event.Membership {
	return contentOf[event.MemberEventContent](c).Membership
}

func newRoom(roomID id.RoomID, state []*event.Event) *room {
	r := &room{id: roomID, members: map[id.UserID]string{}}
	var create *event.Event
	for _, e := range state {
		if e.Type.Type == event.StateMember.Type {
			if m := contentOf[event.MemberEventContent](&e.Content); m.Membership.IsInviteOrJoin() {
				r.members[id.UserID(e.GetStateKey())] = m.Displayname
			}
			continue
		}
		r.exposed = r.exposed || exposes(e)
		if e.GetStateKey() != "" {
			continue
		}
		switch e.Type.Type {
		case event.StateCreate.Type:
			created := contentOf[event.CreateEventContent](&e.Content)
			create, e.Content.Parsed, r.creator = e, created, e.Sender
			r.predecessor = cmp.Or(created.Predecessor, new(event.Predecessor)).RoomID
		case event.StatePowerLevels.Type:
			r.powers = contentOf[event.PowerLevelsEventContent](&e.Content)
		case event.StateRoomName.Type:
			r.name = contentOf[event.RoomNameEventContent](&e.Content).Name
		case event.StateCanonicalAlias.Type:
			r.alias = contentOf[event.CanonicalAliasEventContent](&e.Content).Alias
		case event.StateEncryption.Type:
			r.encrypted = true
		case event.StateTombstone.Type:
			r.successor, r.upgrader = contentOf[event.TombstoneEventContent](&e.Content).ReplacementRoom, e.Sender
		}
	}
	if r.powers == nil {
		r.powers = &event.PowerLevelsEventContent{Users: map[id.UserID]int{r.creator: 100}}
	}
	r.powers.CreateEvent = create // from room version 12, creators outrank everyone
	return r
}

// exposes reports whether a piece of state opens a room to people who are not its members.
func exposes(e *event.Event) bool {
	switch e.Type.Type {
	case event.StateJoinRules.Type:
		return contentOf[event.JoinRulesEventContent](&e.Content).JoinRule != event.JoinRuleInvite
	case event.StateHistoryVisibility.Type:
		return contentOf[event.HistoryVisibilityEventContent](&e.Content).HistoryVisibility == event.HistoryVisibilityWorldReadable
	case event.StateThirdPartyInvite.Type:
		return len(e.Content.Raw) > 0
	}
	return false
}

func (r *room) has(user id.UserID) bool {
	_, ok := r.members[user]
	return ok
}

// nameOf returns what a user goes by in the room.
func (r *room) nameOf(user id.UserID) string {
	return cmp.Or(markup.Name(r.members[user]), user.Localpart())
}

// mention links to a user. If another member has the same name, it adds their ID.
func (r *room) mention(user string) markup.Link {
	who := id.UserID(user)
	name := r.nameOf(who)
	for other, theirs := range r.members {
		if other != who && theirs == name {
			name += " (" + user + ")"
			break
		}
	}
	return markup.Link{Words: name, URL: who.URI().MatrixToURL()}
}

// rightsOf says whether a user manages the club. If not, their roles are their
// power level and each one below it.
func (r *room) rightsOf(user id.UserID) (manager bool, roles []string) {
	level := r.powers.GetUserLevel(user)
	if level >= moderator {
		return true, nil
	}
	for ; level > 0; level-- {
		roles = append(roles, strconv.Itoa(level))
	}
	return false, roles
}

// A roomCache holds the rooms that have lately been used.
type roomCache struct {
	client *mautrix.Client

	mu      sync.Mutex
	rooms   *simplelru.LRU[id.RoomID, *room]
	changes int // to any room's state
}

func newRoomCache(client *mautrix.Client) *roomCache {
	rooms, _ := simplelru.NewLRU[id.RoomID, *room](128, nil) // fails only for a size below 1
	return &roomCache{client: client, rooms: rooms}
}

// get returns a room as of the latest sync, or later.
func (c *roomCache) get(ctx context.Context, roomID id.RoomID) (*room, error) {
	c.mu.Lock()
	r, ok := c.rooms.Get(roomID)
	c.mu.Unlock()
	if ok {
		return r, nil
	}
	return c.fetch(ctx, roomID)
}

// fetch asks the homeserver how a room is now.
func (c *roomCache) fetch(ctx context.Context, roomID id.RoomID) (*room, error) {
	c.mu.Lock()
	before := c.changes
	c.mu.Unlock()
	state, err := c.client.StateAsArray(ctx, roomID)
	if err != nil {
		return nil, err
	}
	r := newRoom(roomID, state)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.changes == before {
		c.rooms.Add(roomID, r)
	}
	return r, nil
}

// nameOf returns a user's name in any room that is at hand, or "".
func (c *roomCache) nameOf(user id.UserID) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range slices.Backward(c.rooms.Values()) {
		if name := markup.Name(r.members[user]); name != "" {
			return name
		}
	}
	return ""
}

// forget notes that a room's state has changed.
func (c *roomCache) forget(roomID id.RoomID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rooms.Remove(roomID)
	c.changes++
}

// knowsEncrypted reports whether a room is known to be encrypted, without asking.
func (c *roomCache) knowsEncrypted(roomID id.RoomID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, ok := c.rooms.Peek(roomID)
	return ok && r.encrypted
}
