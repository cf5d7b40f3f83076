package world

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/gif" // for the size of a picture
	_ "image/jpeg"
	_ "image/png"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"referee/bot/sandbox/internal/wire"
)

// A Message is one of the bot's messages; users send only interactions.
type Message struct {
	ID       wire.ID           `json:"id"`
	Channel  wire.ID           `json:"channel"`
	Revision int               `json:"revision"`
	Created  time.Time         `json:"created"`
	Edited   *time.Time        `json:"edited,omitempty"`
	Content  string            `json:"content"`
	Embeds   []wire.Embed      `json:"embeds,omitempty"`
	Rows     []wire.Component  `json:"rows,omitempty"`
	Files    []wire.Attachment `json:"files,omitempty"`  // with URLs that have no origin
	Viewer   wire.ID           `json:"viewer,omitempty"` // who alone sees a private message
	Thinking bool              `json:"thinking,omitempty"`
	Cause    *Cause            `json:"cause,omitempty"`
	ReplyTo  wire.ID           `json:"replyTo,omitempty"`
	Nonce    wire.Nonce        `json:"nonce,omitempty"`
	// Pinged is whom the present text pings. Notified is who was alerted when
	// the message was posted: an edit alerts nobody.
	Pinged   []wire.ID `json:"pinged,omitempty"`
	Notified []wire.ID `json:"notified,omitempty"`
	Everyone bool      `json:"everyone,omitempty"`
}

// A Cause is the interaction that a message answers.
type Cause struct {
	ID   wire.ID              `json:"id"`
	Type wire.InteractionType `json:"type"`
	User wire.ID              `json:"user"`
	Line string               `json:"line,omitempty"` // the command, on its first answer only
}

func (m *Message) visibleTo(user wire.ID) bool { return m.Viewer == 0 || m.Viewer == user }

func (m *Message) empty() bool {
	return m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0 && !m.Thinking
}

// write stores m as changed by req, and returns it. A message with no ID is
// new. The usual mentions apply if req lists none.
func (w *World) write(m Message, req *wire.MessageRequest, usual *wire.AllowedMentions) (*Message, error) {
	c, isNew := w.roster.channel(m.Channel), m.ID == 0
	switch {
	case c == nil:
		return nil, wire.ErrUnknownChannel
	case isNew && c.Locked && m.Viewer == 0:
		return nil, wire.ErrThreadLocked
	case !isNew && c.Archived && m.Viewer == 0:
		return nil, wire.ErrThreadArchived
	}

	save := change{put: &m}
	if err := w.attach(&save, req); err != nil {
		return nil, err
	}
	m.Content = strings.TrimSpace(req.Content.Or(m.Content))
	m.Embeds = req.Embeds.Or(m.Embeds)
	m.Rows = req.Components.Or(m.Rows)
	if m.empty() {
		return nil, wire.ErrEmptyMessage
	}
	if req.Content.Set {
		w.ping(&m, c, cmp.Or(req.AllowedMentions, usual))
	}
	m.Revision++
	if isNew {
		m.ID, m.Created = w.newID(), w.now().UTC()
		if req.Flags&wire.Silent == 0 && m.Viewer == 0 {
			m.Notified = m.Pinged
		}
	} else {
		m.Edited = new(w.now().UTC())
	}

	if c.Archived && m.Viewer == 0 {
		if err := w.configure(c.ID, ChannelSettings{Archived: new(false)}); err != nil {
			return nil, err
		}
	}
	if err := w.commit(save); err != nil {
		return nil, err
	}
	w.publish(Event{Message: &m})
	return &m, nil
}

// edit stores old as changed by req. An edit ends the bot's thinking.
func (w *World) edit(old *Message, req *wire.MessageRequest, usual *wire.AllowedMentions) (*Message, error) {
	m := *old
	m.Thinking = false
	return w.write(m, req, usual)
}

func (w *World) remove(m *Message) error {
	if err := w.commit(change{remove: m, dropFiles: m.Files}); err != nil {
		return err
	}
	w.publish(Event{Message: m, Deleted: true})
	return nil
}

// ping works out whom m pings, among those who can see it.
func (w *World) ping(m *Message, c *Channel, allowed *wire.AllowedMentions) {
	named, everyone := allowed.Pings(m.Content)
	m.Everyone = everyone && w.roster.permissions(c).Has(wire.MentionEveryone)
	m.Pinged = nil
	for _, u := range w.roster.Users {
		if (m.Everyone || slices.Contains(named, u.ID)) && c.visibleTo(u.ID) && m.visibleTo(u.ID) {
			m.Pinged = append(m.Pinged, u.ID)
		}
	}
}

// attach settles the files of the message being saved. If req lists
// attachments, old files that it leaves out go; if not, uploads pile up.
func (w *World) attach(save *change, req *wire.MessageRequest) error {
	old, listed := save.put.Files, req.Attachments.Value
	withID := func(id wire.ID) func(wire.Attachment) bool {
		return func(a wire.Attachment) bool { return a.ID == id }
	}
	for i, a := range listed {
		uploaded := slices.ContainsFunc(req.Uploads, func(u wire.Upload) bool { return u.Index == a.ID })
		if !uploaded && !slices.ContainsFunc(old, withID(a.ID)) {
			return wire.Invalid(fmt.Sprintf("attachments.%d", i), "ATTACHMENT_NOT_FOUND", "Attachment data not found")
		}
	}

	var files []wire.Attachment
	for _, a := range old {
		if req.Attachments.Set && !slices.ContainsFunc(listed, withID(a.ID)) {
			save.dropFiles = append(save.dropFiles, a)
		} else {
			files = append(files, a)
		}
	}
	for _, u := range req.Uploads {
		var asked wire.Attachment
		if a := find(listed, withID(u.Index)); a != nil {
			asked = *a
		}
		f := file{w.newID(), u.Data}
		save.addFiles = append(save.addFiles, f)
		files = append(files, f.describe(cmp.Or(asked.Filename, u.Filename), asked.Description))
	}
	if len(files) > wire.MaxFiles {
		return wire.Invalid("attachments", "BASE_TYPE_MAX_LENGTH", "Must be 10 or fewer in length.")
	}
	save.put.Files = files
	return nil
}

// A file is the content of an attachment.
type file struct {
	id   wire.ID
	data []byte
}

func (f file) describe(name, alt string) wire.Attachment {
	a := wire.Attachment{
		ID:          f.id,
		Filename:    name,
		Description: alt,
		ContentType: http.DetectContentType(f.data),
		Size:        len(f.data),
		URL:         "/files/" + f.id.String() + "/" + url.PathEscape(name),
	}
	if picture, _, err := image.DecodeConfig(bytes.NewReader(f.data)); err == nil {
		a.Width, a.Height = picture.Width, picture.Height
	}
	return a
}

// File returns the content of an attachment, or nil if it is gone. The caller
// must not change it.
func (w *World) File(id wire.ID) ([]byte, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.shelf.file(id)
}
