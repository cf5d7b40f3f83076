package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestNoSecondSeesFiftyCallsWhateverTheirDelay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := newLimits(), time.Now()
		arrivals := make([]time.Duration, 500)
		var calls sync.WaitGroup
		for i := range arrivals {
			calls.Go(func() {
				_ = l.within(t.Context(), fmt.Sprint(i), func() (http.Header, error) {
					time.Sleep(time.Duration(i*37%400) * time.Millisecond)
					arrivals[i] = time.Since(start)
					return nil, nil
				})
			})
		}
		calls.Wait()
		slices.Sort(arrivals)
		for i := range arrivals[49:] {
			if span := arrivals[i+49] - arrivals[i]; span < time.Second {
				t.Fatalf("50 calls arrived within %v", span)
			}
		}
		if took := time.Since(start); took > 15*time.Second {
			t.Errorf("500 calls took %v", took)
		}
	})
}

func TestAnEmptyBucketHoldsOnlyItsOwnRouteAndHeedsAContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := newLimits(), time.Now()
		call := func(ctx context.Context, bucket string, at time.Duration, want error) {
			t.Helper()
			err := l.within(ctx, bucket, func() (http.Header, error) {
				return http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"4.5"}}, nil
			})
			if !errors.Is(err, want) || time.Since(start) != at {
				t.Errorf("bucket %s: got %v at %v, want %v at %v", bucket, err, time.Since(start), want, at)
			}
		}
		call(t.Context(), "a", 0, nil)
		call(t.Context(), "b", 0, nil)
		brief, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		call(brief, "a", time.Second, context.DeadlineExceeded)
		call(t.Context(), "a", 4500*time.Millisecond, nil)
	})
}
