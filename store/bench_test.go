package store

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"referee/store/pgtest"
)

var snowflakes atomic.Int64

// snowflake returns an ID like Discord's, which rises with time.
func snowflake() string { return strconv.FormatInt(1<<60+snowflakes.Add(1), 10) }

// newDuel returns a match between two of a server's 30 members. Like the bot's,
// its ID is in no order.
func newDuel(guild, moves int) *Match {
	member, first := func(i int) string { return fmt.Sprint(1<<59 + guild*30 + i%30) }, rand.N(30)
	m := duel(strconv.FormatUint(1<<60+rand.Uint64N(1<<60), 36), moves, member(first), member(first+1+rand.N(29)))
	m.Guild, m.Created = fmt.Sprint(1<<58+guild), time.Now().UTC()
	return m
}

// press stores a move as the bot does: with its cause, the match's new time to
// lapse, and the task of redrawing the board, which is then finished.
func press(s *Store, m *Match) error {
	now := time.Now().UTC()
	board := &Task{TaskID: TaskID{m.ID, "board:0"}, Due: now, Lease: now.Add(time.Minute)}
	lapse := &Task{TaskID: TaskID{m.ID, "lapse"}, Due: now.Add(time.Hour)}
	if err := s.Commit(ctx, &Change{Cause: snowflake(), At: now, Put: []Document{m}, Schedule: []*Task{board, lapse}}); err != nil {
		return err
	}
	return s.Finish(ctx, *board)
}

// plainUpdate is the baseline: one bbolt Update, which puts the match and nothing else.
func plainUpdate(db *bbolt.DB, m *Match) error {
	return db.Update(func(tx *bbolt.Tx) error {
		text, err := json.Marshal(m)
		if err != nil {
			return err
		}
		bucket, err := tx.CreateBucketIfNotExists([]byte(matchBucket))
		if err != nil {
			return err
		}
		return bucket.Put([]byte(m.ID), text)
	})
}

// A crowd is some writers, each playing one match of ten moves after another.
type crowd struct {
	save    func(*Match) error
	matches []*Match
	moves   int
	took    time.Duration
}

func (c *crowd) play(b *testing.B, movesEach int) {
	var group errgroup.Group
	began := time.Now()
	for w := range c.matches {
		group.Go(func() (err error) {
			for i := 0; i < movesEach && err == nil; i++ {
				if m := c.matches[w]; m == nil || len(m.Record.Actions) == 10 {
					c.matches[w] = newDuel(w, 0)
				}
				move(c.matches[w])
				err = c.save(c.matches[w])
			}
			return err
		})
	}
	must(b, group.Wait())
	c.took, c.moves = c.took+time.Since(began), c.moves+movesEach*len(c.matches)
}

func (c *crowd) rate() float64 { return float64(c.moves) / c.took.Seconds() }

// BenchmarkCommits takes turns between the store and the baseline, so that both
// meet the same disk. It does so for a whole press, and for the match alone,
// which is all that the baseline writes.
func BenchmarkCommits(b *testing.B) {
	run := func(b *testing.B, fresh site) {
		for _, writers := range []int{1, 64, 1000} {
			b.Run(fmt.Sprint("match/writers=", writers), func(b *testing.B) {
				compare(b, opened(b, fresh(b)), writers, func(s *Store, m *Match) error { return s.Commit(ctx, putting(m)) })
			})
			b.Run(fmt.Sprint("press/writers=", writers), func(b *testing.B) { compare(b, opened(b, fresh(b)), writers, press) })
		}
	}
	b.Run("file", func(b *testing.B) { run(b, inFile) })
	b.Run("postgres", func(b *testing.B) { run(b, pgtest.Start(b).URL) })
}

func compare(b *testing.B, s *Store, writers int, save func(*Store, *Match) error) {
	db, err := bbolt.Open(inFile(b), 0o600, nil)
	must(b, err)
	defer db.Close()
	ours := crowd{matches: make([]*Match, writers), save: func(m *Match) error { return save(s, m) }}
	plain := crowd{matches: make([]*Match, writers), save: func(m *Match) error { return plainUpdate(db, m) }}
	for b.Loop() {
		ours.play(b, max(10, 200/writers))
		plain.play(b, max(1, 200/writers))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.rate(), "commits/s")
	b.ReportMetric(plain.rate(), "updates/s")
	b.ReportMetric(ours.rate()/plain.rate(), "ratio")
}

// BenchmarkPacking measures what packing adds to the last press of a match, and
// to reading it afterwards. The first press packs a row for each owner.
func BenchmarkPacking(b *testing.B) {
	for name, value := range map[string]any{"match": newDuel(0, 11), "row": ownerRows(newDuel(0, 0))[0].value} {
		text, err := json.Marshal(value)
		must(b, err)
		sealed, err := pack(text)
		must(b, err)
		b.Run(name+"/pack", func(b *testing.B) {
			for b.Loop() {
				_, err = pack(text)
			}
			must(b, err)
		})
		b.Run(name+"/unpack", func(b *testing.B) {
			for b.Loop() {
				_, err = textOf(sealed)
			}
			must(b, err)
		})
	}
}
