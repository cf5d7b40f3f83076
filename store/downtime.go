package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"
)

// Downtime is time in which moves could not be stored: because no process was
// running, or because the store had stalled. A store stalls when its disk is
// full, when its database is out of reach, or when either hangs.

// A pulse is the last heartbeat of any process that serves one platform, and
// that platform's downtime until then.
type pulse struct {
	Platform string        `json:"platform,omitempty"`
	Last     time.Time     `json:"last"`
	Downtime time.Duration `json:"downtime"`

	// Full tells every process that there is no room for a move, although
	// there was room for this.
	Full bool `json:"full,omitempty"`
}

// pulseIn unseals a pulse. One that is missing or damaged starts afresh.
func pulseIn(sealed []byte) pulse {
	var p pulse
	if unseal(sealed, &p) != nil {
		return pulse{}
	}
	return p
}

// A heartbeat is what one process has to add to the pulse.
type heartbeat struct {
	platform string
	now      time.Time
	grace    time.Duration // a longer silence is downtime
	stalled  time.Duration // for how long the process has seen the store stalled

	// tested says whether the process has just tested for room, and full what it found.
	tested, full bool
}

func (b heartbeat) key() []byte { return keyOn(b.platform, pulseKey) }

func (p pulse) after(beat heartbeat) pulse {
	switch silence := max(beat.now.Sub(p.Last), 0); {
	case p.Last.IsZero():
	case p.Full || silence > beat.grace:
		p.Downtime += silence
	default:
		// What came before the last pulse has been counted, or was not downtime for everyone.
		p.Downtime += min(beat.stalled, silence)
	}
	p.Platform, p.Last = beat.platform, beat.now
	if beat.tested {
		p.Full = beat.full
	}
	return p
}

// Beat records that a process is serving the platform, and returns the
// platform's downtime over the whole life of the store. A silence longer than
// grace counts as downtime, and so does a stall: see [Store.Downtime].
//
// Only a beat that succeeds ends a stall. The first, and any after a commit has
// failed, tests that there is room for moves, and gives [ErrFull] if not.
func (s *Store) Beat(ctx context.Context, now time.Time, grace time.Duration) (downtime time.Duration, err error) {
	s.beating.Lock()
	defer s.beating.Unlock()
	began := wallClock()
	stalled, room := s.health.doubts(began)
	if room == 0 && s.fullElsewhere(ctx, now) {
		room = leastRoom
	}
	beat := heartbeat{platform: s.platform, now: now, grace: grace, stalled: stalled}
	var noRoom error
	if room > 0 {
		if err := s.testRoom(ctx, room); failed(err) {
			noRoom = err
		}
		beat.tested, beat.full = true, noRoom != nil
	}
	p, err := s.db.beat(ctx, beat)
	if err != nil {
		s.platforms.watch(began, err)
		s.recallPulse(ctx)
		return 0, err
	}
	s.health.record(began, p, beat.tested)
	if p.Full && noRoom == nil {
		noRoom = fmt.Errorf("another process has found that %w", ErrFull)
	}
	return p.Downtime, noRoom
}

// recallPulse lets a process that has never been able to write a heartbeat
// keep the clocks where the last one left them.
func (s *Store) recallPulse(ctx context.Context) {
	if s.health.hasBeaten() {
		return
	}
	if sealed, err := s.db.get(ctx, metaBucket, keyOn(s.platform, pulseKey)); err == nil {
		if p := pulseIn(sealed[0]); !p.Last.IsZero() {
			p.Full = true
			s.health.record(p.Last, p, false)
		}
	}
}

// Downtime returns the downtime until now, which is a reading of the wall
// clock, and whether the store is stalled. It reads nothing from the database.
//
// A stall starts with a load, claim or commit that fails or hangs, and lasts
// until a [Store.Beat] succeeds. Meanwhile the downtime grows as fast as time
// passes, so a clock that subtracts it stands still.
func (s *Store) Downtime(now time.Time) (downtime time.Duration, stalled bool) {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.downtime + h.stalledFor(now), !h.stalledAt.IsZero()
}

