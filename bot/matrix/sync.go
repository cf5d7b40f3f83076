package matrix

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"slices"
	"sync"
	"time"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/patient"
)

const (
	// A homeserver that hangs is found out within pollTime and pollGrace.
	pollTime, pollGrace = 15 * time.Second, 15 * time.Second

	firstRetry, longestRetry = 250 * time.Millisecond, 10 * time.Second

	mostRejoins = 4 // after 1, 2, 4 and 8 seconds

	pageSize = 50 // of a room's timeline
)

// timelineFilter lets through only what the adapter acts on, or keeps in a [room].
var timelineFilter = mautrix.FilterPart{Limit: pageSize, Types: []event.Type{
	event.EventMessage, event.EventReaction, event.EventEncrypted,
	event.StateMember, event.StatePowerLevels, event.StateEncryption, event.StateTombstone, event.StateRoomName, event.StateCanonicalAlias,
}}

// syncFilter asks for so many events of each room, and for nothing but rooms.
func syncFilter(events int) string {
	nothing, timeline := &mautrix.FilterPart{NotTypes: []event.Type{{Type: "*"}}}, timelineFilter
	timeline.Limit = events
	filter, _ := json.Marshal(mautrix.Filter{AccountData: nothing, Presence: nothing, Room: &mautrix.RoomFilter{ // a filter always can be
		AccountData: nothing, Ephemeral: nothing, Timeline: &timeline, State: &mautrix.FilterPart{LazyLoadMembers: true},
	}})
	return string(filter)
}

// listen reads from the homeserver until ctx ends, and connects again whenever that fails.
func (a *adapter) listen(ctx context.Context) error {
	const noFailure = -1
	connected, lastStatus, pause := false, noFailure, firstRetry
	ready := sync.OnceFunc(func() { a.Ready(a.client.UserID.String()) })
	for {
		news, events, err := a.poll(patient.Once(ctx), connected)
		switch {
		case ctx.Err() != nil:
			return nil //nolint:nilerr // it was asked to stop
		case err != nil && a.client.UserID == "" && (isRefusal(err) || errors.Is(err, ErrBadToken)):
			return err
		}
		// This comes first, so that no move in a backlog is charged for the outage.
		backlog := !connected
		if connected != (err == nil) {
			connected = err == nil
			a.setConnected(ctx, connected)
		}
		if connected {
			a.dispatch(ctx, news, events, backlog)
			if ready(); lastStatus != noFailure {
				a.Log.Info("the homeserver is in reach again")
			}
			lastStatus, pause = noFailure, firstRetry
			continue
		}
		if status := statusOf(err); status == http.StatusUnauthorized && status != lastStatus {
			a.Log.Error(`the homeserver no longer accepts the token, so the clocks have stopped: run "referee setup --matrix", and start the bot again`, "err", err)
		} else if status != lastStatus {
			a.Log.Warn("the homeserver is out of reach, so the clocks have stopped", "err", err)
		}
		lastStatus = statusOf(err)
		_ = patient.Sleep(ctx, pause) // the next poll finds out if ctx has ended
		pause = min(2*pause, longestRetry)
	}
}

func (a *adapter) setConnected(ctx context.Context, connected bool) {
	a.transport.Away.Store(!connected)
	a.service.SetOffline(ctx, !connected)
	a.Connected(connected)
}

