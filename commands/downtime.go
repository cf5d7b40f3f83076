package commands

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

const beatEvery = 5 * time.Second

// A heartbeat is what a service knows of the time for which it has been down.
type heartbeat struct {
	downtime atomic.Int64 // a time.Duration, as of the last heartbeat
	lastBeat atomic.Int64 // in Unix microseconds
	offline  atomic.Bool
}

// keepTime records a heartbeat if one is due, and reports whether tasks may be
// done. It comes before any claim, so that a machine waking from sleep counts
// the sleep before it lets anything lapse.
func (s *Service) keepTime(ctx context.Context) bool {
	if s.heart.offline.Load() {
		return false
	}
	if s.sinceBeat() >= beatEvery {
		s.report("heartbeat", s.beat(ctx, 3*beatEvery))
	}
	return true
}

// SetOffline says whether the users are out of reach. While they are, the
// service counts as down: it does no tasks, and nobody's clock runs.
func (s *Service) SetOffline(ctx context.Context, offline bool) {
	if s.heart.offline.Load() && !offline {
		// It was down only if no other process has beaten since this one did.
		s.report("heartbeat", s.beat(ctx, s.sinceBeat()-time.Millisecond))
	}
	s.heart.offline.Store(offline)
}

// uptime is the time on a clock that stops while no process is running. Every
// due time is on that clock, so downtime is charged to nobody.
func (s *Service) uptime() time.Time {
	return time.Now().Round(0).Add(-time.Duration(s.heart.downtime.Load()))
}

// wallTime is when an uptime will come, if there is no more downtime.
func (s *Service) wallTime(uptime time.Time) time.Time {
	return uptime.Add(time.Duration(s.heart.downtime.Load()))
}

func (s *Service) sinceBeat() time.Duration {
	return time.Since(time.UnixMicro(s.heart.lastBeat.Load())).Abs()
}

func (s *Service) beat(ctx context.Context, grace time.Duration) error {
	now := time.Now().Round(0).UTC()
	s.heart.lastBeat.Store(now.UnixMicro())
	downtime, err := s.store.Beat(ctx, now, grace)
	if err != nil {
		return fmt.Errorf("measure downtime: %w", err)
	}
	if downtime-time.Duration(s.heart.downtime.Swap(int64(downtime))) < time.Second {
		return nil
	}
	change := newChange("")
	schedule(change, "", taskReclock, s.uptime())
	return s.save(ctx, change)
}
