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
)

// discordgo's own reconnection ignores close codes, never stops, and can spend
// a day's identifies in minutes, at which Discord resets the token. So it is
// turned off, and this file does the job.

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

// stayConnected keeps a gateway connection open, and calls first once the
// first one is. If Discord is out of reach from the start it gives up, for the
// host to see why.
func (b *bot) stayConnected(ctx context.Context, first func(application) error) error {
	if err := b.awaitIdentifyBudget(ctx); err != nil {
		return fmt.Errorf("connect to Discord: %w", err)
	}
	c := b.newConnection()
	defer func() { c.close() }()
	err := c.open(ctx)
	for backoff := b.pace.reconnect; ; backoff = min(2*backoff, longestBackoff) {
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
			return fatalCloses[closed.Code]
		}
		if err == nil {
			opened := time.Now()
			if err := b.whileConnected(ctx, c, first); err != nil {
				return err
			}
			first, err = func(application) error { return nil }, errDropped
			if time.Since(opened) > longestBackoff {
				backoff = b.pace.reconnect
			}
		} else {
			// The same client would resume its session; a new one starts afresh.
			c.close()
			c = b.newConnection()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		b.Log.Warn("reconnecting to Discord", "because", err, "within", backoff)
		if err := sleep(ctx, backoff/2+rand.N(backoff/2)); err != nil {
			return err
		}
		if err = b.awaitIdentifyBudget(ctx); err == nil {
			err = c.open(ctx)
		}
	}
}

// whileConnected calls begin, and then waits until the connection drops.
func (b *bot) whileConnected(ctx context.Context, c *connection, begin func(application) error) error {
	b.Hooks.Connected(true)
	defer b.Hooks.Connected(false)
	if err := begin(c.application); err != nil {
		return err
	}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.dropped:
			return nil
		case <-c.ready:
			// Told that its session was invalid, discordgo has identified again unasked.
			if wait, _ := b.identifyWait(ctx); wait > 0 {
				c.cut()
			}
		}
	}
}

func (b *bot) awaitIdentifyBudget(ctx context.Context) error {
	wait, err := b.identifyWait(ctx)
	if wait > 0 {
		b.Log.Warn("the bot has connected too often today, and is waiting so that Discord does not reset its token", "wait", wait)
	}
	return cmp.Or(err, sleep(ctx, wait))
}

// identifyWait says how long the bot must wait before it identifies. It goes by
// Discord's own count, which neither a restart nor another shard can fool.
func (b *bot) identifyWait(ctx context.Context) (time.Duration, error) {
	var gateway struct {
		Limit struct {
			Total, Remaining int
			ResetAfter       int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}
	err := b.rest.do(ctx, call{doing: "find the gateway", method: http.MethodGet, path: "gateway/bot", into: &gateway})
	if limit := gateway.Limit; err == nil && limit.Total > spareIdentifies && limit.Remaining <= spareIdentifies {
		return time.Duration(limit.ResetAfter) * time.Millisecond, nil
	}
	return 0, err
}

// identified is anything of Discord's whose ID is all that matters.
type identified struct{ ID string }

// dispatch acts on one of the gateway's events.
func (b *bot) dispatch(c *connection, event string, data []byte) error {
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
		offer(c.ready, cmp.Or(ready.Application.ID, ready.User.ID))
	case "RESUMED":
		offer(c.ready, "")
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
