package matrix

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"
)

const upgradesData = "bot.referee.upgrades"

// A directory says what each room is for. It is kept in the account's data, and
// a change counts only once that is saved.
type directory struct {
	client *mautrix.Client
	saving sync.Mutex // held for the whole of a change

	mu       sync.RWMutex
	direct   map[id.UserID][]id.RoomID // the last of a user's is the one in use
	owners   map[id.RoomID]id.UserID   // the same, the other way round
	upgrades map[id.RoomID]id.RoomID   // from a club's first room to its present one
}

func (d *directory) load(ctx context.Context, client *mautrix.Client) error {
	direct, upgrades := map[id.UserID][]id.RoomID{}, map[id.RoomID]id.RoomID{}
	err := errors.Join(readAccountData(ctx, client, event.AccountDataDirectChats.Type, &direct), readAccountData(ctx, client, upgradesData, &upgrades))
	d.client, d.upgrades = client, upgrades
	d.setDirect(direct)
	return err
}

func (d *directory) setDirect(direct map[id.UserID][]id.RoomID) {
	owners := map[id.RoomID]id.UserID{}
	for user, rooms := range direct {
		for _, room := range rooms {
			owners[room] = user
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.direct, d.owners = direct, owners
}

// ownerOf returns the user whose direct room this is, or "" for a club's room.
func (d *directory) ownerOf(room id.RoomID) id.UserID {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.owners[room]
}

// directRoomOf returns the direct room that a user last used, or "".
func (d *directory) directRoomOf(user id.UserID) id.RoomID {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if rooms := d.direct[user]; len(rooms) > 0 {
		return rooms[len(rooms)-1]
	}
	return ""
}

// useDirect makes a room the one in which a user is written to.
func (d *directory) useDirect(ctx context.Context, user id.UserID, room id.RoomID) error {
	if d.directRoomOf(user) == room {
		return nil
	}
	return d.moveDirect(ctx, user, room, room)
}

// dropDirect forgets that a room was a direct one, if it was.
func (d *directory) dropDirect(ctx context.Context, room id.RoomID) error {
	if user := d.ownerOf(room); user != "" {
		return d.moveDirect(ctx, user, room)
	}
	return nil
}

// moveDirect takes one room out of a user's list, and puts any others at its end.
func (d *directory) moveDirect(ctx context.Context, user id.UserID, out id.RoomID, in ...id.RoomID) error {
	d.saving.Lock()
	defer d.saving.Unlock()
	direct := maps.Clone(d.direct)
	direct[user] = append(slices.DeleteFunc(slices.Clone(direct[user]), func(r id.RoomID) bool { return r == out }), in...)
	if len(direct[user]) == 0 {
		delete(direct, user)
	}
	err := d.client.SetAccountData(ctx, event.AccountDataDirectChats.Type, direct)
	if err == nil {
		d.setDirect(direct)
	}
	return err
}

// clubIn returns the ID by which the service knows a room's club.
func (d *directory) clubIn(room id.RoomID) id.RoomID {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for club, present := range d.upgrades {
		if present == room {
			return club
		}
	}
	return room
}

// roomOf returns the room in which a club now meets.
func (d *directory) roomOf(club id.RoomID) id.RoomID {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return cmp.Or(d.upgrades[club], club)
}

// moveClub notes that a club has a new room.
func (d *directory) moveClub(ctx context.Context, club, to id.RoomID) error {
	d.saving.Lock()
	defer d.saving.Unlock()
	upgrades := maps.Clone(d.upgrades)
	upgrades[club] = to
	if err := d.client.SetAccountData(ctx, upgradesData, upgrades); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.upgrades = upgrades
	return nil
}
