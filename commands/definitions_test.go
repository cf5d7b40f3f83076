package commands

import (
	"strings"
	"testing"

	"referee/commands/internal/chat"
)

// Other programs are written against these, so they neither grow nor shrink.
func TestTheFixedCommandsKeepTheirOptions(t *testing.T) {
	got := map[string]string{}
	for _, c := range Commands() {
		got[c.Name] = strings.Join(chat.Each(c.Options, func(o Option) string {
			if o.Required {
				return o.Name
			}
			return "[" + o.Name + "]"
		}), " ")
	}
	for name, want := range map[string]string{
		"play":        "game [opponent] [open] [level] [first] [clock] [rated]",
		"move":        "move",
		"leaderboard": "[game]",
		"rules":       "game",
		"hint":        "",
		"board":       "",
		"resign":      "",
		"games":       "",
		"help":        "",
	} {
		if options, ok := got[name]; !ok || options != want {
			t.Errorf("/%s exists: %t, with options %q; want %q", name, ok, options, want)
		}
	}
}
