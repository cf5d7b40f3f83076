package matrix

import (
	"context"
	"fmt"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/commands"
	"referee/rules/say"
)

// OpenDM makes sure that a user has a direct room, or an invitation to one. The
// channel that it returns is the user's own ID.
func (a *adapter) OpenDM(ctx context.Context, user string) (string, error) {
	_, err := a.directRoom(ctx, id.UserID(user), true)
	return user, forService(err)
}

// directRoom returns a room that only a user and the bot can read. It asks the
// homeserver each time, as the sync may be behind. A user who has left theirs is
// invited to another only if reopen is set, so that a game cannot pester them.
func (a *adapter) directRoom(ctx context.Context, user id.UserID, reopen bool) (*room, error) {
	defer a.opening.lock(user)()
	for roomID := a.directory.directRoomOf(user); roomID != ""; roomID = a.directory.directRoomOf(user) {
		r, err := a.rooms.fetch(ctx, roomID)
		switch {
		case err != nil && !isRefusal(err):
			return nil, err
		case err != nil || !r.has(a.client.UserID) || r.successor != "":
		case a.isPrivate(r, user):
			return r, nil
		case !r.has(user) && !reopen:
			return nil, fmt.Errorf("%w: the user has left their direct room", commands.ErrRefused)
		case r.has(user):
			a.report(ctx, "say why I leave", a.remark(ctx, r, "shared", say.T(
				"This room is no longer one that only you and I can read, so I am leaving it, and will write to you in another. To play here with others, invite me again.")))
		}
		if err := a.leave(ctx, roomID); err != nil {
			return nil, err
		}
		if err := a.directory.dropDirect(ctx, roomID); err != nil {
			return nil, err
		}
	}
	return a.createDirectRoom(ctx, user)
}

// isPrivate reports whether a room is fit for a user's secrets. Some homeservers
// encrypt every new private room, and the bot's messages can still be read there,
// so it does not give up one of its own for that.
func (a *adapter) isPrivate(r *room, user id.UserID) bool {
	return len(r.members) == 2 && r.has(user) && r.has(a.client.UserID) && !r.exposed && (!r.encrypted || r.creator == a.client.UserID)
}

// createDirectRoom makes a room in which the user can talk and react, but cannot
// invite anyone, open it up or turn encryption on.
func (a *adapter) createDirectRoom(ctx context.Context, user id.UserID) (*room, error) {
	language := a.service.LanguageFor(commands.Request{User: user.String()})
	state := func(kind event.Type, content any) *event.Event {
		return &event.Event{Type: kind, StateKey: new(""), Content: event.Content{Parsed: content}}
	}
	created, err := a.client.CreateRoom(ctx, &mautrix.ReqCreateRoom{
		Preset: "private_chat", IsDirect: true, Invite: []id.UserID{user},
		Name: "Referee", Topic: language.T("Your hints and secrets. Only you and Referee can read this room."),
		InitialState: []*event.Event{
			state(event.StateHistoryVisibility, event.HistoryVisibilityEventContent{HistoryVisibility: event.HistoryVisibilityInvited}),
			state(event.StateGuestAccess, event.GuestAccessEventContent{GuestAccess: event.GuestAccessForbidden}),
		},
		PowerLevelOverride: &event.PowerLevelsEventContent{InvitePtr: new(100), StateDefaultPtr: new(100)},
	})
	if err != nil {
		return nil, err
	}
	r, err := a.rooms.fetch(ctx, created.RoomID)
	if err != nil {
		return nil, err
	}
	if !a.isPrivate(r, user) {
		a.report(ctx, "leave a room", a.leave(ctx, r.id))
		return nil, fmt.Errorf("%w: the homeserver would not make a private room", commands.ErrRefused)
	}
	return r, a.directory.useDirect(ctx, user, r.id)
}
