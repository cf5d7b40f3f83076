package matrix

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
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
