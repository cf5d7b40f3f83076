package patient

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestHowLongALimitLasts(t *testing.T) {
	for _, test := range []struct {
		header, body string
		want         time.Duration
	}{
		{"", `{"retry_after_ms": 1500}`, 1500 * time.Millisecond},
		{"2", `{"retry_after_ms": 1500}`, 2 * time.Second},
		{"", "<html>", time.Minute},
		{"Mon, 02 Jan 2006 15:04:05 GMT", "", time.Minute},
		{"", `{"retry_after_ms": 9000000000000000000}`, longestLimit},
	} {
		resp := &http.Response{Header: http.Header{"Retry-After": {test.header}}, Body: io.NopCloser(strings.NewReader(test.body))}
		if got := retryAfter(resp, time.Minute); got != test.want {
			t.Errorf("%q and %q mean %v; want %v", test.header, test.body, got, test.want)
		}
	}
}

func TestWhatIsSentAgain(t *testing.T) {
	for name, test := range map[string]struct {
		method     string
		status     int // of the first three answers
		away, once bool
		want       int64 // tries
	}{
		"anything after a rate limit":    {method: "POST", status: 429, once: true, want: 4},
		"a PUT, a few times":             {method: "PUT", status: 502, want: tries},
		"a PUT, until the server's back": {method: "PUT", status: 502, away: true, want: 4},
		"not a POST that arrived":        {method: "POST", status: 502, away: true, want: 1},
		"not a sync":                     {method: "GET", status: 502, once: true, want: 1},
		"not a refusal":                  {method: "PUT", status: 403, want: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got atomic.Int64
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if body, _ := io.ReadAll(r.Body); string(body) != "body" {
					t.Errorf("the body is %q", body)
				}
				if got.Add(1) <= 3 {
					http.Error(w, `{"retry_after_ms": 1}`, test.status)
				}
			}))
			defer server.Close()
			transport, ctx := new(Transport), t.Context()
			if transport.Away.Store(test.away); test.once {
				ctx = Once(ctx)
			}
			req, _ := http.NewRequestWithContext(ctx, test.method, server.URL, strings.NewReader("body"))
			resp, err := transport.RoundTrip(req)
			if err != nil {
				t.Fatal(err)
			}
			resp.Body.Close()
			if limited := transport.LimitedWithin(time.Hour); got.Load() != test.want || limited != (test.status == http.StatusTooManyRequests) {
				t.Errorf("it was sent %d times, and limited is %t; want %d times", got.Load(), limited, test.want)
			}
		})
	}
}
