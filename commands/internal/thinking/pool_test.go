package thinking

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"referee/rules"
)

const (
	thinkTime  = 2 * time.Second
	thinkBytes = 16 << 20
)

// A rig is a pool with one place, on fake time.
type rig struct {
	*Pool
	t       *testing.T
	callers sync.WaitGroup

	mu       sync.Mutex
	searched []string // who has had a place, in order
}

func withPool(t *testing.T, test func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{Pool: New(Limits{Time: thinkTime, Bytes: thinkBytes, Searches: 1, CacheBytes: 1 << 20}), t: t}
		defer r.callers.Wait()
		defer r.Close()
		test(r)
	})
}

func (r *rig) as(user string) context.Context { return For(r.t.Context(), Caller{User: user}) }

// A search is one that uses all the time that it is given.
type search struct {
	took time.Duration
	err  error
}

// search starts a search, and returns once it is running or waiting for a place.
func (r *rig) search(user string, lane Lane) *search {
	s := r.start(user, lane)
	time.Sleep(glanceTime)
	synctest.Wait()
	return s
}

func (r *rig) start(user string, lane Lane) *search {
	s := new(search)
	r.callers.Go(func() {
		s.took, s.err = Do(r.as(user), r.Pool, lane, func(ctx context.Context, b rules.Budget) time.Duration {
			done := ctx.Done()
			if b.Bytes == thinkBytes {
				r.mu.Lock()
				r.searched = append(r.searched, user)
				r.mu.Unlock()
			}
			began := time.Now()
			<-done
			return time.Since(began)
		})
	})
	return s
}

func (r *rig) wantOrder(want string) {
	r.t.Helper()
	r.callers.Wait()
	if got := strings.Join(r.searched, " "); got != want {
		r.t.Errorf("the searches ran in the order %q, want %q", got, want)
	}
}

func TestAMoveGoesBeforeAHintAndAHintBeforeAReview(t *testing.T) {
	withPool(t, func(r *rig) {
		r.search("first", StudyLane)
		r.search("review", StudyLane)
		r.search("hint", HintLane)
		r.search("move", MoveLane)
		r.wantOrder("first move hint review")
	})
}

func TestAReviewIsNotStarvedByMoves(t *testing.T) {
	withPool(t, func(r *rig) {
		r.search("first", MoveLane)
		r.search("review", StudyLane)
		for i := range 200 {
			r.search(fmt.Sprint(i), MoveLane)
		}
		r.callers.Wait()
		if at := slices.Index(r.searched, "review"); at < 2 || at > 100 {
			t.Errorf("the review ran after %d of 201 moves", at)
		}
	})
}

func TestOneUserCannotFillTheQueue(t *testing.T) {
	withPool(t, func(r *rig) {
		for range mostPerUser {
			r.search("greedy", HintLane)
		}
		extra, move, other := r.search("greedy", HintLane), r.search("greedy", MoveLane), r.search("other", HintLane)
		r.wantOrder("greedy other" + strings.Repeat(" greedy", mostPerUser))
		if _, refused := errors.AsType[*rules.Refusal](extra.err); !refused || move.err != nil {
			t.Errorf("one hint too many gave %v, and a move %v; want a refusal, and no error", extra.err, move.err)
		}
		if other.took != thinkTime {
			t.Errorf("the other user had %v, want %v", other.took, thinkTime)
		}
	})
}

func TestACrowdSharesOutTheTime(t *testing.T) {
	withPool(t, func(r *rig) {
		began := time.Now()
		for i := range 35 {
			r.search(fmt.Sprint(i), HintLane)
		}
		r.callers.Wait()
		if took := time.Since(began); took > 3*thinkTime {
			t.Errorf("35 hints took %v", took)
		}
		alone := r.search("alone", HintLane)
		if r.callers.Wait(); alone.took != thinkTime {
			t.Errorf("afterwards a search had %v, want %v", alone.took, thinkTime)
		}
	})
}

func TestQuickWorkDoesNotWaitForASearch(t *testing.T) {
	withPool(t, func(r *rig) {
		r.search("slow", MoveLane)
		short := func(ctx context.Context, _ rules.Budget) error {
			time.Sleep(glanceTime / 2)
			return ctx.Err()
		}
		began := time.Now()
		if cut, err := Do(r.as("short"), r.Pool, StudyLane, short); cut != nil || err != nil || time.Since(began) > glanceTime {
			t.Errorf("a short search gave %v and %v after %v", cut, err, time.Since(began))
		}
	})
}

func TestASecondTryDrawsTheSameLots(t *testing.T) {
	withPool(t, func(r *rig) {
		r.search("slow", MoveLane)
		var lots []uint64
		_, err := Do(r.as("easy"), r.Pool, MoveLane, func(ctx context.Context, b rules.Budget) struct{} {
			lots = append(lots, b.Rand.Uint64())
			return <-ctx.Done()
		})
		if err != nil || len(lots) != 2 || lots[0] != lots[1] {
			t.Errorf("got the lots %v, and %v", lots, err)
		}
	})
}

func TestWhatNobodyWaitsForIsDropped(t *testing.T) {
	withPool(t, func(r *rig) {
		r.search("slow", MoveLane)
		ctx, cancel := context.WithTimeout(r.as("impatient"), thinkTime/10)
		defer cancel()
		_, err := Do(ctx, r.Pool, HintLane, func(ctx context.Context, _ rules.Budget) struct{} { return <-ctx.Done() })
		if synctest.Wait(); !errors.Is(err, context.DeadlineExceeded) || r.Waiting() != 0 {
			t.Errorf("got %v, with %d still waiting", err, r.Waiting())
		}
	})
}

func TestAPanicOrAHangGivesUpItsPlace(t *testing.T) {
	withPool(t, func(r *rig) {
		hung := make(chan struct{})
		defer close(hung)
		for want, engine := range map[string]Engine[struct{}]{
			"panic: oops":    func(context.Context, rules.Budget) struct{} { panic("oops") },
			"did not return": func(context.Context, rules.Budget) struct{} { return <-hung },
		} {
			if _, err := Do(r.as("ada"), r.Pool, HintLane, engine); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		r.search("next", HintLane)
		r.wantOrder("next")
	})
}

func TestAnAnswerCutOffByClosingIsNotGiven(t *testing.T) {
	withPool(t, func(r *rig) {
		running, waiting := r.search("ada", MoveLane), r.search("ben", MoveLane)
		r.Close()
		late := r.search("cleo", MoveLane)
		r.callers.Wait()
		for _, s := range []*search{running, waiting, late} {
			if !errors.Is(s.err, context.Canceled) {
				t.Errorf("got %v, want it cancelled", s.err)
			}
		}
	})
}
