package sandbox

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAnEndpointIsProbedBeforeItIsUsed(t *testing.T) {
	f := newFixture(t, Config{})
	for answer, want := range map[string]string{"hello": "no pong", `{"type":1}`: "not 401"} {
		careless := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, answer) }))
		if err := f.DeliverTo(t.Context(), careless.URL); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("an endpoint that always says %s: got %v, want %q", answer, err, want)
		}
		careless.Close()
	}
	if err := f.DeliverTo(t.Context(), "/no/host"); err == nil || !strings.Contains(err.Error(), "only to loopback") {
		t.Errorf("an address with no host: got %v", err)
	}
}
