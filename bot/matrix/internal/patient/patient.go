// Package patient carries requests to a homeserver that may be busy or away. It
// waits out rate limits, and tries again whatever is safe to send twice.
package patient

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

const (
	tries        = 3 // while the homeserver seems to be in reach
	attemptTime  = 2 * time.Minute
	firstPause   = 200 * time.Millisecond
	longestPause = 10 * time.Second
	longestLimit = time.Hour
)

// A Transport is an [http.RoundTripper]. Its zero value is ready to use.
type Transport struct {
	// Away says that the homeserver is known to be out of reach. While it is, a
	// request is tried again for as long as its context lasts.
	Away atomic.Bool

	limitedUntil atomic.Int64 // in Unix nanoseconds
}

type onceKey struct{}

// Once marks the requests of a context as not to be tried again after a failure.
// They still wait out a rate limit.
func Once(ctx context.Context) context.Context { return context.WithValue(ctx, onceKey{}, true) }

// LimitedWithin reports whether a rate limit has been in force so recently.
func (t *Transport) LimitedWithin(recently time.Duration) bool {
	return time.Since(time.Unix(0, t.limitedUntil.Load())) < recently
}

// attempts gives each try its own time limit, which waiting between tries does not use up.
var attempts = http.Client{Timeout: attemptTime, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// RoundTrip sends a request, until it gets an answer that is worth returning.
func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	ctx, pause := req.Context(), firstPause
	for failures := 0; ; pause = min(2*pause, longestPause) {
		resp, err := attempts.Do(req)
		wait := pause
		switch {
		case req.Body != nil && req.GetBody == nil:
			return resp, err
		case err == nil && resp.StatusCode == http.StatusTooManyRequests:
			wait = retryAfter(resp, pause)
			t.limitedUntil.Store(time.Now().Add(wait).UnixNano())
		case err == nil && resp.StatusCode < http.StatusInternalServerError, !mayRepeat(req, err):
			return resp, err
		default:
			if failures++; failures >= tries && !t.Away.Load() {
				return resp, err
			}
		}
		if err == nil {
			resp.Body.Close()
		}
		if err := Sleep(ctx, wait); err != nil {
			return nil, err
		}
		if req = req.Clone(ctx); req.GetBody != nil {
			if req.Body, err = req.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}

// mayRepeat reports whether a failed request can do no harm by being sent again.
// In Matrix only a POST can, unless it never left.
func mayRepeat(req *http.Request, failure error) bool {
	op, ok := errors.AsType[*net.OpError](failure)
	return req.Context().Value(onceKey{}) == nil && (req.Method != http.MethodPost || ok && op.Op == "dial")
}

// retryAfter reads how long to wait. Newer servers say it in a header, and older
// ones in the body.
func retryAfter(resp *http.Response, otherwise time.Duration) time.Duration {
	var body struct {
		Milliseconds int64 `json:"retry_after_ms"`
	}
	_ = json.NewDecoder(io.LimitReader(resp.Body, 4096)).Decode(&body) // a proxy's answer is not JSON
	wait := time.Duration(min(body.Milliseconds, longestLimit.Milliseconds())) * time.Millisecond
	header := resp.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(header); err == nil {
		wait = time.Until(at)
	}
	if wait <= 0 {
		return otherwise
	}
	return min(wait, longestLimit)
}

// Sleep waits for a time, or until ctx ends.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
