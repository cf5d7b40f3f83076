package matrix

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"maunium.net/go/mautrix"
	"maunium.net/go/mautrix/event"
)

func TestHistoryEndsAtTheLatestJoinInWhateverOrderItComes(t *testing.T) {
	a := &adapter{client: &mautrix.Client{UserID: "@referee:a"}}
	// Each event is its time, after a j if it is the bot's join.
	for timeline, want := range map[string]string{
		"3 1 2":         "3 1 2",
		"j1 2 3 j4 6 5": "4 6 5",
		"3 j4 5 j1 2":   "4 5",
		"j4 1 2 4":      "4 4",
	} {
		var events []*event.Event
		for word := range strings.FieldsSeq(timeline) {
			text := `{"type": "m.room.message", "origin_server_ts": ` + word + `}`
			if at, isJoin := strings.CutPrefix(word, "j"); isJoin {
				text = `{"type": "m.room.member", "state_key": "@referee:a", "content": {"membership": "join"}, "origin_server_ts": ` + at + `}`
			}
			events = append(events, new(event.Event))
			if err := json.Unmarshal([]byte(text), events[len(events)-1]); err != nil {
				t.Fatal(err)
			}
		}
		var got []string
		for _, e := range a.sinceJoining(events) {
			got = append(got, fmt.Sprint(e.Timestamp))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("of %s it keeps %s; want %s", timeline, got, want)
		}
	}
}
