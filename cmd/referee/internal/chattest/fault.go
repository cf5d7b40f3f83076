package chattest

import "net/http"

// A Fault is a way for the bot's REST calls to go wrong.
type Fault struct {
	Route string // the start of a route, such as "PATCH /channels" or "POST /interactions"
	Times int    // how many calls it meets; 0 is one

	// Late lets the call take effect, and spoils only its response.
	Late bool

	// With no Status the connection is cut or, with Hang, left silent.
	Status, Code int
	Hang         bool

	// A 429 says how many seconds to wait, and whether every route must.
	RetryAfter float64
	Global     bool
}

// Fail puts a fault in store for the next calls on its route.
func (c *Chat) Fail(f Fault) {
	c.tb.Helper()
	c.must(c.call(http.MethodPost, "/page/faults/rest", f, nil))
}

// AwaitFaults waits until the bot has met every fault in store.
func (c *Chat) AwaitFaults() {
	c.tb.Helper()
	c.awaitState("the bot to meet its faults", func(s state) bool { return s.Faults == 0 })
}

// SlowLink makes the bot's requests arrive at so many bytes a second.
func (c *Chat) SlowLink(bytesPerSecond int) {
	c.tb.Helper()
	c.must(c.call(http.MethodPost, "/page/faults/link", map[string]int{"bytesPerSecond": bytesPerSecond}, nil))
}

// RepeatInteractions has every interaction delivered twice from now on, to two
// bots if there are two.
func (c *Chat) RepeatInteractions() {
	c.tb.Helper()
	c.disturb("repeat")
}

// CutGateway drops every bot's connection, and leaves its session to be resumed.
func (c *Chat) CutGateway() {
	c.tb.Helper()
	c.disturb("cut")
}

// Outage tells the bots that the server is unavailable.
func (c *Chat) Outage() {
	c.tb.Helper()
	c.disturb("outage")
}

func (c *Chat) disturb(kind string) {
	c.tb.Helper()
	c.must(c.call(http.MethodPost, "/page/faults/gateway", map[string]string{"kind": kind}, nil))
}
