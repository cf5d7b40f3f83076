package matrix

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"slices"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"
)

// eventsIn returns the new events of the rooms that the bot is in, oldest first.
// On the account's first run, nothing is new.
func (a *adapter) eventsIn(ctx context.Context, news *mautrix.RespSync, since string) ([]*event.Event, error) {
	var all []*event.Event
	for room, joined := range news.Rooms.Join {
		isState := func(e *event.Event) bool { return e.StateKey != nil }
		if joined.Timeline.Limited || slices.ContainsFunc(joined.Timeline.Events, isState) {
			a.rooms.forget(room)
		}
		if since == "" {
			continue
		}
		events, err := a.timelineOf(ctx, room, joined.Timeline, since)
		if err != nil {
			return nil, err
		}
		// Within a room the timeline's order stands, whatever its senders' clocks say.
		var latest int64
		for _, e := range events {
			latest = max(latest, e.Timestamp)
			e.RoomID, e.Timestamp = room, latest
		}
		all = append(all, events...)
	}
	slices.SortStableFunc(all, func(x, y *event.Event) int { return cmp.Compare(x.Timestamp, y.Timestamp) })
	return all, nil
}

// timelineOf returns the events of a room that may call for something, going
// back for any that the timeline left out. It stops where the bot joined.
func (a *adapter) timelineOf(ctx context.Context, room id.RoomID, timeline mautrix.SyncTimeline, since string) ([]*event.Event, error) {
	var events []*event.Event // the latest first
	take := func(e *event.Event) (more bool) {
		if a.mayMatter(room, e) {
			events = append(events, e)
		}
		return !a.isOwnJoin(e)
	}
	more := true
	for _, e := range slices.Backward(a.sinceJoining(timeline.Events)) {
		if more = take(e); !more {
			break
		}
	}
	if more && timeline.Limited && timeline.PrevBatch != "" {
		// One room whose history the homeserver cannot read must not stop all the others.
		if err := a.readGap(ctx, room, timeline.PrevBatch, since, take); isRefusal(err) || statusOf(err) == http.StatusInternalServerError {
			a.Log.Warn("some commands may have been missed", "room", room, "err", err)
		} else if err != nil {
			return nil, err
		}
	}
	slices.Reverse(events)
	return events, nil
}

// sinceJoining drops what happened before the bot's latest join, if a timeline
// holds one. Dendrite can list a room's history after that join, so the times decide.
func (a *adapter) sinceJoining(events []*event.Event) []*event.Event {
	var join *event.Event
	for _, e := range events {
		if a.isOwnJoin(e) && (join == nil || e.Timestamp >= join.Timestamp) {
			join = e
		}
	}
	if join == nil {
		return events
	}
	later := slices.Clone(events[slices.Index(events, join):])
	return slices.DeleteFunc(later, func(e *event.Event) bool { return e.Timestamp < join.Timestamp })
}

// readGap goes back through a room's events, from one token to an earlier one.
// Dendrite reads on past the earlier, so the events there are looked up first.
func (a *adapter) readGap(ctx context.Context, room id.RoomID, from, to string, take func(*event.Event) (more bool)) error {
	const enough = 10
	old, err := a.client.Messages(ctx, room, to, "", mautrix.DirectionBackward, nil, enough)
	if err != nil {
		return err
	}
	return a.readBack(ctx, room, from, to, nil, math.MaxInt, func(e *event.Event) bool {
		return !slices.ContainsFunc(old.Chunk, func(o *event.Event) bool { return o.ID == e.ID }) && take(e)
	})
}

// readBack visits some pages of a room's events, from a token or from the latest.
// The filter may be ignored.
func (a *adapter) readBack(ctx context.Context, room id.RoomID, from, to string, filter *mautrix.FilterPart, pages int, visit func(*event.Event) (more bool)) error {
	for ; pages > 0; pages-- {
		page, err := a.client.Messages(ctx, room, from, to, mautrix.DirectionBackward, filter, pageSize)
		if err == nil && len(page.Chunk) == 0 && filter != nil {
			// Dendrite takes a page of which the filter leaves nothing for the last.
			page, err = a.client.Messages(ctx, room, from, to, mautrix.DirectionBackward, nil, pageSize)
		}
		if err != nil {
			return err
		}
		if slices.ContainsFunc(page.Chunk, func(e *event.Event) bool { return !visit(e) }) || page.End == "" || page.End == from {
			break
		}
		from = page.End
	}
	return nil
}

// isOwnJoin tells the bot's arrival from a change of its name or picture.
func (a *adapter) isOwnJoin(e *event.Event) bool {
	if e.Type.Type != event.StateMember.Type || e.GetStateKey() != a.client.UserID.String() {
		return false
	}
	return membershipIn(&e.Content) == event.MembershipJoin && membershipIn(e.Unsigned.PrevContent) != event.MembershipJoin
}

// mayMatter is false for ordinary talk, which goes no further.
func (a *adapter) mayMatter(room id.RoomID, e *event.Event) bool {
	switch e.Type.Type {
	case event.StateMember.Type:
		return a.isOwnJoin(e)
	case event.StateTombstone.Type, event.StateEncryption.Type:
		return e.StateKey != nil
	case event.EventEncrypted.Type:
		return !a.rooms.knowsEncrypted(room)
	}
	_, heard := a.hear(room, e)
	return heard
}
