package core

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"referee/store"
)

const (
	// BeatEvery is how often a service tells the store that it is running.
	BeatEvery = 5 * time.Second

	// BeatEveryWhileStalled is shorter, since only a heartbeat can find that a
	// stalled store works again.
	BeatEveryWhileStalled = time.Second
)

// A heartbeat is how a service tells the store that it is running. The store
// counts the gaps, and the time in which it could not take moves, as downtime.
type heartbeat struct {
	lastBeat atomic.Int64 // in Unix microseconds
	shown    atomic.Int64 // the downtime that the clocks on boards allow for, as a time.Duration
	offline  atomic.Bool
	failing  atomic.Bool // the last heartbeat failed
}

// keepTime records a heartbeat if one is due, and reports whether tasks may be
// done. It comes before any claim, so that a machine waking from sleep counts
// the sleep before it lets anything lapse.
func (s *Service) keepTime(ctx context.Context) bool {
	if s.heart.offline.Load() {
		return false
	}
	every := BeatEvery
	if _, stalled := s.store.Downtime(time.Now()); stalled {
		every = BeatEveryWhileStalled
	}
	if s.sinceBeat() >= every {
		s.reportBeat(s.beat(ctx, 3*BeatEvery))
	}
	return true
}

// SetOffline says whether the users are out of reach. While they are, the
// service counts as down: it does no tasks, and nobody's clock runs.
func (s *Service) SetOffline(ctx context.Context, offline bool) {
	if s.heart.offline.Load() && !offline {
		// It was down only if no other process has beaten since this one did.
		s.reportBeat(s.beat(ctx, s.sinceBeat()-time.Millisecond))
	}
	s.heart.offline.Store(offline)
}

// GameTime is the time on a clock that stops while moves cannot be stored. Every
// due time is on that clock, so downtime is charged to nobody.
func (s *Service) GameTime() time.Time {
	now := time.Now().Round(0)
	downtime, _ := s.store.Downtime(now)
	return now.Add(-downtime)
}

// WallTime is when a game time will come, if there is no more downtime.
func (s *Service) WallTime(gameTime time.Time) time.Time {
	downtime, _ := s.store.Downtime(time.Now())
	return gameTime.Add(downtime)
}

func (s *Service) sinceBeat() time.Duration {
	return time.Since(time.UnixMicro(s.heart.lastBeat.Load())).Abs()
}

// firstBeat counts the time for which no process ran. A full disk does not stop
// the service from starting: it can still tell players why they must wait.
func (s *Service) firstBeat(ctx context.Context) error {
	if warning := s.store.Warning(); warning != nil {
		s.config.Log.Warn("the store was damaged", "err", warning)
	}
	err := s.beat(ctx, 0)
	if errors.Is(err, store.ErrFull) {
		s.reportBeat(err)
		return nil
	}
	return err
}

// beat records a heartbeat, and has the clocks on boards redrawn if downtime
// has made them wrong.
func (s *Service) beat(ctx context.Context, grace time.Duration) error {
	now := time.Now().Round(0).UTC()
	s.heart.lastBeat.Store(now.UnixMicro())
	downtime, err := s.store.Beat(ctx, now, grace)
	if err != nil {
		return fmt.Errorf("heartbeat: %w", err)
	}
	if downtime-time.Duration(s.heart.shown.Load()) < time.Second {
		return nil
	}
	change := NewChange("")
	Schedule(change, "", taskReclock, s.GameTime())
	if err := s.Save(ctx, change); err != nil {
		return fmt.Errorf("redraw the clocks: %w", err)
	}
	s.heart.shown.Store(int64(downtime))
	return nil
}

// reportBeat logs when heartbeats start to fail, and when they work again.
func (s *Service) reportBeat(err error) {
	switch wasFailing := s.heart.failing.Swap(err != nil); {
	case err != nil && !wasFailing:
		s.config.Log.Error("moves cannot be stored, so the clocks have stopped", "err", err)
	case err == nil && wasFailing:
		s.config.Log.Warn("moves can be stored again, and the clocks are running")
	}
}
