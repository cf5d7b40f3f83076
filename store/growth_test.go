package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"referee/rules/rating"
	"referee/store/pgtest"
)

// BenchmarkGrowth measures one store at its usual size and then at ten times
// that. Filling the larger takes minutes and a few gigabytes, so -short makes
// both a tenth of the size.
func BenchmarkGrowth(b *testing.B) {
	usual := 10_000
	if testing.Short() {
		usual /= 10
	}
	g := &growingStore{path: inFile(b)}
	for _, live := range []int{usual, 10 * usual} {
		b.Run(fmt.Sprintf("live=%d,results=%d", live, 10*live), func(b *testing.B) {
			g.fill(b, live)
			b.Run("file", func(b *testing.B) { g.measure(b, g.path) })
			b.Run("postgres", func(b *testing.B) { g.measure(b, g.copyTo(b, pgtest.Start(b).URL(b))) })
		})
	}
}

// A growingStore gains a server at a time, each with 30 members, 100 live
// matches and 1,000 results.
type growingStore struct {
	path   string
	guilds []string
	live   []string
}

func (g *growingStore) fill(b *testing.B, live int) {
	s := opened(b, g.path)
	db := s.db.(*bolt).db
	db.NoSync = true
	for len(g.live) < live {
		must(b, s.Commit(ctx, g.addServer()))
	}
	must(b, errors.Join(db.Sync(), s.Close()))
}

func (g *growingStore) copyTo(b *testing.B, location string) string {
	s := opened(b, g.path)
	_, err := Restore(ctx, location, bytes.NewReader(backupOf(b, s)), false)
	must(b, errors.Join(err, s.Close()))
	return location
}

func sizeOf(b *testing.B, s *Store) (size int64) {
	switch db := s.db.(type) {
	case *bolt:
		info, err := os.Stat(db.db.Path())
		must(b, err)
		size = info.Size()
	case *postgres:
		must(b, db.pool.QueryRow(ctx, `SELECT pg_total_relation_size('referee_entries') + pg_total_relation_size('referee_tasks')`).Scan(&size))
	}
	return size
}

func (g *growingStore) addServer() *Change {
	c, members := putting(), map[string]bool{}
	for i := range 1100 {
		m := newDuel(len(g.guilds), 4)
		c.Put = append(c.Put, m)
		if i < 100 {
			g.live = append(g.live, m.ID)
			c.Schedule = append(c.Schedule, &Task{TaskID: TaskID{m.ID, "lapse"}, Due: m.Created.Add(time.Hour)})
			continue
		}
		m.Stage, m.Result = Finished, &Result{Ended: m.Created}
		if user := m.Players[0]; !members[user] {
			members[user] = true
			c.Put = append(c.Put, &Standing{Guild: m.Guild, User: user, Duels: Tally{Won: 1 + rand.N(60)}, Rating: rating.Initial()})
		}
	}
	g.guilds = append(g.guilds, c.Put[0].(*Match).Guild)
	return c
}

func (g *growingStore) measure(b *testing.B, location string) {
	s := opened(b, location)
	size := sizeOf(b, s)
	b.Run("move", func(b *testing.B) {
		for b.Loop() {
			m, err := s.Match(ctx, g.live[rand.N(len(g.live))])
			must(b, err)
			move(m)
			must(b, press(s, m))
		}
	})
	b.Run("page", func(b *testing.B) {
		for b.Loop() {
			page, err := s.Page(ctx, Table{Scope{Guild: g.guilds[rand.N(len(g.guilds))]}, DuelTable}, 10, 10)
			if len(page) != 10 {
				b.Fatalf("the page has %d rows, %v", len(page), err)
			}
		}
	})
	must(b, s.Close())
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			s, err := Open(location)
			must(b, err)
			_, err = s.Beat(ctx, time.Now(), 0)
			must(b, err)
			_, err = s.Claim(ctx, epoch.AddDate(-100, 0, 0), epoch, 64)
			must(b, err)
			must(b, s.Close())
		}
		b.ReportMetric(float64(size)/1e6, "MB-stored")
	})
}
