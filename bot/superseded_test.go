package bot

import (
	"testing"
	"time"
)

func TestWhichPrivateCopyIsOutdated(t *testing.T) {
	copies, start := newPrivateCopies(), time.Now()
	for _, step := range []struct {
		why, user, shows, message string
		minute                    time.Duration
		want                      string
	}{
		{"the first", "ada", "nim", "1", 0, ""},
		{"another user's", "ben", "nim", "2", 0, ""},
		{"another match's", "ada", "sonar", "3", 0, ""},
		{"the same message again", "ada", "nim", "1", 1, ""},
		{"a second copy", "ada", "nim", "4", 3, "1"},
		{"a reply that was overtaken", "ada", "nim", "5", 2, "5"},
		{"the message shows something else", "ada", "", "4", 4, ""},
		{"so it is no copy", "ada", "nim", "6", 5, ""},
		{"the token has expired", "ada", "nim", "7", 20, ""},
	} {
		got, _ := copies.note(step.user, privateCopy{shows: step.shows, message: step.message, received: start.Add(step.minute * time.Minute)})
		if got.message != step.want {
			t.Errorf("%s: message %q is outdated; want %q", step.why, got.message, step.want)
		}
	}
}
