package gateway

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opVoiceState     = 4
	opResume         = 6
	opReconnect      = 7
	opRequestMembers = 8
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	intentGuilds      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15 // members, presences, message content
	knownIntents      = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// A closeError is the gateway's reason for ending a connection.
type closeError struct {
	code int
	text string
}

func (e closeError) Error() string { return e.text }

//nolint:errname // named after Discord's close codes
var (
	closeUnknownOp     = closeError{4001, "Unknown opcode."}
	closeUndecodable   = closeError{4002, "Error while decoding payload."}
	closeAnonymous     = closeError{4003, "Not authenticated."}
	closeBadToken      = closeError{4004, "Authentication failed."}
	closeIdentified    = closeError{4005, "Already authenticated."}
	closeBadSequence   = closeError{4007, "Invalid seq."}
	closeRateLimited   = closeError{4008, "Rate limited."}
	closeTimedOut      = closeError{4009, "Session timed out."}
	closeBadShard      = closeError{4010, "Invalid shard."}
	closeBadVersion    = closeError{4012, "Invalid API version."}
	closeBadIntents    = closeError{4013, "Invalid intent(s)."}
	closeDeniedIntents = closeError{4014, "Disallowed intent(s)."}
)

// A greeting is the data of an identify or a resume.
type greeting struct {
	Token     string  `json:"token"`
	Intents   *int    `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

// handle acts on one frame from the bot.
func (c *conn) handle(data []byte) error {
	var f struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if len(data) > maxFrameSize || json.Unmarshal(data, &f) != nil {
		return closeUndecodable
	}
	if !c.sends.Take(c.hub.now(), 1) {
		return closeRateLimited
	}
	switch f.Op {
	case opHeartbeat:
		c.send(encode(frame{Op: opHeartbeatAck}))
		return c.awaitHeartbeat()
	case opIdentify, opResume:
		return c.greet(f.Op, f.Data)
	case opPresence, opVoiceState, opRequestMembers:
		if !c.identified.Load() {
			return closeAnonymous
		}
		return nil
	default:
		return closeUnknownOp
	}
}

func (c *conn) greet(op int, data []byte) error {
	var g greeting
	switch {
	case c.identified.Load():
		return closeIdentified
	case json.Unmarshal(data, &g) != nil:
		return closeUndecodable
	case strings.TrimPrefix(g.Token, "Bot ") != c.hub.token:
		return closeBadToken
	case c.ambush(op):
		return nil
	}
	defer c.world.BotsChanged()
	if op == opResume {
		return c.resume(g)
	}
	return c.identify(g)
}

func (c *conn) identify(g greeting) error {
	shard := [2]int{0, 1}
	if g.Shard != nil {
		shard = *g.Shard
	}
	switch {
	case shard[0] < 0 || shard[0] >= shard[1]:
		return closeBadShard
	case g.Intents == nil || *g.Intents&^knownIntents != 0:
		return closeBadIntents
	case *g.Intents&privilegedIntents != 0:
		return closeDeniedIntents
	}
	bot, guild := c.world.Bot(), c.world.Guild()
	s := &session{id: rand.Text(), intents: *g.Intents, shard: shard, conn: c, latest: c}
	guilds := []any{}
	served := s.serves(guild.ID) && c.world.HasBot()
	if served {
		guilds = append(guilds, map[string]any{"id": guild.ID, "unavailable": true})
	}

	h := c.hub
	h.lock()
	defer h.mu.Unlock()
	if !h.identifies.Take(h.now(), 1) {
		return closeBadToken // Discord resets the token of a bot that identifies too often
	}
	h.sessions = append(h.sessions, s)
	c.identified.Store(true)
	s.dispatch("READY", map[string]any{
		"v":                  c.version,
		"user":               bot,
		"application":        map[string]any{"id": bot.ID, "flags": 0},
		"guilds":             guilds,
		"session_id":         s.id,
		"resume_gateway_url": h.url + resumePath,
		"shard":              shard,
	})
	if served && s.intents&intentGuilds != 0 {
		s.dispatch("GUILD_CREATE", guild)
	}
	return nil
}

func (c *conn) resume(g greeting) error {
	h := c.hub
	h.lock()
	defer h.mu.Unlock()
	i := slices.IndexFunc(h.sessions, func(s *session) bool { return s.id == g.SessionID })
	if i < 0 || !c.atResume || h.sessions[i].sequence-g.Sequence > len(h.sessions[i].replay) {
		c.send(encode(frame{Op: opInvalidSession, Data: false}))
		return nil
	}
	s := h.sessions[i]
	if g.Sequence < 0 || g.Sequence > s.sequence {
		return closeBadSequence
	}
	if s.conn != nil {
		s.conn.drop()
	}
	s.conn, s.latest = c, c
	c.identified.Store(true)
	for _, f := range s.replay[len(s.replay)-(s.sequence-g.Sequence):] {
		c.send(f)
	}
	s.dispatch("RESUMED", struct{}{})
	return nil
}
