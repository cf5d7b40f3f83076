package matrix

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/commands"
	"referee/rules/say"
)

// errNotJoined marks a failure to accept an invitation. Even a refusal may not last:
// Dendrite refuses a join that it gets while it is stopping.
var errNotJoined = errors.New("accept an invitation")

// answerInvitation joins a room, or declines.
func (a *adapter) answerInvitation(ctx context.Context, room id.RoomID, state []*event.Event) error {
	var inviter id.UserID
	var direct bool
	var predecessor id.RoomID
	for _, e := range state {
		switch {
		case e.Type.Type == event.StateMember.Type && e.GetStateKey() == a.client.UserID.String():
			inviter, direct = e.Sender, contentOf[event.MemberEventContent](&e.Content).IsDirect
		case e.Type.Type == event.StateCreate.Type:
			predecessor = newRoom(room, []*event.Event{e}).predecessor
		}
	}
	if !a.acceptsFrom(inviter) && !a.leadsTo(ctx, predecessor, room) {
		a.Log.Info("declined an invitation, which matrix_invites_from does not allow", "server", inviter.Homeserver())
		return a.leave(ctx, room)
	}
	if direct {
		if err := a.directory.useDirect(ctx, inviter, room); err != nil {
			return err
		}
	}
	err := a.join(ctx, room, inviter)
	if err == nil {
		return nil
	}
	if isRefusal(err) {
		err = errors.Join(err, a.directory.dropDirect(ctx, room))
	}
	return fmt.Errorf("%w: %w", errNotJoined, err)
}

func (a *adapter) acceptsFrom(inviter id.UserID) bool {
	server := inviter.Homeserver()
	return server == a.client.UserID.Homeserver() || slices.ContainsFunc(a.InvitesFrom, func(allowed string) bool {
		return allowed == "*" || allowed == inviter.String() || strings.EqualFold(allowed, server)
	})
}

// join enters a room, by way of the server of somebody who is in it.
func (a *adapter) join(ctx context.Context, room id.RoomID, member id.UserID) error {
	_, err := a.client.JoinRoom(ctx, room.String(), &mautrix.ReqJoinRoom{Via: []string{member.Homeserver()}})
	return err
}

func (a *adapter) leave(ctx context.Context, room id.RoomID) error {
	if _, err := a.client.LeaveRoom(ctx, room); !isRefusal(err) {
		return err
	}
	return nil // the bot is not there anyway
}

// settle does whatever the state of a room calls for, and can be repeated. If
// the bot has just arrived, it says hello.
func (a *adapter) settle(ctx context.Context, roomID id.RoomID, arrived bool) error {
	r, err := a.rooms.fetch(ctx, roomID)
	switch {
	case err != nil && !isRefusal(err):
		return err
	case err != nil || !r.has(a.client.UserID):
		return nil //nolint:nilerr // the bot has left again
	case r.creator == a.client.UserID && r.encrypted:
		return a.explainEncryption(ctx, r, "")
	case r.creator == a.client.UserID:
		return nil // it is a direct room that the bot has opened
	}
	owner := a.directory.ownerOf(roomID)
	if owner == "" {
		upgraded, err := a.followUpgrades(ctx, r)
		if err != nil || r.successor != "" {
			return err
		}
		arrived = arrived && !upgraded
	}
	if r.encrypted {
		return a.explainEncryption(ctx, r, owner)
	}
	if owner == "" {
		if err := a.service.GuildJoined(ctx, a.directory.clubIn(roomID).String()); err != nil {
			return err
		}
	}
	if !arrived {
		return nil
	}
	return a.remark(ctx, r, "", say.T("Hello! I referee maths games. Type `!play poison 21` to play me, or `!help` to see what else I do. I ignore ordinary talk."))
}

// leadsTo reports whether a room that the bot is in has been replaced by another.
func (a *adapter) leadsTo(ctx context.Context, old, successor id.RoomID) bool {
	if old == "" {
		return false
	}
	r, err := a.rooms.fetch(ctx, old)
	return err == nil && r.successor == successor
}