const (
	// leastRoom is enough for several moves in a large store, each of which
	// writes a fresh copy of every page on the way to what it changes.
	leastRoom = 256 << 10

	// hangTime is how long one operation may take before it counts as a stall.
	hangTime = 2 * time.Second

	// roomBucket holds filler for a moment, while room is tested for.
	roomBucket = "room"
)

// testRoom writes some bytes and deletes them again. Nothing less is proof: a
// heartbeat is small enough to fit where a move does not.
func (s *Store) testRoom(ctx context.Context, size int) error {
	const pieces = 256 // small pieces need no run of adjacent pages
	var fill, empty draft
	for i := range pieces {
		filler := make([]byte, size/pieces)
		rand.Read(filler) // so that a disk cannot compress it
		key := keyOn(s.platform, keyOf(ascending(i)))
		fill.writes = append(fill.writes, entry{roomBucket, key, filler})
		empty.writes = append(empty.writes, entry{roomBucket, key, nil})
	}
	// A move writes tasks too, which PostgreSQL keeps in another table.
	task := &Task{TaskID: TaskID{Name: roomBucket}, Platform: s.platform, Due: time.Now().AddDate(100, 0, 0), Serial: 1}
	sealed, err := seal(task)
	if err != nil {
		return err
	}
	fill.tasks = []taskWrite{{key: task.key(), task: task, sealed: sealed}}
	empty.tasks = []taskWrite{{key: task.key()}}

	// An earlier test may have left its filler, so it is deleted in any case.
	filled, emptied := s.db.commit(ctx, &fill), s.db.commit(ctx, &empty)
	if filled != nil {
		return filled
	}
	return emptied
}

// health is what one process knows of the downtime.
type health struct {
	hangTime time.Duration

	mu        sync.Mutex
	downtime  time.Duration // as of lastBeat
	lastBeat  time.Time
	stalledAt time.Time // zero unless the store is stalled
	room      int       // how many bytes the next heartbeat must find room for
}

// wallClock goes on while the machine sleeps, as players' time does.
func wallClock() time.Time { return time.Now().Round(0) }

// failed reports whether an error is the database's own, and not an answer to
// one request.
func failed(err error) bool {
	for _, answer := range []error{nil, ErrConflict, ErrRepeat, ErrDamaged, context.Canceled} {
		if errors.Is(err, answer) {
			return false
		}
	}
	return true
}

// watch notes how an operation that began at some time has ended.
func (h *health) watch(began time.Time, err error) {
	if !failed(err) && wallClock().Sub(began) <= h.hangTime {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if began.Before(h.lastBeat) {
		began = h.lastBeat
	}
	if h.stalledAt.IsZero() || began.Before(h.stalledAt) {
		h.stalledAt = began
	}
}

// watchCommit is watch for a commit. If that failed, the stall lasts until
// there is room for it.
func (h *health) watchCommit(began time.Time, d *draft, err error) {
	if failed(err) {
		size := leastRoom
		for _, e := range d.writes {
			size += 2 * (len(e.key) + len(e.sealed)) // a page may be only half full
		}
		h.mu.Lock()
		h.room = max(h.room, size)
		h.mu.Unlock()
	}
	h.watch(began, err)
}

// doubts returns how long the store has been stalled, and the room to test for.
func (h *health) doubts(now time.Time) (stalled time.Duration, room int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.stalledFor(now), h.room
}

func (h *health) stalledFor(now time.Time) time.Duration {
	if h.stalledAt.IsZero() {
		return 0
	}
	return max(now.Sub(h.stalledAt), 0)
}

func (h *health) hasBeaten() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.lastBeat.IsZero()
}

// record takes in the pulse as of a heartbeat that began at some time.
func (h *health) record(began time.Time, p pulse, tested bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p.Full {
		h.room = max(h.room, leastRoom)
	} else if tested {
		h.room = 0
	}
	h.downtime, h.lastBeat, h.stalledAt = p.Downtime, began, time.Time{}
	// A commit may have failed while the heartbeat was written, or the heartbeat may have hung.
	if h.room > 0 || wallClock().Sub(began) > h.hangTime {
		h.stalledAt = began
	}
}
