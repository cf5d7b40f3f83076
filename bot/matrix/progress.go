package matrix

import (
	"context"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/id"
)

const positionData = "bot.referee.position"

// repeatsCaught is for how long the store is sure to know a request that comes again.
const repeatsCaught = 50 * time.Minute

// A position is how far the bot has got. It is saved before and after each
// command, so the next run starts with the first that was not answered. One that
// was cut short comes again under the same ID, and the store applies it only once.
type position struct {
	Since string       `json:"since"`          // all before this has been dealt with
	Done  []id.EventID `json:"done,omitempty"` // and so have these, after it

	Begun []id.EventID `json:"begun,omitempty"` // these may or may not have been carried out
	Saved time.Time    `json:"saved"`
}

// progress follows the work that is in hand, which can finish in any order.
type progress struct {
	client *mautrix.Client
	next   string // where to read from; only the listener uses it

	mu        sync.Mutex
	since     string
	inherited []id.EventID // done by the last run
	begun     []id.EventID
	doubtful  []id.EventID // begun by the last run, too long ago for the store to know
	batches   []*batch     // that are not finished, and all after them
	seen      *lru.Cache[id.EventID, struct{}]
	changes   int // how often there has been something new to save
	savedAt   time.Time

	saving       sync.Mutex
	savedChanges int
}

// A batch is one answer of the homeserver.
type batch struct {
	of   *progress
	end  string
	open int // pieces of work
	done []id.EventID
}

func loadProgress(ctx context.Context, client *mautrix.Client) (*progress, error) {
	var at position
	if err := readAccountData(ctx, client, positionData, &at); err != nil {
		return nil, err
	}
	seen, _ := lru.New[id.EventID, struct{}](2048) // fails only for a size below 1
	p := &progress{client: client, next: at.Since, since: at.Since, inherited: at.Done, seen: seen}
	if time.Since(at.Saved) > repeatsCaught {
		p.doubtful = at.Begun
	}
	return p, nil
}

// mayCarryOut notes that an event's request is about to be made. It reports
// false if that could be for the second time.
func (p *progress) mayCarryOut(e id.EventID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if slices.Contains(p.doubtful, e) {
		return false
	}
	p.begun = append(p.begun, e)
	p.changes++
	return true
}

// begin opens a batch, which stays open until finish has been called once more
// than admit has said yes. Saving a position is itself news, so a batch with no
// other news is not worth saving.
func (p *progress) begin(end string, hasNews bool) *batch {
	p.mu.Lock()
	defer p.mu.Unlock()
	if hasNews || p.since == "" {
		p.changes++
	}
	b := &batch{of: p, end: end, open: 1, done: p.inherited}
	p.next, p.inherited, p.batches = end, nil, append(p.batches, b)
	return b
}

// admit counts a piece of work in, unless its event has come before. Work that
// has no event is always admitted.
func (b *batch) admit(e id.EventID) bool {
	b.of.mu.Lock()
	defer b.of.mu.Unlock()
	if e != "" {
		if seen, _ := b.of.seen.ContainsOrAdd(e, struct{}{}); seen || slices.Contains(b.done, e) {
			return false
		}
	}
	b.open++
	return true
}

func (b *batch) finish(e id.EventID) {
	p := b.of
	p.mu.Lock()
	defer p.mu.Unlock()
	if b.open--; e != "" {
		b.done = append(b.done, e)
		p.begun = slices.DeleteFunc(p.begun, func(begun id.EventID) bool { return begun == e })
		p.changes++
	}
	for len(p.batches) > 0 && p.batches[0].open == 0 {
		p.since, p.batches = p.batches[0].end, p.batches[1:]
	}
}

// overdue reports whether it is time to save, though there has been no command:
// the next run should not have days of talk to read through.
func (p *progress) overdue() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Since(p.savedAt) > 5*time.Minute
}

// save stores the position, unless another call has just stored the same.
func (p *progress) save(ctx context.Context) error {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.mu.Lock()
	at, changes := position{Since: p.since, Begun: slices.Clone(p.begun), Saved: time.Now().UTC()}, p.changes
	for _, b := range p.batches {
		at.Done = append(at.Done, b.done...)
	}
	idle := changes == p.savedChanges || at.Since == ""
	if !idle {
		p.savedAt = time.Now()
	}
	p.mu.Unlock()
	if idle {
		return nil
	}
	err := p.client.SetAccountData(ctx, positionData, at)
	if err == nil {
		p.savedChanges = changes
	}
	return err
}
