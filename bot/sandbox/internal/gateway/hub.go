// Package gateway is the WebSocket half of the stand-in for Discord.
//
// A [Hub] holds a session for each bot that has identified. A session outlives
// a dropped connection for a while, collecting the events that a resume will
// replay. Only JSON is spoken, and nothing is compressed.
package gateway

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"referee/bot/sandbox/internal/endpoint"
	"referee/bot/sandbox/internal/quota"
	"referee/bot/sandbox/internal/wire"
)

const (
	resumeWithin = 3 * time.Minute
	replayLength = 256
)

// A Hub is safe for concurrent use. Its lock is taken while the world's is
// held, so it never calls the world with its own held.
type Hub struct {
	url      string
	token    string
	now      func() time.Time
	endpoint *endpoint.Sender

	mu         sync.Mutex
	sessions   []*session // whoever was offered an interaction longest ago is first
	identifies quota.Quota

	repeats        bool
	greetingFaults []Fault
	hurried        time.Duration // the heartbeat interval of the next connection, if not the usual
}

// New returns a hub that is reached at url, and admits bots that have token.
// Once sender has somewhere to send, interactions go there instead.
func New(url, token string, now func() time.Time, sender *endpoint.Sender) *Hub {
	return &Hub{url: url, token: token, now: now, endpoint: sender, identifies: quota.Quota{Limit: 1000, Per: 24 * time.Hour}}
}

// A session is a numbered stream of events for one bot.
type session struct {
	id       string
	intents  int
	shard    [2]int // this one, and how many there are
	sequence int
	replay   [][]byte // the latest frames, ending with number sequence
	conn     *conn    // nil while the bot is away
	latest   *conn    // the last connection that it had, whose closing can forfeit it
	left     time.Time
}

func (s *session) serves(guild wire.ID) bool { return guild.Shard(s.shard[1]) == s.shard[0] }

func (s *session) dispatch(event string, data any) {
	s.sequence++
	f := encode(frame{Op: opDispatch, Event: event, Sequence: s.sequence, Data: data})
	s.replay = append(s.replay[max(0, len(s.replay)+1-replayLength):], f)
	if s.conn != nil {
		s.conn.send(f)
	}
}

// A frame is what the gateway sends.
type frame struct {
	Op       int    `json:"op"`
	Event    string `json:"t,omitempty"`
	Sequence int    `json:"s,omitempty"`
	Data     any    `json:"d"`
}

func encode(f frame) []byte {
	data, err := json.Marshal(f)
	if err != nil {
		panic(err) // frames hold only the sandbox's own plain types
	}
	return data
}

// lock locks the hub, and forgets the sessions that can no longer be resumed.
func (h *Hub) lock() {
	h.mu.Lock()
	h.sessions = slices.DeleteFunc(h.sessions, func(s *session) bool {
		return s.conn == nil && h.now().Sub(s.left) > resumeWithin
	})
}

// Offer hands an interaction to the connected bot whose turn it is, or failing
// that to one that may yet resume. It reports whether there was either.
func (h *Hub) Offer(in *wire.Interaction) bool {
	h.lock()
	defer h.mu.Unlock()
	if h.repeats {
		h.offer(in)
	}
	return h.offer(in)
}

func (h *Hub) offer(in *wire.Interaction) bool {
	if h.endpoint.Send(in) {
		return true
	}
	i := slices.IndexFunc(h.sessions, func(s *session) bool { return s.serves(in.GuildID) && s.conn != nil })
	if i < 0 {
		i = slices.IndexFunc(h.sessions, func(s *session) bool { return s.serves(in.GuildID) })
	}
	if i < 0 {
		return false
	}
	s := h.sessions[i]
	h.sessions = append(slices.Delete(h.sessions, i, i+1), s)
	s.dispatch("INTERACTION_CREATE", in)
	return true
}

// Broadcast sends an event of the GUILDS intent to every bot that asked for those.
func (h *Hub) Broadcast(guild wire.ID, event string, data any) {
	h.lock()
	defer h.mu.Unlock()
	for _, s := range h.sessions {
		if s.serves(guild) && s.intents&intentGuilds != 0 {
			s.dispatch(event, data)
		}
	}
}

// Connected returns how many bots are connected. An endpoint counts as one.
func (h *Hub) Connected() (n int) {
	h.lock()
	defer h.mu.Unlock()
	if h.endpoint.URL() != "" {
		n++
	}
	for _, s := range h.sessions {
		if s.conn != nil {
			n++
		}
	}
	return n
}

// URL returns where bots connect.
func (h *Hub) URL() string { return h.url }

// Identifies returns how many more times bots may identify, out of how many,
// and how long until all are restored.
func (h *Hub) Identifies() (left, total int, reset time.Duration) {
	h.lock()
	defer h.mu.Unlock()
	left, reset = h.identifies.Left(h.now())
	return left, h.identifies.Limit, reset
}

// detach parts a connection from its session, and forgets the session unless
// it may be resumed.
func (h *Hub) detach(c *conn, resumable bool) {
	h.lock()
	defer h.mu.Unlock()
	i := slices.IndexFunc(h.sessions, func(s *session) bool { return s.latest == c })
	switch {
	case i < 0:
	case resumable:
		h.sessions[i].conn, h.sessions[i].left = nil, h.now()
	default:
		h.sessions = slices.Delete(h.sessions, i, i+1)
	}
}
