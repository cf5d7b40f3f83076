package chattest

import (
	"cmp"
	"fmt"
	"strings"
)

// A Message is a snapshot of one of the bot's messages.
type Message struct {
	ID, ChannelID string
	Content       string
	Private       bool
	Thinking      bool // it is a deferred reply, not yet filled in
	Revision      int  // 1 when posted, and one more for each edit
	ReplyTo       string
	// Pinged holds the IDs of the users whom the text now pings, and Notified
	// those who were alerted when it was posted: an edit alerts nobody.
	Pinged, Notified []string
	Files            []File
	Rows             [][]Control
}

// A File is an attachment.
type File struct{ Name, Alt, URL string }

// A Control is a button or, if it has Options, a select.
type Control struct {
	Label       string
	Emoji       Emoji
	CustomID    string `json:"custom_id"`
	Style       int
	URL         string
	Disabled    bool
	Placeholder string
	Options     []Option
}

// An Emoji adorns a control. A button with no label goes by its emoji.
type Emoji struct{ Name string }

// An Option is one line of a select.
type Option struct {
	Label, Value, Description string
	Default                   bool
}

// An Answer is what the bot did about an interaction. Its Message is the one
// that it sent or changed, and is empty if it did neither.
type Answer struct {
	Message
	Updated bool  // it changed the message that was pressed
	Deleted bool  // it deferred, and then deleted the message that was pressed
	Form    *Form // it opened a form
}

// A Form is a modal that the bot opened.
type Form struct {
	ID, Title string
	Inputs    []Input
}

// An Input is a field of a form.
type Input struct {
	Label, Placeholder, Value string
	Required                  bool
	MinLength, MaxLength      int
}

// A Choice is a value suggested for an option.
type Choice struct{ Name, Value string }

// A target is something that can be pressed.
type target struct {
	label, customID string
	values          []string
}

func (m Message) targets() []target {
	var list []target
	for _, row := range m.Rows {
		for _, c := range row {
			if c.Disabled || c.URL != "" {
				continue
			}
			if len(c.Options) == 0 {
				list = append(list, target{cmp.Or(c.Label, c.Emoji.Name), c.CustomID, nil})
			}
			for _, o := range c.Options {
				list = append(list, target{o.Label, c.CustomID, []string{o.Value}})
			}
		}
	}
	return list
}

// Labels lists every enabled button and select option, in order. Links are left out.
func (m Message) Labels() []string {
	var labels []string
	for _, t := range m.targets() {
		labels = append(labels, t.label)
	}
	return labels
}

// String describes m for a test's failure.
func (m Message) String() string {
	var b strings.Builder
	if m.Private {
		b.WriteString("private ")
	}
	fmt.Fprintf(&b, "message %q", m.Content)
	for _, f := range m.Files {
		fmt.Fprintf(&b, " with %s (%q)", f.Name, f.Alt)
	}
	if labels := m.Labels(); len(labels) > 0 {
		fmt.Fprintf(&b, " offering %q", labels)
	}
	return b.String()
}

// pageMessage is a message as the page receives it.
type pageMessage struct {
	ID, Channel, Content, Viewer, ReplyTo string
	Thinking                              bool
	Revision                              int
	Pinged, Notified                      []string
	Files                                 []struct{ Filename, Description, URL string }
	Rows                                  []struct{ Components []Control }
}

func (c *Chat) message(p pageMessage) Message {
	m := Message{
		ID:        p.ID,
		ChannelID: p.Channel,
		Content:   p.Content,
		Private:   p.Viewer != "",
		Thinking:  p.Thinking,
		Revision:  p.Revision,
		ReplyTo:   p.ReplyTo,
		Pinged:    p.Pinged,
		Notified:  p.Notified,
	}
	for _, f := range p.Files {
		m.Files = append(m.Files, File{Name: f.Filename, Alt: f.Description, URL: c.url + f.URL})
	}
	for _, row := range p.Rows {
		m.Rows = append(m.Rows, row.Components)
	}
	return m
}