// followUpgrades keeps a club with its room, whether the bot first hears of an
// upgrade in the old room or in the new. Each of the two must name the other,
// so nobody can take over a club that is not theirs. It reports whether r has
// taken another's place.
func (a *adapter) followUpgrades(ctx context.Context, r *room) (bool, error) {
	replaces := a.leadsTo(ctx, r.predecessor, r.id)
	if replaces && a.directory.clubIn(r.id) == r.id {
		if err := a.moveClub(ctx, r.predecessor, r.id); err != nil {
			return false, err
		}
	}
	if r.successor == "" {
		return replaces, nil
	}
	if err := a.join(ctx, r.successor, r.upgrader); isRefusal(err) {
		a.Log.Warn("a room has been upgraded, and I need an invitation to the new one", "room", r.successor)
		return replaces, nil
	} else if err != nil {
		return false, err
	}
	next, err := a.rooms.fetch(ctx, r.successor)
	if err != nil || next.predecessor != r.id || a.directory.clubIn(next.id) != next.id {
		return replaces, err
	}
	return replaces, a.moveClub(ctx, r.id, next.id)
}

func (a *adapter) moveClub(ctx context.Context, from, to id.RoomID) error {
	if owner := a.directory.ownerOf(from); owner != "" {
		return a.directory.useDirect(ctx, owner, to)
	}
	if err := a.directory.moveClub(ctx, a.directory.clubIn(from), to); err != nil {
		return err
	}
	return a.leave(ctx, from)
}

const toldData = "bot.referee.told"

// explainEncryption says, once for each room, that the bot cannot read it. In
// place of an encrypted direct room, it opens one that it can read.
func (a *adapter) explainEncryption(ctx context.Context, r *room, owner id.UserID) error {
	var told struct {
		Encryption bool `json:"encryption"`
	}
	if err := a.client.GetRoomAccountData(ctx, r.id, toldData, &told); told.Encryption || err != nil && statusOf(err) != http.StatusNotFound {
		return err
	}
	text := say.T("This room is encrypted, so I cannot read it. Make a room with encryption turned off, and invite me there.")
	if r.creator == a.client.UserID {
		text = say.T("Your homeserver has encrypted this chat. You can read what I send, but I cannot read what you type here, so type your commands in your club's room.")
	} else if owner != "" {
		if err := a.directory.dropDirect(ctx, r.id); err != nil {
			return err
		}
		if _, err := a.OpenDM(ctx, owner.String()); err != nil && !errors.Is(err, commands.ErrRefused) {
			return err
		}
		text = say.T("This chat is encrypted, so I cannot read it. I have invited you to one that I can read, called Referee. Please write to me there.")
	}
	if err := a.remark(ctx, r, "encrypted", text); err != nil {
		return err
	}
	told.Encryption = true
	return a.client.SetRoomAccountData(ctx, r.id, toldData, told)
}

// departed follows the bot's leaving a room, or being put out of it.
func (a *adapter) departed(ctx context.Context, room id.RoomID) error {
	if a.directory.ownerOf(room) != "" {
		return a.directory.dropDirect(ctx, room)
	}
	club := a.directory.clubIn(room)
	clubs, err := a.service.Guilds(ctx)
	if err != nil || a.directory.roomOf(club) != room || !slices.Contains(clubs, club.String()) {
		return err
	}
	return a.service.GuildLeft(ctx, club.String())
}

// takeStock brings the store's list of clubs into line with the rooms that the
// bot is in, which may have changed while it was away.
func (a *adapter) takeStock(ctx context.Context) error {
	clubs, err := a.service.Guilds(ctx)
	if err != nil {
		a.report(ctx, "list the clubs", err)
		return nil
	}
	joined, err := a.client.JoinedRooms(ctx)
	if err != nil {
		return err
	}
	for _, room := range joined.JoinedRooms {
		if a.directory.ownerOf(room) == "" && !slices.Contains(clubs, a.directory.clubIn(room).String()) {
			a.report(ctx, "look at a room", a.settle(ctx, room, false))
		}
	}
	for _, club := range clubs {
		if !slices.Contains(joined.JoinedRooms, a.directory.roomOf(id.RoomID(club))) {
			a.report(ctx, "leave a club", a.service.GuildLeft(ctx, club))
		}
	}
	return nil
}
