package store

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// A relay carries the topics of commits between processes, by LISTEN and NOTIFY.
//
// A NOTIFY inside each commit would make all commits queue for one lock, so the
// topics follow afterwards, many at a time. A process that dies in between
// tells nobody; to cover that, a listener signals every watch once a minute.
type relay struct {
	db *postgres

	ctx     context.Context //nolint:containedctx // It ends the relay's own goroutines.
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu        sync.Mutex
	unsent    map[Topic]bool
	sending   bool
	listening bool
}

const (
	relayChannel = "referee_commits"

	// topicsPerNotice keeps a notice within the 8,000 bytes that PostgreSQL takes.
	topicsPerNotice = 500

	sweepEvery   = time.Minute
	checkEvery   = 10 * time.Second // how long a silent connection is trusted
	retryListen  = 250 * time.Millisecond
	lastSendTime = time.Second // how long closing waits for what is unsent
)

func newRelay(db *postgres) *relay {
	ctx, cancel := context.WithCancel(context.Background())
	return &relay{db: db, ctx: ctx, cancel: cancel, unsent: map[Topic]bool{}}
}

// sender starts each notice, so that a process can pass over its own.
func (r *relay) sender() string { return strconv.Itoa(int(r.db.holder)) }

// send has some topics sent soon. It does not wait.
func (r *relay) send(topics []Topic) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, topic := range topics {
		r.unsent[topic] = true
	}
	if len(topics) > 0 && !r.sending && r.ctx.Err() == nil {
		r.sending = true
		r.running.Go(r.sendAll)
	}
}

// sendAll runs for as long as there is something to send.
func (r *relay) sendAll() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer context.AfterFunc(r.ctx, func() { time.AfterFunc(lastSendTime, cancel) })()
	for topics := r.takeUnsent(); topics != nil; topics = r.takeUnsent() {
		for some := range slices.Chunk(topics, topicsPerNotice) {
			notice := []string{r.sender()}
			for _, topic := range some {
				notice = append(notice, strconv.FormatUint(uint64(topic), 36))
			}
			// If the database is out of reach, the listeners catch up as they reconnect.
			_ = r.db.persist(ctx, func(ctx context.Context) error {
				_, err := r.db.pool.Exec(ctx, `SELECT pg_notify($1, $2)`, relayChannel, strings.Join(notice, " "))
				return err
			})
		}
	}
}

func (r *relay) takeUnsent() []Topic {
	r.mu.Lock()
	defer r.mu.Unlock()
	topics := slices.Collect(maps.Keys(r.unsent))
	clear(r.unsent)
	r.sending = topics != nil
	return topics
}

// startListening passes other processes' commits on from now until the store is
// closed. Only a process that watches spends a connection on that.
func (r *relay) startListening(to *watchers) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.listening || r.ctx.Err() != nil {
		return
	}
	r.listening = true
	r.running.Go(func() {
		for r.ctx.Err() == nil {
			r.listen(to)
			select {
			case <-time.After(retryListen):
			case <-r.ctx.Done():
			}
		}
	})
}

// listen returns when its connection fails.
func (r *relay) listen(to *watchers) {
	conn, err := pgx.ConnectConfig(r.ctx, r.db.pool.Config().ConnConfig)
	if err != nil {
		return
	}
	defer conn.Close(r.ctx)
	for swept := (time.Time{}); ; {
		// Listening again changes nothing, but shows whether the connection is alive.
		ctx, cancel := context.WithTimeout(r.ctx, patience)
		_, err := conn.Exec(ctx, "LISTEN "+relayChannel)
		if cancel(); err != nil {
			return
		}
		if time.Since(swept) >= sweepEvery {
			swept = time.Now()
			to.signalAll()
		}
		r.receive(conn, to)
	}
}

// receive passes notices on until it is time to check the connection.
func (r *relay) receive(conn *pgx.Conn, to *watchers) {
	ctx, cancel := context.WithTimeout(r.ctx, checkEvery)
	defer cancel()
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		sender, words, _ := strings.Cut(notice.Payload, " ")
		if sender == r.sender() {
			continue
		}
		var topics []Topic
		for word := range strings.FieldsSeq(words) {
			if topic, err := strconv.ParseUint(word, 36, 64); err == nil {
				topics = append(topics, Topic(topic))
			}
		}
		to.signal(topics)
	}
}

func (r *relay) close() {
	r.mu.Lock()
	r.cancel()
	r.mu.Unlock()
	r.running.Wait()
}
