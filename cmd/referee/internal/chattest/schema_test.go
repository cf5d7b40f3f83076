package chattest_test

import (
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

func TestSchema(t *testing.T) {
	t.Parallel()
	schema := chattest.NewSchema(t)
	const callback, post = "POST /interactions/1/token/callback", "POST /channels/1/messages"
	button := func(label string) string {
		return `{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","label":"` + label + `"}]}]}`
	}
	for _, tt := range []struct {
		name, call, body string
		ok               bool
	}{
		{"message", post, button("Go"), true},
		{"with the version and a query", "POST /api/v10/interactions/1/token/callback?with_response=true", `{"type":6}`, true},
		{"original", "PATCH /webhooks/1/token/messages/@original", `{"content":"hi"}`, true},
		{"no body", "GET /users/@me", "", true},
		{"permissions as a string", "PUT /applications/1/commands", `[{"name":"a","default_member_permissions":"32"}]`, true},
		{"permissions as a word", "PUT /applications/1/commands", `[{"name":"a","default_member_permissions":"all"}]`, false},
		{"long label", post, button(strings.Repeat("x", 81)), false},
		{"long label in a callback", callback, `{"type":7,"data":` + button(strings.Repeat("x", 81)) + `}`, false},
		{"unknown callback", callback, `{"type":3}`, false},
		{"modal without a title", callback, `{"type":9,"data":{"custom_id":"a","components":[]}}`, false},
		{"content of the wrong type", post, `{"content":5}`, false},
		{"not JSON", post, `{`, false},
		{"body where none belongs", "GET /users/@me", `{}`, false},
		{"unknown route", "POST /channels/1/massages", `{}`, false},
		{"unknown method", "PUT /channels/1/messages", `{}`, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			method, path, _ := strings.Cut(tt.call, " ")
			if err := schema.Check(method, path, []byte(tt.body)); (err == nil) != tt.ok {
				t.Errorf("got %v, want ok %t", err, tt.ok)
			}
		})
	}
}
