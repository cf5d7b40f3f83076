package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"

	"referee/store/pgtest"
)

// A troubledBackend has room for heartbeats at all times, but can be made to
// refuse commits, or to keep readers waiting.
type troubledBackend struct {
	backend
	full  *atomic.Bool
	delay time.Duration
}

func (b troubledBackend) commit(ctx context.Context, d *draft) error {
	if b.full.Load() {
		return ErrFull
	}
	return b.backend.commit(ctx, d)
}

func (b troubledBackend) get(ctx context.Context, bucket string, keys ...[]byte) ([][]byte, error) {
	time.Sleep(b.delay)
	return b.backend.get(ctx, bucket, keys...)
}

func troubled(t *testing.T, location string, full *atomic.Bool) *Store {
	s := opened(t, location)
	s.db = troubledBackend{backend: s.db, full: full}
	return s
}

func wantStalled(t *testing.T, s *Store, want bool) {
	t.Helper()
	if _, got := s.Downtime(wallClock()); got != want {
		t.Fatalf("stalled is %v, want %v", got, want)
	}
}

func wantNoRoom(t *testing.T, s *Store, second int) {
	t.Helper()
	_, err := s.Beat(ctx, at(second), time.Minute)
	wantErr(t, err, ErrFull)
	wantStalled(t, s, true)
}

func aFullDiskIsDowntimeAcrossARestart(t *testing.T, fresh site) {
	var full atomic.Bool
	location := fresh(t)
	s := troubled(t, location, &full)
	wantDowntime(t, s, 0, 60, 0)
	wantStalled(t, s, false)

	full.Store(true)
	wantErr(t, raise(s, "", "a"), ErrFull)
	wantStalled(t, s, true)
	wantNoRoom(t, s, 0)
	wantNoRoom(t, s, 5)
	must(t, s.Close())

	s = troubled(t, location, &full)
	wantNoRoom(t, s, 10)
	wantNoRoom(t, s, 15)
	full.Store(false)
	wantDowntime(t, s, 20, 60, 20)
	wantStalled(t, s, false)
	wantDowntime(t, s, 25, 60, 20)
	if left := contents(t, s); len(left) != 2 {
		t.Errorf("the store holds %q; want only its format and its pulse", left)
	}
}

func aFullDiskStopsEveryProcess(t *testing.T, server *pgtest.Server) {
	var full atomic.Bool
	location := server.URL(t)
	refused, idle := troubled(t, location, &full), troubled(t, location, &full)
	wantDowntime(t, refused, 0, 60, 0)
	wantDowntime(t, idle, 0, 60, 0)

	full.Store(true)
	wantErr(t, raise(refused, "", "a"), ErrFull)
	wantNoRoom(t, refused, 0)
	wantNoRoom(t, idle, 5)
	must(t, refused.Close())
	wantNoRoom(t, idle, 10)
	full.Store(false)
	wantDowntime(t, idle, 15, 60, 15)
}

func anUnreachableDatabaseStallsTheStore(t *testing.T, server *pgtest.Server) {
	s := opened(t, server.URL(t))
	wantDowntime(t, s, 0, 60, 0)
	must(t, server.Crash())
	const wait = 50 * time.Millisecond
	impatient, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	err := s.Load(impatient, &counter{Name: "a"})
	if must(t, server.Resume()); err == nil {
		t.Fatal("a stopped database answered")
	}
	wantStalled(t, s, true)
	if downtime, err := s.Beat(ctx, at(30), time.Minute); err != nil || downtime == 0 {
		t.Errorf("the downtime is %v, %v; want some", downtime, err)
	}
	wantStalled(t, s, false)
}

func TestTimeSpentWaitingForTheDatabaseIsDowntime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := opened(t, inFile(t))
		s.health.hangTime = hangTime
		wantDowntime(t, s, 0, 60, 0)
		for _, step := range []struct{ delay, want time.Duration }{{time.Second, 0}, {8 * time.Second, 8 * time.Second}} {
			healthy := s.db
			s.db = troubledBackend{backend: healthy, delay: step.delay}
			wantCount(t, s, "a", 0)
			s.db = healthy
			if got, _ := s.Downtime(wallClock()); got != step.want {
				t.Errorf("after a load that took %v, the downtime is %v; want %v", step.delay, got, step.want)
			}
		}
		wantDowntime(t, s, 9, 60, 8)
		wantStalled(t, s, false)
	})
}

func TestACrowdSharesTheFewConnectionsThatADatabaseAllows(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	location := server.URL(t)
	s := opened(t, location)
	execute(t, s, `ALTER SYSTEM SET max_connections = 4`)
	must(t, s.Close())
	must(t, server.Crash())
	must(t, server.Resume())

	s = opened(t, location)
	var allowed string
	if must(t, s.db.(*postgres).pool.QueryRow(ctx, `SHOW max_connections`).Scan(&allowed)); allowed != "4" {
		t.Fatalf("the database allows %s connections", allowed)
	}
	var crowd errgroup.Group
	for i := range 30 {
		crowd.Go(func() error { return raise(s, fmt.Sprint(i), fmt.Sprint(i)) })
	}
	crowd.Go(func() error { return s.Verify(ctx, func(Document) error { return nil }) })
	must(t, crowd.Wait())
	for i := range 30 {
		wantCount(t, s, fmt.Sprint(i), 1)
	}
}
