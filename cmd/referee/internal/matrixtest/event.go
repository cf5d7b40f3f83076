package matrixtest

import (
	"fmt"
	"slices"
	"strings"
)

// An Event is one of a room's, with what later events have done to it.
type Event struct {
	ID       string `json:"event_id"`
	Type     string
	Sender   string
	StateKey string `json:"state_key"`
	Redacts  string
	Content  Content

	Room      string   `json:"-"`
	Deleted   bool     `json:"-"`
	Edits     int      `json:"-"`
	Reactions []string `json:"-"`
}

// Content is what the tests read of an event's content.
type Content struct {
	Type       string `json:"msgtype"`
	Body       string
	HTML       string `json:"formatted_body"`
	URL        string
	Info       struct{ W, H, Size int }
	Membership string

	New      *Content `json:"m.new_content"`
	Mentions *struct {
		Users []string `json:"user_ids"`
		Room  bool
	} `json:"m.mentions"`
	RelatesTo struct {
		Type    string `json:"rel_type"`
		Event   string `json:"event_id"`
		Key     string
		ReplyTo struct {
			Event string `json:"event_id"`
		} `json:"m.in_reply_to"`
	} `json:"m.relates_to"`
}

// Says reports whether every part is in an event's plain text.
func (e *Event) Says(parts ...string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(e.Content.Body, part) })
}

// Transcript writes out the messages among some events, as a client shows them.
func Transcript(events []*Event) string {
	var text strings.Builder
	for _, e := range events {
		if e.Content.Type == "" || e.Deleted || e.Content.New != nil {
			continue
		}
		fmt.Fprintf(&text, "%.5s %.5s %s: %s\n", e.Room, e.Sender, e.Content.Type, strings.ReplaceAll(e.Content.Body, "\n", "\n    "))
		if e.Reactions != nil {
			fmt.Fprintf(&text, "    %q\n", e.Reactions)
		}
	}
	return text.String()
}
