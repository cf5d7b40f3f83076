package monitor

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"referee/commands"
)

func TestTheMonitorFollowsTheBotAndTheStore(t *testing.T) {
	var trouble error
	m := New(
		func(context.Context) error { return trouble },
		func(context.Context) (commands.Stats, error) {
			return commands.Stats{LiveMatches: 7, ThinkingQueue: 2}, trouble
		},
	)
	expect := func(path string, status int, lines ...string) {
		t.Helper()
		reply := httptest.NewRecorder()
		m.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		for _, line := range lines {
			if reply.Code != status || !strings.Contains(reply.Body.String(), line+"\n") {
				t.Errorf("%s gives %d, want %d and %q in:\n%s", path, reply.Code, status, line, reply.Body)
			}
		}
	}
	expect("/healthz", http.StatusOK, "ok")
	expect("/readyz", http.StatusServiceUnavailable, "not connected")

	m.Hooks.Connected(true)
	m.Hooks.Answered("press", 20*time.Millisecond, false)
	m.Hooks.Answered("press", 2*time.Second, true)
	m.Hooks.RESTError(http.StatusForbidden, 50013)
	expect("/readyz", http.StatusOK, "ok")
	expect("/metrics", http.StatusOK,
		`referee_connected 1`,
		`referee_interactions_total{kind="press"} 2`,
		`referee_refusals_total{kind="press"} 1`,
		`referee_interaction_seconds_bucket{kind="press",le="0.025"} 1`,
		`referee_rest_errors_total{code="50013",status="403"} 1`,
		`referee_live_matches 7`,
		`referee_thinking_queue 2`,
	)

	trouble = errors.New("no database")
	expect("/healthz", http.StatusOK, "ok")
	expect("/readyz", http.StatusServiceUnavailable, "the store cannot be read")
	expect("/metrics", http.StatusOK, "referee_live_matches NaN")
}
