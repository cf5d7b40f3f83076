package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"referee/bot/internal/gateway"
)

const (
	longestBackoff  = 2 * time.Minute
	spareIdentifies = 20 // left for the host, who will want to restart the bot
)

// fatalCloses are the close codes after which reconnecting cannot help.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the gateway refused the bot's shard (4010)"),
	4011: errors.New("the bot is on too many servers for this many gateway connections: run more shards (4011)"),
	4012: errors.New("the gateway no longer speaks this version of the API: upgrade referee (4012)"),
	4013: errors.New("the gateway refused the bot's intents as invalid (4013)"),
	4014: errors.New("the gateway refused the bot's intents as not allowed (4014)"),
}

// errEndpointURL stops a bot that would sit on the gateway and hear nothing.
var errEndpointURL = errors.New("the application has an Interactions Endpoint URL, so Discord sends nothing over the gateway. " +
	"Clear it under General Information at https://discord.com/developers/applications, or set endpoint_listen to take interactions there")

// stayConnected keeps a gateway connection open, and calls first once the
// first one is. If Discord is out of reach from the start it gives up, for the
// host to see why.
func (b *bot) stayConnected(ctx context.Context, first func(application)) error {
	address, err := b.awaitIdentifyBudget(ctx)
	if err != nil {
		return fmt.Errorf("connect to Discord: %w", err)
	}
	if app, err := b.rest.application(ctx); err != nil {
		b.Log.Warn("the application's settings could not be checked", "err", err)
	} else if app.Endpoint != "" {
		return errEndpointURL
	}

	session := b.newSession()
	for backoff := b.pace.reconnect; ; backoff = min(2*backoff, longestBackoff) {
		began := time.Now()
		if err == nil {
			err = b.listen(ctx, session, address, func(app application) {
				first(app)
				first = func(application) {}
			})
		}
		if fatal := cmp.Or(ctx.Err(), fatalClose(err)); fatal != nil {
			return fatal
		}
		wait := backoff/2 + rand.N(backoff/2)
		if time.Since(began) > longestBackoff {
			// A sound connection has ended, and a press may be waiting to be replayed.
			if backoff, wait = b.pace.reconnect, b.pace.reconnect; session.Resumable() {
				wait = 0
			}
		}
		b.Log.Warn("reconnecting to Discord", "because", err, "within", backoff)
		if err = sleep(ctx, wait); err == nil && !session.Resumable() {
			address, err = b.awaitIdentifyBudget(ctx)
		}
	}
}

func (b *bot) newSession() *gateway.Session {
	return &gateway.Session{Token: b.Token, Shard: b.Shard, Shards: b.Shards, Timeout: b.pace.open}
}

// fatalClose returns the cause if the gateway has refused the bot for good.
func fatalClose(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fatalCloses[closed.Code]
	}
	return nil
}

// listen acts on one connection's events until it ends.
func (b *bot) listen(ctx context.Context, session *gateway.Session, address string, onReady func(application)) error {
	connected := false
	err := session.Listen(ctx, address, func(event string, data []byte) {
		if !connected && (event == "READY" || event == "RESUMED") {
			connected = true
			b.Hooks.Connected(true)
		}
		if err := b.dispatch(event, data, onReady); err != nil {
			b.Log.Warn("an event could not be read", "type", event, "err", err)
		}
	})
	if connected {
		b.Hooks.Connected(false)
	}
	return err
}

// awaitIdentifyBudget waits until the bot can afford to identify, and returns
// where to. Discord resets the token of a bot that identifies too often.
func (b *bot) awaitIdentifyBudget(ctx context.Context) (address string, err error) {
	address, wait, err := b.rest.findGateway(ctx)
	if wait > 0 {
		b.Log.Warn("the bot has connected too often today, and is waiting so that Discord does not reset its token", "wait", wait)
	}
	return address, cmp.Or(err, sleep(ctx, wait))
}

// findGateway says where to identify, and how long to wait first. It goes by
// Discord's own count, which neither a restart nor another shard can fool.
func (r *rest) findGateway(ctx context.Context) (address string, wait time.Duration, err error) {
	var found struct {
		URL   string
		Limit struct {
			Total, Remaining int
			ResetAfter       int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}
	err = r.do(ctx, call{doing: "find the gateway", method: http.MethodGet, path: "gateway/bot", into: &found})
	if limit := found.Limit; err == nil && limit.Total > spareIdentifies && limit.Remaining <= spareIdentifies {
		wait = time.Duration(limit.ResetAfter) * time.Millisecond
	}
	return found.URL, wait, err
}

// identified is anything of Discord's whose ID is all that matters.
type identified struct{ ID string }

// dispatch acts on one of the gateway's events.
func (b *bot) dispatch(event string, data []byte, onReady func(application)) error {
	switch event {
	case "READY":
		var ready struct {
			User, Application identified
			Guilds            []identified
		}
		if err := json.Unmarshal(data, &ready); err != nil {
			return err
		}
		b.identifyAs(ready.User.ID)
		if ready.Guilds != nil {
			b.servers.ready(ready.Guilds)
		}
		onReady(application{ID: cmp.Or(ready.Application.ID, ready.User.ID)})
	case "THREAD_CREATE":
		// This is also how the bot hears that it has been let into a private thread.
		var thread identified
		err := json.Unmarshal(data, &thread)
		b.rest.access.Remove(thread.ID)
		return err
	case "INTERACTION_CREATE":
		// One that is only partly understood still gets an answer.
		in := new(interaction)
		err := json.Unmarshal(data, in)
		if in.Token != "" {
			b.accept(in)
		}
		return err
	case "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE":
		var subject struct {
			ID          string
			Guild       string `json:"guild_id"`
			Unavailable bool   // an outage, after which the server comes back
		}
		switch err := json.Unmarshal(data, &subject); {
		case err != nil:
			return err
		case subject.Guild != "":
			b.servers.channelGone(subject.Guild, subject.ID)
		case event == "GUILD_CREATE":
			b.servers.join(subject.ID)
		case event == "GUILD_DELETE" && !subject.Unavailable:
			b.servers.leave(subject.ID)
		}
	}
	return nil
}