// poll reads what has happened since the last time.
// If it is not yet connected it does not wait for news, and reads a backlog.
func (a *adapter) poll(ctx context.Context, connected bool) (*mautrix.RespSync, []*event.Event, error) {
	if a.progress == nil {
		if err := a.resume(ctx); err != nil {
			return nil, nil, err
		}
	}
	request := mautrix.ReqSync{Since: a.progress.next, FilterID: syncFilter(pageSize)}
	limited := ctx
	if request.Since == "" {
		request.FilterID = syncFilter(1)
	} else if connected {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, pollTime+pollGrace)
		defer cancel()
		request.Timeout = int(pollTime.Milliseconds())
	}
	news, err := a.client.FullSyncRequest(limited, request)
	if statusOf(err) == http.StatusBadRequest && request.Since != "" {
		a.Log.Warn("the homeserver no longer knows how far I had read, so I go on from now", "err", err)
		a.progress.next = ""
	}
	if err != nil {
		return nil, nil, err
	}
	events, err := a.eventsIn(ctx, news, request.Since)
	if err == nil && (!connected || request.Since == "") {
		err = a.takeStock(ctx)
	}
	return news, events, err
}

// resume learns who the bot is, and what it knew when it last ran.
func (a *adapter) resume(ctx context.Context) (err error) {
	if err = identify(ctx, a.client); err == nil {
		err = a.directory.load(ctx, a.client)
	}
	if err == nil {
		a.progress, err = loadProgress(ctx, a.client)
	}
	return err
}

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
	for _, e := range slices.Backward(timeline.Events) {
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

// dispatch queues the work that one answer of the homeserver calls for.
func (a *adapter) dispatch(ctx context.Context, news *mautrix.RespSync, events []*event.Event, backlog bool) {
	arrived := time.Now()
	b := a.progress.begin(news.NextBatch, len(news.Rooms.Join) > 0)
	add := func(t turn, e id.EventID, do func(context.Context, func()) error) {
		if !b.admit(e) {
			return
		}
		t.inOrder = t.inOrder || backlog
		a.queue.add(ctx, t, func(judged func()) {
			if a.persist(ctx, func() error { return do(a.work, judged) }) {
				b.finish(e)
				a.savePosition(a.work)
			}
		})
	}
	housekeeping := func(room id.RoomID, e id.EventID, do func(context.Context) error) {
		add(turn{room: room, sender: room.String(), inOrder: true}, e, func(ctx context.Context, _ func()) error { return do(ctx) })
	}
	for room := range news.Rooms.Leave {
		a.rooms.forget(room)
		housekeeping(room, "", func(ctx context.Context) error { return a.departed(ctx, room) })
	}
	for room, invited := range news.Rooms.Invite {
		housekeeping(room, "", func(ctx context.Context) error { return a.answerInvitation(ctx, room, invited.State.Events) })
	}
	for _, e := range events {
		if said, heard := a.hear(e.RoomID, e); heard {
			said.arrived = arrived
			add(turn{room: e.RoomID, sender: e.Sender.String()}, e.ID, func(ctx context.Context, judged func()) error { return a.answer(ctx, said, judged) })
		} else if e.StateKey != nil || e.Type.Type == event.EventEncrypted.Type {
			housekeeping(e.RoomID, e.ID, func(ctx context.Context) error { return a.settle(ctx, e.RoomID, a.isOwnJoin(e)) })
		}
	}
	b.finish("")
	if a.progress.overdue() {
		a.savePosition(ctx)
	}
}

func (a *adapter) savePosition(ctx context.Context) {
	a.report(ctx, "save how far I have read", a.progress.save(ctx))
}

// persist does a piece of work, again for as long as the bot is cut off. A join that
// fails for any other reason gets a few more tries. It reports false if the bot
// stopped first, so that the work is left for its next run.
func (a *adapter) persist(ctx context.Context, do func() error) bool {
	for rejoins := 0; ; {
		err, pause := do(), time.Second
		switch {
		case err == nil:
			return true
		case a.work.Err() != nil, statusOf(err) == http.StatusUnauthorized, a.transport.Away.Load() && !isRefusal(err):
			// The bot is cut off, which is no fault of the work.
		case errors.Is(err, errNotJoined) && rejoins < mostRejoins:
			pause <<= rejoins
			rejoins++
		default:
			a.report(a.work, "act on an event", err)
			return true
		}
		if patient.Sleep(ctx, pause) != nil {
			return false
		}
	}
}
